"""What the network for the win sees beyond `features`: how a position stands to the mark.

The trainer compiles these same functions with Numba: keep them to integers and tuples.
"""

from collections.abc import Sequence

from poker_squares.coach.network.features import (
    LANES,
    PAIR,
    PAIR_AND_ONE,
    PAIR_AND_TWO,
    ROWS,
    THREE,
    THREE_AND_ONE,
    TWO_PAIR,
    Outlook,
)

# Places in `Hand`.
_ROYAL, _STRAIGHT_FLUSH, _FOUR, _FULL_HOUSE, _FLUSH, _STRAIGHT, _THREE, _TWO, _PAIR, _NONE = range(
    10
)
_BELOW_TEN = (1 << 4 * 8) - 1

STAGES = 5
_SHORT_BANDS, _SHORTS, _SPARE_BANDS, _SPARES = 27, 48, 16, 24

# These rows follow those of `features`. A gap to the mark has a row for the lines and the top.
TO_LINES, TO_TOP = range(2)
_SHORT_BAND = ROWS
_SHORT = _SHORT_BAND + 2 * STAGES * _SHORT_BANDS
_SPARE_BAND = _SHORT + 2 * _SHORTS
_SPARE = _SPARE_BAND + 2 * STAGES * _SPARE_BANDS
RISK_TURN = _SPARE + 2 * _SPARES
STEEPNESS = RISK_TURN + 26
LEAD = STEEPNESS + 26
RISK_MIX = LEAD + STAGES
WIN_ROWS = RISK_MIX + STAGES * LANES

LEAD_DIVISOR = 4
STEEPNESS_DIVISOR = 128
"""The lead and the steepness are divided by these, so that their weights are of the usual size."""

ODDS_POWER = 16
"""Log-odds x become the odds ((2n + x) / (2n - x)) ** n, which is close to e ** x and is exact."""


def stage(turn: int) -> int:
    return max(0, turn - 8) // 3


def rewards_ranks(points: Sequence[int]) -> bool:
    """Whether no hand pays less than nothing, and more cards of a rank never pay less."""
    rising = [points[hand] for hand in (_NONE, _PAIR, _TWO, _THREE, _FULL_HOUSE, _FOUR)]
    return rising == sorted(rising) and rising[0] == min(points)


def bounds(held: int, line: Outlook, points: Sequence[int]) -> tuple[int, int]:
    """An unfinished line will score no less than the first, and no more than the second.

    That holds for a point system that `rewards_ranks`.
    """
    shape, singles = line.shape, line.wants[0].bit_count()
    if shape < PAIR:
        if shape < 3:
            most = points[_FOUR]
        elif shape == 3 and singles > 1:
            most = points[_THREE]
        else:
            most = points[_PAIR if singles or shape == 3 else _NONE]
        if line.straight:
            most = max(most, points[_STRAIGHT])
        if line.flush:
            most = max(most, points[_FLUSH])
        if line.wants[3] or not held:
            most = max(most, points[_STRAIGHT_FLUSH if held & _BELOW_TEN else _ROYAL])
        return points[_NONE], most
    repeats = line.wants[1].bit_count()
    if shape == PAIR:
        least, best = _PAIR, _FOUR if repeats == 2 else _FULL_HOUSE
    elif shape == PAIR_AND_ONE:
        full = singles and singles + repeats > 1
        least = _PAIR
        best = _FOUR if repeats == 2 else _FULL_HOUSE if full else _THREE if repeats else _TWO
    elif shape == PAIR_AND_TWO:
        least, best = _PAIR, _THREE if repeats else _TWO if singles else _PAIR
    elif shape in (THREE, THREE_AND_ONE):
        least, best = (
            _THREE,
            _FOUR if repeats else _FULL_HOUSE if singles or shape == THREE else _THREE,
        )
    elif shape == TWO_PAIR:
        least, best = _TWO, _FULL_HOUSE if repeats else _TWO
    else:
        least = best = _FOUR
    return points[least], points[best]


def mark_rows(
    short: int, spare: int, turn: int, points: Sequence[int]
) -> tuple[int, int, int, int]:
    """How far the lines' least is `short` of the mark, and what their most has to `spare`."""
    # In British points, or their like: tenths of a full house.
    short = -(-10 * short // points[_FULL_HOUSE])
    spare = 10 * spare // points[_FULL_HOUSE]
    return (
        _SHORT_BAND + 2 * (stage(turn) * _SHORT_BANDS + min(short // 3, _SHORT_BANDS - 1)),
        _SHORT + 2 * min(short, _SHORTS - 1),
        _SPARE_BAND + 2 * (stage(turn) * _SPARE_BANDS + min(spare // 4, _SPARE_BANDS - 1)),
        _SPARE + 2 * min(spare, _SPARES - 1),
    )
