"""The coach: advice, par and reviews. docs/coach.md explains how it works."""

from .advice import Advice, advise, coaches, thinking
from .games import Review, Step, coach_game, review
from .reasons import reason

__all__ = [
    "Advice",
    "Review",
    "Step",
    "advise",
    "coach_game",
    "coaches",
    "reason",
    "review",
    "thinking",
]
