"""Which task gets the next slice of time, and when the page should ask for it."""

from operator import is_not
from typing import Any

from poker_squares import installation
from poker_squares.errors import PokerSquaresError
from poker_squares.page.exchange import Exchange
from poker_squares.page.state.task import Task
from poker_squares.text.messages import _
from poker_squares.ui.notices import Notice

_WAITING = "installing"
_SIDE_PAUSE_MS = 50
# Thinking ahead waits until a card has come to rest, and a fast typist never queues behind it.
_PAUSE_MS = 200


def work(exchange: Exchange) -> None:
    """Do one slice of the most urgent task."""
    state = exchange.state
    if _is_side_stale(exchange):
        state.side = None
        return
    task = _foreground(exchange) or _background(exchange)
    if not (task and installation.is_complete):  # a task that lacked a file could not go on
        return
    if task.need:
        exchange.storage.load(*task.need.names)
    progress, shown = task.progress, (state.table, state.panel, state.notice)
    panel = state.panel
    try:
        task.step(exchange)
    except PokerSquaresError as error:
        exchange.refuse(error)
    state.foreground = tuple(other for other in state.foreground if not other.is_done)
    state.background = tuple(other for other in state.background if not other.is_done)
    has_advanced = bool(panel and task is panel.query.task and task.progress != progress)
    has_changed = any(map(is_not, shown, (state.table, state.panel, state.notice)))
    exchange.must_draw = (
        task.is_done or has_advanced or has_changed or bool(exchange.storage.unread)
    )


def tick(exchange: Exchange) -> None:
    """Do nothing. The screen is drawn again, with the time as it now is."""


def wait(exchange: Exchange) -> None:
    """Say why nothing happens yet."""
    exchange.tell(_WAITING, _("The rest of the game is still loading…"))


def installed(exchange: Exchange, trouble: str = "") -> None:
    """Take the news that the wheel is there, or that it has failed to come for now."""
    if exchange.state.notice.id == _WAITING:
        exchange.state.notice = Notice(trouble, _WAITING, True) if trouble else Notice()


def is_held_up(exchange: Exchange) -> bool:
    """Whether the player waits for a task, and that for the wheel."""
    return not installation.is_complete and bool(_foreground(exchange))


def plan(exchange: Exchange, *, is_working: bool) -> None:
    """Tell the page when to ask for the next slice, if any task is unfinished."""
    if installation.is_complete and _foreground(exchange):
        exchange.reply["work_in"] = 0
    elif _is_side_stale(exchange):
        exchange.reply["work_in"] = _SIDE_PAUSE_MS
    elif installation.is_complete and _background(exchange):
        exchange.reply["work_in"] = 0 if is_working or exchange.game.is_over else _PAUSE_MS


def _is_side_stale(exchange: Exchange) -> bool:
    return bool(exchange.state.side and exchange.state.side[0] is not exchange.game)


def _foreground(exchange: Exchange) -> Task[Any] | None:
    """The first task that the player is waiting for."""
    state, game = exchange.state, exchange.game
    hint = state.analysis.advice_task(game, exchange.aim) if state.table.shows_advice else None
    record = state.table.record
    opponent = state.analysis.opponent_task(record) if record.is_begun else None
    return _first_unfinished(
        *state.foreground, state.panel and state.panel.query.task, opponent, hint
    )


def _background(exchange: Exchange) -> Task[Any] | None:
    """The first task whose result may soon be wanted. The coach waits for the first move."""
    record, game, analysis = exchange.table.record, exchange.game, exchange.state.analysis
    tasks: list[Task[Any] | None] = [analysis.opponent_task(record)]
    if record.is_begun:
        tasks = [analysis.advice_task(game), *analysis.missing_tasks(record)]
        if not game.is_over:
            tasks += [analysis.hindsight_task(game), analysis.advice_task(game, exchange.aim)]
    tasks += [query.task for query in exchange.state.lookups.values()]
    return _first_unfinished(*tasks, analysis.best_task(game), *exchange.state.background)


def _first_unfinished(*tasks: Task[Any] | None) -> Task[Any] | None:
    return next((task for task in tasks if task and not task.is_done), None)
