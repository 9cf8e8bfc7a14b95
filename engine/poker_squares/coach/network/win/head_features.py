"""What the head for the win sees: what each line could gain or lose, and the gaps to the mark.

Points are given to it in units, so that one set of weights serves every point system.
The trainer compiles these functions with Numba: keep them to integers and tuples.
"""

from poker_squares.coach.network.any_points import INPUTS
from poker_squares.coach.network.features import LANES, half_octaves

ONE = 128
"""A row may be multiplied by a factor, which is a whole number out of this."""

FINER = 4
"""The weights are stored this many times larger than those of the other networks."""
SHIFT_DIVISOR, STEEPNESS_DIVISOR = 4, 32
"""The two outputs are divided by these, so that their weights are of the usual size."""
STEEPNESS_POWER = 4
"""The output x becomes the steepness ((2n + x) / (2n - x)) ** n, which is close to e ** x."""

FACTORS = 5
STAGES = 8
_GAPS = 18
_LARGEST_GAIN = 48 * 16
_LARGEST_LEAD = 64 * 16

HAND = 0
TURN = HAND + 12 * 10 * 3 * FACTORS
_SPARES = TURN + 26
_RESERVES = _SPARES + 21 * STAGES
_SHORT = _RESERVES + 3 * STAGES
_SURPLUS = _SHORT + STAGES * _GAPS
POINT_SYSTEM = _SURPLUS + STAGES * _GAPS
LEAD = POINT_SYSTEM + STAGES * INPUTS
TO_COME = LEAD + STAGES
SHIFT = TO_COME + STAGES
STEEPNESS = SHIFT + STAGES
BIASES = STEEPNESS + STAGES
"""For each turn. The first lane is added to the shift, and the second to the steepness."""

# The layer that sees only the rules is several rows wide. Each such part has rows of its own.
RULES_PARTS = 2
RULES_INPUTS = INPUTS + 2
"""The point system, whether the network is adapted to it, and whether cards may be set aside."""
_RULES_SPARES = RULES_INPUTS
_RULES_RESERVES = _RULES_SPARES + 21
TO_HIDDEN = _RULES_RESERVES + 3
TO_SHIFT = TO_HIDDEN + LANES
TO_STEEPNESS = TO_SHIFT + STAGES
PART_ROWS = TO_STEEPNESS + STAGES
RULES = BIASES + 26
HEAD_ROWS = RULES + RULES_PARTS * PART_ROWS


def stage(turn: int) -> int:
    """The stages grow shorter towards the end, where each card changes more."""
    return turn // 5 if turn < 15 else min(STAGES - 1, (turn - 9) // 2)


def hand_row(shape: int, hand: int, prospect: int) -> int:
    """The first of the rows for a hand that a line can still make. There is one for each factor."""
    return HAND + ((shape * 10 + hand) * 3 + prospect - 1) * FACTORS


def gain_factors(sixteenths: int) -> tuple[int, int, int, int, int]:
    """A constant, and the gain or loss that a hand would bring, each plain and squared."""
    gain, loss = min(max(sixteenths, 0), _LARGEST_GAIN), min(max(-sixteenths, 0), _LARGEST_GAIN)
    return ONE, gain, loss, gain * gain // 512, loss * loss // 512


def lead_factor(sixteenths: int) -> int:
    """The factor for a number of sixteenths of a unit, kept within what training has seen."""
    return min(max(sixteenths, -_LARGEST_LEAD), _LARGEST_LEAD)


def grid_rows(turn: int, spare_cards: int, reserves: int) -> tuple[int, int, int]:
    at = stage(turn)
    return TURN + turn, _SPARES + spare_cards * STAGES + at, _RESERVES + reserves * STAGES + at


def rules_rows(spare_cards: int, reserves: int) -> tuple[int, int]:
    """What the layer for the rules is told of spare cards, counted from a part's first row."""
    return _RULES_SPARES + spare_cards, _RULES_RESERVES + reserves


def gap_rows(turn: int, short: int, surplus: int) -> tuple[int, int]:
    """How far the least total is short of the mark, and the most is over it, in half units."""
    first = stage(turn) * _GAPS
    return (
        _SHORT + first + min(half_octaves(short), _GAPS - 1),
        _SURPLUS + first + min(half_octaves(surplus), _GAPS - 1),
    )
