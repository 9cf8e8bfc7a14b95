"""Moves and their text, which no other module looks into.

The text is letters and digits alone, so that it passes through any link or chat unharmed.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Final, Literal, cast

from poker_squares.core.cards import Card
from poker_squares.core.cells import CELLS, Cell, CellLike
from poker_squares.errors import NotationError, quoted
from poker_squares.text.messages import N_

Kind = Literal["place", "swap", "flip", "deal-rest", "finish", "discard", "reserve", "take"]

_MAX_TEXT = 11_000  # a little more than the longest game
_ONE_MOVE = re.compile(r"[a-y]{2}|[67][A-Y]|.", re.DOTALL)


class Move(str):
    """A move, which is also its own text: `Move("M")` places the face-up card on M."""

    kind: Kind
    source: Cell | None
    """The cell whose card is moved."""
    target: Cell | None
    """Where a card is placed, or moved to."""
    reserve: int | None
    """The reserve, from 0, that the face-up card is put on or whose top card is taken."""

    def __new__(cls, text: str) -> Move:
        if isinstance(text, str) and (move := _BY_TEXT.get(text)):
            return move
        raise NotationError(N_("{text} is not a move", text=quoted(text)), id="not-a-move")

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a move cannot be changed")

    def __reduce__(self) -> tuple[type[Move], tuple[str]]:
        return Move, (str(self),)


_BY_TEXT: dict[str, Move] = {}


def _move(
    text: str,
    kind: Kind,
    source: Cell | None = None,
    target: Cell | None = None,
    reserve: int | None = None,
) -> Move:
    _BY_TEXT[text] = move = str.__new__(Move, text)
    vars(move).update(kind=kind, source=source, target=target, reserve=reserve)
    return move


FLIP: Final = _move("0", "flip")
DEAL_REST: Final = _move("1", "deal-rest")
FINISH: Final = _move("2", "finish")
DISCARD: Final = _move("3", "discard")
RESERVINGS = tuple(_move(text, "reserve", reserve=number) for number, text in enumerate("45"))
"""The moves that put the face-up card on a reserve, by the reserve's number."""
TAKINGS = tuple(
    tuple(_move(text + cell, "take", target=cell, reserve=number) for cell in CELLS)
    for number, text in enumerate("67")
)
"""The moves that place a reserve's top card, by the numbers of the reserve and of the cell."""
PLACINGS = tuple(_move(str(cell), "place", target=cell) for cell in CELLS)
"""The moves that place the face-up card, by the cell's number."""
SWAPS = tuple(
    tuple(_move((source + target).lower(), "swap", source, target) for target in CELLS)
    for source in CELLS
)
"""The moves that swap what two cells hold, by the cells' numbers. The target may be empty."""


def placing(cell: CellLike) -> Move:
    return PLACINGS[Cell(cell).number]


def swap(source: CellLike, target: CellLike) -> Move:
    return SWAPS[Cell(source).number][Cell(target).number]


def as_move(answer: object) -> Move:
    """The move that a bot means by a move, its text, a cell, or a row and a column."""
    if isinstance(answer, str) and type(answer) is not Card:  # the card 6C is spelled like a move
        return _BY_TEXT.get(answer) or placing(answer)
    if isinstance(answer, tuple | list) or getattr(answer, "shape", None) == (2,):
        return placing(cast(CellLike, answer))
    words = f"expected a move, a cell or a (row, column), not {type(answer).__name__}"
    raise NotationError(words, id="not-a-move")


def read_moves(text: str) -> list[Move]:
    if not isinstance(text, str):
        raise NotationError(f"moves are text, not {type(text).__name__}")
    if len(text) > _MAX_TEXT:
        words = N_("the moves are longer than the limit of {limit:,} letters", limit=_MAX_TEXT)
        raise NotationError(words, id="moves-too-long")
    return [_BY_TEXT.get(word) or Move(word) for word in _ONE_MOVE.findall(text)]


def write_moves(moves: list[Move]) -> str:
    return "".join(moves)


def recased(text: str, empty_cells: Iterable[Cell]) -> str:
    """Restore the case of moves that were written all in capitals or all in small letters.

    A letter that names an empty cell places a card, and one that names a full cell begins a swap.
    """
    empty: set[str] = set(empty_cells)
    read = []
    signs = iter(text.upper())
    for sign in signs:
        if sign in empty or not sign.isalpha():
            read.append(sign)
            empty = set() if sign == DEAL_REST else empty - {sign}
        else:
            target = next(signs, "")
            read.append((sign + target).lower())
            if target in empty:
                empty ^= {sign, target}
    return "".join(read)
