"""Choosing a rule set and a deal."""

from ....records.daily import days_played, streak
from ....rules import RULES, Rules, Turning, as_rules, is_preset
from ....words import _, ngettext, translated
from ...exchange import Exchange
from ...stored.history import History, outcomes
from ...stored.shelf import DAILIES
from ..sheet import Content
from ..tree import actions, button, choice, does, el
from ..verdicts import goal


def show(exchange: Exchange, rules: str = "", text: str = "") -> Content:
    chosen = as_rules(rules or exchange.game.rules)
    dailies = exchange.awaited("dailies", lambda: outcomes((DAILIES,)))
    radio = {"type": "radio", "name": "rules", "data-do": does("adjust", name="rules")}
    choices = (
        choice(
            {**radio, "value": str(one), "checked": one == chosen},
            translated(one.title),
            _summary(one),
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
    daily_note = el("small", {"id": "daily-note"}, _daily_note(exchange, chosen, dailies))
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
                    _("Daily deal"),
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


def _summary(rules: Rules) -> str:
    how = _("cards stay put")
    if rules.cards_move:
        how = (
            _("all dealt, swap freely")
            if rules.turning is Turning.ALL_AT_START
            else _("cards move")
        )
    parts = [ngettext("{count} line", "{count} lines", len(rules.lines)), how]
    return " · ".join([*parts, goal(rules)] if rules.mark is not None else parts)


def _daily_note(exchange: Exchange, rules: Rules, dailies: History | None) -> str:
    days = days_played(dailies.games.values(), rules) if dailies else set()
    parts = [str(exchange.today)]
    if exchange.today.toordinal() in days:
        parts.append(_("played"))
    if run := streak(days, exchange.today):
        parts.append(ngettext("{count}-day streak", "{count}-day streak", run))
    return " · ".join(parts)
