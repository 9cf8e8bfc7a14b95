"""Advice on what to do with a card."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import cast

from poker_squares.coach.network.bitboard import CERTAIN, POINT, Position
from poker_squares.coach.network.selection import remember
from poker_squares.coach.search.expectimax import SOLVED, deep_values, quick_values
from poker_squares.coach.search.for_win import is_settled
from poker_squares.coach.search.moves import move_chances, move_values
from poker_squares.core.cards import Card
from poker_squares.core.cells import Cell
from poker_squares.core.grid import Grid
from poker_squares.core.moves import Move, placing
from poker_squares.core.notation import Cards
from poker_squares.core.position import Aside, check_card
from poker_squares.core.rules import DEFAULT_RULES, RULES, Rules, as_rules
from poker_squares.errors import IllegalMoveError, NotationError, quoted
from poker_squares.steps import Steps, finish
from poker_squares.text.messages import N_

EFFORTS = {"quick": quick_values, "deep": deep_values}
"""How each effort values the cells. A test may make "deep" the same as "quick", to be short."""
GOALS = ("points", "win")

_REMEMBERED = 128
_recent: dict[tuple[Grid, Card, Rules, int | None, str, Aside], list[Choice]] = {}
"""Deep advice, oldest first. The page thinks ahead, and the hint and the review ask again."""


class _Deferred:
    """A field that may be given a function, to be called for its value whenever it is read."""

    def __get__(self, advice: object, owner: object = None) -> float | None:
        held = vars(advice).get("win_chance") if advice else None
        return cast("float | None", held() if callable(held) else held)

    def __set__(self, advice: object, chance: float | Callable[[], float] | None) -> None:
        vars(advice)["win_chance"] = chance


@dataclass(frozen=True)
class Advice:
    """A cell for the card."""

    cell: Cell
    expected: float
    """The final total to expect, in points, if the card goes there and play for points follows."""
    win_chance: _Deferred = _Deferred()
    """The chance of reaching the mark, from 0 to 1, if it goes there and play for the win follows.

    None where there is no mark. Under most house rules it is rough, and serves to rank the moves.
    """

    @property
    def move(self) -> Move:
        return placing(self.cell)

    def __reduce__(self) -> tuple[type[Advice], tuple[Cell, float, float | None]]:
        return type(self), (self.cell, self.expected, self.win_chance)


@dataclass(frozen=True)
class SpareAdvice:
    """A move that uses a discard or a reserve."""

    move: Move
    expected: float
    win_chance: _Deferred = _Deferred()

    @property
    def cell(self) -> Cell | None:
        """Where a reserve's card would go."""
        return self.move.target

    def __reduce__(self) -> tuple[type[SpareAdvice], tuple[Move, float, float | None]]:
        return type(self), (self.move, self.expected, self.win_chance)


Choice = Advice | SpareAdvice


def placings(choices: Sequence[Choice]) -> list[Advice]:
    return [choice for choice in choices if isinstance(choice, Advice)]


def win_ranks(choices: Sequence[Choice]) -> dict[Move, int]:
    """Each move's place by its chance of a win, from 1. Moves of equal chance share a place."""
    chances = sorted({choice.win_chance or 0 for choice in choices}, reverse=True)
    return {choice.move: chances.index(choice.win_chance or 0) + 1 for choice in choices}


def coaches(rules: Rules, goal: str = "points", mark: int | None = None) -> bool:
    """Whether the coach can play these rules for this goal, given any `mark` to play for."""
    has_mark = mark is not None or rules.mark is not None
    return not rules.cards_move and (goal == "points" or has_mark)


def advise(
    grid: Cards,
    card: str,
    rules: Rules | str = DEFAULT_RULES,
    effort: str = "quick",
    goal: str = "points",
) -> list[Advice]:
    """Every cell that the card may go to, best first.

    `effort` is "quick" or "deep". `goal` is "points", or "win" to play for the mark.
    """
    return placings(finish(rank_moves(Grid(grid), Card(card), as_rules(rules), effort, goal)))


def rank_moves(
    grid: Grid,
    card: Card,
    rules: Rules,
    effort: str = "deep",
    goal: str = "points",
    aside: Aside | None = None,
) -> Steps[list[Choice]]:
    """Every legal move, best first, as work that gives way."""
    check_request(rules, effort, goal)
    check_card(grid, card)
    aside = aside or Aside.nothing(rules)
    work = _rank(Position.of(grid, rules, aside), 1 << card.number, rules, effort, goal)
    if EFFORTS[effort] is quick_values:
        return (yield from work)
    key = grid, card, rules, rules.mark, goal, aside
    advice = _recent.pop(key, None) or (yield from work)
    remember(_recent, key, advice, _REMEMBERED)
    return advice.copy()


def forget_advice() -> None:
    """Drop the deep advice that is remembered, so that it is worked out again."""
    _recent.clear()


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
    if goal == "win" and rules.mark is None:
        raise IllegalMoveError(N_("{rules} has no mark to play for", rules=rules), id="no-mark")


def check_rules(rules: Rules) -> None:
    if not coaches(rules):
        words = N_(
            "there is no coach for {rules}, where placed cards can move; choose from {known}",
            rules=rules,
            known=", ".join(name for name, other in RULES.items() if coaches(other)),
        )
        raise IllegalMoveError(words, id="no-coach")


def _rank(
    position: Position, card: int, rules: Rules, effort: str, goal: str
) -> Steps[list[Choice]]:
    is_deep = EFFORTS[effort] is deep_values
    chances: Mapping[Move, float | Callable[[], float]] = {}
    if rules.mark is not None and (is_deep or goal == "win"):
        counts = yield from move_chances(rules, position, card, is_deep and goal == "win")
        chances = {move: count / CERTAIN for move, count in counts.items()}
        is_exact = len(position.empty) <= SOLVED and not position.has_spares
        if goal == "win" and not is_exact and not is_settled(counts.values()):
            is_deep = False  # there is time for only one search
        yield
    values = yield from move_values(rules, position, card, is_deep)
    if rules.mark is not None and not chances:
        chances = _deferred_chances(rules, position, card, values)
    advice: list[Choice] = []
    for move, value in values.items():
        total, chance = (value + position.layout.floor) / POINT, chances.get(move)
        if move.target and move.kind == "place":
            advice.append(Advice(move.target, total, chance))
        else:
            advice.append(SpareAdvice(move, total, chance))
    if goal == "win":
        advice.sort(key=lambda choice: -(choice.win_chance or 0))
    return advice


def _deferred_chances(
    rules: Rules, position: Position, card: int, moves: Iterable[Move]
) -> dict[Move, Callable[[], float]]:
    """Chances that are worked out when read, since they double the cost of quick advice."""
    found: dict[Move, int] = {}

    def chance(move: Move) -> float:
        if not found:
            found.update(finish(move_chances(rules, position, card, False)))
        return found[move] / CERTAIN

    return {move: partial(chance, move) for move in moves}
