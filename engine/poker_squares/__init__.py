"""Poker Squares: place 25 cards on a 5x5 grid, and score each line as a poker hand.

The names in `__all__` are the public interface. Submodules are internal and may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from .cards import Card
from .cells import Cell
from .errors import IllegalMoveError, NotationError, PokerSquaresError
from .game import Game
from .grid import Grid
from .hands import Hand
from .moves import Move
from .rules import RULES, Rules
from .scoring import LineScore, Score, score

# Imported when first used, so that starting a game does not wait for them.
_LAZY = {"Advice": ".coach", "advise": ".coach", "Arrangement": ".solver", "arrange": ".solver"}

if TYPE_CHECKING:
    from .coach import Advice, advise
    from .solver import Arrangement, arrange
else:

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_LAZY[name], __name__), name)


__all__ = [
    "RULES",
    "Advice",
    "Arrangement",
    "Card",
    "Cell",
    "Game",
    "Grid",
    "Hand",
    "IllegalMoveError",
    "LineScore",
    "Move",
    "NotationError",
    "PokerSquaresError",
    "Rules",
    "Score",
    "advise",
    "arrange",
    "score",
]
