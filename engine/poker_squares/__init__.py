"""Poker Squares: place 25 cards on a 5x5 grid, and score each line as a poker hand.

The names in `__all__` are the public interface. Submodules are internal and may change.
"""

from .cards import Card
from .cells import Cell
from .errors import IllegalMoveError, NotationError, PokerSquaresError
from .game import Game
from .grid import Grid
from .hands import Hand
from .rules import RULES, Rules
from .scoring import LineScore, Score, score

__all__ = [
    "RULES",
    "Card",
    "Cell",
    "Game",
    "Grid",
    "Hand",
    "IllegalMoveError",
    "LineScore",
    "NotationError",
    "PokerSquaresError",
    "Rules",
    "Score",
    "score",
]
