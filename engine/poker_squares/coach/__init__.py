"""The coach: the value of every move under any rules. docs/coach.md explains how it works."""

from poker_squares.coach.advice import Advice, Choice, advise, coaches, placings, win_ranks
from poker_squares.coach.calibration import has_true_chances
from poker_squares.coach.par import coach_game, thinking_over

__all__ = [
    "Advice",
    "Choice",
    "advise",
    "coach_game",
    "coaches",
    "has_true_chances",
    "placings",
    "thinking_over",
    "win_ranks",
]
