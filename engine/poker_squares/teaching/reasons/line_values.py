"""What each line gains or loses by taking a card, in expected points.

The coach gives one figure for a whole grid, and a reason needs one for each line. So each line is
first valued alone: every way to finish it is counted, and since a player chooses which cards go
where, the line is given the best of several random finishes. Its gain is its value with the card,
less its value with the card somewhere else.

Lines compete for cards and cells, which that leaves out. So the gains are then fitted, by least
squares, until those through each cell add up to about what the coach makes of that cell.
"""

from collections.abc import Container, Mapping
from functools import lru_cache
from math import comb, fsum

from poker_squares.core.cells import SIDE, Cell, Line
from poker_squares.core.hands import Hand
from poker_squares.core.rules import Rules
from poker_squares.teaching.draws import BY_PAIRS, cards_in, in_order_or_suit

_CHOICE = (0.0, 0.79, 0.53, 0.41, 0.35, 0.35)
"""A line has its pick of the sets of cards to come, but other lines want them too. By its empty
cells, this is the power of the number of sets that best matched the coach's values."""

_TRUST = 0.2
"""How much a line's own figure counts in the fit, against one cell's value."""
_LEAST_KEPT = 0.25
"""The share of a firm line's figure that the fit must leave, so that it never turns one round."""
_SWEEPS = 8

_LANE = 24
_PAIRS = 7


@lru_cache(maxsize=256)
def ways(held: int, unseen: int, rules: Rules) -> dict[Hand, int]:
    """Count the ways in which the unseen cards can finish the line as each hand."""
    room = SIDE - held.bit_count()
    # A polynomial in one integer: a lane for each number of cards added and of pairs in the hand.
    product, kept = 1, (1 << _LANE * _PAIRS * (room + 1)) - 1
    for rank in range(0, 52, 4):
        have, left = (held >> rank & 15).bit_count(), (unseen >> rank & 15).bit_count()
        product = kept & product * _TERMS[have][left]
    finished = product >> _LANE * _PAIRS * room
    found = {hand: finished >> _LANE * pairs & (1 << _LANE) - 1 for pairs, hand in BY_PAIRS.items()}
    # An empty line has no suit yet, so it is counted from each card that could be its lowest.
    starts = [(held, unseen)]
    if not held:
        starts = [(1 << c.number, unseen & -2 << c.number) for c in cards_in(unseen)]
    for start, rest in starts:
        for hand, hope in in_order_or_suit(start, rest, rules).items():
            found[hand] = found.get(hand, 0) + hope.ways
            found[Hand.NOTHING] -= hope.ways
    return {hand: count for hand, count in found.items() if count}


_TERMS = [
    [
        sum(comb(left, n) << _LANE * (_PAIRS * n + comb(have + n, 2)) for n in range(left + 1))
        for left in range(5 - have)
    ]
    for have in range(5)
]


def chances(held: int, unseen: int, to_come: int, rules: Rules) -> dict[Hand, float]:
    """Estimate a line's chance of ending as each hand, with so many cards still to be seen."""
    room = SIDE - held.bit_count()
    tries = max(1, comb(to_come, room)) ** _CHOICE[room]
    counts = ways(held, unseen, rules)
    total, points, found = sum(counts.values()), {hand: rules.points[hand] for hand in counts}, {}
    for hand, count in counts.items():
        worse = sum(n for other, n in counts.items() if points[other] < points[hand])
        level = sum(n for other, n in counts.items() if points[other] == points[hand])
        chance = ((worse + level) / total) ** tries - (worse / total) ** tries
        # Rounded, since the last digit of a power may differ between machines.
        found[hand] = round(chance * count / level, 8)
    return found


def fitted(
    gains: Mapping[Line, float], values: Mapping[Cell, float], firm: Container[Line]
) -> dict[Line, float]:
    """Change the lines' gains as little as will make them agree with the cells' values.

    The gains of the `firm` lines keep their signs.
    """
    found = dict(gains)
    cells = {line: [cell for cell in line.cells if cell in values] for line in gains}
    errors = dict(values)
    for line, gain in gains.items():
        for cell in cells[line]:
            errors[cell] -= gain
    for _ in range(_SWEEPS if values else 0):
        level = fsum(errors.values()) / len(errors)
        for line, own in cells.items():
            pull = fsum([errors[cell] - level for cell in own])
            change = (pull + _TRUST * (gains[line] - found[line])) / (len(own) + _TRUST)
            if line in firm and (found[line] + change) / gains[line] < _LEAST_KEPT:
                change = _LEAST_KEPT * gains[line] - found[line]
            found[line] += change
            for cell in own:
                errors[cell] -= change
    return found
