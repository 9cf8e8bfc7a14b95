"""A grid as the coach thinks of it: sets of cards as bits, cells and lines as numbers."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from ..cells import CELLS, SIDE
from ..grid import Grid
from ..hands import Hand
from ..rules import Rules
from .features import ALL_CARDS, CLUBS, hand_index, suit_of

POINT = 1 << 16
"""Values are integers, this many to the point. As floats they then add up without rounding."""


class Layout(NamedTuple):
    """A rule set, by number."""

    through: tuple[tuple[int, ...], ...]
    """The lines through each cell."""
    hands: tuple[int, ...]
    """The value of each kind of hand."""


@cache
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

    def draws(self, suited: int = 0) -> list[tuple[int, int]]:
        """One card of each kind that can come next, and how many are of that kind.

        Cards of a rank are of one kind, but for suits in which a line with `suited` cards or
        more can still make a flush. At 0, cards of one kind are exactly alike.
        """
        telling = 0
        for held in self.held:
            if (count := held.bit_count()) >= suited:
                suit = suit_of(held) if held else ALL_CARDS
                if (suit & self.unseen).bit_count() >= SIDE - count:
                    telling |= suit
        draws = [(card, 1) for card in each_card(self.unseen & telling)]
        plain = self.unseen & ~telling
        for rank, club in enumerate(_CLUB_CARDS):
            if alike := each_card(plain & club * 15):
                draws.append((alike[rank % len(alike)], len(alike)))  # favour no suit
        return draws


def each_card(cards: int) -> list[int]:
    found = []
    while cards:
        found.append(cards & -cards)
        cards &= cards - 1
    return found


_CLUB_CARDS = each_card(CLUBS)
