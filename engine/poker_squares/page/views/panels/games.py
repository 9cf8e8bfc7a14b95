"""Choosing a rule set and a deal."""

from poker_squares.core.rules import RULES, Rules, as_rules, is_preset, spare_cards
from poker_squares.page.exchange import Exchange
from poker_squares.page.protocol import Element
from poker_squares.page.views.parts.rule_sets import picture
from poker_squares.page.views.parts.today import Today
from poker_squares.page.views.sheet import Content
from poker_squares.page.views.tree import actions, button, does, el, para
from poker_squares.page.wording.rule_sets import sentence
from poker_squares.text.messages import _


def show(exchange: Exchange, rules: str = "", text: str = "") -> Content:
    chosen, names = as_rules(rules or exchange.game.rules), exchange.rule_names
    groups: dict[str, list[Element]] = {}
    for one in dict.fromkeys([*RULES.values(), *names, exchange.game.rules, chosen]):
        tile = _tile(one, exchange.title(one), one == chosen)
        groups.setdefault(_group(one), []).append(tile)
    order = sorted(groups, key=[*map(_group, _EXAMPLES)].index)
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
    daily_note = el("small", {"id": "daily-note"}, _daily_note(Today.of(exchange, chosen)))
    return Content(
        _("Choose a game"),
        [
            el(
                "fieldset",
                {"id": "rule-sets"},
                el("legend", {"class": "unseen"}, _("Rule set")),
                *(el("div", {}, el("h3", {}, title), *groups[title]) for title in order),
            ),
            el(
                "div",
                {"class": "starting"},
                para(sentence(chosen), id="rule-sentence"),
                actions(
                    button("start-random", does("new_game"), _("New game"), look="pill primary"),
                    button(
                        "start-daily",
                        does("daily"),
                        _("Today’s deal"),
                        " ",
                        daily_note,
                        more={"hidden": not is_preset(chosen)},
                    ),
                ),
            ),
            actions(
                button(
                    "open-house",
                    does("edit_rules", rules=str(chosen)),
                    _("Make house rules") if is_preset(chosen) else _("Edit or share these rules"),
                )
            ),
            el(
                "div",
                {"class": "field"},
                el("label", {"for": "deal-text"}, _("Deal number, or a link from a friend")),
                el("input", typed),
                button("start-typed", does("open_typed"), _("Play")),
            ),
        ],
    )


_EXAMPLES = (RULES["box"], RULES["discards"], RULES["shuffle"], RULES["box"].replace(win_mark=0))
"""One of each group, in the order of the groups."""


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
    attributes = {"class": "tile", "data-key": str(rules)}
    return el("label", attributes, picture(rules), el("span", {}, title), el("input", radio))


def _daily_note(today: Today) -> str:
    parts = [_("played")] if today.played else []
    if today.streak:
        parts.append(today.streak_words)
    return " · ".join(parts) or _("The same for everyone")
