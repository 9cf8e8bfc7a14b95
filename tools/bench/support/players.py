"""Whole games by a bot, for the benchmarks and the tools that write the engine's data."""

import argparse
import random
from collections.abc import Callable, Iterable

from poker_squares import Card, Cell, Game, Grid, Move, Rules, advise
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
    return Cell(advise(grid, card, rules)[0].move)


def coach(game: Game, effort: str = "quick") -> Move:
    return game.advise(effort)[0].move


def played_out(game: Game, choose: Callable[[Game], str]) -> Game:
    """The game at its end. Cards are turned for `choose`, which gives every other move."""
    while not game.is_over:
        game = with_card_turned(game)
        game = game.play(choose(game))
    return game


def played(bot: Bot, rules: Rules, deal: int) -> Game:
    def place(game: Game) -> Cell:
        assert game.card
        return bot(game.grid, game.card, rules)

    return played_out(Game(rules, deal), place)


def greedy_game(rules: Rules, deal: int) -> Game:
    return played_out(Game(rules, deal), _greedy)


def _greedy(game: Game) -> Move:
    """Each card goes where the hands gain most at once, or is discarded if they can only lose."""
    moves = game.legal_moves()
    gains = {move: _gain(game, move.target) for move in moves if move.kind == "place"}
    best = max(gains, key=gains.__getitem__)
    return DISCARD if gains[best] < 0 and DISCARD in moves else best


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


def figure(samples: Iterable[float], sign: str = "", decimals: int = 1) -> str:
    """The mean and its standard error."""
    found = Estimate.of(samples)
    return f"{found.mean:{sign}.{decimals}f} ± {found.error:.{decimals}f}"
