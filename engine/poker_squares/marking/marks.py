"""Turning means into a mark, which depends on no classmate, and Neller's ranking, which does."""

from collections.abc import Sequence
from itertools import zip_longest
from math import sqrt
from statistics import fmean, variance
from typing import NamedTuple

from poker_squares.core.rules import Rules
from poker_squares.matches.arena.contest import shares_of
from poker_squares.matches.match import Match
from poker_squares.matches.players import LEVELS

RANDOM, COACH = "random", "quick"

Totals = list[list[int]]
"""A bot's totals in each round, in the order of the deals."""
Means = list[float]
"""A bot's mean total in each round."""


def yardsticks(rules: Rules) -> list[str]:
    """Return the built-in bots that students are set against. The coach is also the top level."""
    return [RANDOM, *([] if rules.cards_move else LEVELS[:-1]), COACH]


def totals_of(rounds: Sequence[Sequence[Match]]) -> Totals:
    return [[match.total for match in matches] for matches in rounds]


def means_of(totals: Totals) -> Means:
    return [*map(fmean, totals)]


class Error(NamedTuple):
    """The standard error of a mark: how it would vary between runs with other seeds."""

    whole: float
    systems: float | None
    """The part that is owed to the point systems that were drawn. One system cannot show it."""


class Scale:
    """The totals of the built-in bots on the run's deals, by their names."""

    def __init__(self, totals: dict[str, Totals]) -> None:
        self._totals = totals
        self.means = {name: means_of(own) for name, own in totals.items()}
        self.gaps = [a - b for a, b in zip(self.means[COACH], self.means[RANDOM], strict=True)]
        """How far the coach is ahead of random play in each round."""

    def round_marks(self, means: Means) -> list[float | None]:
        """Place each mean from 0, for random play or worse, to 100, for the coach or better.

        A round in which the coach is not ahead tells nothing, and has None.
        """
        return [
            _within_range((mean - low) / gap) if gap > 0 else None
            for mean, low, gap in zip(means, self.means[RANDOM], self.gaps, strict=True)
        ]

    def mark(self, means: Means) -> float | None:
        marks = [mark for mark in self.round_marks(means) if mark is not None]
        return round(fmean(marks), 1) if marks else None

    def error(self, totals: Totals, drawn: Sequence[bool]) -> Error | None:
        """`drawn` tells which rounds' points came from the seed. A single game has no error."""
        marks = {n: m for n, m in enumerate(self.round_marks(means_of(totals))) if m is not None}
        if not marks or min(map(len, totals)) < 2:
            return None
        luck = {n: self._round_error(n, totals[n]) ** 2 for n in marks}
        # Another draw would move a system's mark about as far as these lie apart, less their luck.
        chance = [n for n in marks if drawn[n]]
        sample = chance if len(chance) > 1 else [*marks]
        if chance and len(sample) == 1:
            return Error(round(sqrt(sum(luck.values())), 1), None)
        apart = variance(marks[n] for n in sample) - fmean(luck[n] for n in sample) if chance else 0
        systems = len(chance) * max(0, apart)
        parts = sum(luck.values()) + systems, systems
        return Error(*(round(sqrt(part) / len(marks), 1) for part in parts))

    def _round_error(self, number: int, own: list[int]) -> float:
        """The error from the luck of the deals, the coach's and random play's included."""
        gap, low = self.gaps[number], self.means[RANDOM][number]
        share = (fmean(own) - low) / gap
        weighed = (
            (own, 1),
            (self._totals[COACH][number], -share),
            (self._totals[RANDOM][number], share - 1),
        )
        # What each deal adds to the share. All three play the same deals, so some luck cancels.
        pulls = [
            [weight * (total - mean) / sqrt(len(totals) * (len(totals) - 1)) for total in totals]
            for totals, weight in weighed
            for mean in [fmean(totals)]
        ]
        error = sqrt(sum(sum(deal) ** 2 for deal in zip_longest(*pulls, fillvalue=0))) / gap
        # A mark far below 0 or above 100 would be cut to the same again.
        ends = (_within_range(share + side * 2 * error) for side in (-1, 1))
        return max(abs(end - _within_range(share)) for end in ends) / 2


def _within_range(share: float) -> float:
    return 100 * min(1, max(0, share))


class Figures(NamedTuple):
    """One student's figures."""

    student: str
    feedback: str
    """The name of the page."""
    cause: str
    """Of the first forfeit, or why the work could not be played."""
    means: Means
    """Empty if it was not played."""
    mark: float | None = None
    error: Error | None = None
    games: int = 0
    forfeits: int = 0
    coachs_share: float = 0
    """The share of its telling moves that were the coach's."""


class ClassRank(NamedTuple):
    rank: int
    shares: float


def ranking(results: Sequence[Figures]) -> dict[str, ClassRank]:
    """Rank the students by the sum of their shares, best first. Equal sums share a rank."""
    totals = dict.fromkeys((result.student for result in results), 0.0)
    for means in zip(*(result.means for result in results), strict=True):
        for student, share in shares_of(dict(zip(totals, means, strict=True))).items():
            totals[student] += share
    order = sorted(((round(total, 4), name) for name, total in totals.items()), key=lambda t: -t[0])
    ranks = {total: rank for rank, (total, _) in reversed([*enumerate(order, 1)])}
    return {student: ClassRank(ranks[total], total) for total, student in order}
