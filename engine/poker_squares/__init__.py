"""Poker Squares: place 25 cards on a 5x5 grid, and score each line as a poker hand.

The names in `__all__` are the public interface. Submodules are internal and may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from poker_squares.core.cards import Card
from poker_squares.core.cells import Cell
from poker_squares.core.game import Game
from poker_squares.core.grid import Grid
from poker_squares.core.hands import Hand
from poker_squares.core.moves import Move
from poker_squares.core.rules import RULES, Rules
from poker_squares.core.scoring import LineScore, Score, hand, score
from poker_squares.errors import IllegalMoveError, NotationError, PokerSquaresError

__version__ = "2.0.0"

# Imported when first used, so that starting a game does not wait for them.
_LAZY = {
    "Advice": ".coach",
    "advise": ".coach",
    "Arrangement": ".solver",
    "arrange": ".solver",
    "Turn": ".core.turn",
    "compete": ".matches.compete",
    "opponent": ".opponents",
    "Habit": ".teaching.habits",
    "habits": ".teaching.habits",
}

if TYPE_CHECKING:
    from poker_squares.coach import Advice, advise
    from poker_squares.core.turn import Turn
    from poker_squares.matches.compete import compete
    from poker_squares.opponents import opponent
    from poker_squares.solver import Arrangement, arrange
    from poker_squares.teaching.habits import Habit, habits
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
    "Habit",
    "Hand",
    "IllegalMoveError",
    "LineScore",
    "Move",
    "NotationError",
    "PokerSquaresError",
    "Rules",
    "Score",
    "Turn",
    "advise",
    "arrange",
    "compete",
    "habits",
    "hand",
    "opponent",
    "score",
]
