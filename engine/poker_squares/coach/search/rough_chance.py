"""A rough chance of reaching a mark that the coach was not trained for."""

from collections.abc import Sequence
from math import sqrt

from poker_squares.coach.network.stakes import stakes
from poker_squares.core.cells import CELLS
from poker_squares.core.rules import Rules, spare_cards

_STEEPNESS = 1.7
"""The log-odds of a lead of one standard deviation."""
_WIDER_A_SPARE = 0.09
"""Spare cards bring rare hands within reach, and so spread the scores."""
_LIMIT = 8.0


def rough_chances(
    rules: Rules, totals: Sequence[float], empty: Sequence[int]
) -> Sequence[float | None]:
    """For each total that is expected with so many cells still empty."""
    if rules.mark is None:
        return [None] * len(totals)
    spread, mark = stakes([*rules.points.values()]).spread, rules.mark - 0.5
    spread *= 1 + _WIDER_A_SPARE * spare_cards(rules)
    return [
        _chance(total - mark, spread * sqrt(sqrt(cells / len(CELLS))))
        for total, cells in zip(totals, empty, strict=True)
    ]


def _chance(lead: float, spread: float) -> float:
    if not spread:
        return float(lead > 0)
    log_odds = max(-_LIMIT, min(_STEEPNESS * lead / spread, _LIMIT))
    # Close to e ** log_odds, by operations that every machine rounds alike.
    odds = (32 + log_odds) / (32 - log_odds)
    for _ in range(4):
        odds *= odds
    return odds / (1 + odds)
