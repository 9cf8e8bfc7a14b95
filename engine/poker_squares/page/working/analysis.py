"""The thinking about one deal: hints, par and the best layout.

The coach and the solver are imported only when they are first wanted, to keep start-up short.
"""

from __future__ import annotations

from collections.abc import Generator
from typing import TYPE_CHECKING, Any

from ...cards import Card
from ...errors import IllegalMoveError
from ...game import Game
from ...grid import Grid
from ...moves import Move, swap
from ...records.record import Par
from ...rules import Rules, is_preset
from ...words import N_
from ...work import Work
from .jobs import Job

if TYPE_CHECKING:
    from ...coach import Advice
    from ...solver import Arrangement


def has_coach(rules: Rules) -> bool:
    if is_preset(rules):
        return not rules.cards_move
    from ...coach import coaches

    return coaches(rules)


def has_par(rules: Rules) -> bool:
    return rules.cards_move or has_coach(rules)


def hint_refusal(game: Game) -> IllegalMoveError | None:
    """Why there is no hint to be had, if there is none."""
    if game.is_over:
        return IllegalMoveError(N_("the game is over"), id="game-over")
    if game.rules.cards_move:
        words = N_("hints come once all 25 cards are on the grid")
        return IllegalMoveError(words, id="cards-unplaced") if game.cards_left else None
    if not has_coach(game.rules):
        return IllegalMoveError(N_("the coach does not know these points"), id="no-coach")
    return None if game.card else IllegalMoveError(N_("turn a card first"), id="no-card-up")


class Analysis:
    """The jobs for one deal under one rule set."""

    def __init__(self, game: Game) -> None:
        self.subject = game.rules, game.deal
        self.has_coach = has_coach(game.rules)
        self._coach = Job(_coach_game(game)) if self.has_coach else None
        self._best: Job[Arrangement] | None = None
        self._thought: tuple[Grid, Job[list[Advice]]] | None = None

    def advice_job(self, game: Game) -> Job[list[Advice]] | None:
        if not (self.has_coach and game.card):
            return None
        if not self._thought or self._thought[0] != game.grid:
            self._thought = game.grid, Job(_think(game.grid, game.card, game.rules))
        return self._thought[1]

    def best_job(self, game: Game) -> Job[Arrangement] | None:
        """The search for the best layout, once every card is showing."""
        if game.cards_left:
            return None
        self._best = self._best or Job(_search(game))
        return self._best

    def par_job(self, game: Game) -> Job[Any] | None:
        return self.best_job(game) if game.rules.cards_move else self._coach

    def advice(self, game: Game) -> list[Advice] | None:
        job = self.advice_job(game)
        return job.result if job else None

    def best(self, game: Game) -> Arrangement | None:
        job = self.best_job(game)
        return job.result if job else None

    def par(self, game: Game) -> Par | None:
        job = self.par_job(game)
        return Par.of(game, job.result.grid) if job and job.result else None

    def can_improve(self, game: Game) -> bool:
        """Whether cards can still move, and a better layout than the player's is known."""
        best = self.best(game) if game.rules.cards_move and not game.is_over else None
        return best is not None and best.total > game.score.total

    def next_swap(self, game: Game) -> Move | None:
        """A swap on the way to that layout."""
        if not (self.can_improve(game) and (best := self.best(game))):
            return None
        from ...solver import swaps_toward

        return swap(*swaps_toward(game.grid, best.grid, game.rules)[0])


def _think(grid: Grid, card: Card, rules: Rules) -> Work[list[Advice]]:
    from ...coach import thinking

    yield
    return (yield from thinking(grid, card, rules))


def _coach_game(game: Game) -> Generator[int, None, Game]:
    from ...coach import coach_game

    return (yield from coach_game(game.rules, game.deal))


def _search(game: Game) -> Generator[Arrangement, None, Arrangement]:
    from ...solver import search

    return (yield from search([card for card in game.grid if card], game.rules))
