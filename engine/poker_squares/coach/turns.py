"""The value of each legal move of a game, whether or not a card is face up."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from poker_squares.coach.advice import Choice, SpareAdvice, check_request, rank_moves
from poker_squares.coach.network.bitboard import POINT, Position
from poker_squares.coach.network.selection import network_for
from poker_squares.coach.search.rough_chance import rough_chances
from poker_squares.coach.search.spare_moves import Values, taking_values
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
    return [FlipAdvice(now, goal), *finish(takings(now))]


def takings(now: play.Position) -> Steps[list[Choice]]:
    """Each way to place a reserve's card before the next is turned, best first."""
    position, values = Position.of(now.grid, now.rules, now.aside), Values()
    for reserve, pile in enumerate(position.piles):
        if pile:
            values |= yield from taking_values(
                (yield from network_for(now.rules)), position, reserve
            )
    totals = [(value + position.layout.floor) / POINT for value in values.values()]
    chances = rough_chances(now.rules, totals, [now.cards_left - 1] * len(totals))
    found: list[Choice] = [*map(SpareAdvice, values, totals, chances)]
    return sorted(found, key=lambda choice: -choice.expected)
