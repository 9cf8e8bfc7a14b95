"""The value of each legal move of a game, whether or not a card is face up."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from poker_squares.coach.advice import Choice, SpareAdvice, check_request, rank_moves
from poker_squares.coach.network.bitboard import CERTAIN, POINT, Position
from poker_squares.coach.search.moves import move_chances, move_values
from poker_squares.core import position as play
from poker_squares.core.moves import FLIP
from poker_squares.errors import IllegalMoveError
from poker_squares.steps import Steps, finish
from poker_squares.text.messages import N_

__all__ = ["Choice", "FlipAdvice", "advise_turn", "takings"]


class FlipAdvice:
    """Turning a card, which can never do harm. It is valued only if someone asks."""

    move = FLIP
    cell = None

    def __init__(self, now: play.Position, goal: str) -> None:
        self._seen, self._goal = (now.grid, now.rules, now.aside, now.unseen), goal

    @cached_property
    def _draws(self) -> list[Choice]:
        grid, rules, aside, unseen = self._seen
        return [finish(rank_moves(grid, c, rules, "quick", self._goal, aside))[0] for c in unseen]

    @property
    def expected(self) -> float:
        return sum(best.expected for best in self._draws) / len(self._draws)

    @property
    def win_chance(self) -> float | None:
        chances = [best.win_chance for best in self._draws if best.win_chance is not None]
        return sum(chances) / len(chances) if chances else None


def advise_turn(now: play.Position, effort: str, goal: str) -> Sequence[Choice | FlipAdvice]:
    check_request(now.rules, effort, goal)
    if now.is_over:
        raise IllegalMoveError(N_("the game is over"), id="game-over")
    if now.card:
        return finish(rank_moves(now.grid, now.card, now.rules, effort, goal, now.aside))
    others = finish(takings(now))
    if goal == "win":
        others.sort(key=lambda choice: -(choice.win_chance or 0))
    return [FlipAdvice(now, goal), *others]


def takings(now: play.Position) -> Steps[list[Choice]]:
    """Each way to place a reserve's card before the next is turned, best first."""
    position = Position.of(now.grid, now.rules, now.aside)
    if not any(position.piles):
        return []
    values = yield from move_values(now.rules, position, 0, False)
    counts = (
        {} if now.rules.mark is None else (yield from move_chances(now.rules, position, 0, False))
    )
    return [
        SpareAdvice(
            move,
            (value + position.layout.floor) / POINT,
            counts[move] / CERTAIN if counts else None,
        )
        for move, value in values.items()
    ]
