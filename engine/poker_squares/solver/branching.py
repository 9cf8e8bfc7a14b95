"""Branch and bound: give the dearest plan left to a line, or rule it out, until none can help."""

from collections.abc import Generator, Iterator, Sequence

from poker_squares.core.cards import Card
from poker_squares.core.cells import COLUMNS, DIAGONALS, ROWS, SIDE
from poker_squares.core.grid import Grid
from poker_squares.core.hands import Hand
from poker_squares.core.rules import Rules
from poker_squares.core.scoring import score
from poker_squares.errors import PokerSquaresError
from poker_squares.solver.fitting import fit
from poker_squares.solver.plans import Plans, without

ROW, COLUMN, DIAGONAL = range(3)
"""The ways in which a line can run."""

BREADTHS = (1, 2, 4, 8, None)
"""The branches tried at each fork, pass by pass. A good layout found early prunes the last pass."""


class Branching:
    """One search. Its methods yield the work that they do, in units of about a microsecond."""

    def __init__(self, cards: Sequence[Card], rules: Rules, bar: int = 0) -> None:
        """Look for layouts that score more than `bar`."""
        if set(rules.lines) not in ({*ROWS}, {*ROWS, *COLUMNS}, {*ROWS, *COLUMNS, *DIAGONALS}):
            raise PokerSquaresError("the solver needs all rows and columns, and 0 or 2 diagonals")
        # Sorted, so that the order in which the cards were given leaves no trace.
        cards = sorted(cards, key=lambda card: card.number)
        self.grid = Grid(cards)
        self.total = score(self.grid, rules).total
        self.bar = max(bar, self.total)
        """Once a pass of unlimited breadth has ended, no layout scores more than this."""
        self._rules = rules
        self._plans = Plans(cards)
        self._chosen: tuple[list[int], ...] = ([], [], [])
        self._lines_left = [
            sum(line in rules.lines for line in way) for way in (ROWS, COLUMNS, DIAGONALS)
        ]
        self._breadth: int | None = None
        self._was_cut_short = False
        self._misfits = 0

    def run(self, breadths: Sequence[int | None] = BREADTHS) -> Iterator[int]:
        """Search once at each breadth, improving `grid` and `total`, and yielding the work done."""
        plans = self._plans
        yield from plans.gather(self._rules)
        unplanned = len(self._rules.lines) * self._rules.points[Hand.NOTHING]
        for breadth in breadths:
            self._breadth, self._was_cut_short = breadth, False
            options = [plans.all if lines else 0 for lines in self._lines_left]
            yield from self._fork(unplanned, options, self._ceilings(options), plans.twins)
            if not self._was_cut_short:
                return

    def _fork(
        self, total: int, options: list[int], ceilings: list[int], groups: list[int]
    ) -> Iterator[int]:
        """Try the ways to add to the chosen plans, which make `total`.

        `options` and `ceilings` hold, for each way, the plans still open and a bound on their
        points. `groups` holds, for each stand-in, those that no chosen plan tells from it.
        """
        plans, lines_left = self._plans, self._lines_left
        misfits, is_known_to_fit, branches = self._misfits, False, 0
        while total + sum(ceilings) > self.bar:
            # Plans that fit two by two nearly always fit all together, so that costly check
            # waits until they make a new best, or something below has failed it.
            if not is_known_to_fit and (total > self.bar or self._misfits > misfits):
                is_known_to_fit = yield from self._lay_out(total)
                if not is_known_to_fit:
                    return
                continue
            if branches == self._breadth:
                self._was_cut_short = True
                return
            branches += 1

            way = self._most_urgent(options)
            plan = options[way].bit_length()
            lines_left[way] -= 1
            narrowed = self._narrowed(options, way, plan)
            lowered = self._ceilings(narrowed)
            if total + plans.points[plan] + sum(lowered) > self.bar:
                self._chosen[way].append(plan)
                split = _split(groups, plans.stand_ins[plan])
                yield from self._fork(total + plans.points[plan], narrowed, lowered, split)
                self._chosen[way].pop()
            lines_left[way] += 1

            # That branch stands for every plan alike, and for their transposes while no row or
            # column has a plan.
            options[way] = without(options[way], plans.alike(plan, groups))
            if way == ROW and lines_left[ROW] == lines_left[COLUMN] == SIDE:
                options[COLUMN] = options[ROW]
                ceilings[COLUMN] = self._ceiling(options, COLUMN)
            ceilings[way] = self._ceiling(options, way)
            yield 7 + plan // 2_000

    def _most_urgent(self, options: list[int]) -> int:
        """The way whose dearest plan is best decided next. Diagonals gain by waiting a little."""
        urgency = self._plans.urgency
        row, column, diagonal = options
        urgencies = [
            10 * urgency[row.bit_length()],
            10 * urgency[column.bit_length()],
            7 * urgency[diagonal.bit_length()],
        ]
        return urgencies.index(max(urgencies))

    def _narrowed(self, options: list[int], way: int, plan: int) -> list[int]:
        beside, across = self._plans.companions(plan)
        narrowed = [
            options[ROW] & (beside if way == ROW else across),
            options[COLUMN] & (beside if way == COLUMN else across),
            options[DIAGONAL] & across,
        ]
        if not self._lines_left[way]:
            narrowed[way] = 0
        return narrowed

    def _ceilings(self, options: list[int]) -> list[int]:
        ceiling = self._ceiling
        return [ceiling(options, ROW), ceiling(options, COLUMN), ceiling(options, DIAGONAL)]

    def _ceiling(self, options: list[int], way: int) -> int:
        if way == DIAGONAL:  # the diagonals cross, so the bound for parallel lines does not hold
            return self._plans.points[options[way].bit_length()] * self._lines_left[way]
        return self._plans.ceiling(options[way], self._lines_left[way])

    def _lay_out(self, planned: int) -> Generator[int, None, bool]:
        """Whether one grid can hold the chosen plans. It is kept if they pass the bar."""
        plans = self._plans
        layout = yield from fit(*([plans.stand_ins[plan] for plan in way] for way in self._chosen))
        if not layout:
            self._misfits += 1
            return False
        if planned > self.bar:
            cards = plans.cast(plan for way in self._chosen for plan in way)
            grid = Grid._trusted(tuple(cards[stand_in] for stand_in in layout))
            total = score(grid, self._rules).total
            if total > self.total:
                self.grid, self.total = grid, total
            # Spare cards can add to the plans. They take from them only where a better hand is
            # worth fewer points, and then `total` stays below `bar`, which is still a bound.
            self.bar = max(planned, total)
            yield 100
        return True


def _split(groups: list[int], stand_ins: int) -> list[int]:
    others = ~stand_ins
    return [group & (others if others >> n & 1 else stand_ins) for n, group in enumerate(groups)]
