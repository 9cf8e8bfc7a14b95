"""The 25 cells, and the lines through them."""

from __future__ import annotations

from typing import NamedTuple

from .errors import NotationError, quoted

SIDE = 5
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXY"


class Cell(str):
    """A cell, which is also its own letter: `Cell("m") == "M"`."""

    number: int
    """0 to 24, row by row."""
    row: int
    """0 to 4, from the top."""
    column: int
    """0 to 4, from the left."""

    def __new__(cls, text: str) -> Cell:
        if isinstance(text, str) and (cell := _BY_LETTER.get(text.strip())):
            return cell
        raise NotationError(f"{quoted(text)} is not a cell; cells are the letters A to Y")

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a cell cannot be changed")

    def __reduce__(self) -> tuple[type[Cell], tuple[str]]:
        return Cell, (str(self),)


def _cell(number: int) -> Cell:
    cell = str.__new__(Cell, LETTERS[number])
    vars(cell).update(number=number, row=number // SIDE, column=number % SIDE)
    return cell


CELLS = tuple(map(_cell, range(SIDE * SIDE)))
_BY_LETTER = {letter: cell for cell in CELLS for letter in (str(cell), cell.lower())}


class Line(NamedTuple):
    """Five cells that score together."""

    name: str
    cells: tuple[Cell, ...]


ROWS = tuple(Line(f"row {n + 1}", CELLS[n * SIDE : (n + 1) * SIDE]) for n in range(SIDE))
COLUMNS = tuple(Line(f"column {n + 1}", CELLS[n::SIDE]) for n in range(SIDE))
DIAGONALS = (
    Line("diagonal A-Y", CELLS[:: SIDE + 1]),
    Line("diagonal E-U", CELLS[SIDE - 1 : -1 : SIDE - 1]),
)
