"""Bots that follow rules of thumb, where cards move. A step's name is the id of its tip."""

from collections.abc import Collection, Sequence
from itertools import combinations, permutations, product

from poker_squares import Card, Grid, Rules
from poker_squares.core.cells import SIDE
from poker_squares.core.hands import STRAIGHTS, classify
from poker_squares.core.scoring import hands_in

Rows = list[list[Card]]

_BOTH = ("straight-flush", "full-houses", "slide")
STEPS = {
    "shuffle": (*_BOTH, "swap-columns", "last-swaps"),
    "american-shuffle": (*_BOTH, "last-swaps"),
}
BEGINNER_STEPS = ("last-swaps",)


def arranged(cards: Sequence[Card], rules: Rules, steps: Collection[str]) -> Grid:
    first = straight_flush(cards) if "straight-flush" in steps else []
    rows: Rows = [[card] for card in first] or [[] for _ in range(SIDE)]
    rest = [card for card in cards if card not in first]
    if "full-houses" in steps:
        gather(rows, rest, rules)
    else:
        for row in rows:
            row += [rest.pop() for _ in range(SIDE - len(row))]
    if "slide" in steps:
        rows = slide(rows, rules)
    if "swap-columns" in steps:
        rows = swap_columns(rows, rules)
    layout = [card for row in rows for card in row]
    if "last-swaps" in steps:
        last_swaps(layout, rules)
    return Grid(layout)


def straight_flush(cards: Sequence[Card]) -> list[Card]:
    """The highest that the cards hold, for the first column."""
    for run, suit in product(reversed(STRAIGHTS), range(4)):
        found = [card for card in cards if card.suit == suit and card.rank in run]
        if len(found) == SIDE:
            return found
    return []


def gather(rows: Rows, cards: list[Card], rules: Rules) -> None:
    """Put each rank in the row that it improves most, the commonest ranks first."""
    started = {card.rank for row in rows for card in row}
    groups = [[card for card in cards if card.rank == rank] for rank in range(13)]
    groups = sorted(filter(None, groups), key=lambda g: (g[0].rank not in started, -len(g)))

    def appeal(row: list[Card], group: list[Card]) -> tuple[int, int]:
        gain = rules.points[classify((row + group)[:SIDE])] - rules.points[classify(row)]
        return gain, -len(row)

    for group in groups:
        while group:
            row = max((row for row in rows if len(row) < SIDE), key=lambda row: appeal(row, group))
            room = SIDE - len(row)
            row += group[:room]
            del group[:room]


def slide(rows: Rows, rules: Rules) -> Rows:
    """Make the best column that takes a card from each row, then the best from what is left."""
    columns: list[tuple[Card, ...]] = []
    while rows[0]:
        columns.append(max(product(*rows), key=lambda column: rules.points[classify(column)]))
        rows = [[card for card in row if card not in columns[-1]] for row in rows]
    return [list(row) for row in zip(*columns, strict=True)]


def swap_columns(rows: Rows, rules: Rules) -> Rows:
    """Put the columns in the order that does most for the diagonals."""
    orders = ([[row[at] for at in order] for row in rows] for order in permutations(range(SIDE)))
    return max(orders, key=lambda rows: _total([card for row in rows for card in row], rules))


def last_swaps(layout: list[Card], rules: Rules) -> None:
    """Swap any two cards that gain by it, until no two do."""
    before, best = None, _total(layout, rules)
    while best != before:
        before = best
        for cell, other in combinations(range(len(layout)), 2):
            layout[cell], layout[other] = layout[other], layout[cell]
            if (total := _total(layout, rules)) > best:
                best = total
            else:
                layout[cell], layout[other] = layout[other], layout[cell]


def _total(layout: list[Card], rules: Rules) -> int:
    return sum(rules.points[hand] for hand, _ in hands_in(Grid._trusted(tuple(layout)), rules))
