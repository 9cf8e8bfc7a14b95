"""What every student of a run plays: the settings, and systems and deals drawn from a secret."""

import hmac
import secrets
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from poker_squares.core.rules import DEFAULT_RULES, Rules, as_rules
from poker_squares.matches.arena.contest import CLOCK_SECONDS, PREPARE_SECONDS, drawn
from poker_squares.matches.arena.systems import DRAWN, SYSTEMS
from poker_squares.matches.match import Terms

# Eleven digits are too many for a bot to search, and the most that a spreadsheet shows in full.
_FIRST_DEAL, _DEALS = 10**10, 9 * 10**10

FEWEST_GAMES = 20
_GAMES_IN_ALL = 600
"""A game's score is mostly luck. So many leave about one mark of error."""


class Round(NamedTuple):
    """One point system with its own deals, so that a bot cannot meet a deal twice."""

    name: str
    rules: Rules
    deals: list[int]
    is_drawn: bool
    """Whether another seed would give other points."""


@dataclass(frozen=True)
class Exam:
    """The fields are named as the options of `mark` are. A time of 0 is no limit."""

    seed: str = field(default_factory=lambda: str(secrets.randbits(100)))
    rules: str = DEFAULT_RULES.name
    systems: list[str] = field(default_factory=lambda: [*SYSTEMS])
    games: int | None = None
    """Under each system. Without it, a quick bot plays more than a slow one."""
    clock: float = CLOCK_SECONDS
    prepare: float = PREPARE_SECONDS
    limit: float = 60
    allow_coach: bool = False

    @property
    def fewest_games(self) -> int:
        return self.games or FEWEST_GAMES

    @property
    def most_games(self) -> int:
        return self.games or max(FEWEST_GAMES, _GAMES_IN_ALL // len(self.systems))

    @property
    def seconds_a_round(self) -> float:
        """The time within which a bot plays more than the fewest games: what those may take."""
        return FEWEST_GAMES * (self.clock or CLOCK_SECONDS)

    @cached_property
    def rounds(self) -> list[Round]:
        rule_sets = drawn(self.systems, int(self.seed), as_rules(self.rules))
        found = []
        for number, (kind, rules) in enumerate(zip(self.systems, rule_sets, strict=True)):
            nth = 1 + self.systems[:number].count(kind)
            name = f"{kind} {nth}" if self.systems.count(kind) > 1 else kind
            deals = [self._deal(f"{kind} {nth} {game}") for game in range(self.most_games)]
            found.append(Round(name, rules, deals, kind in DRAWN))
        return found

    @property
    def terms(self) -> Terms:
        """The terms on which students play."""
        return Terms(
            limit=self.limit or None,
            prepare=self.prepare or None,
            clock=self.clock or None,
            is_contest=True,
            withholds_coach=not self.allow_coach,
        )

    def rounds_as_data(self) -> list[dict[str, Any]]:
        return [
            {
                "system": round.name,
                "rules": str(round.rules),
                "points": {hand.id: points for hand, points in round.rules.points.items()},
                "deals": round.deals,
            }
            for round in self.rounds
        ]

    def _deal(self, which: str) -> int:
        """Derive a deal from the secret seed, so that it reveals neither that nor other deals."""
        digest = hmac.digest(self.seed.encode(), which.encode(), "sha256")
        return _FIRST_DEAL + int.from_bytes(digest) % _DEALS
