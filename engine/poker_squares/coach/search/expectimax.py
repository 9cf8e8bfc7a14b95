"""Looking ahead: expectimax over the network's values, deepest where the choice is closest."""

from __future__ import annotations

from collections.abc import Callable

from poker_squares.coach.network.bitboard import Bitboard, Draw
from poker_squares.coach.network.points import Network
from poker_squares.coach.search.endgame import solve
from poker_squares.steps import Steps

Evaluate = Callable[[Bitboard, int], list[int]]
"""Gives the value of a card in each empty cell."""

_SOLVED_WHEN_QUICK = 3
SOLVED = 4
"""With this many empty cells or fewer, the answer is exact."""

_WORK_A_SLICE = 24
"""Cells valued between yields: about 2 ms in a browser."""


def quick_values(network: Network, position: Bitboard, card: int) -> Steps[list[int]]:
    """The value of the card in each empty cell, without looking ahead."""
    if len(position.empty) <= _SOLVED_WHEN_QUICK:
        return (yield from solve(position, card))
    return network.values(position, card)


def deep_values(network: Network, position: Bitboard, card: int) -> Steps[list[int]]:
    """The value of the card in each empty cell, looking ahead from the best of them."""
    if len(position.empty) <= SOLVED:
        return (yield from solve(position, card))
    first = network.values(position, card)
    # Cells of equal value are alike by symmetry, so one of them stands for all.
    options = {
        value: Candidate(network.values, position.after(card, cell), value)
        for cell, value in zip(position.empty, first, strict=True)
        if value >= 0
    }
    running = list(options.values())
    for look, width, margin in _ROUNDS:
        running.sort(key=lambda option: -option.value)
        least = running[0].value - int(margin * network.unit)
        running = [option for option in running[:width] if option.value >= least]
        if len(running) == 1:
            break
        before = sum(option.value for option in running)
        for option in running:
            yield from look(option)
        # The cells left behind move with the rest, so that all stay comparable, but cannot win.
        shift = (sum(option.value for option in running) - before) // len(running)
        best = max(option.value for option in running)
        for option in options.values():
            if option not in running:
                option.value = max(option.position.made, min(option.value + shift, best - 1))
    return [options[value].value if value >= 0 else value for value in first]


class Candidate:
    """The position after one placement, and its value as far as it has been searched."""

    def __init__(
        self, evaluate: Evaluate, position: Bitboard, value: int, slice: int = _WORK_A_SLICE
    ) -> None:
        self.position = position
        self.value = value
        self._evaluate = evaluate
        self._work = self._slice = slice

    def look_one_ahead(self) -> Steps[None]:
        """Take the mean, over every card that can come, of its best cell."""
        self.value = yield from self._mean(self.position, self.position.draws())

    def look_two_ahead(self) -> Steps[None]:
        """Add what one more card would change, judged from a sample of the ways to get there."""
        change = 0
        for shift, (card, count) in enumerate(self.position.ranks()):
            value, cell = yield from self._best(self.position, card)
            after = self.position.after(card, cell)
            change += count * ((yield from self._mean(after, after.ranks(shift))) - value)
        self.value += change // self.position.unseen.bit_count()

    def _mean(self, position: Bitboard, draws: list[Draw]) -> Steps[int]:
        total = 0
        for card, count in draws:
            value, _ = yield from self._best(position, card)
            total += count * value
        return total // position.unseen.bit_count()

    def _best(self, position: Bitboard, card: int) -> Steps[tuple[int, int]]:
        """The card's best value, and the cell that gives it."""
        self._work += len(position.empty) + 3
        if self._work > self._slice:
            self._work = 0
            yield
        values = self._evaluate(position, card)
        best = max(values)
        return best, position.empty[values.index(best)]


# How to look, from how many cells at most, and how far behind (in British points) they may be.
_ROUNDS = ((Candidate.look_one_ahead, 4, 0.9), (Candidate.look_two_ahead, 2, 0.35))
