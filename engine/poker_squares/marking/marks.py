"""Turning means into a mark, which depends on no classmate, and Neller's ranking, which does."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from poker_squares.core.rules import Rules
from poker_squares.matches.arena.contest import shares_of
from poker_squares.matches.match import Match
from poker_squares.matches.players import LEVELS

RANDOM, COACH = "random", "quick"

Means = list[float]
"""A bot's mean total in each round."""


def yardsticks(rules: Rules) -> list[str]:
    """Return the built-in bots that students are set against. The coach is also the top level."""
    return [RANDOM, *([] if rules.cards_move else LEVELS[:-1]), COACH]


def means_of(rounds: Sequence[Sequence[Match]]) -> Means:
    return [fmean(match.total for match in matches) for matches in rounds]


class Scale(NamedTuple):
    """The means of the built-in bots on the run's deals, by their names."""

    means: dict[str, Means]

    def gaps(self) -> Means:
        """Return how far the coach is ahead of random play in each round."""
        return [high - low for low, high in zip(self.means[RANDOM], self.means[COACH], strict=True)]

    def round_marks(self, means: Means) -> list[float | None]:
        """Place each mean from 0, for random play or worse, to 100, for the coach or better.

        A round in which the coach is not ahead tells nothing, and has None.
        """
        return [
            100 * min(1, max(0, (mean - low) / gap)) if gap > 0 else None
            for mean, low, gap in zip(means, self.means[RANDOM], self.gaps(), strict=True)
        ]

    def mark(self, means: Means) -> float | None:
        marks = [mark for mark in self.round_marks(means) if mark is not None]
        return round(fmean(marks), 1) if marks else None


class Result(NamedTuple):
    """One student's figures."""

    student: str
    mark: float | None
    means: Means
    forfeits: int
    cause: str
    """Of the first forfeit."""
    feedback: str
    """The name of the page."""


class Place(NamedTuple):
    rank: int
    shares: float


def ranking(results: Sequence[Result]) -> dict[str, Place]:
    """Rank the students by the sum of their shares, best first. Equal sums share a rank."""
    totals = dict.fromkeys((one.student for one in results), 0.0)
    for means in zip(*(one.means for one in results), strict=True):
        for student, share in shares_of(dict(zip(totals, means, strict=True))).items():
            totals[student] += share
    order = sorted(((round(total, 4), name) for name, total in totals.items()), key=lambda t: -t[0])
    ranks = {total: rank for rank, (total, _) in reversed([*enumerate(order, 1)])}
    return {student: Place(ranks[total], total) for total, student in order}
