"""The positions that the player can practise on, and what is stored of their attempts."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from poker_squares.core.game import Game, after_decisions, with_card_turned
from poker_squares.core.moves import FLIP, Move, read_moves
from poker_squares.core.rules import Rules
from poker_squares.page.exchange import load_keys
from poker_squares.page.saves import history
from poker_squares.page.state.task import TaskSteps
from poker_squares.page.storage import PRACTICE, NotStoredError, Storage, names_for
from poker_squares.records.attempts import Attempt, due, minutes_to_wait

if TYPE_CHECKING:
    from poker_squares.coach import Advice
    from poker_squares.teaching.course import Lesson


MORE = "more"
"""In place of a lesson's id: the positions that were missed, own mistakes, and the puzzles."""
RUN = 5
"""How many positions are posed in a row."""
INSTEAD = "+"
"""It joins the id of a player's own position to that of the lesson's which it stands in for."""
_MOST_OWN = 2


class Attempted(NamedTuple):
    """Some positions, and the attempts at them."""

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
    """The right moves. For the player's own position there are none, and the coach is asked."""
    played: Move | None = None
    """What the player did, in a position of their own."""


def attempts(storage: Storage) -> dict[str, Attempt]:
    texts = storage.load(PRACTICE).items()
    return {k.removeprefix(PRACTICE): one for k, text in texts if (one := Attempt.from_text(text))}


def load_attempts() -> TaskSteps[dict[str, Attempt]]:
    return attempts((yield from load_keys(PRACTICE)).storage)


def tally(lesson: Lesson, made: dict[str, Attempt]) -> Attempted:
    return Attempted([position.id for position in lesson.positions], made)


def lesson_run(lesson: Lesson, rules: Rules) -> TaskSteps[list[str]]:
    """A lesson's positions. The player's own, from games under `rules`, replace the easiest."""
    from poker_squares.page.queries.habits import progress
    from poker_squares.teaching.course import lesson_for

    found = yield from progress(rules)
    made = yield from load_attempts()
    examples = [
        example
        for habit in found.habits
        if lesson_for(habit.id, rules) is lesson
        for example in dict.fromkeys((habit.clearest, *habit.examples))
    ]
    records = [found.recent[example.game] for example in examples]
    own = dict.fromkeys(
        _own_id(record.game.deal, record.started, example.at)
        for record, example in zip(records, examples, strict=True)
    )
    unsolved = [id for id in own if not (id in made and made[id].solved)][:_MOST_OWN]
    ids = tally(lesson, made).ids
    return [*map(INSTEAD.join, zip(unsolved, ids, strict=False)), *ids[len(unsolved) :]]


def more(points: str) -> TaskSteps[Attempted]:
    """The player's mistakes, whatever else they have tried, and the puzzles for these points."""
    from poker_squares.teaching.course import LESSONS, nearest_course
    from poker_squares.teaching.puzzles import puzzles

    games = (yield from history.outcomes()).games
    made = yield from load_attempts()
    ids_by_position: dict[str, list[str]] = {}
    starts = {f"{key.split('/')[1]}-{game.started}" for key, game in games.items()}
    for key, outcome in sorted(games.items(), key=lambda game: -game[1].started):
        for number, position in zip(outcome.mistakes, outcome.positions, strict=True):
            id = _own_id(key.split("/")[1], outcome.started, number)
            ids_by_position.setdefault(position, []).append(id)
    # A game that is tried again has the same mistakes, and each is posed only once.
    untried = Attempt(False, -1)
    own = [max(ids, key=lambda id: made.get(id, untried)) for ids in ids_by_position.values()]
    listed = {id for ids in ids_by_position.values() for id in ids}
    own += [id for id in made if id.rpartition("-")[0] in starts and id not in listed]
    yield
    taught = [position.id for lesson in LESSONS.values() for position in lesson.positions]
    yield
    rest = [
        puzzle.id
        for puzzle in puzzles()
        if puzzle.id in made or (nearest_course(puzzle.rules) == points and puzzle.id not in taught)
    ]
    return Attempted([*dict.fromkeys([*own, *(id for id in taught if id in made), *rest])], made)


def _own_id(deal: int | str, started: int, number: int) -> str:
    """A game's deal and start are the same on every device."""
    return f"{deal}-{started}-{number}"


def exercise(id: str) -> TaskSteps[Exercise]:
    from poker_squares.teaching.course import LESSONS
    from poker_squares.teaching.puzzles import puzzles

    id = id.partition(INSTEAD)[0]
    if id.count("-") == 2 and id.replace("-", "").isdecimal():
        deal, started, number = map(int, id.split("-"))
        storage = (yield from load_keys(*names_for(deal))).storage
        for record in storage.games_on(deal).values():
            moves = read_moves(record.game.moves.replace(FLIP, ""))
            if record.started == started and record.game.is_over and number < len(moves):
                game = with_card_turned(after_decisions(record.game, number))
                return Exercise(game, played=moves[number])
        raise NotStoredError
    for lesson in LESSONS.values():
        for position in lesson.positions:
            if position.id == id:
                return Exercise(position.game, position.answers)
    for puzzle in puzzles():
        if puzzle.id == id:
            game = Game(puzzle.rules, 1, grid=puzzle.grid, card=puzzle.card)
            return Exercise(game, puzzle.answers)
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
