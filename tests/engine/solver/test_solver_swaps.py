import random

import pytest

import poker_squares as ps
from poker_squares.core.deals import dealt_cards
from poker_squares.solver import swaps_toward

each_shuffle = pytest.mark.parametrize(
    "rules", [rules for rules in ps.RULES.values() if rules.cards_move], ids=str
)


def swapped(grid, *swaps):
    cards = list(grid)
    for one, other in swaps:
        a, b = ps.Cell(one).number, ps.Cell(other).number
        cards[a], cards[b] = cards[b], cards[a]
    return ps.Grid(cards)


def hands(grid, rules):
    return {frozenset(grid[cell] for cell in line.cells) for line in rules.lines}


def transposed(grid, rows, columns):
    cards = list(grid)
    return ps.Grid(cards[row * 5 + column] for column in columns for row in rows)


@each_shuffle
@pytest.mark.parametrize("deal", range(1, 21))
def test_the_swaps_arrive_all_at_once_or_hint_by_hint(deal, rules):
    grid = ps.Grid(dealt_cards(deal))
    target = ps.Grid(random.Random(deal).sample(list(grid), 25))
    assert hands(swapped(grid, *swaps_toward(grid, target, rules)), rules) == hands(target, rules)
    for _ in range(24):
        grid = swapped(grid, *swaps_toward(grid, target, rules)[:1])
    assert hands(grid, rules) == hands(target, rules)
    assert swaps_toward(grid, target, rules) == []


@pytest.mark.parametrize("rules", [ps.RULES["shuffle"], ps.RULES["american-shuffle"]], ids=str)
def test_it_heads_for_the_nearest_image(rules):
    target = ps.Grid(dealt_cards(1))
    image = transposed(target, (1, 0, 2, 4, 3), (3, 4, 2, 0, 1))
    assert swaps_toward(image, target, rules) == []
    swaps = swaps_toward(swapped(image, "AH", "CY"), target, rules)
    assert sorted(map(sorted, swaps)) == [["A", "H"], ["C", "Y"]]


def test_any_order_of_rows_will_do_only_without_diagonals():
    target = ps.Grid(dealt_cards(1))
    image = transposed(target, (2, 0, 1, 4, 3), (0, 3, 1, 2, 4))
    assert swaps_toward(image, target, ps.RULES["box"]) == []
    assert swaps_toward(image, target, ps.RULES["aisleriot"]) != []


@pytest.mark.parametrize("grid", [ps.Grid(), ps.Grid(dealt_cards(2))])
def test_other_cards_are_refused(grid):
    with pytest.raises(ps.IllegalMoveError, match="same cards"):
        swaps_toward(grid, ps.Grid(dealt_cards(1)), ps.RULES["shuffle"])
