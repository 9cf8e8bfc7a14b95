"""The positions that the player can practise on, and what is stored of their attempts."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from poker_squares.core.game import Game, after_decisions, with_card_turned
from poker_squares.page.exchange import load_keys
from poker_squares.page.saves import history
from poker_squares.page.state.task import TaskSteps
from poker_squares.page.storage.access import PRACTICE, NotStoredError, Storage, names_for
from poker_squares.records.attempts import Attempt, due, minutes_to_wait

if TYPE_CHECKING:
    from poker_squares.coach import Advice


MISTAKES = "mistakes"
"""The course of the player's own mistakes. The others are the levels of the puzzles."""


class Course(NamedTuple):
    """The positions of one level, or the player's own mistakes, and the attempts at them."""

    ids: list[str]
    attempts: dict[str, Attempt]

    @property
    def solved(self) -> int:
        return sum(id in self.attempts and self.attempts[id].solved for id in self.ids)

    def due(self, now: int) -> list[str]:
        return due(self.ids, self.attempts, now)

    def minutes_to_wait(self, now: int) -> int:
        return minutes_to_wait(self.ids, self.attempts, now)


class Exercise(NamedTuple):
    game: Game
    """The game at the position, with the card face up."""
    answers: tuple[str, ...] = ()
    """The right cells of a puzzle. For a mistake there are none, and the coach is asked."""


def attempts(storage: Storage) -> dict[str, Attempt]:
    texts = storage.load(PRACTICE).items()
    return {k.removeprefix(PRACTICE): one for k, text in texts if (one := Attempt.from_text(text))}


def course(name: str) -> TaskSteps[Course]:
    """The course of a level of puzzles, or of `MISTAKES`."""
    if name == MISTAKES:
        return (yield from _mistakes())
    from poker_squares.teaching.puzzles import puzzles

    ids = [puzzle.id for puzzle in puzzles() if puzzle.level == name]
    return Course(ids, attempts((yield from load_keys(PRACTICE)).storage))


def _mistakes() -> TaskSteps[Course]:
    """List the player's mistakes, latest game first, with each position only once."""
    games = (yield from history.outcomes()).games
    made = attempts((yield from load_keys(PRACTICE)).storage)
    ids_by_position: dict[str, list[str]] = {}
    for key, outcome in sorted(games.items(), key=lambda game: -game[1].started):
        for number, position in zip(outcome.mistakes, outcome.positions, strict=True):
            # The game's deal and start are the same on every device.
            id = f"{key.split('/')[1]}-{outcome.started}-{number}"
            ids_by_position.setdefault(position, []).append(id)
    untried = Attempt(False, -1)
    ids = [max(ids, key=lambda id: made.get(id, untried)) for ids in ids_by_position.values()]
    return Course(ids, made)


def exercise(id: str) -> TaskSteps[Exercise]:
    """The puzzle or the mistake with this id. Only a mistake's id has hyphens."""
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
    """An exercise with the coach's advice on it, and every move that counts as right."""
    from poker_squares.coach import thinking_over
    from poker_squares.teaching.grades import is_as_good

    found = yield from exercise(id)
    game = found.game
    advice = yield from thinking_over(game)
    costs = {choice.move: advice[0].expected - choice.expected for choice in advice}
    as_good = tuple(move for move, cost in costs.items() if is_as_good(cost, game.rules))
    return Solution(found, advice, found.answers or as_good)
