"""The value of each legal move of a game, whether or not a card is face up."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from ..cards import DECK, Card
from ..errors import IllegalMoveError
from ..grid import Grid
from ..moves import FLIP
from ..rules import Rules
from ..words import N_
from .advice import Advice, advise, check_request

__all__ = ["Advice", "FlipAdvice", "advise_turn"]


class FlipAdvice:
    """Turning a card, where that is the only move. It is valued only if someone asks."""

    move = FLIP
    cell = None

    def __init__(self, grid: Grid, rules: Rules, goal: str) -> None:
        self._grid, self._rules, self._goal = grid, rules, goal

    @cached_property
    def _draws(self) -> list[Advice]:
        unseen = [card for card in DECK if card not in self._grid]
        return [advise(self._grid, card, self._rules, "quick", self._goal)[0] for card in unseen]

    @property
    def expected(self) -> float:
        return sum(best.expected for best in self._draws) / len(self._draws)

    @property
    def win_chance(self) -> float | None:
        chances = [best.win_chance for best in self._draws if best.win_chance is not None]
        return sum(chances) / len(chances) if chances else None


def advise_turn(
    grid: Grid, card: Card | None, rules: Rules, effort: str, goal: str
) -> Sequence[Advice | FlipAdvice]:
    check_request(rules, effort, goal)
    if grid.is_full:
        raise IllegalMoveError(N_("the game is over"), id="game-over")
    return advise(grid, card, rules, effort, goal) if card else [FlipAdvice(grid, rules, goal)]
