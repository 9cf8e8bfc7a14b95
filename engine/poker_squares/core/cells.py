"""The 25 cells, and the lines through them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from operator import index
from typing import Any, Literal, NamedTuple, SupportsIndex

from poker_squares.core.deals import whole_number
from poker_squares.errors import NotationError, quoted
from poker_squares.text.messages import N_

SIDE = 5
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXY"


class Cell(str):
    """A cell, which is also its own letter: `Cell("m") == Cell(2, 2) == "M"`."""

    number: int
    """0 to 24, row by row."""
    row: int
    """0 to 4, from the top."""
    column: int
    """0 to 4, from the left."""

    def __new__(cls, text: CellLike | SupportsIndex, column: SupportsIndex | None = None) -> Cell:
        """The cell with a letter, or at a row and a column, given apart or as a pair."""
        if column is not None:
            return _cell_at(text, column)
        if isinstance(text, str):
            if cell := _BY_LETTER.get(text.strip()):
                return cell
        elif isinstance(text, tuple | list) or getattr(text, "shape", None) == (2,):  # or NumPy's
            pair: Any = text
            if len(pair) == 2:
                return _cell_at(*pair)
        elif type(text) is int and 0 <= text < len(LETTERS):
            words = f"{text} is not a cell; give a row and a column together, as in grid[0, 1]"
            raise NotationError(words, id="not-a-cell")
        words = N_("{text} is not a cell; cells are the letters A to Y", text=quoted(text))
        raise NotationError(words, id="not-a-cell")

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a cell cannot be changed")

    def __reduce__(self) -> tuple[type[Cell], tuple[str]]:
        return Cell, (str(self),)


CellLike = str | Sequence[SupportsIndex]
"""A cell, its letter, or its row and column."""


def _cell_at(row: Any, column: Any) -> Cell:
    for name, value in (("row", row), ("column", column)):
        if (number := whole_number(value)) is None or not 0 <= number < SIDE:
            given = quoted(value) if number is None else quoted(number).strip("'")
            words = f"a {name} is a whole number from 0 to {SIDE - 1}, not {given}"
            raise NotationError(words, id="not-a-cell")
    return CELLS[SIDE * index(row) + index(column)]


def _cell(number: int) -> Cell:
    cell = str.__new__(Cell, LETTERS[number])
    vars(cell).update(number=number, row=number // SIDE, column=number % SIDE)
    return cell


CELLS = tuple(map(_cell, range(SIDE * SIDE)))
_BY_LETTER = {letter: cell for cell in CELLS for letter in (str(cell), cell.lower())}


class Line(NamedTuple):
    """Five cells that score together."""

    name: str
    """In English, for programs. Code goes by `id`."""
    cells: tuple[Cell, ...]

    @property
    def way(self) -> Literal["row", "column", "diagonal"]:
        first, second = self.cells[:2]
        if first.row == second.row:
            return "row"
        return "column" if first.column == second.column else "diagonal"

    @property
    def number(self) -> int:
        """The line's number, from 1, among the lines that run the same way."""
        first = self.cells[0]
        return 1 + (bool(first.column) if self.way == "diagonal" else first.row + first.column)

    @property
    def id(self) -> str:
        return f"{self.way}-{self.number}"


ROWS = tuple(Line(f"row {n + 1}", CELLS[n * SIDE : (n + 1) * SIDE]) for n in range(SIDE))
COLUMNS = tuple(Line(f"column {n + 1}", CELLS[n::SIDE]) for n in range(SIDE))
DIAGONALS = (
    Line("diagonal A-Y", CELLS[:: SIDE + 1]),
    Line("diagonal E-U", CELLS[SIDE - 1 : -1 : SIDE - 1]),
)


NEIGHBOURS = tuple(
    tuple(
        other.number
        for other in CELLS
        if max(abs(other.row - cell.row), abs(other.column - cell.column)) == 1
    )
    for cell in CELLS
)
"""By a cell's number, the numbers of the cells that it touches at a side or a corner."""


def is_apart(cards: Sequence[object], number: int) -> bool:
    """Whether a cell touches none of a grid's cards. On an empty grid, no cell is apart."""
    return not any(map(cards.__getitem__, NEIGHBOURS[number])) and any(cards)


def cells_apart(grid: Iterable[object]) -> list[Cell]:
    """The empty cells that touch no card, and so cannot be played where cards must touch."""
    cards = tuple(grid)
    return [cell for cell in CELLS if not cards[cell.number] and is_apart(cards, cell.number)]


NOWHERE = "Z"
"""In a layout, the place of a card that never reached the grid."""


def is_layout(letters: str, most: int = len(LETTERS)) -> bool:
    """Whether the letters name every cell exactly once, and are no more than `most` in all."""
    return len(letters) <= most and sorted(letters.replace(NOWHERE, "")) == list(LETTERS)
