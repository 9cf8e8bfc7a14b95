"""The swaps that turn one full grid into another, or into one that is as good."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import permutations
from operator import getitem

from poker_squares.core.cells import CELLS, SIDE, Cell
from poker_squares.core.grid import Grid
from poker_squares.core.rules import Rules, scores_rows_only
from poker_squares.errors import IllegalMoveError

Order = tuple[int, ...]
"""Where each row, or each column, goes."""

_ORDERS = tuple(permutations(range(SIDE)))
# Rows that mirror each other must still do so, and the columns must follow suit or be reversed.
_KEEPING_DIAGONALS = tuple(
    (rows, columns)
    for rows in _ORDERS
    if rows[0] + rows[4] == rows[1] + rows[3] == SIDE - 1
    for columns in (rows, rows[::-1])
)
_MOST_TIES = 32


def swaps_toward(grid: Grid, target: Grid, rules: Rules) -> list[tuple[Cell, Cell]]:
    """Swaps that lead from `grid` to the nearest image of `target` that has the same lines.

    The nearest has the most cards in place already. Each swap puts another in place, so making
    the first swap and asking again always arrives.
    """
    cell_of = dict(zip(target, CELLS, strict=True))
    if not grid.is_full or set(grid) != cell_of.keys():
        raise IllegalMoveError("swaps lead only between full grids of the same cards")
    upright = [(cell_of[card].row, cell_of[card].column) for card in grid]
    if scores_rows_only(rules):
        return _swaps_between_rows([row for row, _ in upright])
    transposed = [(column, row) for row, column in upright]
    images = [
        [rows[row] * SIDE + columns[column] for row, column in places]
        for places in (upright, transposed)
        for rows, columns in (_KEEPING_DIAGONALS if rules.diagonals else _nearest_orders(places))
    ]
    most = max(map(_in_place, images))
    return min((_swaps(homes) for homes in images if _in_place(homes) == most), key=len)


def _swaps_between_rows(groups: list[int]) -> list[tuple[Cell, Cell]]:
    """Gather each group of cards in a row. Neither the row nor the order within it matters."""
    order = max(_ORDERS, key=lambda rows: sum(rows[groups[c.number]] == c.row for c in CELLS))
    strays = {cell: order[groups[cell.number]] for cell in CELLS}
    swaps = []
    while strays := {cell: row for cell, row in strays.items() if row != cell.row}:
        pairs = [(cell, other) for cell in strays for other in strays if strays[cell] == other.row]
        cell, other = max(pairs, key=lambda pair: strays[pair[1]] == pair[0].row)
        strays[cell], strays[other] = strays[other], strays[cell]
        swaps.append((cell, other))
    return swaps


def _nearest_orders(places: Sequence[tuple[int, int]]) -> Iterator[tuple[Order, Order]]:
    """Of all 14,400 orders of rows and columns, some that put the most cards in place."""
    # Every order of the columns is counted at once, in a byte of its own.
    votes = [[0] * SIDE for _ in range(SIDE)]
    for cell, (row, column) in zip(CELLS, places, strict=True):
        votes[row][cell.row] += _orders_sending(column, cell.column)
    counts = b"".join(
        sum(map(getitem, votes, rows)).to_bytes(len(_ORDERS), "little") for rows in _ORDERS
    )
    most = next(count for count in range(len(CELLS), 0, -1) if count in counts)
    found = -1
    for _ in range(min(counts.count(most), _MOST_TIES)):
        found = counts.index(most, found + 1)
        rows, columns = divmod(found, len(_ORDERS))
        yield _ORDERS[rows], _ORDERS[columns]


@cache
def _orders_sending(source: int, destination: int) -> int:
    return int.from_bytes([order[source] == destination for order in _ORDERS], "little")


def _in_place(homes: list[int]) -> int:
    return sum(cell == home for cell, home in enumerate(homes))


def _swaps(homes: list[int]) -> list[tuple[Cell, Cell]]:
    """The fewest swaps that send the card on each cell to its home."""
    swaps = []
    for cell in range(len(homes)):
        if homes[cell] != cell:
            holder = homes.index(cell)
            homes[cell], homes[holder] = cell, homes[cell]
            swaps.append((CELLS[holder], CELLS[cell]))
    return swaps
