"""What a run's games show: the bot's level, its habit and its worst moves."""

from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from poker_squares.lab.rating import plays_like
from poker_squares.lab.run import Run
from poker_squares.matches.match import Match
from poker_squares.teaching.grades import Grade
from poker_squares.teaching.habits import Evidence, Habit, evidence, weighing
from poker_squares.teaching.review import Review, Step, review

REVIEWED = 20
"""How many of a bot's games the coach goes through unasked."""
_WORST_KEPT = 5
_ENDED = object()
_WEIGHED = 10
"""From how many of them its habit is told."""


class CostlyMove(NamedTuple):
    game: int
    """The game's place in the run, from 0."""
    move: int
    step: Step


class Reviews:
    """The quick coach's reviews of a run's matches, made a little at a time."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._done: dict[tuple[int, int], Review] = {}
        self._work: Iterator[object] | None = None
        self._evidence: list[Evidence] = []
        self._habits: list[Habit] | None = None

    def of(self, game: int, player: int) -> Review | None:
        return self._done.get((game, player))

    def can_review(self, match: Match) -> bool:
        return not (match.forfeit or match.rules.cards_move)

    def step(self, shown: int | None) -> bool:
        """Work for a few milliseconds, first on the game that is shown. Say if there was any."""
        if not self._work:
            games = self._run.games
            wanted = [] if shown is None else [(shown, n) for n in range(len(games[shown]))]
            wanted += [(game, 0) for game in self._sample()]
            for game, player in wanted:
                if not self.of(game, player) and self.can_review(games[game][player]):
                    self._work = self._review(game, player)
                    break
            else:
                if self._habits is not None or not (self._evidence and self._is_reviewed):
                    return False
                self._work = self._weigh()
        if next(self._work, _ENDED) is _ENDED:
            self._work = None
        return True

    def _review(self, game: int, player: int) -> Iterator[object]:
        played = self._run.games[game][player].game
        done = yield from review(played, "quick")
        if not player and game in self._sample()[:_WEIGHED]:
            self._evidence.append((yield from evidence(played)))
        self._done[game, player] = done

    def _weigh(self) -> Iterator[object]:
        self._habits = yield from weighing(self._evidence, self._run.rules)

    @property
    def habit(self) -> Habit | None:
        """The bot's costliest habit, if one stands out."""
        return self._habits[0] if self._habits else None

    def _sample(self) -> list[int]:
        games = [] if self._run.exam else self._run.games  # whose points differ
        return [n for n, matches in enumerate(games) if self.can_review(matches[0])][:REVIEWED]

    @property
    def can_judge(self) -> bool:
        return bool(self._sample())

    @property
    def reviewed(self) -> int:
        """How many games the level rests on so far."""
        return sum((game, 0) in self._done for game in self._sample())

    @property
    def is_complete(self) -> bool:
        return self._is_reviewed and (self._habits is not None or not self._evidence)

    @property
    def _is_reviewed(self) -> bool:
        sample = self._sample()
        is_all_there = len(sample) == REVIEWED or bool(self._run.ending)
        return is_all_there and all((game, 0) in self._done for game in sample)

    def level(self) -> float | None:
        """The level that the bot plays like. A game that it forfeited counts as the lowest."""
        sample = [game for game in self._sample() if (game, 0) in self._done]
        if not sample:
            return None
        finished = fmean(not matches[0].forfeit for matches in self._run.games)
        given_up = fmean(-self._done[game, 0].decisions for game in sample)
        return 1 + finished * (plays_like(given_up, self._run.rules) - 1)

    def worst(self) -> list[CostlyMove]:
        """The bot's costliest moves, worst first, and at most one from each game."""
        found = [
            CostlyMove(game, done.worst, done.steps[done.worst])
            for game in self._sample()
            if (done := self.of(game, 0)) and done.worst is not None
        ]
        found = [costly for costly in found if costly.step.grade is not Grade.GOOD]
        return sorted(found, key=lambda costly: -costly.step.cost)[:_WORST_KEPT]
