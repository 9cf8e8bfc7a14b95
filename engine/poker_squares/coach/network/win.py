"""The network that gives a position's chance of reaching the mark.

It is the network of `points.py` with weights of its own and two additions. Every line is told how
the grid stands to the mark. And one more layer corrects the lead over the mark for the risks that
remain, after which the lead is in proportion to the log-odds of a win.
"""

from __future__ import annotations

import sys
from operator import mul
from typing import NamedTuple

from poker_squares.coach.network import win_features
from poker_squares.coach.network.bitboard import CERTAIN, POINT, Position
from poker_squares.coach.network.features import LANES
from poker_squares.coach.network.points import (
    WIDE_HALF,
    WIDE_SCALE,
    Line,
    Memo,
    Network,
    pooled,
    signed_sum,
)
from poker_squares.coach.network.selection import unit_of
from poker_squares.coach.network.weights import SCALE, read_win_weights, rows_of
from poker_squares.coach.network.win_features import (
    LEAD_DIVISOR,
    ODDS_POWER,
    STEEPNESS_DIVISOR,
    TO_LINES,
    TO_TOP,
)
from poker_squares.core.rules import Rules
from poker_squares.steps import Steps

_LOG_ODDS_SCALE = 1 << 16


class _Risk(NamedTuple):
    """One turn's weights for the layer that corrects the lead."""

    own: int
    mix: list[int]
    lead: int
    steepness: int


class WinNetwork(Network):
    def __init__(self, rules: Rules, mark: int, weights: bytes) -> None:
        super().__init__(rules, rows_of(weights), unit_of(rules))
        self.mark = mark
        self._points = tuple(rules.points.values())
        self._bounds = Memo(self._bound)
        self._marks = Memo(self._against_mark)
        self._risks = Memo(self._risk)

    def values(self, position: Position, card: int) -> list[int]:
        """The chance of a win with the card in each empty cell, out of CERTAIN.

        It is trained for four empty cells or more. With fewer, the wins are to be counted.
        """
        turn = 53 - position.unseen.bit_count()
        lines, takers, placings = self._evaluate_placings(position, card)
        _, mix, base = self._turns[turn]
        risk = self._risks[turn]

        was_least = had_most = 0
        changes = {}
        for number, taker in takers.items():
            cards = position.held[number]
            least, most = self._bounds[cards, lines[number]]
            was_least += least
            had_most += most
            new_least, new_most = self._bounds[cards | card, taker]
            changes[number] = new_least - least, new_most - most

        chances = []
        for cell, (made, top, inboxes) in zip(position.empty, placings, strict=True):
            need = self.mark - made // POINT
            short, spare = need - was_least, had_most - need
            for number in self._through[cell]:
                short -= changes[number][0]
                spare += changes[number][1]
            if short <= 0 or spare < 0:
                chances.append(CERTAIN if short <= 0 else 0)
                continue
            mark_input, corrections = self._marks[short, spare, turn]
            pool = pooled([inbox + mark_input for inbox in inboxes if inbox])
            lead = signed_sum(sum(map(mul, pool, mix), top), base)
            lead -= need * POINT * WIDE_SCALE // self.unit
            corrections += risk.own + lead // (SCALE * LEAD_DIVISOR) * risk.lead
            lead = signed_sum(sum(map(mul, pool, risk.mix), corrections), lead)
            chances.append(_chance(lead * risk.steepness))
        return chances

    def _bound(self, key: tuple[int, Line]) -> tuple[int, int]:
        cards, line = key
        if cards.bit_count() > 4:  # its points are among those made
            return 0, 0
        return win_features.bounds(cards, line.outlook, self._points)

    def _against_mark(self, key: tuple[int, int, int]) -> tuple[int, int]:
        rows = win_features.mark_rows(*key, self._points)
        mark_input = sum([self._rows[row + TO_LINES] for row in rows])
        return mark_input, self._top_sum([row + TO_TOP for row in rows])

    def _risk(self, turn: int) -> _Risk:
        stage = win_features.stage(turn)
        first = win_features.RISK_MIX + stage * LANES
        return _Risk(
            WIDE_HALF + self._top_sum([win_features.RISK_TURN + turn]),
            [self._wide_rows[first + lane] for lane in range(LANES)],
            self._wide_rows[win_features.LEAD + stage],
            self._wide_rows[win_features.STEEPNESS + turn],  # all in its first lane
        )


def _chance(steep_lead: int) -> int:
    """A chance, from the lead times the steepness. 0 and CERTAIN are kept for proofs."""
    log_odds = steep_lead * _LOG_ODDS_SCALE // (WIDE_SCALE * SCALE * STEEPNESS_DIVISOR)
    limit = ODDS_POWER * _LOG_ODDS_SCALE
    within = min(max(log_odds, -limit), limit)
    wins: int = (2 * limit + within) ** ODDS_POWER
    losses: int = (2 * limit - within) ** ODDS_POWER
    return CERTAIN * wins // (wins + losses)


_networks: dict[tuple[Rules, int], WinNetwork] = {}


def win_network_for(rules: Rules) -> Steps[WinNetwork]:
    """The network for the rule set's mark, read from its file when first needed."""
    sys.audit("poker_squares.coach")  # marking listens for this, to withhold the coach
    assert rules.mark is not None
    key = rules, rules.mark  # equal rules may differ in what they call a good score
    if key not in _networks:
        weights = yield from read_win_weights(rules)
        _networks[key] = WinNetwork(*key, weights)
        yield
    return _networks[key]
