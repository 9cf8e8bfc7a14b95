"""The value of each legal move of a game, whether or not a card is face up."""

from functools import cache

from poker_squares.coach.advice import Advice as Advice
from poker_squares.coach.advice import check_request, rank_moves
from poker_squares.coach.network.bitboard import CERTAIN, POINT, Bitboard
from poker_squares.coach.search.moves import move_chances, move_values
from poker_squares.core import position as play
from poker_squares.core.moves import FLIP
from poker_squares.errors import IllegalMoveError
from poker_squares.steps import Steps, finish
from poker_squares.text.messages import N_


def advise_turn(now: play.Position, effort: str, goal: str) -> list[Advice]:
    check_request(now.rules, effort, goal)
    if now.is_over:
        raise IllegalMoveError(N_("the game is over"), id="game-over")
    if now.card:
        return finish(rank_moves(now.grid, now.card, now.rules, effort, goal, now.aside))
    others = finish(takings(now))
    if goal == "win":
        others.sort(key=lambda choice: -(choice.win_chance or 0))
    return [_flip(now, goal), *others]


def _flip(now: play.Position, goal: str) -> Advice:
    """Turning a card, which can never do harm. It is valued only if someone asks."""
    grid, rules, aside, unseen = now.grid, now.rules, now.aside, now.unseen  # but not the stock

    @cache
    def draws() -> list[Advice]:
        return [finish(rank_moves(grid, card, rules, "quick", goal, aside))[0] for card in unseen]

    def chance() -> float:
        return sum(best.win_chance or 0 for best in draws()) / len(unseen)

    def expected() -> float:
        return sum(best.expected for best in draws()) / len(unseen)

    return Advice(FLIP, expected, None if rules.mark is None else chance)


def takings(now: play.Position) -> Steps[list[Advice]]:
    """Each way to place a reserve's card before the next is turned, best first."""
    position = Bitboard.of(now.grid, now.rules, now.aside)
    if not any(position.piles):
        return []
    values = yield from move_values(now.rules, position, 0, False)
    counts = (
        {} if now.rules.mark is None else (yield from move_chances(now.rules, position, 0, False))
    )
    return [
        Advice(
            move,
            (value + position.layout.floor) / POINT,
            counts[move] / CERTAIN if counts else None,
        )
        for move, value in values.items()
    ]
