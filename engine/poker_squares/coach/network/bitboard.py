"""A grid as the coach thinks of it: sets of cards as bits, cells and lines as numbers."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from poker_squares.coach.network.features import ALL_CARDS, hand_index, suit_of
from poker_squares.coach.network.spare_features import Spares
from poker_squares.core.cells import CELLS, NEIGHBOURS, SIDE, is_apart
from poker_squares.core.grid import Grid
from poker_squares.core.hands import Hand
from poker_squares.core.position import Aside
from poker_squares.core.rules import RESERVE_DEPTH, Rules

POINT = 1 << 16
"""Values are integers, this many to the point. As floats they then add up without rounding."""

CERTAIN = 1 << 48
"""Chances are integers too, out of this."""

AROUND = tuple(sum(1 << n for n in (cell, *near)) for cell, near in enumerate(NEIGHBOURS))
"""Each cell and those that it touches, as bits."""

EVERY_CELL = (1 << len(CELLS)) - 1

Draw = tuple[int, int]
"""A card, and the number of cards that it stands for."""


class Layout(NamedTuple):
    """A rule set, by number."""

    through: tuple[tuple[int, ...], ...]
    """The lines through each cell."""
    hands: tuple[int, ...]
    """The value of each kind of hand, over that of the worst. So no value is below 0."""
    floor: int
    """What to add to a value to make it a total."""
    touching: bool


@lru_cache(maxsize=64)
def layout_of(rules: Rules) -> Layout:
    worst = min(rules.points.values())
    return Layout(
        tuple(
            tuple(number for number, line in enumerate(rules.lines) if cell in line.cells)
            for cell in CELLS
        ),
        tuple((rules.points[hand] - worst) * POINT for hand in Hand),
        worst * len(rules.lines) * POINT,
        rules.touching,
    )


class Bitboard(NamedTuple):
    """A grid with no card face up."""

    layout: Layout
    held: tuple[int, ...]
    """The cards of each unfinished line; a finished one has ALL_CARDS."""
    empty: tuple[int, ...]
    unseen: int
    made: int
    """The value of the finished lines."""
    discards: int = 0
    """How many are left."""
    piles: tuple[tuple[int, ...], ...] = ()
    mark: int = 0
    """The value that wins, if the rules have a mark."""

    @classmethod
    def of(cls, grid: Grid, rules: Rules, aside: Aside | None = None) -> Bitboard:
        aside = aside or Aside.nothing(rules)
        position = cls(
            layout_of(rules),
            (0,) * len(rules.lines),
            tuple(range(len(CELLS))),
            ALL_CARDS - sum(1 << card.number for card in aside.cards),
            0,
            rules.discards - len(aside.discarded),
            tuple(tuple(1 << card.number for card in pile) for pile in aside.piles),
            (rules.mark or 0) * POINT - layout_of(rules).floor,
        )
        for cell, card in enumerate(grid):
            if card:
                position = position.after(1 << card.number, cell)
        return position

    def after(self, card: int, cell: int) -> Bitboard:
        held, made = list(self.held), self.made
        for line in self.layout.through[cell]:
            held[line] |= card
            if held[line].bit_count() == SIDE:
                made += self.layout.hands[hand_index(held[line])]
                held[line] = ALL_CARDS
        at = self.empty.index(cell)
        empty = self.empty[:at] + self.empty[at + 1 :]
        unseen = self.unseen & ~card
        return Bitboard(
            self.layout, tuple(held), empty, unseen, made, self.discards, self.piles, self.mark
        )

    def discarding(self, card: int) -> Bitboard:
        return self._replace(unseen=self.unseen & ~card, discards=self.discards - 1)

    def with_pile(self, reserve: int, pile: tuple[int, ...]) -> Bitboard:
        piles = (*self.piles[:reserve], pile, *self.piles[reserve + 1 :])
        return self._replace(unseen=self.unseen & ~sum(pile), piles=piles)

    @property
    def has_spares(self) -> bool:
        return bool(self.discards or self.piles)

    @property
    def obtainable(self) -> int:
        """The cards that a line can still get: those unseen, and those in the reserves."""
        return self.unseen | sum(map(sum, self.piles))

    def spares(self) -> Spares:
        return _spares(self.discards, self.piles)

    def reach(self) -> int:
        """The cells that touch a card or hold one, as bits."""
        reach, empty = 0, set(self.empty)
        for cell, around in enumerate(AROUND):
            if cell not in empty:
                reach |= around
        return reach

    def open_cells(self) -> list[int]:
        """Where a card may go."""
        if not self.layout.touching:
            return [*self.empty]
        filled = [cell.number not in self.empty for cell in CELLS]
        return [cell for cell in self.empty if not is_apart(filled, cell)]

    def draws(self) -> list[Draw]:
        """The cards that can come next. Suits matter only where a flush is still possible."""
        suited, obtainable = 0, self.obtainable
        for held in self.held:
            suit = suit_of(held) if held else ALL_CARDS
            if (suit & obtainable).bit_count() >= SIDE - held.bit_count():
                suited |= suit
        draws = [(card, 1) for card in each_card(self.unseen & suited)]
        return draws + _by_rank(self.unseen & ~suited, 0)

    def ranks(self, shift: int = 0) -> list[Draw]:
        """A sample of the cards that can come next: one of each rank. `shift` varies the suits."""
        return _by_rank(self.unseen, shift)


@lru_cache(maxsize=64)
def _spares(discards: int, piles: tuple[tuple[int, ...], ...]) -> Spares:
    top, second, third, fourth, fifth = (
        sum(pile[-1 - depth] for pile in piles if depth < len(pile))
        for depth in range(RESERVE_DEPTH)
    )
    piled = sum(map(sum, piles))
    room = RESERVE_DEPTH * len(piles) - piled.bit_count()
    return Spares(discards + room, len(piles), piled, (top, second, third, fourth, fifth))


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
