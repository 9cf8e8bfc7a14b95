"""The facts that set one cell apart from another. `reasons.py` puts them in words."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from poker_squares.coach.advice import Advice
from poker_squares.core.cards import Card
from poker_squares.core.cells import Cell, Line
from poker_squares.core.grid import Grid
from poker_squares.core.position import check_card
from poker_squares.core.rules import Rules
from poker_squares.errors import IllegalMoveError
from poker_squares.teaching.draws import bits_of, ranks_of
from poker_squares.teaching.grades import Grade, grade, is_as_good, unit
from poker_squares.teaching.reasons.facts import Fact, Kind, Study
from poker_squares.text.messages import N_

_WORTH_NAMING = 0.25
"""The least share of a difference for which a line is named."""
_ACCOUNTS = 0.5
"""The least share that the lines named must make up between them."""
_MOST_RANKS_NAMED = 3
_AS_LIKELY = 0.98
"""The share of the best chance of a win that counts as equal to it."""


class Verdict(Enum):
    BETTER = auto()
    """The best cell is better, and the facts say why."""
    UNEXPLAINED = auto()
    EQUAL = auto()
    ALL_EQUAL = auto()
    ONLY = auto()
    FOR_THE_WIN = auto()
    """The advice puts the best cell first although the other scores as much, or more."""


class Contrast(NamedTuple):
    verdict: Verdict
    best: Cell
    other: Cell | None
    facts: tuple[Fact, ...]
    is_close: bool = False
    """Whether the other cell would be graded good."""
    accounted: float = 0.0
    """The points of difference in the directions (rows, columns, diagonals) that the facts name."""


def contrast(
    grid: Grid,
    card: Card,
    rules: Rules,
    cell: Cell,
    advice: Sequence[Advice],
    goal: str = "points",
    gone: Sequence[Card] = (),
) -> Contrast:
    """A cell against the best. Given the best itself, that against the obvious other cell."""
    check_card(grid, card)
    if grid[cell]:
        raise IllegalMoveError(N_("cell {cell} is taken", cell=cell), id="cell-taken")
    study = Study(grid, card, rules, advice, gone)
    best = advice[0].cell
    if len(advice) == 1:
        return Contrast(Verdict.ONLY, best, None, merit_of(study, best))
    other = _obvious(study) if cell == best else Cell(cell)
    riskier = _less_likely_to_win(advice) if goal == "win" else []
    if not (other := other or next(iter(riskier), None)):
        return Contrast(Verdict.ALL_EQUAL, best, None, merit_of(study, best))
    lead = study.values[best] - study.values[other]
    # Where no line sets the two apart, a hint can still say what its cell does.
    merit = merit_of(study, best) if cell == best else ()
    is_level = is_as_good(abs(lead), rules)
    if is_level and other not in riskier:
        return Contrast(Verdict.EQUAL, best, other, merit)
    if is_level or lead < 0:
        return Contrast(Verdict.FOR_THE_WIN, best, other, merit_of(study, best), is_level)
    facts, accounted = _differences(study, best, other, lead)
    is_close = grade(lead, rules) is Grade.GOOD
    if accounted < _ACCOUNTS * lead:
        if not (blocks := _blocking(study, best, other)):
            return Contrast(Verdict.UNEXPLAINED, best, other, merit, is_close)
        facts = (blocks,)
    return Contrast(Verdict.BETTER, best, other, facts, is_close, accounted)


def _less_likely_to_win(advice: Sequence[Advice]) -> list[Cell]:
    least = _AS_LIKELY * (advice[0].win_chance or 0)
    return [choice.cell for choice in advice if (choice.win_chance or 0) < least]


def _obvious(study: Study) -> Cell | None:
    """The cell with most to show for itself. People see what a card makes, not what it spoils.

    Cells that are as good and do the same thing are passed over. None if all are about equal.
    """
    (best, most), *rest = study.values.items()
    equal = {cell for cell, value in rest if is_as_good(abs(most - value), study.rules)}
    if len(equal) == len(rest):
        return None
    alike = equal & {*max(study.through(best), key=study.alone.__getitem__).cells}

    def appeal(cell: Cell) -> tuple[float, float]:
        shown = [max(study.made(line), study.alone[line], 0) for line in study.through(cell)]
        return sum(gain for gain in shown if gain >= unit(study.rules) / 4), study.values[cell]

    others = (cell for cell, value in rest if value != most and cell not in alike)
    return max(others, key=appeal, default=None)


def merit_of(study: Study, cell: Cell) -> tuple[Fact, ...]:
    """The most that the card does in a cell, if that is anything."""
    line = max(study.through(cell), key=study.alone.__getitem__)
    fact = None if is_as_good(study.alone[line], study.rules) else study.gain(cell, line)
    return (fact,) if fact else ()


def _differences(
    study: Study, best: Cell, other: Cell, lead: float
) -> tuple[tuple[Fact, ...], float]:
    """Up to two facts, and the points that they account for.

    Row is set against row and column against column, so that what both cells do cancels out.
    """
    ours = [line for line in study.through(best) if other not in line.cells]
    theirs = [line for line in study.through(other) if best not in line.cells]
    shares: dict[str, float] = {}
    for sign, lines in ((1, ours), (-1, theirs)):
        for line in lines:
            shares[line.way] = shares.get(line.way, 0) + sign * study.gains[line]
    found = {
        way: facts
        for way, share in shares.items()
        if share >= _WORTH_NAMING * lead and (facts := _along(study, way, best, other, share))
    }
    ways = sorted(found, key=lambda way: -shares[way])[:2]
    if not ways:
        return (), 0.0
    if can_wait := study.can_wait(best, other, theirs):
        ways = ways[:1]
        facts = [found[ways[0]][0], can_wait]
    elif len(ways) == 2:
        facts = [found[way][0] for way in ways]
    else:
        facts = found[ways[0]]
        if len(facts) == 1:
            second, lines = (other, theirs) if facts[0].cell == best else (best, ours)
            facts += _aside(study, facts[0], second, lines)
    facts.sort(key=lambda fact: fact.cell != best)
    return tuple(facts), sum(shares[way] for way in ways)


def _blocking(study: Study, best: Cell, other: Cell) -> Fact | None:
    """That the other cell is the better one to leave, as more cards would serve two lines."""
    least = max((len(fact.cards) for fact in study.crossings(best, other)), default=0)
    found = [
        fact
        for fact in study.crossings(other, best)
        if len(fact.cards) > least
        and bits_of(fact.cards) == study.unseen & ranks_of(bits_of(fact.cards))
        and len({card.rank for card in fact.cards}) <= _MOST_RANKS_NAMED
    ]
    return max(found, key=lambda fact: len(fact.cards), default=None)


def _along(study: Study, way: str, best: Cell, other: Cell, share: float) -> list[Fact]:
    """What the best cell gains and the other loses in one direction, the weightiest first."""
    facts = []
    for cell, rival, sign, tell in (
        (best, other, 1, study.gain),
        (other, best, -1, study.loss),
    ):
        for line in study.through(cell):
            if line.way == way and rival not in line.cells and (fact := tell(cell, line)):
                facts.append(fact._replace(weight=sign * study.gains[line]))
    # Using up an empty line is no reason if the best cell does so too, or has a gain to show.
    starts = any(line.way == way and not study.held[line] for line in study.through(best))
    if starts or any(fact.is_gain and fact.weight > 0 for fact in facts):
        facts = [fact for fact in facts if fact.kind is not Kind.USES_UP]
    facts.sort(key=lambda fact: -fact.weight)
    return facts[:1] + [fact for fact in facts[1:2] if fact.weight >= _WORTH_NAMING * share]


def _aside(study: Study, fact: Fact, cell: Cell, lines: list[Line]) -> list[Fact]:
    """To round off a fact about one cell: the little that the card does in the second."""
    if fact.kind is Kind.KEEPS or not lines:
        return []
    line = max(lines, key=study.gains.__getitem__)
    if fact.is_gain and unit(study.rules) / 4 <= study.gains[line] < fact.weight:
        gain = study.gain(cell, line, may_wait=False)
        # Two facts that read alike would not show why one is worth less.
        if gain and (gain.hand, gain.size) != (fact.hand, fact.size):
            return [gain]
        if gain and gain.draw and fact.draw and len(gain.draw.cards) < len(fact.draw.cards):
            return [gain._replace(kind=Kind.FEWER, size=len(fact.draw.cards))]
    for line in lines:
        if line.way != fact.line.way:
            continue
        if not study.held[line]:
            return [Fact(Kind.STARTS, cell, line)]
        if fact.is_gain and study.gains[line] < 0 and (loss := study.loss(cell, line)):
            return [loss]
    return []
