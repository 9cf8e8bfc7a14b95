"""What the table has to say: the line under the board, and the marks that go with it."""

from collections.abc import Mapping
from typing import NamedTuple

from poker_squares.core.cells import Cell, Line
from poker_squares.ui.board import Effect, Mark


class Status(NamedTuple):
    id: str
    text: str
    marks: Mapping[Cell, Mark] | None = None
    chance: float | None = None
    """The chance of a win, for a hint that knows it."""
    piles: Mapping[str, Mark] | None = None
    """The marks on the discards and the reserves, by the id of each control."""
    effects: Mapping[Line, Effect] | None = None
