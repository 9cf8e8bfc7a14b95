"""Statistics over the games of one rule set."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..hands import Hand
from ..rules import Rules
from .outcome import Outcome

_TREND_POINTS = 40
_HISTOGRAM_BARS = 12
_BAR_WIDTHS = (5, 10, 20, 25, 50, 100)


class Bar(NamedTuple):
    low: int
    high: int
    games: int


class Statistics(NamedTuple):
    """Scores are over every finished game, lost ones too."""

    played: int
    abandoned: int
    won: int
    """Without a win mark, the games that reached the traditional good score."""
    mean: float | None
    best: int | None
    against_par: float | None
    """The mean of score less par, over the games that have one."""
    histogram: list[Bar]
    trend: list[float]
    """The mean of each successive run of `trend_step` games, up to the latest."""
    trend_step: int
    hands: Counter[Hand]


def statistics(outcomes: Sequence[Outcome], rules: Rules) -> Statistics:
    """Sum up games that are given oldest first. An unfinished one counts as abandoned."""
    points = dict(rules.points)
    made: list[Hand] = []
    totals = []
    margins = []
    for outcome in outcomes:
        if hands := outcome.hands:
            made += hands
            totals.append(sum(map(points.__getitem__, hands)))
            if outcome.par is not None:
                margins.append(totals[-1] - outcome.par)
    mark = rules.win_mark or rules.good_score
    step = max(1, -(-len(totals) // _TREND_POINTS))
    runs = [totals[end - step : end] for end in range(len(totals), step - 1, -step)]
    return Statistics(
        played=len(outcomes),
        abandoned=len(outcomes) - len(totals),
        won=sum(total >= mark for total in totals) if mark else 0,
        mean=_mean(totals),
        best=max(totals, default=None),
        against_par=_mean(margins),
        histogram=_histogram(totals, mark or 0),
        trend=[sum(run) / step for run in reversed(runs)],
        trend_step=step,
        hands=Counter(made),
    )


def _mean(numbers: Sequence[int]) -> float | None:
    return sum(numbers) / len(numbers) if numbers else None


def _histogram(totals: Sequence[int], least_top: int) -> list[Bar]:
    if not totals:
        return []
    best = max(*totals, least_top)
    width = next(width for width in _BAR_WIDTHS if best // width < _HISTOGRAM_BARS)
    games = Counter(total - total % width for total in totals)
    return [Bar(low, low + width - 1, games[low]) for low in range(0, best + 1, width)]
