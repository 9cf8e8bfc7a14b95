"""Setting one move against another: which facts to tell, and what each line is worth."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from math import fsum
from typing import NamedTuple

from poker_squares.coach.advice import Advice
from poker_squares.core.cells import Line
from poker_squares.core.game import Game, card_of
from poker_squares.core.hands import Hand
from poker_squares.core.moves import Move
from poker_squares.core.rules import Rules
from poker_squares.teaching.grades import is_close, unit
from poker_squares.teaching.reasons.facts import (
    FIVE_CARD_RUNS,
    Fact,
    Kind,
    facts_of,
    is_notable,
    unshared,
)

_MOST_FACTS = 4
_EMPTY = {Kind.STARTS, Kind.USES_UP}
"""Facts about a line that was empty."""
_FAINT = (*_EMPTY, Kind.HELPS, Kind.HINDERS, Kind.GUARDS, Kind.RISKS)
"""Facts that a player would not miss, if they do not decide the matter."""
_MOST_STRETCH = 0.75
"""The most by which a line's figure is changed, as a share of it, to add up to the coach's gap."""


class LineEffect(NamedTuple):
    """What a line gains (+) or loses (-) by the best move, against the move it is compared with."""

    line: Line
    points: float


class Account(NamedTuple):
    """Some of the facts about two moves."""

    for_best: tuple[Fact, ...]
    for_other: tuple[Fact, ...]
    for_both: tuple[Fact, ...]
    lines: tuple[LineEffect, ...]
    """The lines of the facts, adding up to the gap. Empty if they cannot account for it."""

    @property
    def is_even(self) -> bool:
        """Whether the facts read alike for both moves, and so cannot show why one is better."""
        return _read_alike(self.for_best, self.for_other)


def accounts(
    game: Game, best: Advice, other: Advice, advice: Sequence[Advice]
) -> Iterator[Account]:
    """Yield the ways to tell what sets two moves apart, the most convincing first."""
    found = facts_of(game, [best.move, other.move], advice)
    ours = [fact.plain() for fact in found if fact.move == best.move]
    theirs = [fact for fact in found if fact.move == other.move]
    gap, scale, shared = best.expected - other.expected, unit(game.rules), list[Fact]()
    if best.move.reserve == other.move.reserve:
        shared = [fact for fact in ours if other.move.target in fact.line.cells]
        common = [fact.line for fact in shared]
        ours, theirs = (
            [fact for fact in side if fact.line not in common] for side in (ours, theirs)
        )
        ours, theirs = _without_twins(
            ours, theirs, max(abs(gap), scale / 4) / 3, is_close(gap, game.rules)
        )
    ours, theirs = (
        [own for fact in side if (own := unshared(game, fact, rival.move))]
        for side, rival in ((ours, other), (theirs, best))
    )
    both = tuple(fact for fact in shared if is_notable(fact, game.rules))
    facts = [
        fact
        for fact in ours + theirs
        if _is_seen(fact) or fact.size > 2 or abs(fact.gain) >= scale / 12
    ]
    if not other.cell:  # Against no cell at all, an empty line is no argument for a card.
        facts = [fact for fact in facts if fact.kind is not Kind.STARTS]
    scored = [
        (_merit(game.rules, facts, told, also, best.move, gap), told, also)
        for told in _selections(facts, best.move)
        for also in {(): 0, both[:1]: 0}
    ]
    scored.sort(key=lambda account: -account[0])
    # Two different cards can both be played, one after the other, so neither's gain is given up.
    is_order = card_of(game, best.move) != card_of(game, other.move) and best.cell != other.cell
    for _, told, also in scored:
        for_other = tuple(fact for fact in told if fact.move != best.move)
        is_deferred = is_order and any(fact.gain > 0 for fact in for_other)
        lines = () if is_deferred else _effects(told, also, best.move, gap)
        yield Account(tuple(fact for fact in told if fact not in for_other), for_other, also, lines)


def _without_twins(
    ours: list[Fact], theirs: list[Fact], slack: float, is_near_tie: bool
) -> tuple[list[Fact], list[Fact]]:
    """Leave out what both moves do alike in two different lines, unless it makes a hand."""
    for own in [fact for fact in ours if not _is_seen(fact)]:
        for twin in theirs:
            is_alike = (own.kind, own.hand, own.size) == (twin.kind, twin.hand, twin.size)
            is_empty = {own.kind, twin.kind} <= _EMPTY
            reads_same = is_alike and (own.outs, own.matches) == (twin.outs, twin.matches)
            is_level = (is_alike or is_empty) and abs(own.gain - twin.gain) < slack
            if is_level or (is_near_tie and reads_same):
                ours = [fact for fact in ours if fact is not own]
                theirs = [fact for fact in theirs if fact is not twin]
                break
    return ours, theirs


def _read_alike(ours: Iterable[Fact], theirs: Iterable[Fact]) -> bool:
    one, other = (
        Counter((f.is_made or f.kind, f.hand, f.size, f.outs, f.matches) for f in facts)
        for facts in (ours, theirs)
    )
    return one == other


def _selections(facts: list[Fact], best: Move) -> Iterator[tuple[Fact, ...]]:
    """Yield every choice of facts that has at most two for each move."""
    for count in range(_MOST_FACTS + 1):
        for told in combinations(facts, count):
            if count - 2 <= sum(fact.move == best for fact in told) <= 2:
                yield told


def _is_seen(fact: Fact) -> bool:
    """Whether a player would surely notice the fact, and so must hear it granted."""
    return fact.is_made or (fact.kind is Kind.NEARS and fact.hand in FIVE_CARD_RUNS)


def _favour(fact: Fact, best: Move) -> float:
    """The points by which a fact speaks for the best move."""
    return fact.gain if fact.move == best else -fact.gain


def _merit(
    rules: Rules,
    facts: Sequence[Fact],
    told: Sequence[Fact],
    shared: Sequence[Fact],
    best: Move,
    gap: float,
) -> float:
    """Rate a choice from the facts. The weights were set by reading the printout of reasons."""
    favours = [_favour(fact, best) for fact in told]
    ours, theirs = ([f for f in told if (f.move == best) == side] for side in (True, False))
    granted = [fact for fact in theirs if fact.gain > 0]
    untold = {(f.kind, f.hand) for f in facts if f.move == best and f not in told}
    chief = max((_favour(fact, best) for fact in facts), default=0)
    size = abs(gap) + unit(rules) / 2

    # It grants what a player would notice.
    seen = [fact for fact in told if _is_seen(fact)]
    merit = 1.2 * len(seen) + 3 * any(fact.move == best and fact.is_made for fact in seen)
    merit += max((5 + 3 * (f.hand is not Hand.PAIR) for f in seen if f.move != best), default=0)
    merit += fsum(4 if fact.is_made else 1.5 if is_close(gap, rules) else 0.4 for fact in shared)
    merit += any(is_notable(fact, rules) or fact.size > 2 for fact in granted)
    # It does not credit the other move alone with what the best does too.
    merit -= 2 * sum((fact.kind, fact.hand) in untold for fact in granted)
    # It says what decides the matter, and does not just speak against the best move.
    if any(favour > 0 for favour in favours):
        merit += 2 + 2 * (chief in favours)
    elif told:
        merit -= 3 if seen else 6
    # It does not both praise and blame a move for starting a line.
    merit -= 5 * any({fact.kind for fact in side} == _EMPTY for side in (ours, theirs))
    # It shows a difference.
    merit -= 3 * _read_alike(ours, theirs)
    # Its figures add up.
    merit += bool(_effects(told, (), best, gap)) - abs(fsum(favours) - gap) / size
    merit += fsum(min(abs(favour) / size, 0.6) for favour in favours)
    # It is short, and spends few words on empty lines or on shifts in the odds.
    merit -= 0.2 * len(told) + sum(fact.kind is Kind.STARTS for fact in granted)
    merit -= 0.3 * sum(fact.kind in _EMPTY for fact in told)
    return merit - 0.3 * sum(fact.kind in _FAINT for fact in told if _favour(fact, best) < 0)


def _effects(
    told: Sequence[Fact], shared: Sequence[Fact], best: Move, gap: float
) -> tuple[LineEffect, ...]:
    """Share the coach's gap among the lines named, in proportion to their own figures."""
    own: dict[Line, float] = {}
    for fact in told:
        own[fact.line] = own.get(fact.line, 0) + _favour(fact, best)
    weight = fsum(map(abs, own.values()))
    if not weight or abs(stretch := (gap - fsum(own.values())) / weight) > _MOST_STRETCH:
        return ()
    effects = [LineEffect(line, points + stretch * abs(points)) for line, points in own.items()]
    return (*effects, *(LineEffect(fact.line, 0.0) for fact in shared))[:_MOST_FACTS]
