"""Statistics over the games of one rule set."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from poker_squares.core.hands import Hand
from poker_squares.core.rules import Rules
from poker_squares.records.summary import DIGITS, Outcome

_TREND_POINTS = 40
_HISTOGRAM_BARS = 12
_BAR_WIDTHS = (1, 5, 10, 20, 25, 50, 100, 250, 500, 1000, 2500)


class Bar(NamedTuple):
    low: int
    high: int
    games: int


class Trend(NamedTuple):
    means: list[float]
    """Of each successive run of `step` games, up to the latest."""
    step: int

    @classmethod
    def of(cls, numbers: Sequence[int]) -> "Trend":
        step = max(1, -(-len(numbers) // _TREND_POINTS))
        ends = reversed(range(len(numbers), step - 1, -step))
        return cls([sum(numbers[end - step : end]) / step for end in ends], step)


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
    trend: Trend
    hands: dict[Hand, int]


def statistics(outcomes: Sequence[Outcome], rules: Rules) -> Statistics:
    """Sum up games that are given oldest first. An unfinished one counts as abandoned."""
    finished = [outcome for outcome in outcomes if outcome.hands]
    totals = [outcome.total for outcome in finished]
    margins = [outcome.total - outcome.par for outcome in finished if outcome.par is not None]
    made = "".join([outcome.hands for outcome in finished])
    mark = rules.mark
    return Statistics(
        played=len(outcomes),
        abandoned=len(outcomes) - len(totals),
        won=sum(total >= mark for total in totals) if mark is not None else 0,
        mean=_mean(totals),
        best=max(totals, default=None),
        against_par=_mean(margins),
        histogram=spread(totals, 0, mark or 0),
        trend=Trend.of(totals),
        hands={hand: made.count(digit) for hand, digit in DIGITS.items()},
    )


def _mean(numbers: Sequence[int]) -> float | None:
    return sum(numbers) / len(numbers) if numbers else None


def spread(totals: Sequence[int], *reach: int) -> list[Bar]:
    """The bars of a histogram, which also `reach` some other scores."""
    if not totals:
        return []
    worst, best = min([*totals, *reach]), max([*totals, *reach])
    width = next(step for step in _BAR_WIDTHS if best // step - worst // step < _HISTOGRAM_BARS)
    games = Counter(total - total % width for total in totals)
    lows = range(worst - worst % width, best + 1, width)
    return [Bar(low, low + width - 1, games[low]) for low in lows]
