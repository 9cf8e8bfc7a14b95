"""Which long work is done next, and when."""

from typing import Any

from poker_squares.errors import PokerSquaresError
from poker_squares.page.exchange import Exchange
from poker_squares.page.tasks.task import Job

_SIDE_PAUSE_MS = 50
# Thinking ahead waits until a card has come to rest, and a fast typist never queues behind it.
_PAUSE_MS = 200


def work(exchange: Exchange) -> None:
    """One slice of whatever most needs doing."""
    state = exchange.state
    if _is_side_stale(exchange):
        state.side = None
        return
    job = _awaited(exchange) or _ahead(exchange)
    if not job:
        return
    if job.need:
        exchange.shelf.load(*job.need.names)
    progress, table, panel = job.progress, state.table, state.panel
    try:
        job.step(exchange)
    except PokerSquaresError as error:
        exchange.refuse(error)
    state.errands = tuple(errand for errand in state.errands if not errand.is_done)
    state.chores = tuple(chore for chore in state.chores if not chore.is_done)
    has_advanced = bool(panel and job is panel.awaited.job and job.progress != progress)
    has_changed = state.table is not table or state.panel is not panel or exchange.shelf.unread
    exchange.must_draw = job.is_done or has_advanced or bool(has_changed)


def beat(exchange: Exchange, token: str) -> None:
    """A pause has ended. What it was for may have been stopped since."""
    due = exchange.state.beat
    exchange.must_draw = bool(due and due.token == token)
    if due and exchange.must_draw:
        exchange.state.beat = None
        due.step(exchange)


def tick(exchange: Exchange) -> None:
    """Time has passed, and drawing the screen again shows the day as it now is."""


def plan(exchange: Exchange, *, is_working: bool) -> None:
    if _awaited(exchange):
        exchange.reply["work_in"] = 0
    elif _is_side_stale(exchange):
        exchange.reply["work_in"] = _SIDE_PAUSE_MS
    elif _ahead(exchange):
        exchange.reply["work_in"] = 0 if is_working or exchange.game.is_over else _PAUSE_MS


def _is_side_stale(exchange: Exchange) -> bool:
    return bool(exchange.state.side and exchange.state.side[0] is not exchange.game)


def _awaited(exchange: Exchange) -> Job[Any] | None:
    """Work that the player is waiting for."""
    state, game = exchange.state, exchange.game
    hint = state.analysis.advice_job(game, exchange.goal) if state.table.wants_hint else None
    return _first_unfinished(*state.errands, state.panel and state.panel.awaited.job, hint)


def _ahead(exchange: Exchange) -> Job[Any] | None:
    """Work that the player may soon want. The coach does not stir until the player has."""
    record, game, analysis = exchange.table.record, exchange.game, exchange.state.analysis
    jobs: list[Job[Any] | None] = []
    if record.is_begun:
        jobs = [analysis.advice_job(game), *analysis.owed_jobs(record)]
        if not game.is_over:
            jobs += [analysis.hindsight_job(game), analysis.advice_job(game, exchange.goal)]
    return _first_unfinished(*jobs, analysis.best_job(game), *exchange.state.chores)


def _first_unfinished(*jobs: Job[Any] | None) -> Job[Any] | None:
    return next((job for job in jobs if job and not job.is_done), None)
