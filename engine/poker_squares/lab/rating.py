"""Which opponent a bot plays like, judged by the points that its moves give up.

A score is the coach's average, plus luck, less those points. So they tell what any player averages,
whatever its style, and the luck of the cards does not move them.
"""

from poker_squares.core.rules import Rules
from poker_squares.records.level import among
from poker_squares.teaching.grades import unit

MEAN_SCORES = (21.6, 27.5, 32.7, 36.5, 41.2, 47.0, 51.3, 54.8)
"""In Box Poker, from level 1 up, from `python3 build.py bench opponents`."""


def plays_like(given_up: float, rules: Rules) -> float:
    """Return a level from 1.0 to 8.0, given the mean points that a review finds lost in a game."""
    return among(MEAN_SCORES[-1] - given_up / unit(rules), MEAN_SCORES)
