"""Which opponent a player plays like, judged by the accuracy of their games.

A review's accuracy counts the points that a player gave up, so the luck of the cards does not move
it. Each opponent's mean accuracy is known, and a player's level is read off between them.
"""

from collections.abc import Sequence
from itertools import pairwise

from poker_squares.core.rules import DEFAULT_RULES, Rules

RECENT_GAMES = 10

MEAN_ACCURACIES = {
    "box": (16, 26, 34, 43, 52, 68, 85, 100),
}
"""For each preset, from level 1 up, from `python3 build.py bench opponents`.

Levels 3 and 4 measure almost alike, so the middle figures are spaced out to keep them apart.
"""


def plays_like(accuracies: Sequence[float], rules: Rules) -> float | None:
    """Return a level from 1.0 to 8.0, or None if there are no games.

    `accuracies` are those of games under `rules`, oldest first, and the last ten count. House rules
    are judged by the figures of the preset that is nearest to them.
    """
    if not (recent := accuracies[-RECENT_GAMES:]):
        return None
    mean, preset = sum(recent) / len(recent), str(rules).partition(".")[0]
    means = MEAN_ACCURACIES.get(preset, MEAN_ACCURACIES[DEFAULT_RULES.name])
    return 1 + sum(min(1, max(0, (mean - low) / (high - low))) for low, high in pairwise(means))
