"""Bounds on the total of a full grid under any points, which also prove the highest scores.

The bounds come from counting which hands can share a grid. Call a line *suited* if it is a flush
of any kind. Suited lines that cross have the same suit, and five lines cover at least 15 cells, so
five suited lines must be parallel and there is no sixth. A suit has one royal flush, and a rank
one four of a kind, of which 25 cards hold at most six.

A four of a kind across five suited lines needs every suit, so three suits have a single line, and
those lines have cards for only five such fours. With five, every other card is of the remaining
suit. With those five, or with six in any grid, no other line can hold two cards of one rank.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import product

from poker_squares.core.cells import SIDE
from poker_squares.core.hands import Hand
from poker_squares.core.rules.rule_set import Rules

_PAIRLESS = (Hand.STRAIGHT, Hand.NOTHING)
_UNLIMITED = (*_PAIRLESS, Hand.FULL_HOUSE, Hand.THREE_OF_A_KIND, Hand.TWO_PAIR, Hand.PAIR)
_MOST_ROYAL_FLUSHES = 4
_MOST_FOURS = 6


@lru_cache(maxsize=32)
def score_range(rules: Rules) -> tuple[int, int]:
    """Totals that no full grid is below or above. Under the presets' points, grids reach both."""
    lines, negated = len(rules.lines), {hand: -points for hand, points in rules.points.items()}
    return -max(_ceilings(negated, lines)), max(_ceilings(rules.points, lines))


def _ceilings(points: Mapping[Hand, int], lines: int) -> Iterator[int]:
    """The most that a grid can score, for each count of suited lines and of fours of a kind."""
    plain_flush = max(points[Hand.STRAIGHT_FLUSH], points[Hand.FLUSH])
    royal_gain = max(0, points[Hand.ROYAL_FLUSH] - plain_flush)
    for suited, fours in product(range(SIDE + 1), range(_MOST_FOURS + 1)):
        most_fours = SIDE if suited == SIDE else _MOST_FOURS
        if fours <= most_fours and (others := lines - suited - fours) >= 0:
            hands = _PAIRLESS if fours == most_fours else _UNLIMITED
            yield (
                suited * plain_flush
                + min(suited, _MOST_ROYAL_FLUSHES) * royal_gain
                + fours * points[Hand.FOUR_OF_A_KIND]
                + others * max(points[hand] for hand in hands)
            )
