"""The daily deals of a month, with the score of each."""

from datetime import date, timedelta

from poker_squares.core.rules import RULES, Rules, as_rules
from poker_squares.markup import Element, el, table
from poker_squares.opponents import opponent
from poker_squares.page.exchange import Exchange
from poker_squares.page.queries.calendar import games_by_deal
from poker_squares.page.views.company.faces import face
from poker_squares.page.views.parts.today import Today
from poker_squares.page.views.sheet import Content
from poker_squares.page.wording.dates import day_name, month_name, week_start, weekday_name
from poker_squares.page.wording.verdicts import animal_name
from poker_squares.records.daily import daily_deal, days_played, game_of, longest_streak
from poker_squares.records.summary import Outcome
from poker_squares.text.messages import _, translated
from poker_squares.ui.elements import (
    button,
    does,
    enabled,
    figures,
    for_screen_reader,
    icon,
    para,
    select,
)

_WEEKS = 6
"""Every month is given the room of the longest, so that nothing moves as months are turned."""


def show(exchange: Exchange, rules: str = "", month: str = "") -> Content:
    today = Today.of(exchange, as_rules(rules) if rules else None)
    chosen, day = today.rules, exchange.today
    first = date.fromisoformat(month) if month else day.replace(day=1)
    games = (exchange.query(exchange.state.career, games_by_deal) or {}).get(str(chosen), {})
    start = week_start(first)
    weeks = [[start + timedelta(7 * week + n) for n in range(7)] for week in range(_WEEKS)]

    def cell(shown: date) -> Element:
        if shown.month != first.month or shown > day:
            return el("td", {}, shown.day if shown.month == first.month else None)
        own = games.get(str(daily_deal(chosen, shown)), {})
        game = own.get(game_of(shown, day, own) or "")
        return el("td", {}, _day(chosen, shown, game, shown == day))

    titles = {name: translated(rule_set.title) for name, rule_set in RULES.items()}
    longest = longest_streak(days_played(exchange.state.career.games.values(), chosen))
    days = (el("tr", {}, *map(cell, week)) for week in weeks)
    body = [
        el(
            "div",
            {"class": "filters"},
            select(
                "calendar-rules", _("Rule set"), does("adjust", name="rules"), str(chosen), titles
            ),
            button(
                "calendar-today",
                does("daily", rules=str(chosen)),
                _("Open today’s game") if today.played else _("Play today’s deal"),
                look="pill primary",
            ),
        ),
        figures(
            ("streak", _("Daily streak"), today.streak),
            ("longest-streak", _("Best streak"), longest),
        ),
        _goal(today),
        _months(first, day),
        table(map(weekday_name, weeks[0]), days, {"class": "calendar", "aria-labelledby": "month"}),
        para(
            _("You can still play a day that you missed, but that won’t mend your streak."),
            look="quiet",
        ),
    ]
    return Content(_("Daily deal"), body)


def _goal(today: Today) -> Element:
    """What lights today up or, once it is played, the wait for the next."""
    words = _("Make par, and the day lights up.") if today.rules.cards_move else ""
    if today.rival:
        name = animal_name(today.rival)
        words = _("Today’s rival is {name}. Win, and its face marks the day.", name=name)
    if today.played:
        words = today.wait_words
    picture = face(opponent(today.rival).id) if today.rival else None
    said = el("span", {}, el("b", {}, today.streak_news), " ", words)
    return el("div", {"id": "daily-goal", "class": "player"}, picture, said)


def _months(first: date, today: date) -> Element:
    def turn(id: str, label: str, days: int) -> Element:
        month = (first + timedelta(days)).replace(day=1)
        do = does("adjust", name="month", value=str(month if month <= today else first))
        more = {"aria-label": label, "data-repeats": True, **enabled(month <= today)}
        return button(id, do, icon("down"), look="round", more=more)

    return el(
        "div",
        {"class": "months"},
        turn("month-before", _("The month before"), -1),
        el("h3", {"id": "month", "aria-live": "polite"}, month_name(first)),
        turn("month-after", _("The month after"), 31),
    )


def _day(rules: Rules, day: date, game: Outcome | None, is_today: bool) -> Element:
    name, state, figure = day_name(day), "unplayed", ""
    label, stamp = _("{day}: not played", day=name), None
    if game and not game.hands:
        state, figure, label = "unfinished", "…", _("{day}: unfinished", day=name)
    elif game:
        state, figure = "played", str(game.total)
        label = _("{day}: {total}", day=name, total=game.total)
        if game.par is not None:
            # Par is the mark only on a day that had no rival.
            state = "played" if game.rival or game.total < game.par else "made-par"
            label = _("{day}: {total}, par {par}", day=name, total=game.total, par=game.par)
        if game.has_beaten_rival:
            state, stamp = "won", face(opponent(game.rival).id)
            label = _("{result}, beat {name}", result=label, name=animal_name(game.rival))
        if game.assisted:
            state, figure, label = "played", f"{figure}*", _("{result}, assisted", result=label)
        if game.day != day.toordinal():
            state, label = "late", _("{result}, played late", result=label)
    more = {
        "data-day": str(day),
        "data-result": state,
        "aria-current": is_today and "date",
    }
    hidden = {"aria-hidden": "true"}
    content = el("span", hidden, day.day), el("b", hidden, figure), for_screen_reader(label)
    return button(
        None, does("daily", rules=str(rules), day=str(day)), *content, stamp, look="", more=more
    )
