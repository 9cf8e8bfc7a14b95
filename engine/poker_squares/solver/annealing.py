"""Simulated annealing: random swaps, with less and less patience for a loss, under any points.

The randomness is a fixed sequence of integers, so every machine ends with the same layout.
"""

from collections.abc import Iterator

from poker_squares.core.cards import DECK
from poker_squares.core.cells import CELLS
from poker_squares.core.grid import Grid
from poker_squares.core.hands import classify
from poker_squares.core.rules import Rules
from poker_squares.core.scoring import score

_WORK_A_SWAP = 3
_COOLINGS = 4
_HEAT = 0.15
"""The temperature at the start of a cooling, as a share of the range of the points."""


class Annealing:
    """One search, which holds the best layout so far as `grid`, and its score as `total`."""

    def __init__(self, grid: Grid, rules: Rules) -> None:
        self.grid, self.total = grid, score(grid, rules).total
        self._rules = rules

    def run(self, work: int, slice: int) -> Iterator[None]:
        """Improve `grid` and `total`, yielding after each `slice` of the work."""
        lines, points = self._rules.lines, [*self._rules.points.values()]
        through = [{n for n, line in enumerate(lines) if cell in line.cells} for cell in CELLS]
        # The lines that a swap changes are those with one of its cells, but not both.
        swaps = [
            (cell, other, tuple(changed))
            for cell in range(len(CELLS))
            for other in range(cell)
            if (changed := through[cell] ^ through[other])
        ]
        cards = [1 << card.number for card in self.grid if card]
        held = [sum(cards[cell.number] for cell in line.cells) for line in lines]
        worth = [self._line_points(hand) for hand in held]
        known: dict[int, int] = {}
        total, chance, common = self.total, 1, points[-7:]
        hottest = max(max(common) - min(common), (max(points) - min(points)) / 4) * _HEAT
        rounds = max(1, work // slice // _COOLINGS)
        for number in range(rounds * _COOLINGS):
            heat = hottest * (1.25 - number % rounds / rounds)
            for _ in range(slice // _WORK_A_SWAP):
                chance = chance * 48_271 % 0x7FFFFFFF
                cell, other, changed_lines = swaps[chance % len(swaps)]
                both, gain = cards[cell] | cards[other], 0
                for line in changed_lines:
                    if (new := known.get(hand := held[line] ^ both)) is None:
                        new = known[hand] = self._line_points(hand)
                    gain += new - worth[line]
                # Each halving of the odds allows a further loss of `heat`.
                if gain >= 0 or -gain <= heat * (31 - chance.bit_length()):
                    cards[cell], cards[other] = cards[other], cards[cell]
                    for line in changed_lines:
                        held[line] ^= both
                        worth[line] = known[held[line]]
                    total += gain
                    if total > self.total:
                        self.total = total
                        self.grid = Grid(DECK[card.bit_length() - 1] for card in cards)
            yield

    def _line_points(self, bits: int) -> int:
        """The points for a full line, given as a bit for each of its cards."""
        cards = []
        while bits:
            cards.append(DECK[number := bits.bit_length() - 1])
            bits ^= 1 << number
        return self._rules.points[classify(cards)]
