"""Advice on where to put a card."""

from __future__ import annotations

from dataclasses import dataclass

from ..cards import Card
from ..cells import CELLS, Cell
from ..errors import IllegalMoveError, NotationError, quoted
from ..grid import Grid
from ..notation import Cards
from ..rules import DEFAULT_RULES, RULES, Rules, as_rules
from ..work import Work, finish
from .network import network_for
from .position import POINT, Position
from .search import glance, search
from .weights import weights_file

EFFORTS = {"quick": glance, "deep": search}

_REMEMBERED = 128
_recent: dict[tuple[Grid, Card, Rules], list[Advice]] = {}
"""Deep advice, oldest first. The page thinks ahead, and the hint and the review ask again."""


@dataclass(frozen=True)
class Advice:
    """A cell for the card."""

    cell: Cell
    expected: float
    """The final total to expect, in points, if the card goes there and good play follows."""


def coaches(rules: Rules) -> bool:
    """Whether there is a coach for this rule set."""
    return not rules.cards_move and weights_file(rules).is_file()


def advise(
    grid: Cards, card: str, rules: Rules | str = DEFAULT_RULES, effort: str = "quick"
) -> list[Advice]:
    """Every empty cell for the card, best first. `effort` is "quick" or "deep"."""
    return finish(thinking(Grid(grid), Card(card), as_rules(rules), effort))


def thinking(grid: Grid, card: Card, rules: Rules, effort: str = "deep") -> Work[list[Advice]]:
    """`advise`, as work that gives way."""
    check_position(grid, card, rules)
    if not isinstance(effort, str) or effort not in EFFORTS:
        raise NotationError(f"{quoted(effort)} is not an effort; choose from {', '.join(EFFORTS)}")
    if effort != "deep":
        return (yield from _think(grid, card, rules, effort))
    key = grid, card, rules
    advice = _recent.pop(key, None) or (yield from _think(grid, card, rules, effort))
    _recent[key] = advice
    if len(_recent) > _REMEMBERED:
        del _recent[next(iter(_recent))]
    return advice.copy()


def check_rules(rules: Rules) -> None:
    if not coaches(rules):
        cause = ", where placed cards can move" if rules.cards_move else ""
        known = ", ".join(name for name, other in RULES.items() if coaches(other))
        raise IllegalMoveError(f"there is no coach for {rules}{cause}; choose from {known}")


def check_position(grid: Grid, card: Card, rules: Rules) -> None:
    check_rules(rules)
    for cell, held in zip(CELLS, grid, strict=True):
        if held == card:
            raise IllegalMoveError(f"{card} cannot be the card to place; it is already on {cell}")
    if grid.is_full:
        raise IllegalMoveError(f"the grid is full; there is no cell for {card}")


def _think(grid: Grid, card: Card, rules: Rules, effort: str) -> Work[list[Advice]]:
    network = yield from network_for(rules)
    position = Position.of(grid, rules)
    values = yield from EFFORTS[effort](network, position, 1 << card.number)
    advice = [
        Advice(CELLS[cell], value / POINT)
        for cell, value in zip(position.empty, values, strict=True)
    ]
    return sorted(advice, key=lambda choice: -choice.expected)
