"""Answering the positions of a lesson, and others.

The panel's arguments are the `course`, which is a lesson's id or `MORE`; the ids of the `run` of
positions, and this one's `id`; the move that was given as the `answer`, the one last `asked` about,
and the reserve whose card is `lifted`.
"""

from __future__ import annotations

from poker_squares.core.moves import TAKINGS, Move
from poker_squares.core.rules import Rules, as_rules
from poker_squares.page.actions.play import check_lift, reserved_card_refusal
from poker_squares.page.actions.switching import new_table, random_game, switch_to
from poker_squares.page.exchange import Exchange, load_keys
from poker_squares.page.queries.exercises import (
    INSTEAD,
    MORE,
    RUN,
    exercise,
    lesson_run,
    more,
    solution,
)
from poker_squares.page.state.task import TaskSteps
from poker_squares.page.storage import PRACTICE
from poker_squares.records.attempts import Attempt
from poker_squares.text.messages import _


def practise(exchange: Exchange, name: str, rules: str = "", points: str = "british") -> None:
    """Begin a lesson's positions, or the next few that are due."""
    exchange.start_task(_begin(name, as_rules(rules or exchange.game.rules), points))


def play_lesson(exchange: Exchange, id: str) -> None:
    """Begin the game that ends a lesson."""
    from poker_squares.teaching.course import LESSONS

    game = random_game(LESSONS[id].rules, exchange)
    switch_to(exchange, new_table(game, exchange).against(LESSONS[id].opponent))


def answer(exchange: Exchange, cell: str = "", move: str = "", reserve: str = "") -> None:
    """Choose a `cell`, set the card aside by a `move`, or pick up a `reserve`'s top card.

    The first move chosen is the answer. Any after that only asks about the move.
    """
    if id := exchange.panel_args.get("id"):
        exchange.start_task(_lift(id, reserve) if reserve else _choose(id, Move(cell or move)))


def _begin(name: str, rules: Rules, points: str) -> TaskSteps[None]:
    from poker_squares.teaching.course import LESSONS

    exchange = yield from load_keys()
    asked_in = exchange.state.panel and exchange.state.panel.opened
    if name == MORE:
        run = (yield from more(points)).due(exchange.now)[:RUN]
    else:
        run = yield from lesson_run(LESSONS[name], rules)
    exchange = yield from load_keys()
    if not exchange.state.panel or exchange.state.panel.opened != asked_in:
        return  # the player has moved on
    if run:
        exchange.open("exercise", course=name, id=run[0], run=" ".join(run))
    else:
        exchange.tell("none-due", _("That is all for now."))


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
    keys = [PRACTICE + position for position in id.split(INSTEAD)]
    exchange = yield from load_keys(*keys)
    attempt = Attempt(is_right, exchange.now)
    # A position that was stood in for is done with, but it is not the one to come back.
    for key in keys if is_right else keys[:1]:
        earlier = Attempt.from_text(exchange.storage.text(key) or "")
        exchange.storage.put(key, max(attempt, earlier or attempt).to_text())
