"""The last moves, solved exactly."""

from math import perm

from ..work import Work
from .features import hand_index, suit_of
from .network import Memo
from .position import Position

_Outs = list[tuple[int, int]]


def solve(position: Position, card: int) -> Work[list[int]]:
    """The value of the card in each empty cell, given the best play from there on."""
    solver = _Solver(position)
    cells_left = len(position.empty) - 1
    orders = perm(position.unseen.bit_count() - 1, cells_left)
    values = []
    for cell in position.empty:
        total = yield from solver.total(position.after(card, cell))
        values.append(total // orders)
    return values


class _Solver:
    """Sums final values over every order of the cards to come, so that nothing is rounded."""

    def __init__(self, root: Position) -> None:
        self._hands = root.layout.hands
        self._through = root.layout.through
        self._outs = Memo(self._find_outs)
        self._values = Memo[int, int](lambda cards: self._hands[hand_index(cards)])

    def total(self, position: Position) -> Work[int]:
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

    def _last_two(self, position: Position) -> int:
        """The same as `total`, without building a position for every card."""
        held, left = position.held, position.unseen.bit_count() - 1
        one, other = (self._through[cell] for cell in position.empty)
        orders = [
            (
                [held[line] for line in first if line not in second],
                [held[line] for line in second if line in first],
                [held[line] for line in second if line not in first],
            )
            for first, second in ((one, other), (other, one))
        ]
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
