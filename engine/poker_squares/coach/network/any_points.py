"""Weights for any point system, adapted from one file.

A small network turns the point system into a short vector, its embedding. Each family of rows has a
pattern for each number of the embedding, and their weighted sum is the family's adjustment. That is
added to the rows that say what kind of line this is and what turn; every other row it scales, lane
by lane. Nothing is trained at run time.
"""

from collections.abc import Sequence
from operator import mul

from poker_squares.coach.network import features, spare_features
from poker_squares.coach.network.features import LANES
from poker_squares.coach.network.spare_features import SPARE_ROWS
from poker_squares.coach.network.weights import OFFSET, ROW, SCALE

EMBEDDING = 12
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
FIRST_LAYER = PATTERNS + FAMILY_COUNT * EMBEDDING
SECOND_LAYER = FIRST_LAYER + INPUTS * HIDDEN // LANES
ADAPTER_ROWS = SECOND_LAYER + HIDDEN

_ONE = 1 << 12
"""Inputs and embeddings are whole numbers, out of this."""


def family(row: int) -> int:
    """The number of a row's family, or -1 if the row is the same under all points."""
    first = 0
    for (start, stop, run, uses), count in zip(_FAMILIES, _COUNTS, strict=True):
        if start <= row < stop:
            return first + (row - start) // (run * uses) * uses + (row - start) % uses
        first += count
    return -1


def inputs(shares: Sequence[float], has_diagonals: bool) -> list[float]:
    return [*shares, 0.5 * has_diagonals, 0.5]


class Adapter:
    """Gives rows as a file of weights would hold them, each when it is first wanted."""

    def __init__(self, weights: bytes, given: Sequence[float]) -> None:
        self._weights = weights
        whole = [round(number * _ONE) for number in given]
        hidden = [
            max(0, total // (SCALE * FINER))
            for first in range(FIRST_LAYER, SECOND_LAYER, INPUTS)
            for total in self._weighted_sum(first, whole)
        ]
        totals = self._weighted_sum(SECOND_LAYER, hidden)[:EMBEDDING]
        self._embedding = [total // (SCALE * FINER) for total in totals]
        self._adjustments: dict[int, list[int]] = {}

    def row(self, row: int) -> bytes:
        lanes: Sequence[int] = ROW.unpack_from(self._weights, row * ROW.size)
        if (number := family(row)) < 0:
            return ROW.pack(*lanes)
        if number not in self._adjustments:
            first = PATTERNS + number * EMBEDDING
            self._adjustments[number] = self._weighted_sum(first, self._embedding)
        pairs = zip(lanes, self._adjustments[number], strict=True)
        if number < ADDED:
            return ROW.pack(*[lane + (change + _ONE // 2) // _ONE for lane, change in pairs])
        whole = _ONE * SCALE
        return ROW.pack(
            *[lane + ((lane - OFFSET) * change + whole // 2) // whole for lane, change in pairs]
        )

    def _weighted_sum(self, first: int, factors: Sequence[int]) -> list[int]:
        """For each lane, the sum of some rows, each times its factor."""
        rows = ROW.iter_unpack(self._weights[first * ROW.size : (first + len(factors)) * ROW.size])
        offset = OFFSET * sum(factors)
        return [sum(map(mul, lane, factors)) - offset for lane in zip(*rows, strict=True)]
