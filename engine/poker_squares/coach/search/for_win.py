"""The chance of a win in each cell, from the network alone or by looking ahead."""

from collections.abc import Iterable

from poker_squares.coach.network.bitboard import CERTAIN, Bitboard
from poker_squares.coach.network.win.selection import Chances
from poker_squares.coach.search.endgame import count_wins
from poker_squares.coach.search.expectimax import SOLVED, Candidate
from poker_squares.steps import Steps, finish

_HOPELESS = CERTAIN // 2000
"""The network cannot tell less than this from no chance at all."""

_WORK_A_SLICE = 18

# How to look, from how many cells at most, what percentage of the best chance they need, and with
# how many empty cells at most. The limits keep the longest move shorter than it is for points.
_ROUNDS = ((Candidate.look_one_ahead, 4, 80, 25), (Candidate.look_two_ahead, 2, 92, 13))


def quick_chances(network: Chances, position: Bitboard, card: int) -> Steps[list[int]]:
    if len(position.empty) <= SOLVED:
        return (yield from count_wins(position, card))
    yield
    return unless_hopeless(network.values(position, card))


def is_settled(chances: Iterable[int]) -> bool:
    """Whether the mark is out of reach or certain, so that only points are left to play for."""
    return max(chances) in (0, CERTAIN)


def deep_chances(
    network: Chances, position: Bitboard, card: int, first: list[int]
) -> Steps[list[int]]:
    """The quick chances, made better by looking ahead from the best of them."""
    if len(position.empty) <= SOLVED:
        return first

    def evaluate(position: Bitboard, card: int) -> list[int]:
        if len(position.empty) < SOLVED:
            return finish(count_wins(position, card))
        return network.values(position, card)

    # Cells of equal chance are alike by symmetry, so one of them stands for all.
    options = {
        chance: Candidate(evaluate, position.after(card, cell), chance, _WORK_A_SLICE)
        for cell, chance in zip(position.empty, first, strict=True)
        if chance >= 0
    }
    running = list(options.values())
    for look, width, percentage, most_empty in _ROUNDS:
        running.sort(key=lambda option: -option.value)
        least = running[0].value * percentage // 100
        running = [option for option in running[:width] if option.value >= least]
        if len(running) == 1 or len(position.empty) > most_empty:
            break
        before = max(1, sum(option.value for option in running))
        for option in running:
            yield from look(option)
            option.value = min(max(option.value, 0), CERTAIN - 1)  # a sample can overshoot
        # The cells left behind move with the rest, so that all stay comparable, but cannot win.
        after = sum(option.value for option in running)
        best = max(option.value for option in running)
        for option in options.values():
            if option not in running:
                option.value = max(0, min(option.value * after // before, best - 1))
    return unless_hopeless([options[chance].value if chance >= 0 else -1 for chance in first])


def unless_hopeless(chances: list[int]) -> list[int]:
    """The chances, or none at all if even the best is too small to be told from none."""
    return chances if max(chances) >= _HOPELESS else [min(0, chance) for chance in chances]
