"""Naming what a player does again and again that costs points.

`evidence` goes through one game, and `weigh` adds up the evidence of several without playing them.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from math import fsum
from typing import NamedTuple

from poker_squares.core.game import Game, after_decisions
from poker_squares.core.moves import Move
from poker_squares.core.rules import Rules
from poker_squares.errors import NotationError
from poker_squares.steps import Steps, finish
from poker_squares.teaching.grades import unit
from poker_squares.teaching.habits import wording
from poker_squares.teaching.habits.causes import Blamed, blame, standing_out
from poker_squares.teaching.habits.evidence import VERSION, Evidence, Fault, evidence, read_chances
from poker_squares.teaching.habits.likings import possible

__all__ = [
    "VERSION",
    "Evidence",
    "Habit",
    "costs",
    "evidence",
    "habits",
    "shown_by",
    "weigh",
    "weighing",
]

_WORTH_NAMING = 1.5
"""The least that a habit costs in a game, in British points."""
_CLEAR = 3
"""One move shows a habit if that makes it this many times as likely as any slip does."""


class Example(NamedTuple):
    """One move that showed a habit."""

    game: int
    """Which of the games it is in, from 0."""
    at: int
    """How many decisions came before it, which is also its number in a review's steps."""
    move: Move
    better: Move
    cost: float
    broke: int
    """How many straights it broke."""

    def before(self, game: Game) -> Game:
        """The game that it is in, as that stood before the move."""
        return after_decisions(game, self.at)


@dataclass(frozen=True)
class Habit:
    """Something that a player does again and again, and that costs points."""

    id: str
    cost: float
    """The points that it costs in a game."""
    rules: Rules = field(repr=False)
    games: int = field(repr=False)
    examples: tuple[Example, ...] = field(repr=False)
    """The moves that are put down to it, the costliest first."""

    @property
    def broke(self) -> int:
        """How many straights those moves broke, or 0 unless each broke one."""
        counts = [example.broke for example in self.examples]
        return sum(counts) * all(counts)

    @property
    def clearest(self) -> Example:
        """The example to show: the worst with a better cell, since most cures speak of cells."""
        return next(
            (example for example in self.examples if example.better.target), self.examples[0]
        )

    def in_game(self, number: int) -> Habit | None:
        """The habit as one of its games shows it, if that does so more than once."""
        if self.games == 1:
            return self
        own = tuple(example for example in self.examples if example.game == number)
        cost = fsum(example.cost for example in own)
        return replace(self, cost=cost, games=1, examples=own) if own[1:] else None

    @property
    def name(self) -> str:
        return wording.name(self.id)

    @property
    def cure(self) -> str:
        return wording.cure(self.id, self.rules)

    def headline(self, *, of_bot: bool = False) -> str:
        """What was done, how often, and what it cost."""
        deed = wording.deed(self.id, len(self.examples), self.broke, of_bot)
        return f"{deed} {wording.price(self.cost, self.games)}"


def habits(games: Iterable[Game]) -> list[Habit]:
    """The habits in one player's finished games, the costliest first, or [] if none stands out.

    Games under different rules are weighed apart, since their points cannot be added.
    """
    if isinstance(games, str) or not isinstance(games, Iterable):
        raise NotationError(f"expected a list of games, not {type(games).__name__}")
    by_rules: dict[Rules, dict[int, Evidence]] = {}
    for number, game in enumerate(games := list(games)):
        if not isinstance(game, Game):
            raise NotationError(f"expected a game, not {type(game).__name__}")
        by_rules.setdefault(game.rules, {})[number] = finish(evidence(game))
    found = [habit for rules, seen in by_rules.items() for habit in finish(_weigh(seen, rules))]
    return sorted(found, key=lambda habit: -habit.cost)


def weigh(games: Sequence[Evidence], rules: Rules) -> list[Habit]:
    """Like `habits`, given the evidence of games under these rules."""
    return finish(weighing(games, rules))


def weighing(games: Sequence[Evidence], rules: Rules) -> Steps[list[Habit]]:
    """`weigh`, as work that gives way."""
    return _weigh(dict(enumerate(games)), rules)


def costs(games: Sequence[Evidence], ids: Sequence[str]) -> dict[str, float]:
    """What some habits cost in a game, whether or not they stand out, to set now against then."""
    return {id: _cost(blamed, len(games)) for id, blamed in blame(games, ids).items()}


def shown_by(game: Evidence, at: int, known: Sequence[str] = ()) -> str | None:
    """The id of the habit that a game's decision shows, if it is faulty and shows one clearly.

    `known` are the player's habits, which need less to be believed.
    """

    def chance(id: str) -> int:
        return max(read_chances(row)[at] for row in game["chances"][id])

    shows = [id for fault in game["faults"] if fault["at"] == at for id in fault["shows"]]
    odds = {id: chance(id) * (4 if id in known else 1) / chance("slips") for id in shows}
    return max((id for id in odds if odds[id] >= _CLEAR), key=odds.__getitem__, default=None)


def _weigh(games: dict[int, Evidence], rules: Rules) -> Steps[list[Habit]]:
    numbers, seen, found = [*games], [*games.values()], []
    for id, blamed in blame(seen, (yield from standing_out(seen, possible(rules)))).items():
        own = [(numbers[game], fault) for game, fault, part in blamed if part > 0.5]
        cost = _cost(blamed, len(games))
        if len(own) > 1 and cost >= _WORTH_NAMING * unit(rules):
            examples = sorted(
                (_example(*example) for example in own), key=lambda example: -example.cost
            )
            found.append(Habit(id, cost, rules, len(games), (*examples,)))
    return sorted(found, key=lambda habit: -habit.cost)


def _cost(blamed: Blamed, games: int) -> float:
    return round(fsum(fault["cost"] * part for _, fault, part in blamed) / max(1, games)) / 100


def _example(number: int, fault: Fault) -> Example:
    moves = Move(fault["move"]), Move(fault["better"])
    return Example(number, fault["at"], *moves, fault["cost"] / 100, fault["broke"])
