"""Point systems: what each hand pays, and the names by which a hand may be given."""

from collections.abc import Iterable

from poker_squares.core.deals import whole_number
from poker_squares.core.hands import Hand
from poker_squares.errors import NotationError, quoted
from poker_squares.text.messages import N_

MAX_POINTS = 1_000

BRITISH = dict(zip(Hand, (30, 30, 16, 10, 5, 12, 6, 3, 1, 0), strict=True))
AMERICAN = dict(zip(Hand, (100, 75, 50, 25, 20, 15, 10, 5, 2, 0), strict=True))
PAT_HANDS = dict(zip(Hand, (1, 1, 1, 1, 1, 1, 0, 0, 0, 0), strict=True))
"""One point for a straight or better."""

_HANDS = {hand.id: hand for hand in Hand} | {"high-card": Hand.NOTHING, "one-pair": Hand.PAIR}


def hand_named(name: object) -> Hand:
    """The hand with a name, in any case, and with spaces, hyphens or underscores in it."""
    if hand := _HANDS.get(str(name).strip().lower().replace(" ", "-").replace("_", "-")):
        return hand
    hands = ", ".join(hand.id for hand in Hand)
    words = N_("{text} is not a hand; choose from {hands}", text=quoted(name), hands=hands)
    raise NotationError(words, id="not-a-hand")


def checked_points(given: Iterable[tuple[object, object]]) -> dict[Hand, int]:
    """The points by hand, for pairs of a name and a number. No hand may be named twice.

    A `Hand` itself is no such name, so that `rules.points | {"two-pair": 4}` changes its points.
    """
    points, named = {}, set()
    for name, value in given:
        if (hand := hand_named(name)) in named:
            raise given_twice(hand.id, field=hand.id)
        if name is not hand:
            named.add(hand)
        points[hand] = checked_number(value, -MAX_POINTS, MAX_POINTS, field=hand.id)
    return points


def checked_number(value: object, least: int, most: int, *, field: str, name: str = "") -> int:
    """A field's value as an `int` within its range. The error calls it `name`, or else `field`."""
    number = whole_number(value)
    if number is None or not least <= number <= most:
        words = N_(
            "{name} must be a whole number from {least:,} to {most:,}, not {text}",
            name=name or field,
            least=least,
            most=most,
            text=quoted(value),
        )
        raise NotationError(words, id="out-of-range", field=field)
    return number


def given_twice(name: str, *, field: str) -> NotationError:
    """The error for a hand or an option that has two values."""
    words = N_("{name} is given twice; write each change once", name=name)
    return NotationError(words, id="not-a-rule", field=field)
