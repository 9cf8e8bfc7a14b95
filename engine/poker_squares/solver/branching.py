"""Branch and bound: give the dearest plan left to a line, or rule it out, until none can help."""

from collections.abc import Iterator, Sequence

from ..cards import Card
from ..cells import COLUMNS, DIAGONALS, ROWS, SIDE
from ..errors import PokerSquaresError
from ..grid import Grid
from ..rules import Rules
from ..scoring import score
from .fitting import fit
from .plans import Plans

ROW, COLUMN, DIAGONAL = range(3)
"""The ways in which a line can run."""

_FEW_LINES = 4
"""With no more lines than this to plan, it pays to check that the plans so far can be laid out."""


class Branching:
    def __init__(self, cards: Sequence[Card], rules: Rules, bar: int = 0) -> None:
        """A search for layouts that score more than `bar`."""
        if set(rules.lines) not in ({*ROWS, *COLUMNS}, {*ROWS, *COLUMNS, *DIAGONALS}):
            raise PokerSquaresError("the solver needs five rows, five columns and no other lines")
        # Sorted, so that the order in which the cards were given leaves no trace.
        cards = sorted(cards, key=lambda card: card.number)
        self.grid = Grid(cards)
        self.total = score(self.grid, rules).total
        self.bar = max(bar, self.total)
        """Once the search has run to its end, no layout scores more than this."""
        self._rules = rules
        self._plans = Plans(cards)
        self._chosen: tuple[list[int], ...] = ([], [], [])
        self._lines_left = [SIDE, SIDE, len(set(rules.lines)) - 2 * SIDE]

    def run(self) -> Iterator[int]:
        """Improve `grid` and `total`, yielding the work done in about microseconds."""
        plans = self._plans
        yield from plans.gather(self._rules)
        self._step_work = 8 + plans.all.bit_length() // 4000
        options = [plans.all if lines else 0 for lines in self._lines_left]
        yield from self._branch(0, options, self._ceilings(options), plans.of_rank)

    def _branch(
        self, total: int, options: list[int], ceilings: list[int], groups: list[int]
    ) -> Iterator[int]:
        """Try every way to add to the chosen plans, which make `total`.

        `options` and `ceilings` hold, for each way, the plans still open and a bound on their
        points. Within each of `groups`, nothing chosen so far tells one stand-in from another.
        """
        plans, points, lines_left = self._plans, self._plans.points, self._lines_left
        if total > self.bar or sum(lines_left) <= _FEW_LINES:
            layout = yield from fit(*([plans.stand_ins[p] for p in way] for way in self._chosen))
            if not layout:
                return
            if total > self.bar:
                self._record(layout, total)
                yield 150

        while total + sum(ceilings) > self.bar:
            rows, columns, diagonals = options
            dearest = [
                points[rows.bit_length()],
                points[columns.bit_length()],
                points[diagonals.bit_length()],
            ]
            way = dearest.index(max(dearest))
            plan = options[way].bit_length()

            beside, across = plans.companions(plan)
            lines_left[way] -= 1
            narrowed = [
                rows & (beside if way == ROW else across),
                columns & (beside if way == COLUMN else across),
                diagonals & across,
            ]
            if not lines_left[way]:
                narrowed[way] = 0
            lowered = self._ceilings(narrowed)
            if total + points[plan] + sum(lowered) > self.bar:
                self._chosen[way].append(plan)
                split = _split(groups, plans.stand_ins[plan])
                yield from self._branch(total + points[plan], narrowed, lowered, split)
                self._chosen[way].pop()
            lines_left[way] += 1

            # That has covered every plan alike, too.
            options[way] ^= options[way] & plans.alike(plan, groups)
            if way == ROW and lines_left[ROW] == lines_left[COLUMN] == SIDE:
                # And as the grid can still be transposed, the same plans as columns.
                options[COLUMN] = options[ROW]
            ceilings = self._ceilings(options)
            yield self._step_work

    def _ceilings(self, options: list[int]) -> list[int]:
        plans, lines_left = self._plans, self._lines_left
        return [
            plans.ceiling(options[ROW], lines_left[ROW]),
            plans.ceiling(options[COLUMN], lines_left[COLUMN]),
            plans.points[options[DIAGONAL].bit_length()] * lines_left[DIAGONAL],
        ]

    def _record(self, layout: list[int], planned: int) -> None:
        cards = self._plans.cast(plan for way in self._chosen for plan in way)
        grid = Grid._trusted(tuple(cards[stand_in] for stand_in in layout))
        total = score(grid, self._rules).total
        if total > self.total:
            self.grid, self.total = grid, total
        self.bar = max(planned, total)


def _split(groups: list[int], stand_ins: int) -> list[int]:
    return [part for group in groups for part in (group & stand_ins, group & ~stand_ins) if part]
