"""The coach over a whole game: playing a deal for par, and reviewing a player's game."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import TypeVar

from ..cards import Card
from ..cells import CELLS, Cell
from ..deals import dealt_cards
from ..errors import IllegalMoveError
from ..game import Game
from ..grid import Grid
from ..rules import Rules
from ..work import Work
from .advice import check_rules, thinking
from .network import network_for
from .position import POINT, Position

T = TypeVar("T")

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


@dataclass(frozen=True)
class Review:
    """A score taken apart: `average + luck + decisions` is exactly the score."""

    average: float
    luck: float
    decisions: float
    steps: tuple[Step, ...]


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


def review(game: Game) -> Progress[Review]:
    """How luck and decisions made a finished game's score."""
    check_rules(game.rules)
    if not game.is_over:
        raise IllegalMoveError("only a finished game can be reviewed")
    average = expected = yield from _reporting(0, _average(game.rules))
    cells = dict(zip(game.grid, CELLS, strict=True))
    placed: list[Card | None] = [None] * len(CELLS)
    steps: list[Step] = []
    for card in dealt_cards(game.deal):
        advice = yield from _reporting(len(steps), thinking(Grid(placed), card, game.rules))
        best = advice[0]
        chosen = next(choice for choice in advice if choice.cell == cells[card])
        luck, cost = best.expected - expected, best.expected - chosen.expected
        expected = chosen.expected
        steps.append(Step(card, chosen.cell, best.cell, expected, luck, cost))
        placed[chosen.cell.number] = card
        yield len(steps)
    luck, decisions = sum(step.luck for step in steps), 0 - sum(step.cost for step in steps)
    return Review(average, luck, decisions, tuple(steps))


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
