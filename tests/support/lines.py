"""What can become of a line, found by trying every way to finish it."""

import random
from collections import Counter
from itertools import combinations

from poker_squares import Game, Grid, advise
from poker_squares.core.cards import DECK
from poker_squares.core.cells import CELLS
from poker_squares.core.game import with_card_turned
from poker_squares.core.hands import classify


def positions(rules, deal, slips=0.2):
    """A quick game's grids and cards, with some of the cards placed at random."""
    game, chance = Game(rules, deal), random.Random(deal)
    while not game.is_over:
        game = with_card_turned(game)
        yield game.grid, game.card
        slip = chance.random() < slips
        best = advise(game.grid, game.card, rules)[0].cell
        game = game.place(chance.choice(game.grid.empty_cells) if slip else best)


def put(grid, card, cell):
    return Grid(card if place == cell else grid[place] for place in CELLS)


def held_in(grid, line):
    return frozenset(grid[cell] for cell in line.cells) - {None}


def unseen_in(grid, card):
    return frozenset(DECK) - {*grid, card}


def finishes(held, unseen):
    """The number of ways to each hand."""
    return Counter(classify([*held, *more]) for more in combinations(unseen, 5 - len(held)))


def can_become(hand, held, unseen):
    return any(classify([*held, *more]) is hand for more in combinations(unseen, 5 - len(held)))
