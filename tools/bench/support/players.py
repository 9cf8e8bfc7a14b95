"""Whole games by a bot, for the benchmarks of what the coach teaches."""

import argparse
import random
from collections.abc import Callable, Iterable

from poker_squares import Card, Cell, Game, Grid, Rules, advise
from poker_squares.core.game import with_card_turned
from poker_squares.core.hands import classify
from poker_squares.core.moves import DISCARD
from poker_squares.matches.arena.results import Estimate

Bot = Callable[[Grid, Card, Rules], Cell]

FIRST_DEAL = 1_000_001
"""Nothing was tuned on deals from here on."""


def at_random(grid: Grid, card: Card, rules: Rules) -> Cell:
    return random.Random(f"{grid} {card}").choice(grid.empty_cells)


def quick(grid: Grid, card: Card, rules: Rules) -> Cell:
    return advise(grid, card, rules)[0].cell


def played(bot: Bot, rules: Rules, deal: int) -> Game:
    game = Game(rules, deal)
    while not game.is_over:
        game = with_card_turned(game)
        assert game.card
        game = game.place(bot(game.grid, game.card, rules))
    return game


def greedy_game(rules: Rules, deal: int) -> Game:
    """Each card goes where the hands gain most at once, or is discarded if they can only lose."""
    game = Game(rules, deal)
    while not game.is_over:
        game = with_card_turned(game)
        moves = game.legal_moves()
        gains = {move: _gain(game, move.target) for move in moves if move.kind == "place"}
        best = max(gains, key=gains.__getitem__)
        game = game.play(DISCARD if gains[best] < 0 and DISCARD in moves else best)
    return game


def _gain(game: Game, cell: Cell | None) -> int:
    assert game.card
    points, gain = game.rules.points, 0
    for line in game.rules.lines:
        if cell in line.cells:
            cards = [card for other in line.cells if (card := game.grid[other])]
            gain += points[classify([*cards, game.card])] - points[classify(cards)]
    return gain


def deals(text: str) -> range:
    """Turn an option's number of games into their deals."""
    if int(text) < 3:
        raise argparse.ArgumentTypeError("must be 3 or more")
    return range(FIRST_DEAL, FIRST_DEAL + int(text))


def figure(samples: Iterable[float], sign: str = "") -> str:
    """The mean and its standard error."""
    found = Estimate.of(samples)
    return f"{found.mean:{sign}.1f} ± {found.error:.1f}"
