"""From plans for some of the lines to a layout that holds them all, if there is one.

Here a plan is just its set of stand-ins, and a cell is the set of stand-ins that may lie on it.
"""

from collections.abc import Generator, Sequence
from functools import cache
from itertools import permutations

from poker_squares.core.cells import CELLS, SIDE

Layout = list[int]
"""The stand-in on each cell, row by row."""

Path = tuple[int, ...]
"""A column for each row, no two the same. Reordering the columns makes any path a diagonal."""

_EVERY_STAND_IN = (1 << len(CELLS)) - 1
_PATHS = tuple(permutations(range(SIDE)))
# What matters to the diagonals is only which rows mirror each other: 15 orders of the 120.
_ROW_ORDERS = tuple((a, b, c, d, e) for a, b, c, d, e in _PATHS if a < b < d and a < e)


def fit(
    rows: Sequence[int], columns: Sequence[int], diagonals: Sequence[int]
) -> Generator[int, None, Layout | None]:
    """Try every way to lay these plans out, yielding the work done."""
    column_rooms = _rooms(columns)
    cells = [
        row & column or row_room & column_room
        for row, row_room in _rooms(rows)
        for column, column_room in column_rooms
    ]
    layout = _match(cells)
    yield 30
    if not layout or not diagonals:
        return layout

    falling, rising = (*diagonals, 0)[:2]
    falling_paths = _paths_for(falling, cells, _distinct_paths(len(rows), len(columns)))
    rising_paths = set(_paths_for(rising, cells, _PATHS))
    shared = falling & rising
    yield 60
    for path in falling_paths:
        narrowed = _confined(falling, path, cells)
        for crossing, order in _crossings(path):
            middle = order[SIDE // 2]  # a stand-in on both diagonals must lie in the centre
            if crossing not in rising_paths or shared & ~cells[middle * SIDE + path[middle]]:
                continue
            if layout := _match(_confined(rising, crossing, narrowed)):
                return [layout[row * SIDE + path[other]] for row in order for other in order]
            yield 75
            # If either path fails even alone, it need not be tried with any other.
            if not _match(_confined(rising, crossing, cells)):
                rising_paths.remove(crossing)
            if not _match(narrowed):
                break
    return None


def _rooms(plans: Sequence[int]) -> list[tuple[int, int]]:
    """For each of five parallel lines, its plan and all the stand-ins that may lie in it."""
    spare = _EVERY_STAND_IN ^ sum(plans)
    rooms = [(plan, plan if plan.bit_count() == SIDE else plan | spare) for plan in plans]
    return rooms + [(0, spare)] * (SIDE - len(plans))


@cache
def _distinct_paths(rows: int, columns: int) -> list[Path]:
    """The paths that differ in more than the order of the lines which have no plan."""
    return [
        path
        for path in _PATHS
        if list(path[rows:]) == sorted(path[rows:])
        and [column for column in path if column >= columns] == list(range(columns, SIDE))
    ]


def _paths_for(plan: int, cells: list[int], paths: Sequence[Path]) -> list[Path]:
    """The paths on which every stand-in of the plan has somewhere to lie."""
    a, b, c, d, e = (cells[start : start + SIDE] for start in range(0, len(cells), SIDE))
    return [p for p in paths if (a[p[0]] | b[p[1]] | c[p[2]] | d[p[3]] | e[p[4]]) & plan == plan]


@cache
def _crossings(path: Path) -> list[tuple[Path, tuple[int, ...]]]:
    """Each path that can be one diagonal while this is the other, and the order of rows for it."""
    return [
        (tuple(path[order[-1 - order.index(row)]] for row in range(SIDE)), order)
        for order in _ROW_ORDERS
    ]


def _confined(plan: int, path: Path, cells: list[int]) -> list[int]:
    """The cells, once the plan's stand-ins must keep to the path."""
    confined = [cell & ~plan for cell in cells]
    for row, column in enumerate(path):
        confined[row * SIDE + column] = cells[row * SIDE + column]
    return confined


def _match(cells: list[int]) -> Layout | None:
    """A different stand-in for every cell, found by augmenting paths."""
    cell_of: dict[int, int] = {}
    unseated = untried = _EVERY_STAND_IN

    def fill(cell: int) -> bool:
        nonlocal unseated, untried
        while options := cells[cell] & unseated or cells[cell] & untried:
            stand_in = options.bit_length() - 1
            untried &= ~(1 << stand_in)
            if stand_in not in cell_of or fill(cell_of[stand_in]):
                unseated &= ~(1 << stand_in)
                cell_of[stand_in] = cell
                return True
        return False

    for cell in range(len(cells)):
        untried = _EVERY_STAND_IN
        if not fill(cell):
            return None
    return sorted(cell_of, key=cell_of.__getitem__)
