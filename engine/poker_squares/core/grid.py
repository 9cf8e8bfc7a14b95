"""The 5x5 grid."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import compress
from operator import not_

from poker_squares.core.cards import Card
from poker_squares.core.cells import CELLS, ROWS, Cell, CellLike
from poker_squares.core.notation import EMPTY, Cards, read_grid

_NO_CARDS = (None,) * len(CELLS)


class Grid:
    """25 cells, each holding a card or None. Immutable; `Grid(str(grid)) == grid`."""

    __slots__ = ("_cards",)
    _cards: tuple[Card | None, ...]

    def __init__(self, cards: Cards = _NO_CARDS) -> None:
        self._cards = cards._cards if isinstance(cards, Grid) else read_grid(cards)

    @classmethod
    def _trusted(cls, cards: tuple[Card | None, ...]) -> Grid:
        """Make a grid without checking its cards, for those that come from the engine itself."""
        grid = cls.__new__(cls)
        grid._cards = cards
        return grid

    @property
    def empty_cells(self) -> tuple[Cell, ...]:
        return tuple(compress(CELLS, map(not_, self._cards)))

    @property
    def is_full(self) -> bool:
        return all(self._cards)

    def __getitem__(self, cell: CellLike) -> Card | None:
        return self._cards[Cell(cell).number]

    def __iter__(self) -> Iterator[Card | None]:
        return iter(self._cards)

    def __len__(self) -> int:
        return len(self._cards)

    def __eq__(self, other: object) -> bool:
        return self._cards == other._cards if isinstance(other, Grid) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._cards)

    def __str__(self) -> str:
        return "\n".join(" ".join(self[cell] or EMPTY for cell in row.cells) for row in ROWS)

    def _repr_svg_(self) -> str:
        """The picture that Jupyter shows."""
        from poker_squares.core.notation.pictures import grid_picture
        from poker_squares.markup import as_html

        return as_html(grid_picture(self))

    def __repr__(self) -> str:
        return f"Grid({' '.join(str(self).split())!r})"
