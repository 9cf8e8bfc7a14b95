"""The built-in bots."""

import random

from poker_squares.bots.turn import Turn
from poker_squares.core.moves import DEAL_REST, FINISH, Move, swap
from poker_squares.solver import arrange, swaps_toward


def at_random(turn: Turn) -> Move:
    return random.choice(turn.legal_moves())


class Coach:
    """Where cards move, it is the solver."""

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
            swaps = swaps_toward(turn.grid, arrange(turn.grid, turn.rules).grid, turn.rules)
            self._swaps = [*(swap(*cells) for cells in swaps), FINISH]
        return self._swaps.pop(0)
