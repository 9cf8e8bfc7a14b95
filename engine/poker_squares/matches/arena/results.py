"""The figures of a run. The field names are the keys of the JSON."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import sqrt
from statistics import fmean, stdev

from poker_squares.matches.match import Match

FEWEST_TO_COMPARE = 5


@dataclass(frozen=True)
class Estimate:
    mean: float
    error: float | None
    """The standard error, which one game does not have."""

    @classmethod
    def of(cls, samples: Iterable[float]) -> "Estimate":
        found = list(samples)
        return cls(fmean(found), stdev(found) / sqrt(len(found)) if len(found) > 1 else None)


def is_real(difference: Estimate, games: int) -> bool:
    """Whether luck alone would give so large a difference less than once in twenty runs."""
    if games < FEWEST_TO_COMPARE or difference.error is None:
        return False
    freedom = games - 1
    students_t = 1.96 + 2.37 / freedom + 3.5 / freedom**2  # within 0.01 from five games on
    return abs(difference.mean) > students_t * difference.error


@dataclass(frozen=True)
class LostGame:
    deal: int
    cause: str


@dataclass(frozen=True)
class Standing:
    bot: str
    raw: Estimate
    adjusted: Estimate | None
    win_rate: float
    seconds_per_move: float
    forfeits: list[LostGame]

    def row(self) -> dict[str, object]:
        """The same figures, flat, with the cause of the first forfeit. The keys head the CSV."""
        return {
            "bot": self.bot,
            "mean": self.raw.mean,
            "error": self.raw.error,
            "win_rate": self.win_rate,
            "forfeits": len(self.forfeits),
            "cause": self.forfeits[0].cause if self.forfeits else "",
            "adjusted_mean": self.adjusted and self.adjusted.mean,
            "adjusted_error": self.adjusted and self.adjusted.error,
            "seconds_per_move": self.seconds_per_move,
        }


@dataclass(frozen=True)
class Difference:
    """How much more `bot` scores than `against`, deal by deal."""

    bot: str
    against: str
    raw: Estimate
    adjusted: Estimate | None


def standings_of(bots: Sequence[str], matches: Iterable[Match]) -> list[Standing]:
    return [_standing(bot, played) for bot, played in _by_bot(bots, matches).items()]


def tally(bots: Sequence[str], matches: Iterable[Match]) -> tuple[list[Standing], list[Difference]]:
    """Return each bot's figures, and the difference between each pair."""
    played = _by_bot(bots, matches)
    differences = []
    for against, bot in combinations(bots, 2):
        pairs = list(zip(played[bot], played[against], strict=True))
        raw = Estimate.of(one.total - other.total for one, other in pairs)
        adjusted = _unless_raw(
            [
                one.adjusted - other.adjusted
                for one, other in pairs
                if one.adjusted is not None and other.adjusted is not None
            ]
        )
        differences.append(Difference(bot, against, raw, adjusted))
    return [_standing(bot, played[bot]) for bot in bots], differences


def _by_bot(bots: Sequence[str], matches: Iterable[Match]) -> dict[str, list[Match]]:
    played: dict[str, list[Match]] = {bot: [] for bot in bots}
    for match in sorted(matches, key=lambda match: match.deal):
        played[match.bot].append(match)
    return played


def _unless_raw(samples: list[float]) -> Estimate | None:
    return Estimate.of(samples) if samples else None


def _standing(bot: str, matches: list[Match]) -> Standing:
    return Standing(
        bot,
        Estimate.of(match.total for match in matches),
        _unless_raw([match.adjusted for match in matches if match.adjusted is not None]),
        fmean(match.is_won for match in matches),
        fmean([seconds for match in matches for seconds in match.seconds] or [0]),
        [LostGame(match.deal, match.cause) for match in matches if match.forfeit],
    )
