"""The network that gives the chance of reaching a mark under a preset's points.

It is the network of `points.py` with weights of its own and two additions. Every line is told how
the grid stands to the mark. And one more layer corrects the lead over the mark for the risks that
remain, after which the lead is in proportion to the log-odds of a win.
"""

from __future__ import annotations

from operator import mul
from typing import NamedTuple

from poker_squares.coach.network.bitboard import AROUND, CERTAIN, EVERY_CELL, POINT, Bitboard
from poker_squares.coach.network.features import LANES
from poker_squares.coach.network.points import (
    WIDE_HALF,
    WIDE_SCALE,
    Memo,
    Network,
    pooled,
    signed_sum,
)
from poker_squares.coach.network.selection import unit_of
from poker_squares.coach.network.weights import SCALE, rows_of
from poker_squares.coach.network.win import full_features
from poker_squares.coach.network.win.full_features import (
    LEAD_DIVISOR,
    STEEPNESS_DIVISOR,
    TO_LINES,
    TO_TOP,
)
from poker_squares.coach.network.win.odds import LOG_SCALE, chance_of
from poker_squares.core.rules import Rules

_STEEP_LEAD_SCALE = WIDE_SCALE * SCALE * STEEPNESS_DIVISOR


class _Risk(NamedTuple):
    """One turn's weights for the layer that corrects the lead."""

    own: int
    mix: list[int]
    lead: int
    steepness: int


class WinNetwork(Network):
    def __init__(self, rules: Rules, weights: bytes) -> None:
        super().__init__(rules, rows_of(weights), unit_of(rules))
        self._points = tuple(rules.points.values())
        self._marks = Memo(self._against_mark)
        self._risks = Memo(self._risk)

    def values(self, position: Bitboard, card: int) -> list[int]:
        """The chance of a win with the card in each empty cell, or -1 where it may not go.

        It is trained for four empty cells or more. With fewer, the wins are to be counted.
        """
        turn = 53 - position.unseen.bit_count()
        placings, ranges = (
            self._evaluate_placings(position, card),
            self.total_ranges(position, card),
        )
        _, mix, base = self._turns[turn]
        risk, mark = self._risks[turn], position.mark
        reach = position.reach() if position.layout.touching else EVERY_CELL

        chances = []
        for cell, (made, top, inboxes) in zip(position.empty, placings, strict=True):
            short, spare = (mark - ranges[cell][0]) // POINT, (ranges[cell][1] - mark) // POINT
            if reach and not reach >> cell & 1:
                chances.append(-1)
                continue
            if short <= 0 or spare < 0:
                chances.append(CERTAIN if short <= 0 else 0)
                continue
            need = mark - made + self._reach_cost(reach | AROUND[cell])
            mark_input, corrections = self._marks[short, spare, turn]
            pool = pooled([inbox + mark_input for inbox in inboxes if inbox])
            lead = signed_sum(sum(map(mul, pool, mix), top), base)
            lead -= need * WIDE_SCALE // self.unit
            corrections += risk.own + lead // (SCALE * LEAD_DIVISOR) * risk.lead
            lead = signed_sum(sum(map(mul, pool, risk.mix), corrections), lead)
            chances.append(chance_of(lead * risk.steepness * LOG_SCALE // _STEEP_LEAD_SCALE))
        return chances

    def _against_mark(self, key: tuple[int, int, int]) -> tuple[int, int]:
        rows = full_features.mark_rows(*key, self._points)
        mark_input = sum([self._rows[row + TO_LINES] for row in rows])
        return mark_input, self._top_sum([row + TO_TOP for row in rows])

    def _risk(self, turn: int) -> _Risk:
        stage = full_features.stage(turn)
        first = full_features.RISK_MIX + stage * LANES
        return _Risk(
            WIDE_HALF + self._top_sum([full_features.RISK_TURN + turn]),
            [self._wide_rows[first + lane] for lane in range(LANES)],
            self._wide_rows[full_features.LEAD + stage],
            self._wide_rows[full_features.STEEPNESS + turn],  # all in its first lane
        )
