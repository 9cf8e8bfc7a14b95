"""Puzzles, and the player's own mistakes posed again.

The panel's arguments are the `course`, the exercise's `id`, the move that was given as the
`answer`, the one last `asked` about, and the reserve whose card is `lifted`.
"""

from __future__ import annotations

from poker_squares.core.moves import TAKINGS, Move
from poker_squares.page.actions.play import check_lift, reserved_card_refusal
from poker_squares.page.exchange import Exchange, load_keys
from poker_squares.page.queries.exercises import course, exercise, solution
from poker_squares.page.state.task import TaskSteps
from poker_squares.page.storage.access import PRACTICE
from poker_squares.page.wording.dates import comes_back
from poker_squares.records.attempts import Attempt
from poker_squares.text.messages import _


def practise(exchange: Exchange, name: str) -> None:
    """Pose whatever is due next in a course."""
    exchange.start_task(_pose_next(name))


def answer(exchange: Exchange, cell: str = "", move: str = "", reserve: str = "") -> None:
    """Choose a `cell`, set the card aside by a `move`, or pick up a `reserve`'s top card.

    The first move chosen is the answer. Any after that only asks about the move.
    """
    if id := exchange.panel_args.get("id"):
        exchange.start_task(_lift(id, reserve) if reserve else _choose(id, Move(cell or move)))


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


def _lift(id: str, reserve: str) -> TaskSteps[None]:
    check_lift((yield from exercise(id)).game, int(reserve))
    exchange = yield from load_keys()
    if (args := exchange.panel_args).get("id") == id:
        exchange.adjust(lifted="" if args.get("lifted") == reserve else reserve)


def _choose(id: str, move: Move) -> TaskSteps[None]:
    game = (yield from exercise(id)).game
    exchange = yield from load_keys()
    if (args := exchange.panel_args).get("id") != id:
        return  # the player has moved on
    if lifted := args.get("lifted"):
        if not move.target:
            raise reserved_card_refusal()
        move = TAKINGS[int(lifted)][move.target.number]
    game.play(move)  # which refuses one that is not allowed
    exchange.adjust(answer=args.get("answer", move), asked=move)
    if "answer" not in args:
        yield from _mark(id, move)


def _mark(id: str, move: Move) -> TaskSteps[None]:
    is_right = move in (yield from solution(id)).answers
    exchange = yield from load_keys(key := PRACTICE + id)
    attempt = Attempt(is_right, exchange.now)
    earlier = Attempt.from_text(exchange.storage.text(key) or "")
    exchange.storage.put(key, max(attempt, earlier or attempt).to_text())
