"""The last moves, solved exactly."""

from __future__ import annotations

from math import perm

from poker_squares.coach.network.bitboard import CERTAIN, Bitboard
from poker_squares.coach.network.features import ALL_CARDS, hand_index, outlook, suit_of
from poker_squares.coach.network.line_range import line_range, prospects
from poker_squares.coach.network.points import Memo
from poker_squares.steps import Steps

_Outs = list[tuple[int, int]]


def solve(position: Bitboard, card: int) -> Steps[list[int]]:
    """The value of the card in each empty cell, given the best play from there on."""
    return _each_cell(_Solver(position), position, card)


def count_wins(position: Bitboard, card: int) -> Steps[list[int]]:
    """The chance of reaching the mark with the card in each empty cell, out of CERTAIN."""
    return _each_cell(_WinCounter(position), position, card)


def _each_cell(solver: _Solver, position: Bitboard, card: int) -> Steps[list[int]]:
    cells_left = len(position.empty) - 1
    orders = perm(position.unseen.bit_count() - 1, cells_left)
    values = []
    for cell in position.empty:
        total = yield from solver.total(position.after(card, cell))
        values.append(total // orders)
    return values


class _Solver:
    """Sums final values over every order of the cards to come, so that nothing is rounded."""

    def __init__(self, root: Bitboard) -> None:
        self._hands = root.layout.hands
        self._through = root.layout.through
        self._outs = Memo(self._find_outs)
        self._values = Memo[int, int](lambda cards: self._hands[hand_index(cards)])

    def total(self, position: Bitboard) -> Steps[int]:
        if not position.empty:
            return position.made
        if len(position.empty) == 1:
            lines = [position.held[line] for line in self._through[position.empty[0]]]
            return position.made * position.unseen.bit_count() + self._last(lines, position.unseen)
        if len(position.empty) == 2:
            yield
            return self._last_two(position)
        total = 0
        for card, count in position.draws():
            best = 0
            for cell in position.empty:
                best = max(best, (yield from self.total(position.after(card, cell))))
            total += count * best
        return total

    def _last_two(self, position: Bitboard) -> int:
        """The total for two empty cells, found without building a position for every card."""
        orders, left = self._orders(position), position.unseen.bit_count() - 1
        total = 0
        for card, count in position.draws():
            unseen = position.unseen ^ card
            best = 0
            for finished, shared, waiting in orders:
                value = self._last([shared[0] | card, *waiting] if shared else waiting, unseen)
                for cards in finished:
                    value += left * self._values[cards | card]
                best = max(best, value)
            total += count * (best + left * position.made)
        return total

    def _orders(self, position: Bitboard) -> list[tuple[list[int], list[int], list[int]]]:
        """For either cell as the next: the lines that it finishes, shares and leaves waiting."""
        held = position.held
        one, other = (self._through[cell] for cell in position.empty)
        return [
            (
                [held[line] for line in first if line not in second],
                [held[line] for line in second if line in first],
                [held[line] for line in second if line not in first],
            )
            for first, second in ((one, other), (other, one))
        ]

    def _last(self, lines: list[int], unseen: int) -> int:
        """The values of lines that lack one card, summed over the cards that can come."""
        total = 0
        for cards in lines:
            for outs, value in self._outs[cards]:
                total += value * (outs & unseen).bit_count()
        return total

    def _find_outs(self, held: int) -> _Outs:
        """The cards that finish a line, grouped by the value that they give it."""
        suit = suit_of(held)
        found: dict[int, int] = {}
        for rank in range(13):
            rest = 15 << 4 * rank & ~held
            for alike in (rest & suit, rest & ~suit):
                if alike and (value := self._hands[hand_index(held | alike & -alike)]):
                    found[value] = found.get(value, 0) | alike
        return [(outs, value) for value, outs in found.items()]


class _WinCounter(_Solver):
    """A final position is worth CERTAIN if it reaches the mark, and otherwise nothing."""

    def __init__(self, root: Bitboard) -> None:
        super().__init__(root)
        self._mark = root.mark
        self._unseen = root.unseen
        self._bounds = Memo(self._find_bounds)
        self._winners = Memo(self._find_winners)

    def total(self, position: Bitboard) -> Steps[int]:
        least = most = position.made
        for held in position.held:
            if held != ALL_CARDS:
                least += self._bounds[held][0]
                most += self._bounds[held][1]
        if most < self._mark:
            return 0
        if least >= self._mark:
            return CERTAIN * perm(position.unseen.bit_count(), len(position.empty))
        if len(position.empty) == 1:
            lines = [position.held[line] for line in self._through[position.empty[0]]]
            winners = self._winners[self._mark - position.made, *lines]
            return CERTAIN * (winners & position.unseen).bit_count()
        return (yield from super().total(position))

    def _last_two(self, position: Bitboard) -> int:
        orders, wins = self._orders(position), 0
        for card, count in position.draws():
            best = 0
            for finished, shared, waiting in orders:
                need = self._mark - position.made
                for cards in finished:
                    need -= self._values[cards | card]
                key = (need, shared[0] | card, *waiting) if shared else (need, *waiting)
                best = max(best, (self._winners[key] & position.unseen & ~card).bit_count())
            wins += count * best
        return CERTAIN * wins

    def _find_bounds(self, held: int) -> tuple[int, int]:
        return line_range(prospects(held, outlook(held, self._unseen & ~held, 0)), self._hands)

    def _find_winners(self, key: tuple[int, ...]) -> int:
        """The cards that give what is needed, which comes first, to lines that all lack one."""
        need, *lines = key
        if need <= 0:
            return ALL_CARDS
        if not lines:
            return 0
        first, *rest = lines
        winners = self._winners[need, *rest]
        for outs, value in self._outs[first]:
            winners |= outs & self._winners[need - value, *rest]
        return winners
