"""Advice on what to do with a card."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Generic, TypeVar, cast

from poker_squares.coach.network.bitboard import CERTAIN, POINT, Bitboard
from poker_squares.coach.network.selection import remember
from poker_squares.coach.search.expectimax import SOLVED, deep_values, quick_values
from poker_squares.coach.search.for_win import is_settled
from poker_squares.coach.search.moves import move_chances, move_values
from poker_squares.core.cards import Card
from poker_squares.core.cells import Cell
from poker_squares.core.grid import Grid
from poker_squares.core.moves import Move, as_move
from poker_squares.core.notation import Cards
from poker_squares.core.position import Aside, check_card
from poker_squares.core.rules import DEFAULT_RULES, RULES, Rules, as_rules
from poker_squares.errors import IllegalMoveError, NotationError, quoted
from poker_squares.steps import Steps, finish
from poker_squares.text.messages import N_

EFFORTS = {"quick": quick_values, "deep": deep_values}
"""How each effort values the cells. A test may make "deep" the same as "quick", to be short."""
GOALS = ("points", "win")

_T = TypeVar("_T")
_REMEMBERED = 128
_recent: dict[tuple[Grid, Card, Rules, int | None, str, Aside], list[Advice]] = {}
"""Deep advice, oldest first. The page thinks ahead, and the hint and the review ask again."""


class _Deferred(Generic[_T]):
    """A field that may be given a function, to be called for its value whenever it is read."""

    def __set_name__(self, owner: object, name: str) -> None:
        self._name = name

    def __get__(self, advice: object, owner: object = None) -> _T:
        held = vars(advice)[self._name] if advice else None
        return cast("_T", held() if callable(held) else held)

    def __set__(self, advice: object, value: _T | Callable[[], _T]) -> None:
        vars(advice)[self._name] = value


@dataclass(frozen=True)
class Advice:
    """A move, and what the coach expects of it."""

    move: Move
    cell: Cell | None = field(init=False)
    """Where the move puts a card. None if it turns one or sets one aside."""
    expected: _Deferred[float] = _Deferred()
    """The final total to expect, in points, if play for points follows."""
    win_chance: _Deferred[float | None] = _Deferred()
    """The chance of reaching the mark, from 0 to 1, if play for the win follows.

    None where there is no mark. Under most house rules it is rough, and serves to rank the moves.
    """

    def __post_init__(self) -> None:
        move = as_move(self.move)  # a cell stands for placing the card there
        vars(self).update(move=move, cell=move.target)

    def __reduce__(self) -> tuple[type[Advice], tuple[Move, float, float | None]]:
        return type(self), (self.move, self.expected, self.win_chance)


def win_ranks(choices: Sequence[Advice]) -> dict[Move, int]:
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
    ranked = finish(rank_moves(Grid(grid), Card(card), as_rules(rules), effort, goal))
    return [choice for choice in ranked if choice.move.kind == "place"]


def rank_moves(
    grid: Grid,
    card: Card,
    rules: Rules,
    effort: str = "deep",
    goal: str = "points",
    aside: Aside | None = None,
) -> Steps[list[Advice]]:
    """Every legal move, best first, as work that gives way."""
    check_request(rules, effort, goal)
    check_card(grid, card)
    aside = aside or Aside.nothing(rules)
    work = _rank(Bitboard.of(grid, rules, aside), 1 << card.number, rules, effort, goal)
    if EFFORTS[effort] is quick_values:
        return (yield from work)
    key = grid, card, rules, rules.mark, goal, aside
    advice = _recent.pop(key, None) or (yield from work)
    remember(_recent, key, advice, _REMEMBERED)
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
    position: Bitboard, card: int, rules: Rules, effort: str, goal: str
) -> Steps[list[Advice]]:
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
    advice = [
        Advice(move, (value + position.layout.floor) / POINT, chances.get(move))
        for move, value in values.items()
    ]
    if goal == "win":
        advice.sort(key=lambda choice: -(choice.win_chance or 0))
    return advice


def _deferred_chances(
    rules: Rules, position: Bitboard, card: int, moves: Iterable[Move]
) -> dict[Move, Callable[[], float]]:
    """Chances that are worked out when read, since they double the cost of quick advice."""
    found: dict[Move, int] = {}

    def chance(move: Move) -> float:
        if not found:
            found.update(finish(move_chances(rules, position, card, False)))
        return found[move] / CERTAIN

    return {move: partial(chance, move) for move in moves}
