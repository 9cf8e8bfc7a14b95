"""What the solver's benchmark runs: the solver under a stopwatch, and plain annealing."""

import random
from functools import cache
from itertools import pairwise
from math import exp
from time import perf_counter, process_time
from typing import TypedDict

from poker_squares import RULES, Grid, Hand, arrange
from poker_squares.core.hands import classify
from poker_squares.solver import search


class Solved(TypedDict):
    grid: str
    total: int
    is_proven: bool


def solve(cards: str, rules: str) -> Solved:
    best = arrange(cards, rules)
    return Solved(grid=str(best.grid), total=best.total, is_proven=best.is_proven)


def slices(cards: str, rules: str) -> list[float]:
    """The seconds from each yield to the next: the least of five runs, to leave out other load."""

    def once() -> list[float]:
        times = [perf_counter(), *(perf_counter() for _ in search(cards, RULES[rules]))]
        return [end - start for start, end in pairwise([*times, perf_counter()])]

    return [min(runs) for runs in zip(*(once() for _ in range(5)), strict=True)]


def anneal(text: str, name: str, seconds: float) -> int:
    """The best total that random swaps reach while cooling for this much CPU time."""
    start = process_time()
    chance = random.Random(text)
    rules = RULES[name]
    cards = [card for card in Grid(text) if card]
    cells = range(len(cards))
    lines = [[cell.number for cell in line.cells] for line in rules.lines]
    through = [{n for n, line in enumerate(lines) if cell in line} for cell in cells]
    swaps = [(a, b, tuple(through[a] ^ through[b])) for a in cells for b in range(a)]

    @cache
    def points(hand: int) -> int:
        held = []
        while hand:
            held.append(cards[(hand & -hand).bit_length() - 1])
            hand &= hand - 1
        return rules.points[classify(held)]

    bits = [1 << cell for cell in cells]
    hands = [sum(bits[cell] for cell in line) for line in lines]
    worth = [points(hand) for hand in hands]
    best = total = sum(worth)
    hot, cold = (share * rules.points[Hand.FULL_HOUSE] for share in (0.28, 0.09))
    while (spent := (process_time() - start) / seconds) < 1:
        temperature = hot * (cold / hot) ** spent
        for a, b, changed in chance.choices(swaps, k=200):
            both = bits[a] | bits[b]
            gain = 0
            for line in changed:
                gain += points(hands[line] ^ both) - worth[line]
            if gain >= 0 or chance.random() < exp(gain / temperature):
                bits[a], bits[b] = bits[b], bits[a]
                for line in changed:
                    hands[line] ^= both
                    worth[line] = points(hands[line])
                total += gain
                best = max(best, total)
    return best
