"""Today's deal, as the table offers it."""

from typing import NamedTuple

from poker_squares.core.rules import DEFAULT_RULES, Rules, preset_or_default
from poker_squares.page.exchange import Exchange
from poker_squares.page.wording.verdicts import animal_name
from poker_squares.records.summary import Outcome
from poker_squares.text.messages import _, cached_words, ngettext
from poker_squares.ui.elements import Element, button, does, el, icon, noted, opens

FEATURED = DEFAULT_RULES
"""The rules of the one daily deal that is offered to everyone. The calendar has the others."""
_WEEK = 7


class Today(NamedTuple):
    rules: Rules
    streak: int
    game: Outcome | None
    is_in_hand: bool
    minutes_left: int
    ended: int
    """The length of the streak before this one."""
    rival: int
    """The level of the animal to beat, or 0."""

    @classmethod
    def of(cls, exchange: Exchange, rules: Rules | None = None) -> "Today":
        """Today's deal under some rules: by default those of a daily in hand, or the featured."""
        table, day = exchange.table, exchange.today
        rules = preset_or_default(rules or (table.game.rules if table.record.daily else FEATURED))
        run, ended, game = exchange.state.career.on(day, rules)
        is_in_hand = table.record.daily == day and table.game.rules == rules
        minutes = -((exchange.now - exchange.request["midnight"]) // 60_000)
        rival = (is_in_hand and table.record.rival) or exchange.rival_of_the_day(rules)
        return cls(rules, run, game, is_in_hand, max(1, minutes), ended, rival)

    @property
    def played(self) -> Outcome | None:
        return self.game if self.game and self.game.hands else None

    @property
    def streak_words(self) -> str:
        return ngettext("{count}-day streak", "{count}-day streak", self.streak)

    @property
    def streak_news(self) -> str:
        """A word for each whole week of a streak, and for the end of one that had lasted a week."""
        weeks, days = divmod(self.streak, _WEEK)
        if self.played and weeks and not days:
            return ngettext("{count} week without a miss!", "{count} weeks without a miss!", weeks)
        if self.streak <= 1 and self.ended >= _WEEK:
            return _("Your {days}-day streak has ended. Good run!", days=self.ended)
        return ""

    @property
    def wait_words(self) -> str:
        hours, minutes = divmod(self.minutes_left, 60)
        if hours:
            return _("Next in {hours} h {minutes} min", hours=hours, minutes=minutes)
        return _("Next in {minutes} min", minutes=minutes)


def offer(today: Today) -> Element:
    run = today.streak_words if today.streak else ""
    if played := today.played:
        title = _("Today: {total}", total=played.total)
        if played.par is not None:
            title = _("Today: {total}, par {par}", total=played.total, par=played.par)
        if played.has_beaten_rival:
            title = _("Today you beat {name}", name=animal_name(played.rival))
        if played.assisted:
            title = _("Today: {total}, assisted", total=played.total)
        return _chip("played", opens("calendar"), title, today.wait_words, today.streak)
    if today.is_in_hand:
        note = run or _("Finish it to start a streak")
        if today.rival:
            note = _("Your rival is {name}", name=animal_name(today.rival))
        return _chip("playing", opens("calendar"), _("This is today’s deal"), note, today.streak)
    do = does("daily", rules=str(today.rules))
    return _chip(
        "open",
        do,
        _("Finish today’s deal") if today.game else _("Play today’s deal"),
        run or (_("Start a new streak") if today.ended else _("The same for everyone")),
        today.streak,
    )


@cached_words(1)
def _chip(state: str, do: str, title: str, note: str, run: int) -> Element:
    """The button for today's deal, with a streak's length in its calendar leaf."""
    leaf = el("span", {"class": "leaf", "aria-hidden": "true"}, icon("calendar"), run or None)
    return button(
        "today",
        do,
        leaf,
        noted(title, note),
        look="",
        more={"data-today": state, "data-streak": run},
    )
