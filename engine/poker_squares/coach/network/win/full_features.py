"""What the network for the win sees beyond `features`: how a position stands to the mark.

The trainer compiles these same functions with Numba: keep them to integers and tuples.
"""

from collections.abc import Sequence

from poker_squares.coach.network.features import LANES, ROWS

_FULL_HOUSE = 3
"""Its place in `Hand`."""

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


def stage(turn: int) -> int:
    return max(0, turn - 8) // 3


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
