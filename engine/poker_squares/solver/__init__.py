"""The best layout of 25 known cards, and the way to it. docs/solver.md explains the method."""

from poker_squares.solver.arrangement import Arrangement, arrange, search
from poker_squares.solver.swaps import swaps_toward

__all__ = ["Arrangement", "arrange", "search", "swaps_toward"]
