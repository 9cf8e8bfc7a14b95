"""Advice on where to put a card."""

from __future__ import annotations

from dataclasses import dataclass

from ..cards import Card
from ..cells import CELLS, Cell
from ..errors import IllegalMoveError, NotationError, quoted
from ..game import check_card
from ..grid import Grid
from ..moves import Move, placing
from ..notation import Cards
from ..rules import DEFAULT_RULES, RULES, Rules, as_rules
from ..words import N_
from ..work import Work, finish
from .network import network_for
from .position import POINT, Position
from .search import glance, search
from .weights import trained_as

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

    @property
    def move(self) -> Move:
        return placing(self.cell)


def coaches(rules: Rules) -> bool:
    """Whether there is a coach for this rule set."""
    return trained_as(rules) is not None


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
    for old in list(_recent)[:-_REMEMBERED]:  # a copy, since another thread may be changing it
        _recent.pop(old, None)
    return advice.copy()


def check_rules(rules: Rules) -> None:
    if coaches(rules):
        return
    known = ", ".join(name for name, other in RULES.items() if coaches(other))
    if rules.cards_move:
        words = N_(
            "there is no coach for {rules}, where placed cards can move; choose from {known}",
            rules=rules,
            known=known,
        )
    else:
        words = N_(
            "there is no coach for the points of {rules}; it knows only those of {known}",
            rules=rules,
            known=known,
        )
    raise IllegalMoveError(words, id="no-coach")


def check_position(grid: Grid, card: Card, rules: Rules) -> None:
    check_rules(rules)
    check_card(grid, card)


def _think(grid: Grid, card: Card, rules: Rules, effort: str) -> Work[list[Advice]]:
    network = yield from network_for(rules)
    position = Position.of(grid, rules)
    values = yield from EFFORTS[effort](network, position, 1 << card.number)
    advice = [
        Advice(CELLS[cell], value / POINT)
        for cell, value in zip(position.empty, values, strict=True)
    ]
    return sorted(advice, key=lambda choice: -choice.expected)
