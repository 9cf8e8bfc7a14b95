"""Advice on where to put a card."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import cast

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
from .chances import win_network_for
from .network import network_for
from .position import CERTAIN, POINT, Position
from .search import SOLVED, glance, search
from .weights import weights_file, win_weights_file
from .winning import glance_for_win, is_settled, search_for_win

EFFORTS = {"quick": glance, "deep": search}
GOALS = ("points", "win")

_REMEMBERED = 128
_recent: dict[tuple[Grid, Card, Rules, int | None, str], list[Advice]] = {}
"""Deep advice, oldest first. The page thinks ahead, and the hint and the review ask again."""


class _Deferred:
    """A field that may be given a function, to be called for its value whenever it is read."""

    def __get__(self, advice: Advice | None, owner: object = None) -> float | None:
        held = vars(advice).get("_win_chance") if advice else None
        return cast("float | None", held() if callable(held) else held)

    def __set__(self, advice: Advice, chance: float | Callable[[], float] | None) -> None:
        vars(advice)["_win_chance"] = chance


@dataclass(frozen=True)
class Advice:
    """A cell for the card."""

    cell: Cell
    expected: float
    """The final total to expect, in points, if the card goes there and play for points follows."""
    win_chance: _Deferred = _Deferred()
    """The chance of reaching the mark, from 0 to 1, if it goes there and play for the win follows.

    None where there is no mark, or one that the coach was not trained for.
    """

    @property
    def move(self) -> Move:
        return placing(self.cell)

    # The chance is left out, so that `Advice(cell, expected)` is equal to the advice it names.
    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Advice):
            return NotImplemented
        return (self.cell, self.expected) == (other.cell, other.expected)

    def __hash__(self) -> int:
        return hash((self.cell, self.expected))

    def __reduce__(self) -> tuple[type[Advice], tuple[Cell, float, float | None]]:
        return type(self), (self.cell, self.expected, self.win_chance)


def coaches(rules: Rules, goal: str = "points") -> bool:
    """Whether there is a coach for this rule set and goal."""
    return bool(weights_file(rules) and (goal == "points" or win_weights_file(rules)))


def advise(
    grid: Cards,
    card: str,
    rules: Rules | str = DEFAULT_RULES,
    effort: str = "quick",
    goal: str = "points",
) -> list[Advice]:
    """Every empty cell for the card, best first.

    `effort` is "quick" or "deep". `goal` is "points", or "win" to play for the mark.
    """
    return finish(thinking(Grid(grid), Card(card), as_rules(rules), effort, goal))


def thinking(
    grid: Grid, card: Card, rules: Rules, effort: str = "deep", goal: str = "points"
) -> Work[list[Advice]]:
    """`advise`, as work that gives way."""
    check_request(rules, effort, goal)
    check_card(grid, card)
    if effort != "deep":
        return (yield from _think(grid, card, rules, effort, goal))
    key = grid, card, rules, rules.mark, goal
    advice = _recent.pop(key, None) or (yield from _think(grid, card, rules, effort, goal))
    _recent[key] = advice
    for old in list(_recent)[:-_REMEMBERED]:  # a copy, since another thread may be changing it
        _recent.pop(old, None)
    return advice.copy()


def check_request(rules: Rules, effort: str, goal: str) -> None:
    check_rules(rules)
    if not isinstance(effort, str) or effort not in EFFORTS:
        words = N_(
            "{text} is not an effort; choose from {known}",
            text=quoted(effort),
            known=", ".join(EFFORTS),
        )
        raise NotationError(words, id="not-an-effort")
    check_goal(rules, goal)


def check_goal(rules: Rules, goal: str) -> None:
    if not isinstance(goal, str) or goal not in GOALS:
        words = N_(
            "{text} is not a goal; choose from {known}", text=quoted(goal), known=", ".join(GOALS)
        )
        raise NotationError(words, id="not-a-goal")
    if coaches(rules, goal):
        return
    if rules.mark is None:
        raise IllegalMoveError(N_("{rules} has no mark to play for", rules=rules), id="no-mark")
    words = N_(
        "the coach was not trained for a mark of {mark} in {rules}; it can play for points",
        mark=rules.mark,
        rules=rules,
    )
    raise IllegalMoveError(words, id="no-coach-for-mark")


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


def _think(grid: Grid, card: Card, rules: Rules, effort: str, goal: str) -> Work[list[Advice]]:
    network = yield from network_for(rules)
    position, bit = Position.of(grid, rules), 1 << card.number
    look = EFFORTS[effort]
    chances: Sequence[float | Callable[[], float] | None]
    if not coaches(rules, "win"):
        chances = [None] * len(position.empty)
    elif goal == "points" and effort == "quick":
        chances = _deferred_chances(rules, position, bit)
    else:
        win_network = yield from win_network_for(rules)
        counts = yield from glance_for_win(win_network, position, bit)
        if goal == "win" and effort == "deep" and not is_settled(counts):
            counts = yield from search_for_win(win_network, position, bit, counts)
            if len(position.empty) > SOLVED:
                look = glance  # there is time for only one search
        chances = [count / CERTAIN for count in counts]
        yield
    values = yield from look(network, position, bit)
    advice = [
        Advice(CELLS[cell], value / POINT, chance)
        for cell, value, chance in zip(position.empty, values, chances, strict=True)
    ]
    advice.sort(key=lambda choice: -choice.expected)
    if goal == "win":
        advice.sort(key=lambda choice: -(choice.win_chance or 0))
    return advice


def _deferred_chances(rules: Rules, position: Position, card: int) -> list[Callable[[], float]]:
    """They would double the cost of quick advice for points, most of whose callers never look."""
    found: list[int] = []

    def chance(index: int) -> float:
        if not found:
            found[:] = finish(glance_for_win(finish(win_network_for(rules)), position, card))
        return found[index] / CERTAIN

    return [partial(chance, index) for index in range(len(position.empty))]
