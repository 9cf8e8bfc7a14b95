"""The coach over a whole deal: the game that sets par, and the total to expect at the start."""

from collections.abc import Generator
from typing import TypeVar

from poker_squares.coach.advice import Advice, check_rules, rank_moves
from poker_squares.coach.network.bitboard import POINT, Bitboard
from poker_squares.coach.network.selection import network_for
from poker_squares.coach.search.goals import for_points
from poker_squares.coach.search.spare_moves import best_value
from poker_squares.core.cells import CELLS
from poker_squares.core.game import Game, position_of, with_card_turned
from poker_squares.core.grid import Grid
from poker_squares.core.rules import Rules
from poker_squares.steps import Steps

T = TypeVar("T")

Progress = Generator[int, None, T]
"""Work that yields how many of the 25 cells it has dealt with."""


def thinking_over(
    game: Game, effort: str = "deep", goal: str = "points", mark: int | None = None
) -> Steps[list[Advice]]:
    """Value every legal move of a game with a card face up, best first. The stock stays hidden.

    `mark` is a total to reach in place of the rules' own mark, which they then need not have.
    To beat a score, give one more than it.
    """
    assert game.card
    rules = game.rules if mark in (None, game.rules.mark) else game.rules.replace(win_mark=mark)
    return rank_moves(game.grid, game.card, rules, effort, goal, position_of(game).aside)


def coach_game(rules: Rules, deal: int) -> Progress[Game]:
    """The deal as the coach plays it, seeing one card at a time."""
    check_rules(rules)
    return (yield from played_on(Game(rules, deal)))


def played_on(game: Game) -> Progress[Game]:
    """A game as the coach finishes it."""
    while not game.is_over:
        game = with_card_turned(game)
        advice = yield from reporting(cells_filled(game), thinking_over(game))
        game = game.play(advice[0].move)
        yield cells_filled(game)
    return game


def cells_filled(game: Game) -> int:
    return len(CELLS) - game.cards_left


def average_total(rules: Rules) -> Steps[float]:
    """The total to expect before the first card, whose suit cannot matter."""
    network = yield from network_for(rules)
    start = Bitboard.of(Grid(), rules)
    draws = start.ranks()
    total = 0
    for card, _ in draws:
        total += yield from best_value(for_points(network), start, card)
        yield
    return (total // len(draws) + start.layout.floor) / POINT


def reporting(progress: int, work: Steps[T]) -> Progress[T]:
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result
        yield progress
