"""Playing matches in other processes, so that all cores are used and no bot can end the run."""

import multiprocessing
import os
import sys
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from math import inf
from multiprocessing.connection import wait
from pickle import UnpicklingError
from time import monotonic

from poker_squares.core.rules import Rules
from poker_squares.errors import PokerSquaresError
from poker_squares.matches.arena.lifeline import kill_group
from poker_squares.matches.arena.worker import PREPARE_GRACE, Order, Report, serve
from poker_squares.matches.match import OUT_OF_TIME, Match, Terms
from poker_squares.matches.players import BUILT_IN

MOST_HANGS = 3
_GRACE = 0.25
"""Seconds past its time before a bot is stopped. One that answers late loses by its own clock."""
_STARTING_PYTHON = {
    "PYTHONSAFEPATH": "1",  # the current folder may hold a bot called select.py
    "PYTHONHASHSEED": "0",  # so that a bot that walks through a set plays the same again
}
_FILES_A_WORKER = 3
_FILES_BESIDES = 32
_MOST_PIPES_ON_WINDOWS = 60


@dataclass
class Batch:
    """One bot's deals under one rule set."""

    bot: str
    rules: Rules
    deals: deque[int]
    """Those not yet begun."""
    terms: Terms
    only_load: bool = False
    hangs: int = 0


def play_all(
    batches: Iterable[Batch], jobs: int | None, *, shares: bool = True
) -> Generator[tuple[Batch, Match], None, None]:
    """Yield each match once it has been played, in the order in which they end.

    A batch gets a fresh process, so two bots never share a module, and at most `jobs` processes
    are open at once. If `shares`, processes that are left over help with the batches still going.
    """
    waiting, jobs = iter(batches), min(jobs or _cores(), _most_workers())
    busy: list[_Worker] = []
    done: list[_Worker] = []
    try:
        while True:
            while len(busy) < jobs and (batch := next(waiting, None) or _longest(busy, shares)):
                busy.append(_worker_for(batch, done))
                busy[-1].start(batch)
            while done:
                done.pop().stop()
            if not busy:
                return
            for worker in _finished(busy):
                batch = worker.batch
                matches = [worker.report.match, *_forfeited_with(worker)]
                if batch.deals and not worker.pipe.closed:
                    worker.start(batch)
                elif batch.deals:
                    busy[busy.index(worker)] = fresh = _Worker()
                    fresh.start(batch)
                else:
                    busy.remove(worker)
                    done.append(worker)
                    if batch.bot not in BUILT_IN:
                        worker.stop()
                yield from ((batch, match) for match in matches)
    finally:
        for worker in (*busy, *done):
            worker.stop()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _most_workers() -> int:
    if sys.platform == "win32":
        return _MOST_PIPES_ON_WINDOWS
    import resource

    files, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return sys.maxsize if files < 0 else max(1, (files - _FILES_BESIDES) // _FILES_A_WORKER)


def _longest(busy: list["_Worker"], shares: bool) -> Batch | None:
    going = [worker.batch for worker in busy if shares and worker.batch.deals]
    return max(going, key=lambda batch: len(batch.deals), default=None)


def _worker_for(batch: Batch, done: list["_Worker"]) -> "_Worker":
    """Built-in bots leave nothing behind, so they may follow each other in one process."""
    while done:
        worker = done.pop()
        if batch.bot in BUILT_IN and not worker.pipe.closed:
            return worker
        worker.stop()
    return _Worker()


def _finished(busy: list["_Worker"]) -> list["_Worker"]:
    """Wait for a message or a deadline, and return the workers whose matches have ended."""
    soonest = min(worker.deadline for worker in busy)
    ready = wait([worker.pipe for worker in busy], min(max(0, soonest - monotonic()), 3600))
    for worker in busy:
        if worker.pipe in ready:
            worker.hear()
        elif worker.deadline < monotonic() and not worker.pipe.poll():
            worker.time_out()
    return [one for one in busy if one.report.stage in ("over", "unloaded", "unprepared")]


def _forfeited_with(worker: "_Worker") -> Iterator[Match]:
    """Yield the rest of a batch as forfeits, if its last match shows that it cannot go on."""
    batch, (last, stage, _) = worker.batch, worker.report
    cause = last.forfeit.partition(": ")[2]
    if stage == "unloaded" and not batch.terms.is_contest:
        raise PokerSquaresError(cause)
    if stage == "over":
        batch.hangs += last.terms.limit is not None and cause == last.terms.past_limit
        if batch.hangs < MOST_HANGS:
            return
        cause = f"had passed the time limit in {MOST_HANGS} games"
    while batch.deals:
        match = Match(batch.bot, batch.rules, batch.deals.popleft(), batch.terms)
        match.give_up(cause)
        match.take_out_luck()
        yield match


class _Worker:
    """The pool's end of a process, with the last report that came from it."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, far_end = context.Pipe()
        with _variables(_STARTING_PYTHON) as added:
            self._process = context.Process(target=serve, args=[far_end, added])
            self._process.start()
        far_end.close()
        self._status: int | None = None

    def start(self, batch: Batch) -> None:
        match = Match(batch.bot, batch.rules, batch.deals.popleft(), batch.terms)
        self.batch, self.report, self.deadline = batch, Report(match, "loading"), inf
        with suppress(OSError):  # `hear` will find that it has ended
            self.pipe.send(Order(match, batch.only_load))

    def hear(self) -> None:
        """Take in one message: a report, or some text that the bot printed."""
        try:
            message: Report | str = self.pipe.recv()
        except (EOFError, OSError, UnpicklingError):
            self._process.join(1)
            self.stop()
            self._fail(f"ended its process with status {self._status}")
            return
        if isinstance(message, str):
            self.report.match.keep_printed(message)
            return
        self.report = match, stage, seconds = message
        allowed = match.terms.limit if seconds is None else seconds + _GRACE
        if allowed is not None and stage == "preparing":
            allowed += 3 * PREPARE_GRACE  # it is interrupted first, and may yet play
        self.deadline = inf if allowed is None else monotonic() + allowed

    def time_out(self) -> None:
        self.stop()
        match, _, seconds = self.report
        self._fail(match.terms.past_limit if seconds is None else OUT_OF_TIME)

    def _fail(self, cause: str) -> None:
        match, stage, _ = self.report
        if stage == "loading":
            cause, self.report = f"cannot load {match.bot}: it {cause}", Report(match, "unloaded")
        elif stage == "preparing":
            cause, self.report = f"{cause} while preparing", Report(match, "unprepared")
        else:
            self.report = Report(match, "over")
        match.give_up(cause)
        match.take_out_luck()

    def stop(self) -> None:
        """End the process and all that it has started, and close its files."""
        if not self.pipe.closed:
            self.pipe.close()
            assert self._process.pid
            kill_group(self._process.pid)
            self._process.kill()
            self._process.join()
            self._status = self._process.exitcode
            self._process.close()


@contextmanager
def _variables(values: dict[str, str]) -> Iterator[list[str]]:
    """Set those environment variables that are not yet set, for a while, and give their names."""
    added = [name for name in values if name not in os.environ]
    os.environ.update({name: values[name] for name in added})
    try:
        yield added
    finally:
        for name in added:
            del os.environ[name]
