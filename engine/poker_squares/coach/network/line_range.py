"""The hands that an unfinished line can still make, and so the least and most that it can score.

The trainer compiles these functions with Numba: keep them to integers and tuples.
"""

from collections.abc import Sequence

from poker_squares.coach.network.features import (
    PAIR,
    PAIR_AND_ONE,
    PAIR_AND_TWO,
    THREE,
    THREE_AND_ONE,
    TWO_PAIR,
    Outlook,
)

Prospects = tuple[int, int, int, int, int, int, int, int, int, int]
"""For each `Hand`, 0 if a line cannot make it, or else 1 to 3 as it has few or many outs."""

_BELOW_TEN = (1 << 4 * 8) - 1


def prospects(held: int, line: Outlook) -> Prospects:
    """A hand that the line can make is never given 0. A few that it cannot make are given 1."""
    shape, singles = line.shape, line.wants[0].bit_count()
    if shape == 0:
        return 1, 1, 1, 1, 1, 1, 1, 1, 1, 1
    if shape < PAIR:
        missing, outs = 5 - shape, max(1, min(3, (singles + shape - 1) // shape))
        straights, suited = line.straight.bit_count(), line.flush.bit_count()
        straight = min(3, 1 + straights // (3 * missing)) if straights else 0
        flush = min(3, 1 + (suited - missing) // 3) if suited else 0
        both = min(3, 1 + line.wants[3].bit_count() - missing) if line.wants[3] else 0
        royal = 0 if held & _BELOW_TEN else both
        large = outs if shape < 3 else 0
        middling = outs if shape < 3 or (shape == 3 and singles > 1) else 0
        pair = outs if shape < 4 or singles else 0
        return royal, both, large, large, flush, straight, middling, middling, pair, 1
    repeats = line.wants[1].bit_count()
    if shape == PAIR:
        return 0, 0, repeats // 2, 1 + repeats, 0, 0, repeats, 1, 1, 0
    if shape == PAIR_AND_ONE:
        full = min(3, singles + repeats - 1) if singles else 0
        return 0, 0, repeats // 2, full, 0, 0, repeats, max(1, singles), 1, 0
    if shape == PAIR_AND_TWO:
        return 0, 0, 0, 0, 0, 0, repeats, (singles + 1) // 2, 1, 0
    if shape == THREE:
        return 0, 0, repeats, 1, 0, 0, 1, 0, 0, 0
    if shape == THREE_AND_ONE:
        return 0, 0, repeats, singles, 0, 0, 1, 0, 0, 0
    if shape == TWO_PAIR:
        return 0, 0, 0, min(3, repeats), 0, 0, 0, 1, 0, 0
    return 0, 0, 1, 0, 0, 0, 0, 0, 0, 0


def line_range(hands: Prospects, points: Sequence[int]) -> tuple[int, int]:
    """A line with these prospects will score no less than the first and no more than the second."""
    least, most = 1 << 40, -(1 << 40)
    for hand in range(len(hands)):
        if hands[hand]:
            least, most = min(least, points[hand]), max(most, points[hand])
    return least, most
