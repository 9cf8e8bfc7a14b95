"""The player's level: where their scores stand among the eight animals' on the same deals.

Nothing here depends on how the points were made, so it rates every style of play alike, under any
rules. The cards are the same for all nine, which takes out much of the luck.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from poker_squares.records.summary import Outcome

RECENT_GAMES = 30
SURE_AFTER = 10
FIRST_RIVAL = 2
"""The animal that scores what a beginner does."""


class Level(NamedTuple):
    figure: float
    """From 1.0 to 8.0, in tenths."""
    games: int

    @property
    def is_sure(self) -> bool:
        return self.games >= SURE_AFTER

    @property
    def nearest(self) -> int:
        """The level of the animal that is the closest match."""
        return int(self.figure + 0.5)


def is_rated(game: Outcome) -> bool:
    return bool(game.animals and not game.assisted)


def level_of(games: Sequence[Outcome]) -> Level | None:
    """Rate the latest of some rated games of one rule set, which are given oldest first."""
    if not (recent := games[-RECENT_GAMES:]):
        return None
    theirs = [sum(totals) for totals in zip(*(game.animals for game in recent), strict=True)]
    return Level(round(among(sum(game.total for game in recent), theirs), 1), len(recent))


def rival_for(games: Sequence[Outcome]) -> int:
    """The level of the animal to set against whoever played these games."""
    return level.nearest if (level := level_of(games)) else FIRST_RIVAL


def among(own: float, theirs: Sequence[float]) -> float:
    """The place of a score, from 1.0 at the lowest of `theirs` up to 8.0 at the highest."""
    steps = pairwise(sorted(theirs))
    return 1 + sum(
        min(1, max(0, (own - low) / (high - low))) if high > low else own >= high
        for low, high in steps
    )
