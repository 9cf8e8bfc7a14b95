"""The player's record against each opponent, and the level that they play like."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from poker_squares.core.rules import Rules, as_rules
from poker_squares.opponents.rating import RECENT_GAMES, plays_like
from poker_squares.page.saves import history
from poker_squares.page.state.task import TaskSteps
from poker_squares.records.record import LEVELS
from poker_squares.records.summary import Outcome

TREND_GAMES = 5
"""A rating's trend compares it with what it was this many games ago."""


class Tally(NamedTuple):
    """A record against one opponent or friend."""

    won: int = 0
    tied: int = 0
    lost: int = 0

    @classmethod
    def of(cls, margins: Iterable[int]) -> "Tally":
        signs = Counter((margin > 0) - (margin < 0) for margin in margins)
        return cls(signs[1], signs[0], signs[-1])


class Rating(NamedTuple):
    level: float
    earlier: float | None
    """The level of `TREND_GAMES` games ago, if there were any games then."""
    rules: Rules
    games: int


class Ladder(NamedTuple):
    tallies: dict[int, Tally]
    """By level."""
    suggested: int
    rating: Rating | None


def ladder() -> TaskSteps[Ladder]:
    """Tally the wins and losses against each opponent, in finished, unassisted games."""
    outcomes = (yield from history.outcomes()).games.values()
    games = [game for game in outcomes if game.hands and not game.assisted]
    games.sort(key=lambda game: game.started)
    matches = [(game.vs, game.total - game.vs_total) for game in games if game.vs_total is not None]
    tallies = {
        level: Tally.of(margin for played, margin in matches if played == level)
        for level in range(1, LEVELS + 1)
    }
    rating = _rating(games)
    return Ladder(tallies, _suggested(matches, rating), rating)


def _rating(games: list[Outcome]) -> Rating | None:
    """Rate the player in the rule set last played, since accuracy differs between rule sets."""
    if not (reviewed := [game for game in games if game.accuracy is not None]):
        return None
    rules = as_rules(reviewed[-1].rules)
    accuracies = [game.accuracy or 0 for game in reviewed if game.rules == reviewed[-1].rules]
    level, earlier = (plays_like(some, rules) for some in (accuracies, accuracies[:-TREND_GAMES]))
    return Rating(level or 1, earlier, rules, min(len(accuracies), RECENT_GAMES))


def _suggested(matches: list[tuple[int, int]], rating: Rating | None) -> int:
    """Choose the level to suggest next.

    It is one up after a win, and one down after two losses running. At first it is the player's
    equal.
    """
    if not matches:
        return round(rating.level) if rating else 1
    level, margin = matches[-1]
    has_lost_twice = [(vs, by < 0) for vs, by in matches[-2:]] == [(level, True)] * 2
    return max(1, min(LEVELS, level + (margin > 0) - has_lost_twice))
