"""Choosing a rule set and a deal."""

from ....rules import RULES, as_rules, is_preset
from ....words import _, translated
from ...exchange import Exchange
from ..rule_sets import picture, sentence
from ..sheet import Content
from ..today import Today
from ..tree import actions, button, choice, does, el


def show(exchange: Exchange, rules: str = "", text: str = "") -> Content:
    chosen = as_rules(rules or exchange.game.rules)
    radio = {"type": "radio", "name": "rules", "data-do": does("adjust", name="rules")}
    choices = (
        choice(
            {**radio, "value": str(one), "checked": one == chosen},
            translated(one.title),
            sentence(one),
            picture(one),
        )
        for one in dict.fromkeys([*RULES.values(), exchange.game.rules])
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
    daily_note = el("small", {"id": "daily-note"}, _daily_note(Today.of(exchange, chosen)))
    return Content(
        _("Choose a game"),
        [
            el(
                "fieldset",
                {"id": "rule-sets"},
                el("legend", {"class": "unseen"}, _("Rule set")),
                *choices,
            ),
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
            el(
                "div",
                {"class": "field"},
                el("label", {"for": "deal-text"}, _("Deal number, or a link from a friend")),
                el("input", typed),
                button("start-typed", does("open_typed"), _("Play")),
            ),
        ],
    )


def _daily_note(today: Today) -> str:
    parts = [_("played")] if today.played else []
    if today.streak:
        parts.append(today.streak_words)
    return " · ".join(parts) or _("The same for everyone")
