"""The panels that wait on the coach: its review of a game, and a game of its own to watch."""

from collections.abc import Generator

from ..cards import Card
from ..cells import CELLS, Cell
from ..game import Game, with_card_turned
from ..grid import Grid
from ..records.links import Link
from .board import board
from .exchange import Json
from .panels import replay_frame

_COSTLIEST = 3
_WORTH_MENTION = 0.05


def review(game: Game) -> Generator[int, None, Json]:
    from .. import coach

    found = yield from coach.review(game)
    # Luck takes up the rounding, so that the three figures shown add up to the score.
    average, decisions = round(found.average, 1), round(found.decisions, 1)
    costly = sorted(enumerate(found.steps), key=lambda step: -step[1].cost)[:_COSTLIEST]
    placed = [(step.cell, step.card) for step in found.steps]
    mistakes = []
    for number, step in costly:
        if step.cost < _WORTH_MENTION:
            break
        grid = _grid_of(dict(placed[:number]))
        mistakes.append(
            {
                "card": number,
                "title": f"Card {number + 1}, the {step.card.name}",
                "text": f"Cell {step.best} was better than cell {step.cell} by {step.cost:.1f}.",
                "reason": coach.reason(grid, step.card, game.rules, step.best),
                "board": board(_grid_of(dict(placed[: number + 1])), game.rules),
                "played": step.cell,
                "best": step.best,
            }
        )
    return {
        "total": game.score.total,
        "average": average,
        "luck": round(game.score.total - average - decisions, 1),
        "decisions": decisions,
        "expected": [found.average, *(step.expected for step in found.steps)],
        "mistakes": mistakes,
    }


def coach_move(link: Link) -> Generator[None, None, Json]:
    """The replay's next frame, with the coach making the move."""
    from .. import coach

    assert link.rules
    game = with_card_turned(Game(link.rules, link.deal, link.moves))
    assert game.card
    cell = (yield from coach.thinking(game.grid, game.card, game.rules))[0].cell
    moves = with_card_turned(game.place(cell)).moves
    return {
        **replay_frame(link._replace(moves=moves), len(moves)),
        "reason": coach.reason(game.grid, game.card, game.rules, cell),
    }


def _grid_of(placed: dict[Cell, Card]) -> Grid:
    return Grid(placed.get(cell) for cell in CELLS)
