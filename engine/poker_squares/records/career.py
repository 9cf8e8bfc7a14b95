"""What the table knows of earlier games: streaks, best scores, the level and the ladder."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from functools import cache
from typing import NamedTuple

from poker_squares.core.rules import Rules
from poker_squares.records.daily import days_played, ended_streak, game_of, streak
from poker_squares.records.level import Level, is_rated, level_of, rival_for
from poker_squares.records.summary import Outcome

WINS_TO_MOVE_UP = 3


class Tally(NamedTuple):
    """A record against one opponent or friend."""

    won: int = 0
    tied: int = 0
    lost: int = 0

    @classmethod
    def of(cls, margins: Iterable[int]) -> "Tally":
        signs = Counter((margin > 0) - (margin < 0) for margin in margins)
        return cls(signs[1], signs[0], signs[-1])


class Career:
    """The finished and the daily games by key. It never changes, so answers are cached."""

    def __init__(self, games: dict[str, Outcome], *, is_whole: bool = False) -> None:
        self.games = games
        self.is_whole = is_whole
        """Whether the stored games have been read yet."""
        self._under = cache(self._under_rules)
        self.on, self.best, self.level = cache(self._on), cache(self._best), cache(self._level)
        self.rival, self._margins = cache(self._rival), cache(self._margins_against)

    def _under_rules(self, rules: Rules) -> dict[str, Outcome]:
        """Oldest first."""
        text = str(rules)
        games = [entry for entry in self.games.items() if entry[1].rules == text]
        return dict(sorted(games, key=lambda entry: entry[1].started))

    def _best(self, rules: Rules, other_than: str) -> int | None:
        """The highest unassisted total under these rules, leaving out the game with one key."""
        games = (game for key, game in self._under(rules).items() if key != other_than)
        return max((game.total for game in games if game.hands and not game.assisted), default=None)

    def _on(self, day: date, rules: Rules) -> tuple[int, int, Outcome | None]:
        """The streak on a day, the one that ended before it, and that day's game."""
        games = {key: game for key, game in self._under(rules).items() if game.day}
        days = days_played(games.values(), rules)
        return streak(days, day), ended_streak(days, day), games.get(game_of(day, day, games) or "")

    def _level(self, rules: Rules, without: str = "") -> Level | None:
        games = self._under(rules).items()
        return level_of([game for key, game in games if key != without and is_rated(game)])

    def _rival(self, rules: Rules, dawn: int) -> int:
        """The rival for the day that began at `dawn`, which that day's games do not change."""
        games = self._under(rules).values()
        return rival_for([game for game in games if game.started < dawn and is_rated(game)])

    def tally(self, level: int) -> Tally:
        return Tally.of(self._margins(level).values())

    def wins(self, level: int) -> list[str]:
        """The keys of the wins against one opponent, oldest first."""
        return [key for key, margin in self._margins(level).items() if margin > 0]

    def _margins_against(self, level: int) -> dict[str, int]:
        """Of the unassisted games against one opponent, under any rules."""
        games = sorted(
            (game.started, key, game.total - game.vs_total)
            for key, game in self.games.items()
            if game.vs == level and game.vs_total is not None and not game.assisted
        )
        return {key: margin for _started, key, margin in games}
