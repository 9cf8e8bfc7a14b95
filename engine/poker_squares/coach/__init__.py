"""The coach: advice, par and reviews. docs/coach.md explains how it works."""

from .advice import Advice, Choice, advise, coaches, placings, thinking, thinking_over
from .explaining import explained
from .games import Review, Step, coach_game, review
from .grades import Grade, grade_name
from .reasons import comparison

__all__ = [
    "Advice",
    "Choice",
    "Grade",
    "Review",
    "Step",
    "advise",
    "coach_game",
    "coaches",
    "comparison",
    "explained",
    "grade_name",
    "placings",
    "review",
    "thinking",
    "thinking_over",
]
