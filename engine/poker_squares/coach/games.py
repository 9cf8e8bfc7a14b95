"""The coach over a whole game: playing a deal for par, and reviewing a player's game."""

from collections.abc import Generator
from dataclasses import dataclass, replace
from typing import TypeVar

from ..cells import CELLS
from ..errors import IllegalMoveError
from ..game import Game, position_of, replayed, with_card_turned
from ..grid import Grid
from ..moves import FLIP, Move, read_moves
from ..rules import Rules
from ..words import N_
from ..work import Work
from .advice import Choice, check_rules, thinking_over
from .grades import Grade, accuracy, grade
from .networks import network_for
from .position import POINT, Position
from .sparing import glance_at_moves
from .turns import takings

T = TypeVar("T")

_MISTAKES_KEPT = 3

Progress = Generator[int, None, T]
"""Work that yields how many of the 25 cells it has dealt with."""


@dataclass(frozen=True)
class Step:
    """One decision. The expected total moves by `luck - cost`."""

    game: Game
    """As it stood before the move."""
    move: Move
    best: Move
    """The coach's."""
    expected: float
    """The final total to expect after the move."""
    luck: float
    """What turning this card did to the expected total."""
    cost: float
    """What the player's move gave up against the coach's."""
    grade: Grade
    advice: tuple[Choice, ...]
    """Every legal move, best first."""


@dataclass(frozen=True)
class Review:
    """A score taken apart: `average + luck + decisions` is exactly the score."""

    average: float
    luck: float
    decisions: float
    steps: tuple[Step, ...]
    accuracy: int
    """From 0, for play no better than random, to 100, when every move is graded best."""

    @property
    def mistakes(self) -> tuple[int, ...]:
        """The numbers of the choices of a cell most worth trying again, worst first."""
        bad = [
            number
            for number, step in enumerate(self.steps)
            if step.grade in (Grade.MISTAKE, Grade.BLUNDER)
            and step.move.kind == step.best.kind == "place"
        ]
        return tuple(sorted(bad, key=lambda number: -self.steps[number].cost)[:_MISTAKES_KEPT])


def coach_game(rules: Rules, deal: int) -> Progress[Game]:
    """The deal as the coach plays it, seeing one card at a time."""
    check_rules(rules)
    game = Game(rules, deal)
    while not game.is_over:
        game = with_card_turned(game)
        advice = yield from _reporting(_placed(game), thinking_over(game))
        game = game.play(advice[0].move)
        yield _placed(game)
    return game


def review(game: Game, effort: str = "deep") -> Progress[Review]:
    """How luck and decisions made a finished game's score."""
    check_rules(rules := game.rules)
    if not game.is_over:
        raise IllegalMoveError(N_("only a finished game can be reviewed"), id="not-finished")
    moves, game = read_moves(game.moves), replayed(game, [])
    is_posed = any(game.grid)
    average = expected = 0.0 if is_posed else (yield from _reporting(0, _average(rules)))
    steps: list[Step] = []
    for move in moves:
        if move is not FLIP:
            step = yield from _reporting(_placed(game), _judged(game, move, effort, expected))
            if is_posed and not steps:
                average, step = step.expected + step.cost, replace(step, luck=0.0)
            steps.append(step)
            expected = step.expected
        game = game.play(move)
        yield _placed(game)
    luck, decisions = sum(step.luck for step in steps), 0 - sum(step.cost for step in steps)
    lost = [0.0 if step.grade is Grade.BEST else step.cost for step in steps]
    return Review(average, luck, decisions, tuple(steps), accuracy(lost, rules))


def _judged(game: Game, move: Move, effort: str, before: float) -> Work[Step]:
    advice = yield from (thinking_over(game, effort) if game.card else takings(position_of(game)))
    values = {choice.move: choice.expected for choice in advice}
    best = advice[0]
    mark = grade(cost := best.expected - values[move], game.rules)
    if mark is not Grade.BEST and game.card:
        yield
        glance = yield from thinking_over(game, "quick")
        # The quick coach is the coach too, so whatever is as good as its move is best.
        if values[move] >= values[glance[0].move]:
            mark = Grade.BEST
    luck = best.expected - before
    return Step(game, move, best.move, values[move], luck, cost, mark, tuple(advice))


def _placed(game: Game) -> int:
    return len(CELLS) - game.cards_left


def _average(rules: Rules) -> Work[float]:
    """The total to expect before the first card, whose suit cannot matter."""
    network = yield from network_for(rules)
    start = Position.of(Grid(), rules)
    draws = start.ranks()
    total = 0
    for card, _ in draws:
        total += max((yield from glance_at_moves(network, start, card)).values())
        yield
    return (total // len(draws) + start.layout.floor) / POINT


def _reporting(progress: int, work: Work[T]) -> Progress[T]:
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result
        yield progress
