"""The solver's front door."""

from collections.abc import Callable, Generator
from dataclasses import dataclass

from ..cells import CELLS
from ..grid import Grid
from ..hands import Hand
from ..notation import Cards, read_cards
from ..rules import DEFAULT_SHUFFLE_RULES, Rules, as_rules
from .branching import Branching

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
    for work in branching.run():
        spent += work
        if spent >= pause:
            best = Arrangement(branching.grid, branching.total, is_proven=False)
            if spent >= BUDGET:
                return best
            yield best
            pause = spent + SLICE
    # The bounds take a line with no plan to be worth nothing, and no plan to be worth less.
    bounds_hold = min(rules.points.values()) == rules.points[Hand.NOTHING] == 0
    is_proven = bounds_hold and branching.total == branching.bar
    return Arrangement(branching.grid, branching.total, is_proven)
