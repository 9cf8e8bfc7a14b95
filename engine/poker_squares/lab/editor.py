"""What the editor is given: a bot's code, the names to complete, and its own words."""

import re

from poker_squares.lab.protocol import Editor
from poker_squares.lab.saved_bots import SavedBot
from poker_squares.lab.views.reference import NAMES
from poker_squares.text.messages import _, pgettext, translated


def editor_for(bot: SavedBot) -> Editor:
    members: dict[str, dict[str, str]] = {}
    for names, words in NAMES.items():
        for owner, name in re.findall(r"(\w+)\.(?=(\w+))", names):
            members.setdefault(owner, {}).setdefault(name, translated(words).replace("`", ""))
    return {
        "bot": bot.id,
        "code": bot.code,
        "label": _("Your bot’s Python code"),
        "members": members,
        "phrases": {
            "Control character": _("Control character"),
            "Selection deleted": _("Selection deleted"),
            "Completions": _("Suggestions"),
            "Find": _("Find"),
            "Replace": _("Replace with"),
            "next": _("Next"),
            "previous": _("Back"),
            "replace": _("Replace"),
            "replace all": _("Replace all"),
            "match case": _("Match case"),
            "close": _("Close"),
            "current match": _("Found"),
            "on line": pgettext("before a line's number", "on line"),
            "replaced match on line $": _("Replaced on line $"),
            "replaced $ matches": _("Replacements made: $"),
        },
    }
