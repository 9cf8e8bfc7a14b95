"""The chance of reaching a mark under any rules: a small head on the network for points.

The network for points says how far the expected total leads the mark. A chance also depends on how
the totals are spread about it: a grid that is behind needs lines that could pay much, and one that
is ahead needs lines that cannot fail. So one hidden layer sums what every line could still gain or
lose, and gives a shift of the lead and a steepness. The log-odds are the shifted lead times the
steepness. Rows are long integers as in `points.py`, here with lanes of 32 bits.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import gcd
from operator import mul
from struct import Struct

from poker_squares.coach.network.any_points import INPUTS, inputs
from poker_squares.coach.network.bitboard import CERTAIN, POINT, Position, layout_of
from poker_squares.coach.network.features import LANES
from poker_squares.coach.network.line_range import Prospects, line_range
from poker_squares.coach.network.points import Memo, Network
from poker_squares.coach.network.stakes import stakes
from poker_squares.coach.network.weights import OFFSET, ROW, SCALE, rows_of
from poker_squares.coach.network.win import head_features as features
from poker_squares.coach.network.win.head_features import ONE, STEEPNESS_POWER, stage
from poker_squares.coach.network.win.odds import LOG_SCALE, chance_of
from poker_squares.core.cells import CELLS
from poker_squares.core.rules import Rules

_WIDTH = 32
_HIDDEN = Struct(f"<{LANES}I")
_HALF = sum(1 << _WIDTH * lane + _WIDTH - 1 for lane in range(LANES))
_WEIGHT = SCALE * features.FINER
_OUTPUT = _WEIGHT * _WEIGHT * ONE

_Sums = tuple[int, int, int]
"""For a line or a grid: its input to the hidden layer, and the least and most it can score."""


class WinHead:
    def __init__(self, rules: Rules, network: Network, weights: bytes) -> None:
        self._network = network
        self._unit = network.unit or POINT  # where all hands pay alike, every game is decided
        self._weights = rows_of(weights)
        self._hands = layout_of(rules).hands
        self._step = gcd(*self._hands) or POINT
        """Every total is a multiple of this."""
        shares = stakes([*rules.points.values()]).shares
        self._point_system = [round(one * ONE) for one in inputs(shares, rules.diagonals)]
        self._lanes = Memo(self._lanes_of)
        self._rows = Memo(self._row)
        self._lines = Memo(self._line)
        self._grids = Memo(self._grid)

    def values(self, position: Position, card: int) -> list[int]:
        """The chance of a win with the card in each empty cell, or -1 where it may not go."""
        turn, through = len(CELLS) + 1 - len(position.empty), position.layout.through
        before, after = self._sums(position, card, 0), self._sums(position, card, card)
        grid = self._total(position, turn, before)
        chances = []
        for cell, value in zip(position.empty, self._network.values(position, card), strict=True):
            hidden, least, most = grid
            for line in through[cell]:
                hidden += after[line][0] - before[line][0]
                least += after[line][1] - before[line][1]
                most += after[line][2] - before[line][2]
            chances.append(
                self._chance(value, (hidden, least, most), position, turn) if value >= 0 else -1
            )
        return chances

    def value(self, position: Position) -> int:
        """The chance of a win from a position as it stands, with an empty cell or more."""
        turn = len(CELLS) - len(position.empty)
        grid = self._total(position, turn, self._sums(position, 0, 0))
        return self._chance(self._network.value(position), grid, position, turn)

    def _sums(self, position: Position, turned: int, added: int) -> list[_Sums]:
        return [self._lines[line] for line in self._network.prospects(position, turned, added)]

    def _total(self, position: Position, turn: int, lines: Sequence[_Sums]) -> _Sums:
        hidden, least, most = map(sum, zip(*lines, strict=True))
        hidden += self._grids[turn, position.spares().cards, len(position.piles)]
        return hidden, position.made + least, position.made + most

    def _chance(self, value: int, grid: _Sums, position: Position, turn: int) -> int:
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
        up = hidden & _HALF
        fired = _HIDDEN.unpack((hidden & up - (up >> _WIDTH - 1)).to_bytes(_HIDDEN.size, "little"))

        biases = self._lanes[features.BIASES + turn]
        shift = sum(map(mul, fired, self._lanes[features.SHIFT + at]))
        shift = shift // features.SHIFT_DIVISOR + biases[0] * _WEIGHT * ONE
        steep = sum(map(mul, fired, self._lanes[features.STEEPNESS + at]))
        steep = steep // features.STEEPNESS_DIVISOR + biases[1] * _WEIGHT * ONE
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

    def _grid(self, key: tuple[int, int, int]) -> int:
        first = features.POINT_SYSTEM + stage(key[0]) * INPUTS
        hidden = ONE * sum([self._rows[row] for row in features.grid_rows(*key)])
        return _HALF + hidden + self._weighted_sum(first, self._point_system)

    def _weighted_sum(self, first: int, factors: Sequence[int]) -> int:
        return sum([self._rows[first + at] * factor for at, factor in enumerate(factors) if factor])

    def _row(self, row: int) -> int:
        return sum([weight << _WIDTH * lane for lane, weight in enumerate(self._lanes[row])])

    def _lanes_of(self, row: int) -> list[int]:
        return [weight - OFFSET for weight in ROW.unpack(self._weights(row))]
