"""Puzzles, and the player's own mistakes posed again.

The panel's arguments are the `course`, the exercise's `id`, and the `cell` that was chosen.
"""

from __future__ import annotations

from poker_squares.core.cells import Cell
from poker_squares.page.exchange import Exchange, load_keys
from poker_squares.page.queries.exercises import course, solution
from poker_squares.page.state.task import TaskSteps
from poker_squares.page.storage.access import PRACTICE
from poker_squares.page.wording.dates import comes_back
from poker_squares.records.attempts import Attempt
from poker_squares.text.messages import _


def practise(exchange: Exchange, name: str) -> None:
    """Pose whatever is due next in a course."""
    exchange.start_task(_pose_next(name))


def answer(exchange: Exchange, cell: str) -> None:
    """The first cell chosen is the answer. Any after that only asks about the cell."""
    args = exchange.panel_args
    if "id" in args:
        exchange.adjust(cell=args.get("cell", cell), asked=cell)
        if "cell" not in args:
            exchange.start_task(_mark(args["id"], Cell(cell)))


def _pose_next(name: str) -> TaskSteps[None]:
    found = yield from course(name)
    exchange = yield from load_keys()
    due, minutes = found.due(exchange.now), found.minutes_to_wait(exchange.now)
    if not exchange.state.panel:
        return  # the player has gone back to the table
    if due:
        exchange.open("exercise", course=name, id=due[0])
    else:
        exchange.open("practice")
        said = [_("That is all for now."), comes_back(minutes) if minutes else ""]
        exchange.tell("none-due", " ".join(said).strip())


def _mark(id: str, cell: Cell) -> TaskSteps[None]:
    is_right = cell in (yield from solution(id)).answers
    exchange = yield from load_keys(key := PRACTICE + id)
    attempt = Attempt(is_right, exchange.now)
    earlier = Attempt.from_text(exchange.storage.text(key) or "")
    exchange.storage.put(key, max(attempt, earlier or attempt).to_text())
