"""The coach: the value of every move under any rules. docs/coach.md explains how it works."""

from poker_squares.coach.advice import Advice, Choice, advise, coaches, placings
from poker_squares.coach.par import coach_game, thinking_over

__all__ = [
    "Advice",
    "Choice",
    "advise",
    "coach_game",
    "coaches",
    "placings",
    "thinking_over",
]
