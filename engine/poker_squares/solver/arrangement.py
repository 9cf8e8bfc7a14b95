"""`arrange`, which runs an exact search and then spends any work that is left on annealing."""

from collections.abc import Callable, Generator
from dataclasses import dataclass

from poker_squares.core.cells import CELLS
from poker_squares.core.grid import Grid
from poker_squares.core.notation import Cards, read_cards
from poker_squares.core.rules import DEFAULT_SHUFFLE_RULES, Rules, as_rules
from poker_squares.solver.annealing import Annealing
from poker_squares.solver.branching import Branching

# Work is counted, never timed, so that every machine stops at the same layout.
SLICE = 2_500
"""Work between two yields: about 5 ms in Chromium."""
BUDGET = 1_800_000
"""Work before the search settles for the best found: under 5 s in Chromium."""


@dataclass(frozen=True)
class Arrangement:
    """A layout of 25 cards and what it scores."""

    grid: Grid
    total: int
    is_proven: bool
    """Whether it is certain that no layout of these cards scores more."""


def arrange(
    cards: Cards,
    rules: Rules | str = DEFAULT_SHUFFLE_RULES,
    *,
    until: Callable[[Arrangement], object] | None = None,
) -> Arrangement:
    """The best layout found for 25 cards, whatever their order.

    `until` is shown the best so far every few milliseconds, and can settle for it by returning
    true.
    """
    steps = search(cards, as_rules(rules))
    while True:
        try:
            best = next(steps)
        except StopIteration as done:
            final: Arrangement = done.value
            return final
        if until and until(best):
            return best


def search(cards: Cards, rules: Rules) -> Generator[Arrangement, None, Arrangement]:
    """Yield the best layout so far every few milliseconds, and return the last."""
    known = [card for card in read_cards(cards, len(CELLS), gaps=False) if card]
    branching = Branching(known, rules)
    spent, pause = 0, SLICE
    bound = len(rules.lines) * max(rules.points.values())
    for work in branching.run():
        spent += work
        if spent >= pause:
            if spent >= (BUDGET if branching.total == branching.bar else BUDGET // 4):
                break
            yield Arrangement(branching.grid, branching.total, is_proven=False)
            pause = spent + SLICE
    else:
        bound = branching.bar
    # Plans promise more than they make only where a better hand pays fewer points.
    annealing = Annealing(branching.grid, rules)
    if annealing.total < bound and spent < BUDGET:
        for _ in annealing.run(BUDGET - spent, SLICE):
            if annealing.total == bound:
                break
            yield Arrangement(annealing.grid, annealing.total, is_proven=False)
    return Arrangement(annealing.grid, annealing.total, annealing.total == bound)
