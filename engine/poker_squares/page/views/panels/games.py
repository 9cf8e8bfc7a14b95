"""Choosing a rule set and a deal."""

from poker_squares.core.rules import RULES, Rules, as_rules, is_preset, spare_cards
from poker_squares.page.exchange import Exchange
from poker_squares.page.views.parts.rule_sets import picture
from poker_squares.page.views.parts.today import FEATURED, Today
from poker_squares.page.views.sheet import Content
from poker_squares.text.messages import _, translated
from poker_squares.ui.elements import Element, actions, button, does, el, labelled, para
from poker_squares.ui.wording.rule_sets import sentence


def show(exchange: Exchange, rules: str = "", text: str = "") -> Content:
    chosen, names = as_rules(rules or exchange.game.rules), exchange.rule_names
    offered = dict.fromkeys([*RULES.values(), *names, exchange.game.rules, chosen])
    tiles = {game: _tile(game, exchange.title(game), game == chosen) for game in offered}
    groups: dict[str, list[Element]] = {_group(game): [] for game in _EXAMPLES}
    for game in offered:
        if game not in _LEADING:
            groups[_group(game)].append(tiles[game])
    more = el(
        "details",
        {"id": "more-games", "open": exchange.game.rules not in _LEADING or not is_preset(chosen)},
        el("summary", {}, _("More games")),
        *(el("div", {}, el("h3", {}, title), *group) for title, group in groups.items() if group),
    )
    typed = {
        "id": "deal-text",
        "autocomplete": "off",
        "autocapitalize": "off",
        "spellcheck": "false",
        "enterkeyhint": "go",
        "aria-describedby": "note",
        "data-do": does("adjust", name="text"),
        "data-enter": does("open_typed"),
    }
    daily_note = el("small", {"id": "daily-note"}, _daily_note(Today.of(exchange, FEATURED)))
    featured = does("daily", rules=str(FEATURED))
    return Content(
        _("Choose a game"),
        [
            actions(button("start-daily", featured, _("Today’s deal"), " ", daily_note)),
            el(
                "fieldset",
                {"id": "rule-sets"},
                el("legend", {"class": "unseen"}, _("Rule set")),
                el("div", {}, *(tiles[game] for game in _LEADING)),
                more,
            ),
            el(
                "div",
                {"class": "starting"},
                para(sentence(chosen), id="rule-sentence"),
                actions(
                    button("start-random", does("new_game"), _("New game"), look="pill primary"),
                ),
            ),
            actions(
                button(
                    "open-house",
                    does("edit_rules", rules=str(chosen)),
                    _("Make house rules") if is_preset(chosen) else _("Edit or share these rules"),
                ),
                button("play-again", does("again"), _("Play this deal again")),
            ),
            labelled(
                _("Deal number, or a link from a friend"),
                el("input", typed),
                button("start-typed", does("open_typed"), _("Play")),
            ),
        ],
    )


_LEADING = tuple(RULES[name] for name in ("box", "american", "aisleriot", "shuffle"))
"""The games that are always in sight. The rest are folded away."""
_EXAMPLES = (RULES["box"], RULES["discards"], RULES["shuffle"], RULES["box"].replace(win_mark=0))
"""One rule set of each group, in the order of the groups."""


def _group(rules: Rules) -> str:
    if not is_preset(rules):
        return _("House rules")
    if rules.cards_move:
        return _("Puzzles: the cards can move")
    return _("With cards to spare") if spare_cards(rules) else _("Every card must be placed")


def _tile(rules: Rules, title: str, is_chosen: bool) -> Element:
    radio = {
        "type": "radio",
        "name": "rules",
        "value": str(rules),
        "checked": is_chosen,
        "aria-describedby": "rule-sentence" if is_chosen else None,
        "data-do": does("adjust", name="rules"),
    }
    has_mark = rules.win_mark is not None
    mark = el("small", {}, _("{mark} to win", mark=rules.win_mark)) if has_mark else None
    attributes = {"class": "tile", "data-key": str(rules)}
    return el(
        "label", attributes, picture(rules), el("span", {}, title, " ", mark), el("input", radio)
    )


def _daily_note(today: Today) -> str:
    parts = [translated(today.rules.title), *([_("played")] if today.played else [])]
    return " · ".join([*parts, today.streak_words if today.streak else _("The same for everyone")])
