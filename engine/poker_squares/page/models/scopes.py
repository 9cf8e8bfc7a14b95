"""The scopes of `ui.history` in the game: which panels offer each one's Undo, and what shows it."""

from poker_squares.ui.protocol import Action, Opened, action

FRIENDS, RULES, MATCH, MATCH_MOVES = "friends", "rules", "match", "match-moves"
DRAFT_PANELS = ("house", "pose", "party-setup", "caller")
"""Their arguments are stored. Each is a scope, and the editor of house rules one for each set."""

_BY_PANEL = {"friends": FRIENDS, "friend": FRIENDS, "games": RULES, "party": MATCH}


def draft_scope(panel: str, editing: str = "") -> str:
    return f"{panel}:{editing}"


def scope_of(opened: Opened | None) -> str:
    """The scope of what a panel changes, or "" if it changes nothing that can be undone."""
    if opened and opened["name"] in DRAFT_PANELS:
        return draft_scope(opened["name"], opened["args"].get("editing", ""))
    return _BY_PANEL.get(opened["name"], "") if opened else ""


def opener(scope: str, rules: str) -> Action:
    """The action that shows a scope as it is stored. `rules` are those in view."""
    name, _, editing = scope.partition(":")
    return {
        FRIENDS: action("open", panel="friends"),
        RULES: action("open", panel="games"),
        "house": action("edit_rules", rules=editing or rules, editing=editing),
        "pose": action("set_up"),
        "party-setup": action("set_up_party"),
        "caller": action("resume_calling"),
    }.get(name, action("resume_party"))
