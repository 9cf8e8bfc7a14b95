"""The coach: advice, par and reviews. docs/coach.md explains how it works."""

from .advice import Advice, advise, coaches, thinking
from .games import Review, Step, coach_game, review
from .grades import Grade, grade_name
from .reasons import comparison

__all__ = [
    "Advice",
    "Grade",
    "Review",
    "Step",
    "advise",
    "coach_game",
    "coaches",
    "comparison",
    "grade_name",
    "review",
    "thinking",
]
