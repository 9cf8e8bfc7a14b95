"""The chance of reaching a mark under any rules: a small head on the network for points.

The network for points says how far the expected total leads the mark. A chance also depends on how
the totals are spread about it: a grid that is behind needs lines that could pay much, and one that
is ahead needs lines that cannot fail. So one hidden layer sums what every line could still gain or
lose, and gives a shift of the lead and a steepness. The log-odds are the shifted lead times the
steepness. Rows are long integers as in `points.py`, here with lanes of 32 bits.

A network that serves many rule sets expects a little too much under some and too little under
others, and each point of that error is two or three points of chance. So a second layer sees only
the rules, and corrects the first layer and both outputs. It is the same for every cell.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import gcd
from operator import mul
from struct import Struct
from typing import NamedTuple

from poker_squares.coach.network.any_points import INPUTS, inputs
from poker_squares.coach.network.bitboard import CERTAIN, POINT, Bitboard, layout_of
from poker_squares.coach.network.features import LANES
from poker_squares.coach.network.line_range import Prospects, line_range
from poker_squares.coach.network.points import Memo, Network
from poker_squares.coach.network.stakes import stakes
from poker_squares.coach.network.weights import OFFSET, ROW, SCALE, rows_of, weights_file
from poker_squares.coach.network.win import head_features as features
from poker_squares.coach.network.win.head_features import (
    ONE,
    SHIFT_DIVISOR,
    STEEPNESS_DIVISOR,
    STEEPNESS_POWER,
    stage,
)
from poker_squares.coach.network.win.odds import LOG_SCALE, chance_of
from poker_squares.core.cells import CELLS
from poker_squares.core.rules import Rules, spare_cards

_WIDTH = 32
_HIDDEN = Struct(f"<{LANES}I")
_HALF = sum(1 << _WIDTH * lane + _WIDTH - 1 for lane in range(LANES))
_WEIGHT = SCALE * features.FINER
_OUTPUT = _WEIGHT * _WEIGHT * ONE

_Sums = tuple[int, int, int]
"""For a line or a grid: its input to the hidden layer, and the least and most it can score."""


class _Start(NamedTuple):
    """What the hidden layer and the two outputs start from, before any line is seen."""

    hidden: int
    shift: int
    steep: int


class WinHead:
    def __init__(self, rules: Rules, network: Network, weights: bytes) -> None:
        self._network = network
        self._unit = network.unit or POINT  # where all hands pay alike, every game is decided
        self._weights = rows_of(weights)
        self._hands = layout_of(rules).hands
        self._step = gcd(*self._hands) or POINT
        """Every total is a multiple of this."""
        shares = stakes([*rules.points.values()]).shares
        given = [*inputs(shares, rules.diagonals), not weights_file(rules), spare_cards(rules) > 0]
        self._rules = [round(value * ONE) for value in given]
        self._lanes = Memo(self._lanes_of)
        self._rows = Memo(self._row)
        self._lines = Memo(self._line)
        self._starts = Memo(self._start)

    def values(self, position: Bitboard, card: int) -> list[int]:
        """The chance of a win with the card in each empty cell, or -1 where it may not go."""
        turn, through = len(CELLS) + 1 - len(position.empty), position.layout.through
        start = self._starts[turn, position.spares().cards, len(position.piles)]
        before, after = self._sums(position, card, 0), self._sums(position, card, card)
        grid = _total(position, before)
        chances = []
        for cell, value in zip(position.empty, self._network.values(position, card), strict=True):
            hidden, least, most = grid
            for line in through[cell]:
                hidden += after[line][0] - before[line][0]
                least += after[line][1] - before[line][1]
                most += after[line][2] - before[line][2]
            sums = hidden, least, most
            chances.append(self._chance(value, start, sums, position, turn) if value >= 0 else -1)
        return chances

    def value(self, position: Bitboard) -> int:
        """The chance of a win from a position as it stands, with an empty cell or more."""
        turn = len(CELLS) - len(position.empty)
        start = self._starts[turn, position.spares().cards, len(position.piles)]
        grid = _total(position, self._sums(position, 0, 0))
        return self._chance(self._network.value(position), start, grid, position, turn)

    def _sums(self, position: Bitboard, turned: int, added: int) -> list[_Sums]:
        return [self._lines[line] for line in self._network.prospects(position, turned, added)]

    def _chance(self, value: int, start: _Start, grid: _Sums, position: Bitboard, turn: int) -> int:
        (hidden, least, most), rows, unit, at = grid, self._rows, self._unit, stage(turn)
        mark = -(-position.mark // self._step) * self._step
        if least >= mark or most < mark:
            return CERTAIN if least >= mark else 0
        value = min(max(value, least), most)
        lead = value - mark + self._step // 2
        short, surplus = features.gap_rows(
            turn, 2 * (mark - least) // unit, 2 * (most - mark) // unit
        )
        hidden += (rows[short] + rows[surplus]) * ONE
        hidden += rows[features.LEAD + at] * features.lead_factor(16 * lead // unit)
        hidden += rows[features.TO_COME + at] * features.lead_factor(8 * (value - least) // unit)
        fired = _fired(start.hidden + hidden)

        shift = start.shift + self._output(fired, features.SHIFT + at) // SHIFT_DIVISOR
        steep = start.steep + self._output(fired, features.STEEPNESS + at) // STEEPNESS_DIVISOR
        limit = STEEPNESS_POWER * _OUTPUT
        steep = min(max(steep, -limit), limit)
        shifted = lead * LOG_SCALE // unit + shift * LOG_SCALE // _OUTPUT
        over, under = (2 * limit + steep) ** STEEPNESS_POWER, (2 * limit - steep) ** STEEPNESS_POWER
        return chance_of(shifted * over // under)

    def _line(self, key: tuple[int, Prospects]) -> _Sums:
        shape, hands = key
        if not any(hands):  # it was finished already
            return 0, 0, 0
        hidden, possible = 0, [hand for hand, prospect in enumerate(hands) if prospect]
        for hand in possible if shape >= 0 else ():
            gain = 16 * (self._hands[hand] - self._hands[possible[-1]]) // self._unit
            first = features.hand_row(shape, hand, hands[hand])
            hidden += self._weighted_sum(first, features.gain_factors(gain))
        return hidden, *line_range(hands, self._hands)

    def _start(self, key: tuple[int, int, int]) -> _Start:
        at = stage(key[0])
        hidden = _HALF + ONE * sum([self._rows[row] for row in features.grid_rows(*key)])
        hidden += self._weighted_sum(features.POINT_SYSTEM + at * INPUTS, self._rules[:INPUTS])
        shift, steep = (bias * ONE for bias in self._lanes[features.BIASES + key[0]][:2])
        for first in range(features.RULES, features.HEAD_ROWS, features.PART_ROWS):
            lanes = ONE * sum([self._rows[first + row] for row in features.rules_rows(*key[1:])])
            lanes += self._weighted_sum(first, self._rules)
            fired = [lane // _WEIGHT for lane in _fired(_HALF + lanes)]
            hidden += self._weighted_sum(first + features.TO_HIDDEN, fired)
            shift += self._output(fired, first + features.TO_SHIFT + at) // SHIFT_DIVISOR
            steep += self._output(fired, first + features.TO_STEEPNESS + at) // STEEPNESS_DIVISOR
        return _Start(hidden, shift * _WEIGHT, steep * _WEIGHT)

    def _output(self, fired: Sequence[int], row: int) -> int:
        total: int = sum(map(mul, fired, self._lanes[row]))
        return total

    def _weighted_sum(self, first: int, factors: Sequence[int]) -> int:
        return sum([self._rows[first + at] * factor for at, factor in enumerate(factors) if factor])

    def _row(self, row: int) -> int:
        return sum([weight << _WIDTH * lane for lane, weight in enumerate(self._lanes[row])])

    def _lanes_of(self, row: int) -> list[int]:
        return [weight - OFFSET for weight in ROW.unpack(self._weights(row))]


def _total(position: Bitboard, lines: Sequence[_Sums]) -> _Sums:
    hidden, least, most = map(sum, zip(*lines, strict=True))
    return hidden, position.made + least, position.made + most


def _fired(lanes: int) -> tuple[int, ...]:
    """Each lane clipped at zero. Half of its range must have been added to it."""
    up = lanes & _HALF
    return _HIDDEN.unpack((lanes & up - (up >> _WIDTH - 1)).to_bytes(_HIDDEN.size, "little"))
