"""The coach over a whole game: playing a deal for par, and reviewing a player's game."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import TypeVar

from ..cards import Card
from ..cells import CELLS, Cell
from ..deals import dealt_cards
from ..errors import IllegalMoveError
from ..game import Game, replayed, with_card_turned
from ..grid import Grid
from ..rules import Rules
from ..words import N_
from ..work import Work
from .advice import Advice, check_rules, thinking
from .grades import Grade, accuracy, grade
from .network import network_for
from .position import POINT, Position

T = TypeVar("T")

_MISTAKES_KEPT = 3

Progress = Generator[int, None, T]
"""Work that yields how many of the 25 cards it has dealt with."""


@dataclass(frozen=True)
class Step:
    """One placement. The expected total moves by `luck - cost`."""

    card: Card
    cell: Cell
    best: Cell
    """The coach's cell."""
    expected: float
    """The final total to expect after the placement."""
    luck: float
    """What turning this card did to the expected total."""
    cost: float
    """What the player's cell gave up against the coach's."""
    grade: Grade
    grid: Grid
    """As it stood before the card was placed."""
    advice: tuple[Advice, ...]
    """Every empty cell, best first."""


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
        """The numbers of the moves most worth trying again, worst first."""
        bad = [
            n for n, step in enumerate(self.steps) if step.grade in (Grade.MISTAKE, Grade.BLUNDER)
        ]
        return tuple(sorted(bad, key=lambda number: -self.steps[number].cost)[:_MISTAKES_KEPT])


def coach_game(rules: Rules, deal: int) -> Progress[Game]:
    """The deal as the coach plays it, seeing one card at a time."""
    check_rules(rules)
    game = Game(rules, deal)
    for placed, card in enumerate(dealt_cards(game.deal)):
        if not game.card:
            game = game.flip()
        advice = yield from _reporting(placed, thinking(game.grid, card, rules))
        game = game.place(advice[0].cell)
        yield placed + 1
    return game


def review(game: Game, effort: str = "deep") -> Progress[Review]:
    """How luck and decisions made a finished game's score."""
    check_rules(rules := game.rules)
    if not game.is_over:
        raise IllegalMoveError(N_("only a finished game can be reviewed"), id="not-finished")
    cells = dict(zip(game.grid, CELLS, strict=True))
    game = replayed(game, [])
    is_posed = any(game.grid)
    average = expected = 0.0 if is_posed else (yield from _reporting(0, _average(rules)))
    steps: list[Step] = []
    while not game.is_over:
        game = with_card_turned(game)
        grid, card = game.grid, game.card
        assert card
        advice = yield from _reporting(len(steps), thinking(grid, card, rules, effort))
        values = {choice.cell: choice.expected for choice in advice}
        best, cell = advice[0], cells[card]
        if is_posed and not steps:
            average = expected = best.expected
        luck, cost = best.expected - expected, best.expected - values[cell]
        expected = values[cell]
        mark = grade(cost, rules)
        if mark is not Grade.BEST:
            yield len(steps)
            glance = yield from _reporting(len(steps), thinking(grid, card, rules, "quick"))
            # The quick coach is the coach too, so whatever is as good as its move is best.
            if expected >= values[glance[0].cell]:
                mark = Grade.BEST
        steps.append(Step(card, cell, best.cell, expected, luck, cost, mark, grid, tuple(advice)))
        game = game.place(cell)
        yield len(steps)
    luck, decisions = sum(step.luck for step in steps), 0 - sum(step.cost for step in steps)
    lost = [0.0 if step.grade is Grade.BEST else step.cost for step in steps]
    return Review(average, luck, decisions, tuple(steps), accuracy(lost, rules))


def _average(rules: Rules) -> Work[float]:
    """The total to expect before the first card, whose suit cannot matter."""
    network = yield from network_for(rules)
    start = Position.of(Grid(), rules)
    draws = start.ranks()
    total = 0
    for card, _ in draws:
        total += max(network.values(start, card))
        yield
    return total // len(draws) / POINT


def _reporting(progress: int, work: Work[T]) -> Progress[T]:
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result
        yield progress
