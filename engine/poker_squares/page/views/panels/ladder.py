"""The eight opponents, with the player's record against each."""

from poker_squares.core.rules import DEFAULT_RULES
from poker_squares.opponents import OPPONENTS, Opponent, opponent
from poker_squares.page.exchange import Exchange
from poker_squares.page.queries.ladder import TREND_GAMES, Ladder, Rating, ladder
from poker_squares.page.views.company.faces import face
from poker_squares.page.views.company.versus import titled
from poker_squares.page.views.sheet import Content
from poker_squares.text.messages import _, ngettext, numeral, translated
from poker_squares.ui.elements import Element, actions, button, does, el, para

_STEADY = 0.25
"""A rating that has moved by less than this many levels has no trend."""


def show(exchange: Exchange) -> Content:
    found, rules = exchange.query(exchange.state.career, ladder), exchange.game.rules
    title = exchange.title(DEFAULT_RULES if rules.cards_move else rules)
    note = _(
        "You play {rules}, with the same cards. An opponent never sees ahead. Only unassisted"
        " games count in your record.",
        rules=title,
    )
    alone = button("play-alone", does("challenge", level="0"), _("Play alone"))
    body = [
        _rating(exchange, found.rating) if found else el("div", {"id": "rating"}),
        actions(alone) if exchange.table.level else None,
        el("div", {"class": "menu entries"}, *(_rung(who, found) for who in OPPONENTS)),
        para(note, look="quiet"),
    ]
    return Content(_("Opponents"), body)


def _rung(who: Opponent, found: Ladder | None) -> Element:
    tally = found and found.tallies[who.level]
    record = ""
    if tally and any(tally):
        record = _("Won {won}, tied {tied}, lost {lost}", **tally._asdict())
    is_next = bool(found and found.suggested == who.level)
    words = el(
        "span",
        {},
        el("b", {}, titled(who)),
        " ",
        el("mark", {}, _("Try next")) if is_next else None,
        el("small", {}, translated(who.style)),
        el("small", {"class": "record"}, record),
    )
    do, more = does("challenge", level=str(who.level)), {"data-suggested": is_next}
    return button(f"level-{who.level}", do, face(who.id), words, look="", more=more)


def _rating(exchange: Exchange, rating: Rating | None) -> Element:
    if not rating:
        hint = _("Finish a game without hints, and you will see which of these you play like.")
        return el("div", {"id": "rating"}, para(hint, look="quiet"))
    like = opponent(round(rating.level))
    basis = ngettext(
        "By the points given up in {count} recent game of {rules}, so luck plays no part.",
        "By the points given up in {count} recent games of {rules}, so luck plays no part.",
        rating.games,
        rules=exchange.title(rating.rules),
    )
    trend, said = _trend(rating)
    words = el(
        "span",
        {},
        el("b", {}, _("You play like level {level}", level=like.level)),
        " ",
        el("span", {"id": "trend", "data-trend": trend}, said),
        el("small", {}, basis),
    )
    attributes = {"id": "rating", "class": "player", "data-level": like.level}
    return el("div", attributes, face(like.id), words)


def _trend(rating: Rating) -> tuple[str, str]:
    if rating.earlier is None:
        return "", ""
    change = rating.level - rating.earlier
    now, then = (numeral(level, ".1f") for level in (rating.level, rating.earlier))
    games = TREND_GAMES
    if change >= _STEADY:
        return "up", _("Up from {then} to {now} in {games} games.", then=then, now=now, games=games)
    if change <= -_STEADY:
        words = _("Down from {then} to {now} in {games} games.", then=then, now=now, games=games)
        return "down", words
    return "steady", _("Steady over {games} games.", games=games)
