"""What each line gains or loses by taking a card, in points.

The network gives one figure for a whole grid. To share it out, each line is first valued alone,
by counting the ways to finish it. The lines' figures are then drawn toward the coach's own, so
that those through a cell add up to about what the coach makes of that cell.
"""

from collections.abc import Mapping
from math import comb, fsum

from poker_squares.core.cells import SIDE, Cell, Line
from poker_squares.core.hands import Hand
from poker_squares.core.rules import Rules
from poker_squares.teaching.draws import BY_PAIRS, cards_in, in_order_or_suit

_CHOICE = (0.0, 0.79, 0.53, 0.41, 0.35, 0.35)
"""A line has its pick of the sets of cards to come, but other lines want them too. By its empty
cells, this is the power of the number of sets that best matched the coach's values."""

_TRUST = 0.3
"""How much a line's own figure counts, against one cell's value."""
_SWEEPS = 8

_LANE = 24
_PAIRS = 7


def ways(held: int, unseen: int, rules: Rules) -> dict[Hand, int]:
    """In how many ways the unseen cards can finish the line as each hand."""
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


def prospects(held: int, unseen: int, to_come: int, rules: Rules) -> dict[Hand, float]:
    """The points over the worst hand's that a line can expect from each that it can still become.

    A player picks which cards go in it, so it gets the best of several random finishes.
    """
    room = SIDE - held.bit_count()
    tries = max(1, comb(to_come, room)) ** _CHOICE[room]
    counts = ways(held, unseen, rules)
    total, so_far, worse = sum(counts.values()), 0, 0.0
    found, worst = {}, min(rules.points.values())
    for hand in sorted(counts, key=rules.points.__getitem__):
        so_far += counts[hand]
        no_better = (so_far / total) ** tries
        # Rounded, since the last digit of a power may differ between machines.
        found[hand] = round((no_better - worse) * (rules.points[hand] - worst), 6)
        worse = no_better
    return found


def fitted(gains: Mapping[Line, float], values: Mapping[Cell, float]) -> dict[Line, float]:
    """The lines' gains, changed as little as will make them agree with the cells' values."""
    found = dict(gains)
    cells = {line: [cell for cell in line.cells if cell in values] for line in gains}
    errors = dict(values)
    for line, gain in gains.items():
        for cell in cells[line]:
            errors[cell] -= gain
    for _ in range(_SWEEPS):
        level = fsum(errors.values()) / len(errors)
        for line, own in cells.items():
            pull = fsum([errors[cell] - level for cell in own])
            change = (pull + _TRUST * (gains[line] - found[line])) / (len(own) + _TRUST)
            found[line] += change
            for cell in own:
                errors[cell] -= change
    return found
