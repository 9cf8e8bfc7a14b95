"""The positions that the player can practise on, and what is stored of their attempts."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from poker_squares.core.game import Game, after_decisions, with_card_turned
from poker_squares.page.exchange import load_keys
from poker_squares.page.saves import history
from poker_squares.page.state.task import TaskSteps
from poker_squares.page.storage.access import PRACTICE, NotStoredError, Storage, names_for
from poker_squares.records.attempts import Attempt, due

if TYPE_CHECKING:
    from poker_squares.coach import Advice


MISTAKES = "mistakes"
"""The course of the player's own mistakes. The others are the levels of the puzzles."""


class Course(NamedTuple):
    size: int
    solved: int
    due: list[str]


class Exercise(NamedTuple):
    game: Game
    """At the position, with the card face up."""
    answers: tuple[str, ...] = ()
    """A puzzle's. For a mistake, the coach is asked."""


def attempts(storage: Storage) -> dict[str, Attempt]:
    texts = storage.load(PRACTICE).items()
    return {k.removeprefix(PRACTICE): one for k, text in texts if (one := Attempt.from_text(text))}


def course(name: str) -> TaskSteps[Course]:
    if name == MISTAKES:
        games = (yield from history.outcomes()).games
        newest_first = sorted(games.items(), key=lambda game: -game[1].started)
        # Named by the game's deal and start, which are the same on every device.
        ids = [
            f"{key.split('/')[1]}-{one.started}-{n}"
            for key, one in newest_first
            for n in one.mistakes
        ]
    else:
        from poker_squares.teaching.puzzles import puzzles

        ids = [puzzle.id for puzzle in puzzles() if puzzle.level == name]
    exchange = yield from load_keys(PRACTICE)
    made = attempts(exchange.storage)
    solved = sum(id in made and made[id].solved for id in ids)
    return Course(len(ids), solved, due(ids, made, exchange.now))


def exercise(id: str) -> TaskSteps[Exercise]:
    if "-" in id:
        deal, started, number = map(int, id.split("-"))
        storage = (yield from load_keys(*names_for(deal))).storage
        for record in storage.games_on(deal).values():
            if record.started == started and record.review and number in record.review.mistakes:
                return Exercise(with_card_turned(after_decisions(record.game, number)))
    else:
        from poker_squares.teaching.puzzles import puzzles

        for puzzle in puzzles():
            if puzzle.id == id:
                return Exercise(
                    Game(puzzle.rules, 1, grid=puzzle.grid, card=puzzle.card), puzzle.answers
                )
    raise NotStoredError


class Solution(NamedTuple):
    exercise: Exercise
    advice: list[Advice]
    answers: tuple[str, ...]


def solution(id: str) -> TaskSteps[Solution]:
    from poker_squares.coach import placings, thinking_over
    from poker_squares.teaching.grades import is_as_good

    found = yield from exercise(id)
    game = found.game
    advice = placings((yield from thinking_over(game)))
    costs = {one.cell: advice[0].expected - one.expected for one in advice}
    as_good = tuple(cell for cell, cost in costs.items() if is_as_good(cost, game.rules))
    return Solution(found, advice, found.answers or as_good)
