"""What a search plays for, points or the win, so that one search can serve either."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from poker_squares.coach.network.bitboard import Bitboard
from poker_squares.coach.network.points import Network
from poker_squares.coach.search.endgame import count_wins, solve
from poker_squares.steps import Steps

_POINTS_BEHIND = 0.7
"""How many units behind the best a move may be, and still be searched."""
_PERCENT_OF_BEST = 85
"""How much of the best chance a move needs, to be searched."""


class Valuing(Protocol):
    def values(self, position: Bitboard, card: int) -> list[int]: ...

    def value(self, position: Bitboard) -> int: ...


class Goal(NamedTuple):
    """Values are totals over the floor or chances, so they are never below 0."""

    values: Callable[[Bitboard, int], list[int]]
    """The network's value of a card in each empty cell, or -1 where it may not go."""
    value: Callable[[Bitboard], int]
    """The network's value of a position with no card face up."""
    solve: Callable[[Bitboard, int], Steps[list[int]]]
    """The exact value of a card in each empty cell, if no card is set aside from then on."""
    least_rival: Callable[[int], int]
    """Given the best value, the least that is close enough to be searched."""


def for_points(network: Network) -> Goal:
    margin = int(_POINTS_BEHIND * network.unit)
    return Goal(network.values, network.value, solve, lambda best: best - margin)


def for_the_win(network: Valuing) -> Goal:
    return Goal(
        network.values, network.value, count_wins, lambda best: best * _PERCENT_OF_BEST // 100
    )
