"""The value of each legal move of a game, whether or not a card is face up."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from statistics import fmean

from ..cards import DECK, Card
from ..errors import IllegalMoveError, NotationError, quoted
from ..grid import Grid
from ..moves import FLIP
from ..rules import Rules
from ..words import N_
from .advice import Advice, advise, check_rules

__all__ = ["Advice", "FlipAdvice", "advise_turn"]


class FlipAdvice:
    """Turning a card, where that is the only move. It is valued only if someone asks."""

    move = FLIP
    cell = None

    def __init__(self, grid: Grid, rules: Rules) -> None:
        self._grid, self._rules = grid, rules

    @cached_property
    def _draws(self) -> list[Advice]:
        unseen = [card for card in DECK if card not in self._grid]
        return [advise(self._grid, card, self._rules)[0] for card in unseen]

    @property
    def expected(self) -> float:
        return fmean(best.expected for best in self._draws)


def advise_turn(
    grid: Grid, card: Card | None, rules: Rules, effort: str, goal: str
) -> Sequence[Advice | FlipAdvice]:
    check_rules(rules)
    if goal != "points":
        raise NotationError(f"{quoted(goal)} is not a goal; choose from points")
    if grid.is_full:
        raise IllegalMoveError(N_("the game is over"), id="game-over")
    return advise(grid, card, rules, effort) if card else [FlipAdvice(grid, rules)]
