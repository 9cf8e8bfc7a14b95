"""Everyone who had the same cards, in a row from the lowest score to the highest."""

from typing import NamedTuple

from poker_squares.opponents import OPPONENTS
from poker_squares.page.exchange import Exchange
from poker_squares.page.views.company.faces import face, seat_face
from poker_squares.records.party import Player
from poker_squares.text.messages import _, translated
from poker_squares.ui.elements import Element, el, for_screen_reader, minus

_MOST_FRIENDS = 3
"""The best of them. The standings have them all."""


class _Place(NamedTuple):
    id: str
    name: str
    picture: Element
    total: int | None
    is_faced: bool = False
    """Whether it was the opponent or the daily rival."""


def line_up(exchange: Exchange) -> Element:
    """The faces are there before the scores, so that nothing below them moves."""
    record, total = exchange.table.record, exchange.game.score.total
    faced = record.rival, exchange.table.level
    you = el("span", {"class": "face you", "aria-hidden": "true"}, _("You"))
    places = [_Place("you", _("You"), you, total)]
    places += [
        _Place(who.id, translated(who.name), face(who.id), theirs, who.level in faced)
        for who, theirs in zip(OPPONENTS, record.animals or [None] * len(OPPONENTS), strict=True)
    ]
    for seat, friend in enumerate(exchange.state.rival.entries[:_MOST_FRIENDS]):
        name = friend.name or _("Your friend")
        places.append(_Place("friend", name, seat_face(Player(name), seat), friend.layout.total))
    if record.animals:  # the player stays behind an equal, so all those before were beaten
        places.sort(key=lambda place: place.total or 0)
    return el("ol", {"id": "line-up"}, *(_drawn(place, total) for place in places))


def _drawn(place: _Place, own: int) -> Element:
    attributes = {
        "data-who": place.id,
        "data-beaten": place.total is not None and place.total < own,
        "data-faced": place.is_faced,
        "title": place.name,
    }
    score = el("b", {}, "…" if place.total is None else minus(place.total))
    return el("li", attributes, place.picture, for_screen_reader(f"{place.name} "), score)
