"""Puzzles, and the player's own mistakes posed again.

The panel's arguments are the `course`, the exercise's `id`, and the `cell` that was chosen.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from poker_squares.core.cells import Cell
from poker_squares.page.exchange import Errand, Exchange, at_hand
from poker_squares.page.storage.access import PRACTICE
from poker_squares.page.storage.exercises import Exercise, course, exercise
from poker_squares.records.attempts import Attempt
from poker_squares.text.messages import _

if TYPE_CHECKING:
    from poker_squares.coach import Advice


class Solution(NamedTuple):
    exercise: Exercise
    advice: list[Advice]
    answers: tuple[str, ...]


def practise(exchange: Exchange, name: str) -> None:
    """Pose whatever is due next in a course."""
    exchange.send_on(_pose_next(name))


def answer(exchange: Exchange, cell: str) -> None:
    """The first cell chosen is the answer. Any after that only asks about the cell."""
    args = exchange.panel_args
    if "id" in args:
        exchange.adjust(cell=args.get("cell", cell), asked=cell)
        if "cell" not in args:
            exchange.send_on(_mark(args["id"], Cell(cell)))


def solution(id: str) -> Errand[Solution]:
    from poker_squares.coach import placings, thinking_over
    from poker_squares.teaching.grades import is_as_good

    found = yield from exercise(id)
    game = found.game
    advice = placings((yield from thinking_over(game)))
    costs = {one.cell: advice[0].expected - one.expected for one in advice}
    as_good = tuple(cell for cell, cost in costs.items() if is_as_good(cost, game.rules))
    return Solution(found, advice, found.answers or as_good)


def _pose_next(name: str) -> Errand[None]:
    due = (yield from course(name)).due
    exchange = yield from at_hand()
    if not exchange.state.panel:
        return  # the player has gone back to the table
    if due:
        exchange.open("exercise", course=name, id=due[0])
    else:
        exchange.open("practice")
        exchange.answer("none-due", _("That is all for now. Any that you missed will come back."))


def _mark(id: str, cell: Cell) -> Errand[None]:
    is_right = cell in (yield from solution(id)).answers
    exchange = yield from at_hand(key := PRACTICE + id)
    attempt = Attempt(is_right, exchange.now)
    earlier = Attempt.from_text(exchange.shelf.text(key) or "")
    exchange.shelf.put(key, max(attempt, earlier or attempt).to_text())
