"""The thinking that goes on between clicks: hints, par and the best layout.

The coach and the solver are imported only when they are first wanted, to keep start-up short.
"""

from __future__ import annotations

from collections.abc import Generator
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from ..cards import Card
from ..cells import Cell
from ..game import Game
from ..grid import Grid
from ..records.record import Par
from ..rules import Rules
from ..work import Work
from .table import Table

if TYPE_CHECKING:
    from ..coach import Advice
    from ..solver import Arrangement

T = TypeVar("T")


class Job(Generic[T]):
    """Long work, done a slice at a time."""

    def __init__(self, work: Generator[Any, None, T]) -> None:
        self._work = work
        self.progress: Any = None
        """What the work last yielded."""
        self.result: T | None = None

    def step(self) -> None:
        try:
            self.progress = next(self._work)
        except StopIteration as done:
            self.result = done.value


class Analysis:
    """The jobs for one deal under one rule set. Creating a job costs nothing until it is run."""

    def __init__(self, game: Game) -> None:
        self.subject = game.rules, game.deal
        self._coach = Job(_coach_game(game))
        self._best: Job[Arrangement] | None = None
        self._thought: tuple[Grid, Job[list[Advice]]] | None = None

    def advice(self, game: Game) -> Job[list[Advice]] | None:
        if game.rules.cards_move or not game.card:
            return None
        if not self._thought or self._thought[0] != game.grid:
            self._thought = game.grid, Job(_think(game.grid, game.card, game.rules))
        return self._thought[1]

    def best(self, game: Game) -> Job[Arrangement] | None:
        """The search for the best layout, once every card is showing."""
        if not game.grid.is_full:
            return None
        self._best = self._best or Job(_search(game))
        return self._best

    def par_job(self, game: Game) -> Job[Game] | Job[Arrangement] | None:
        return self.best(game) if game.rules.cards_move else self._coach

    def par(self, game: Game) -> Par | None:
        job = self.par_job(game)
        return Par.of(game, job.result.grid) if job and job.result else None

    def next_swap(self, game: Game) -> tuple[Cell, Cell] | None:
        """A swap on the way to the best layout, if that is known and better than the player's."""
        from ..solver import swaps_toward

        job = self.best(game)
        if not (job and job.result and job.result.total > game.score.total):
            return None
        return swaps_toward(game.grid, job.result.grid, game.rules)[0]

    def next_job(self, table: Table) -> Job[Any] | None:
        """What most needs doing. The coach does not stir until the player has."""
        game = table.game
        jobs: list[Job[Any] | None] = []
        if not game.rules.cards_move and (table.record.is_begun or table.wants_hint):
            jobs = [self.advice(game), None if table.record.par else self._coach]
        return next((job for job in [*jobs, self.best(game)] if job and not job.result), None)


def _think(grid: Grid, card: Card, rules: Rules) -> Work[list[Advice]]:
    from ..coach import thinking

    yield
    return (yield from thinking(grid, card, rules))


def _coach_game(game: Game) -> Generator[int, None, Game]:
    from ..coach import coach_game

    return (yield from coach_game(game.rules, game.deal))


def _search(game: Game) -> Generator[Arrangement, None, Arrangement]:
    from ..solver import search

    return (yield from search([card for card in game.grid if card], game.rules))
