"""A grid as the coach thinks of it: sets of cards as bits, cells and lines as numbers."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from ..cells import CELLS, SIDE
from ..grid import Grid
from ..hands import Hand
from ..rules import Rules
from .features import ALL_CARDS, hand_index, suit_of

POINT = 1 << 16
"""Values are integers, this many to the point. As floats they then add up without rounding."""

CERTAIN = 1 << 48
"""Chances are integers too, out of this."""

Draw = tuple[int, int]
"""A card, and the number of cards that it stands for."""


class Layout(NamedTuple):
    """A rule set, by number."""

    through: tuple[tuple[int, ...], ...]
    """The lines through each cell."""
    hands: tuple[int, ...]
    """The value of each kind of hand."""


@lru_cache(maxsize=64)
def layout_of(rules: Rules) -> Layout:
    return Layout(
        tuple(
            tuple(number for number, line in enumerate(rules.lines) if cell in line.cells)
            for cell in CELLS
        ),
        tuple(rules.points[hand] * POINT for hand in Hand),
    )


class Position(NamedTuple):
    """A grid with no card face up."""

    layout: Layout
    held: tuple[int, ...]
    """The cards of each unfinished line; a finished one has ALL_CARDS."""
    empty: tuple[int, ...]
    unseen: int
    made: int
    """The value of the finished lines."""

    @classmethod
    def of(cls, grid: Grid, rules: Rules) -> Position:
        position = cls(
            layout_of(rules), (0,) * len(rules.lines), tuple(range(len(CELLS))), ALL_CARDS, 0
        )
        for cell, card in enumerate(grid):
            if card:
                position = position.after(1 << card.number, cell)
        return position

    def after(self, card: int, cell: int) -> Position:
        held, made = list(self.held), self.made
        for line in self.layout.through[cell]:
            held[line] |= card
            if held[line].bit_count() == SIDE:
                made += self.layout.hands[hand_index(held[line])]
                held[line] = ALL_CARDS
        at = self.empty.index(cell)
        empty = self.empty[:at] + self.empty[at + 1 :]
        return Position(self.layout, tuple(held), empty, self.unseen & ~card, made)

    def draws(self) -> list[Draw]:
        """The cards that can come next. Suits matter only where a flush is still possible."""
        suited = 0
        for held in self.held:
            suit = suit_of(held) if held else ALL_CARDS
            if (suit & self.unseen).bit_count() >= SIDE - held.bit_count():
                suited |= suit
        draws = [(card, 1) for card in each_card(self.unseen & suited)]
        return draws + _by_rank(self.unseen & ~suited, 0)

    def ranks(self, shift: int = 0) -> list[Draw]:
        """A sample of the cards that can come next: one of each rank. `shift` varies the suits."""
        return _by_rank(self.unseen, shift)


def _by_rank(cards: int, shift: int) -> list[Draw]:
    return [
        (alike[(rank + shift) % len(alike)], len(alike))
        for rank in range(13)
        if (alike := each_card(cards & 15 << 4 * rank))
    ]


def each_card(cards: int) -> list[int]:
    found = []
    while cards:
        found.append(cards & -cards)
        cards &= cards - 1
    return found
