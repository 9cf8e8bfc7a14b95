"""Weights for any table of points, cut from one file.

A small network turns the table into a few measurements. Each family of rows has a pattern for each
measurement, and their weighted sum is the family's alteration. It is added to the rows that say
what kind of line this is and what turn; every other row it scales, lane by lane.
"""

from collections.abc import Sequence
from operator import mul

from poker_squares.coach.network import features, spare_features
from poker_squares.coach.network.features import LANES
from poker_squares.coach.network.spare_features import SPARE_ROWS
from poker_squares.coach.network.weights import OFFSET, ROW, SCALE

MEASUREMENTS = 12
INPUTS = 12
"""Each hand's share of the stakes, whether there are diagonals, and a constant."""
HIDDEN = 3 * LANES
FINER = 8
"""The small network's weights are stored this many times larger than the rest."""

_FAMILIES = (*features.FAMILIES, *spare_features.FAMILIES)
_COUNTS = [-(-(stop - start) // (run * uses)) * uses for start, stop, run, uses in _FAMILIES]
ADDED = sum(_COUNTS[:2])
"""The families below this number are added to."""
FAMILY_COUNT = sum(_COUNTS)

PATTERNS = SPARE_ROWS
FIRST_LAYER = PATTERNS + FAMILY_COUNT * MEASUREMENTS
SECOND_LAYER = FIRST_LAYER + INPUTS * HIDDEN // LANES
TAILOR_ROWS = SECOND_LAYER + HIDDEN

_ONE = 1 << 12
"""Inputs and measurements are whole numbers, out of this."""


def family(row: int) -> int:
    """Its number, or -1 for a row that is the same under every table."""
    first = 0
    for (start, stop, run, uses), count in zip(_FAMILIES, _COUNTS, strict=True):
        if start <= row < stop:
            return first + (row - start) // (run * uses) * uses + (row - start) % uses
        first += count
    return -1


def inputs(shares: Sequence[float], has_diagonals: bool) -> list[float]:
    return [*shares, 0.5 * has_diagonals, 0.5]


class Tailor:
    """Gives rows as a file of weights would hold them, each when it is first wanted."""

    def __init__(self, weights: bytes, given: Sequence[float]) -> None:
        self._weights = weights
        whole = [round(number * _ONE) for number in given]
        hidden = [
            max(0, total // (SCALE * FINER))
            for first in range(FIRST_LAYER, SECOND_LAYER, INPUTS)
            for total in self._weighed(first, whole)
        ]
        totals = self._weighed(SECOND_LAYER, hidden)[:MEASUREMENTS]
        self._measurements = [total // (SCALE * FINER) for total in totals]
        self._alterations: dict[int, list[int]] = {}

    def row(self, row: int) -> bytes:
        lanes: Sequence[int] = ROW.unpack_from(self._weights, row * ROW.size)
        if (number := family(row)) < 0:
            return ROW.pack(*lanes)
        if number not in self._alterations:
            first = PATTERNS + number * MEASUREMENTS
            self._alterations[number] = self._weighed(first, self._measurements)
        pairs = zip(lanes, self._alterations[number], strict=True)
        if number < ADDED:
            return ROW.pack(*[lane + (change + _ONE // 2) // _ONE for lane, change in pairs])
        whole = _ONE * SCALE
        return ROW.pack(
            *[lane + ((lane - OFFSET) * change + whole // 2) // whole for lane, change in pairs]
        )

    def _weighed(self, first: int, factors: Sequence[int]) -> list[int]:
        """For each lane, the sum of some rows, each times its factor."""
        rows = ROW.iter_unpack(self._weights[first * ROW.size : (first + len(factors)) * ROW.size])
        offset = OFFSET * sum(factors)
        return [sum(map(mul, lane, factors)) - offset for lane in zip(*rows, strict=True)]
