"""Judging play by the points given up: a grade for a move, and an accuracy for a game."""

from collections.abc import Sequence
from enum import StrEnum
from math import fsum, sqrt

from poker_squares.core.hands import Hand
from poker_squares.core.rules import Rules
from poker_squares.text.messages import N_, numeral, translated


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


_MOST_COST = {Grade.BEST: 0.1, Grade.GOOD: 0.5, Grade.INACCURACY: 1.25, Grade.MISTAKE: 3.0}
"""The most that a move of each grade costs, in British points."""

_LOST_AT_RANDOM = 1.44
"""About what a random move loses, as `accuracy` counts it."""

_NAMES = {
    Grade.BEST: N_("Best"),
    Grade.GOOD: N_("Good"),
    Grade.INACCURACY: N_("Inaccuracy"),
    Grade.MISTAKE: N_("Mistake"),
    Grade.BLUNDER: N_("Blunder"),
}

# Straight flushes are too rare to say much about what is at stake in a game.
_ORDINARY = [hand for hand in Hand if hand not in (Hand.ROYAL_FLUSH, Hand.STRAIGHT_FLUSH)]
_ORDINARY_IN_BRITISH = 53


def unit(rules: Rules) -> float:
    """How many of these rules' points matter as much as one point does under British points."""
    nothing = rules.points[Hand.NOTHING]
    stakes = sum(abs(rules.points[hand] - nothing) for hand in _ORDINARY)
    return max(stakes, 1) / _ORDINARY_IN_BRITISH


def figure(points: float, rules: Rules) -> str:
    """Write points with as many decimals as it takes to tell moves apart under these rules."""
    scale = unit(rules)
    return numeral(points, f".{2 if scale < 0.3 else 1 if scale < 5 else 0}f")


def is_as_good(cost: float, rules: Rules) -> bool:
    """Whether a cost is too small for the coach to be sure of."""
    return grade(cost, rules) is Grade.BEST


def is_close(cost: float, rules: Rules) -> bool:
    """Whether a move with this cost is still graded good, or best."""
    return grade(cost, rules) in (Grade.BEST, Grade.GOOD)


def grade(cost: float, rules: Rules) -> Grade:
    """Grade a move by the expected points that it gives up against the best."""
    scale = unit(rules)
    return next((name for name, most in _MOST_COST.items() if cost <= most * scale), Grade.BLUNDER)


def grade_name(grade: Grade) -> str:
    return translated(_NAMES[grade])


def accuracy(costs: Sequence[float], rules: Rules) -> int:
    """Rate a game from 0 to 100, given what each move cost.

    A lucky deal has more to throw away, so no move counts for more than the least blunder.
    """
    if not any(costs):
        return 100
    lost = fsum(min(cost / unit(rules), _MOST_COST[Grade.MISTAKE]) for cost in costs)
    kept = max(0.0, 1 - lost / (_LOST_AT_RANDOM * len(costs)))
    # Anyone who tries is far above random play. The curve spreads such players over the range.
    return min(99, round(100 * kept * sqrt(kept)))
