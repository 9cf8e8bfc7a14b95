"""The built-in bots: `random`, the coach at each effort, and the eight opponents.

The coach and the solver are imported on use, so that a process for another bot starts quickly.
"""

import random

from poker_squares.core.moves import DEAL_REST, FINISH, Move, swap
from poker_squares.core.rules import Rules
from poker_squares.core.turn import Turn
from poker_squares.errors import PokerSquaresError

LEVELS = tuple(f"level{number}" for number in range(1, 9))
BUILT_IN = ("random", "quick", "deep", *LEVELS)
BUILT_IN_WORDS = "random, quick, deep, level1 to level8"


def built_in(name: str, goal: str = "points") -> object:
    """Return the player that has one of the names in `BUILT_IN`. `goal` is the coach's."""
    if name in LEVELS:
        from poker_squares.opponents import opponent

        return opponent(1 + LEVELS.index(name))
    return _at_random if name == "random" else _Coach(name, goal)


def check_can_play(name: str, rules: Rules) -> None:
    """Refuse an opponent under rules that it does not play."""
    if name in LEVELS and rules.cards_move:
        raise PokerSquaresError(f"{name} does not play {rules}, where placed cards can move")


def _at_random(turn: Turn) -> Move:
    return random.choice(turn.legal_moves())


class _Coach:
    """Plays the coach's best move, or where cards move the solver's best layout."""

    def __init__(self, effort: str, goal: str) -> None:
        self._effort, self._goal = effort, goal
        self._swaps: list[Move] = []

    def start(self) -> None:
        self._swaps = []

    def play(self, turn: Turn) -> Move:
        if not turn.rules.cards_move:
            return turn.advise(self._effort, self._goal)[0].move
        if turn.cards_left:
            return DEAL_REST
        if not self._swaps:
            from poker_squares.solver import arrange, swaps_toward

            swaps = swaps_toward(turn.grid, arrange(turn.grid, turn.rules).grid, turn.rules)
            self._swaps = [*(swap(*cells) for cells in swaps), FINISH]
        return self._swaps.pop(0)
