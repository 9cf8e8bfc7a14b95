"""What a card would do to each line, as facts that can be checked by counting."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto
from itertools import combinations
from math import fsum
from typing import NamedTuple

from poker_squares.coach.advice import Advice
from poker_squares.core.cards import Card
from poker_squares.core.cells import CELLS, SIDE, Cell, Line
from poker_squares.core.grid import Grid
from poker_squares.core.hands import Hand, classify
from poker_squares.core.rules import Rules
from poker_squares.teaching.draws import (
    ALL_CARDS,
    Draw,
    bits_of,
    cards_in,
    draw_for,
    draws,
    ranks_of,
)
from poker_squares.teaching.grades import unit
from poker_squares.teaching.reasons.prospects import fitted, prospects

_OF_FIVE = (Hand.ROYAL_FLUSH, Hand.STRAIGHT_FLUSH, Hand.FULL_HOUSE, Hand.FLUSH, Hand.STRAIGHT)
_OF_A_KIND = (Hand.FOUR_OF_A_KIND, Hand.FULL_HOUSE, Hand.THREE_OF_A_KIND, Hand.TWO_PAIR)


class Kind(Enum):
    """What the card does to a line, if it goes to the fact's cell."""

    MAKES = auto()
    """The line then holds `hand`, and did not before."""
    WAITS = auto()
    """The line is then one card from `hand`."""
    BUILDS = auto()
    """The line then has `size` cards, and can still become `hand`."""
    STAYS_PLAIN = auto()
    """The line then holds no hand, which pays more than a pair."""
    SPOILS = auto()
    """The line then holds `hand`, which pays less than what it held."""
    STARTS = auto()
    """The line was empty."""
    USES_UP = auto()
    """The same, where an empty line is worth more than one that holds the card."""
    ENDS = auto()
    """The line could have become `hand`, and then cannot."""
    KEEPS = auto()
    """The same, where it was one card from `hand`, as it still is after the best cell."""
    CAN_WAIT = auto()
    """The line then holds `hand`, but is still one card from it after the best cell."""
    FEWER = auto()
    """The line then goes for the same hand as the best cell's, but fewer than `size` cards help."""
    CROWDS = auto()
    """The line has cards, and none of this rank."""
    BLOCKS = auto()
    """After the best cell, `cards` on this one would help both the line and `crossing`."""


class Fact(NamedTuple):
    kind: Kind
    cell: Cell
    line: Line
    hand: Hand = Hand.NOTHING
    size: int = 0
    draw: Draw | None = None
    crossing: Line | None = None
    cards: tuple[Card, ...] = ()
    weight: float = 0.0
    """The points that the line adds to the best cell's lead; 0 for an aside."""

    @property
    def is_gain(self) -> bool:
        return self.kind in (Kind.MAKES, Kind.WAITS, Kind.BUILDS, Kind.STAYS_PLAIN)


class Study:
    """What the card would do to each open line."""

    def __init__(
        self,
        grid: Grid,
        card: Card,
        rules: Rules,
        advice: Sequence[Advice],
        gone: Sequence[Card] = (),
    ) -> None:
        self._grid, self._card, self.rules, self._gone = grid, card, rules, gone
        self.values = {choice.cell: choice.expected for choice in advice}
        self._bit = 1 << card.number
        self.unseen = unseen = ALL_CARDS ^ bits_of([*grid, card, *gone])
        held = {line: bits_of(grid[cell] for cell in line.cells) for line in rules.lines}
        self.held = {line: cards for line, cards in held.items() if cards.bit_count() < SIDE}
        # Lines that hold the same cards, as empty ones do, are valued once.
        hopes = {
            cards: prospects(cards, unseen, len(grid.empty_cells) - 1, rules)
            for cards in {own | more for own in self.held.values() for more in (0, self._bit)}
        }
        self._before = {line: hopes[cards] for line, cards in self.held.items()}
        self._after = {line: hopes[cards | self._bit] for line, cards in self.held.items()}
        self.alone = {
            line: fsum(self._after[line].values()) - fsum(self._before[line].values())
            for line in self.held
        }
        """What each line would gain, valued without the coach."""
        self.gains = fitted(self.alone, self.values)

    def crossings(self, free: Cell, filled: Cell) -> list[Fact]:
        """The cards that would help two lines at a cell, once the card has gone to another."""
        grid = Grid(self._card if cell == filled else self._grid[cell] for cell in CELLS)
        wants = {}
        found = draws(grid, None, self.rules, self._gone)
        for line, draw in zip(self.rules.lines, found, strict=True):
            if free in line.cells:
                held = bits_of(grid[cell] for cell in line.cells)
                pairs = (
                    self.unseen & ranks_of(held)
                    if held.bit_count() == 1 and self._pays(Hand.PAIR)
                    else 0
                )
                wants[line] = bits_of(draw.cards) if draw else pairs
        return [
            Fact(Kind.BLOCKS, free, one, crossing=two, cards=cards_in(both))
            for one, two in combinations(wants, 2)
            if (both := wants[one] & wants[two])
        ]

    def can_wait(self, best: Cell, other: Cell, lines: list[Line]) -> Fact | None:
        """Passing up the bigger hand puzzles people, so say if a later card can still make it."""
        line = max(lines, key=self.made, default=None)
        pair = self.rules.points[Hand.PAIR] - self.rules.points[Hand.NOTHING]
        most = max(pair, *map(self.made, self.through(best)))
        if not line or self.made(line) <= max(most, 0):
            return None
        hand = classify(cards_in(self.held[line] | self._bit))
        draw = draw_for(line, hand, self.held[line], self.unseen, self.rules)
        return (
            Fact(Kind.CAN_WAIT, other, line, hand, draw=draw) if draw and draw.needs == 1 else None
        )

    def gain(self, cell: Cell, line: Line, *, may_wait: bool = True) -> Fact | None:
        """The chief good that the card does the line, if there is one to tell."""
        cards = self.held[line] | self._bit
        if self.made(line) > 0:
            made = classify(cards_in(cards))
            return Fact(Kind.MAKES, cell, line, made)
        if self._is_left_plain(line):
            return Fact(Kind.STAYS_PLAIN, cell, line)
        if not self.held[line] and line.way == "diagonal" and self.gains[line] > 0:
            return Fact(Kind.STARTS, cell, line)
        if not 1 < cards.bit_count() < SIDE:
            return None
        before, after = self._before[line], self._after[line]
        rises = {hand: after[hand] - before.get(hand, 0) for hand in after}
        for hand in sorted(rises, key=lambda hand: -rises[hand]):
            # A hand that is a small part of the line's hopes would be a true fact but a bad reason.
            if rises[hand] <= 0 or after[hand] < max(after.values()) / 2:
                continue
            draw = draw_for(line, hand, cards, self.unseen, self.rules)
            if not draw or (hand is Hand.PAIR and cards.bit_count() < SIDE - 1):
                continue
            if draw.needs == 1 and may_wait:
                return Fact(Kind.WAITS, cell, line, hand, cards.bit_count(), draw)
            if hand in _OF_FIVE and self._is_plan(hand, cards):
                return Fact(Kind.BUILDS, cell, line, hand, cards.bit_count(), draw)
        return None

    def loss(self, cell: Cell, line: Line) -> Fact | None:
        """The chief harm."""
        held, unseen, points = self.held[line], self.unseen, self.rules.points
        if not held:
            return Fact(Kind.USES_UP, cell, line)
        if self.made(line) < 0:
            return Fact(Kind.SPOILS, cell, line, classify(cards_in(held | self._bit)))
        before, after = self._before[line], self._after[line]
        drops = {hand: before[hand] - after.get(hand, 0) for hand in before}
        made = max(points[classify(cards_in(cards))] for cards in (held, held | self._bit))
        large = [hand for hand in drops if drops[hand] >= max(drops.values()) / 2]
        ended = [hand for hand in large if hand not in after and points[hand] > made]
        ended = [hand for hand in ended if hand is not Hand.NOTHING]
        if ended := [hand for hand in ended if self._is_plan(hand, held)]:
            hand = max(ended, key=drops.__getitem__)
            draw = draw_for(line, hand, held, unseen, self.rules)
            if draw and draw.needs == 1 and (hand is not Hand.PAIR or held.bit_count() == SIDE - 1):
                return Fact(Kind.KEEPS, cell, line, hand, draw=draw)
            return Fact(Kind.ENDS, cell, line, hand)
        if ranks_of(held) & self._bit or self.gains[line] > unit(self.rules) / 4:
            return None
        is_building = held.bit_count() > 1 and self.gain(cell, line)
        # A pair that does not pay may still be wanted as the start of a hand that does.
        wanted = (Hand.PAIR, *(hand for hand in large if hand in _OF_A_KIND))
        if is_building or self._is_left_plain(line) or not any(map(self._pays, wanted)):
            return None
        return Fact(Kind.CROWDS, cell, line)

    def _is_left_plain(self, line: Line) -> bool:
        """Whether the line is best with no hand at all, and the card brings that nearer."""
        cards, after = self.held[line] | self._bit, self._after[line]
        return (
            self.rules.points[Hand.PAIR] < self.rules.points[Hand.NOTHING]
            and cards.bit_count() > 1
            and classify(cards_in(cards)) is max(after, key=after.__getitem__) is Hand.NOTHING
        )

    def _pays(self, hand: Hand) -> bool:
        return self.rules.points[hand] > self.rules.points[Hand.NOTHING]

    def _is_plan(self, hand: Hand, cards: int) -> bool:
        """Two cards are no plan for a flush where straights pay more, nor the other way round."""
        points = self.rules.points
        lesser = min(Hand.STRAIGHT, Hand.FLUSH, key=points.__getitem__)
        return cards.bit_count() > 2 or hand is not lesser

    def made(self, line: Line) -> int:
        """What the card adds to the hand that the line holds."""
        held, points = cards_in(self.held[line]), self.rules.points
        return points[classify([*held, self._card])] - points[classify(held)]

    def through(self, cell: Cell) -> list[Line]:
        return [line for line in self.held if cell in line.cells]
