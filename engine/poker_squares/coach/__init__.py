"""The coach: the value of every move under any rules. docs/coach.md explains how it works."""

from poker_squares.coach.advice import Advice, advise, coaches, win_ranks
from poker_squares.coach.calibration import has_true_chances
from poker_squares.coach.par import coach_game, thinking_over

__all__ = [
    "Advice",
    "advise",
    "coach_game",
    "coaches",
    "has_true_chances",
    "thinking_over",
    "win_ranks",
]
