"""Playing matches in other processes, so that all cores are used and no bot can end the run."""

import multiprocessing
import os
import signal
import sys
from collections import Counter, defaultdict
from collections.abc import Generator, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain
from math import inf
from multiprocessing.connection import Connection, wait
from time import monotonic
from typing import Literal, NamedTuple

from poker_squares.bots.arena.lifeline import end_with_parent, kill_group
from poker_squares.bots.arena.match import OUT_OF_TIME, Match
from poker_squares.bots.loading import Bot, LoadError, described, find_bot, traced
from poker_squares.core.rules import Rules
from poker_squares.errors import PokerSquaresError

_SAFE_PATH = "PYTHONSAFEPATH"
_GRACE = 0.25
"""Seconds past its time before a bot is stopped. One that answers late loses by its own clock."""
MOST_HANGS = 3


class _Report(NamedTuple):
    """A worker sends one before each call to its bot, in case that is the last thing it does."""

    match: Match
    stage: Literal["loading", "preparing", "playing", "adding-up", "over", "unready"]
    seconds: float | None = None
    """What the contest allows for the call."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_all(matches: Iterable[Match], jobs: int) -> Generator[Match, None, None]:
    """Each match once it has been played, in the order in which they end.

    A process serves one bot only, so two bots never share a module, whatever their files' names.
    """
    waiting = iter(matches)
    busy: dict[object, _Worker] = {}
    idle: defaultdict[str, list[_Worker]] = defaultdict(list)
    unready: dict[tuple[str, Rules], str] = {}
    hangs: Counter[tuple[str, Rules]] = Counter()
    try:
        while True:
            while len(busy) < jobs and (match := next(waiting, None)):
                if cause := unready.get((match.bot, match.rules)):
                    match.give_up(cause)
                    match.take_out_luck()
                    yield match
                    continue
                worker = idle[match.bot].pop() if idle[match.bot] else _Worker()
                busy[worker.pipe] = worker
                worker.start(match)
            if not busy:
                return
            soonest = min(worker.deadline for worker in busy.values())
            pipes = [worker.pipe for worker in busy.values()]
            ready = wait(pipes, min(max(0, soonest - monotonic()), 3600))
            for worker in list(busy.values()):
                if worker.pipe in ready:
                    worker.hear()
                elif worker.deadline < monotonic() and not worker.pipe.poll():
                    worker.time_out()
                match, stage, _ = worker.report
                if stage not in ("over", "unready"):
                    continue
                key = match.bot, match.rules
                hangs[key] += worker.has_hung
                if stage == "unready":
                    unready[key] = match.forfeit.partition(": ")[2]
                elif hangs[key] >= MOST_HANGS:
                    unready[key] = f"had passed the time limit in {MOST_HANGS} games"
                del busy[worker.pipe]
                if not worker.pipe.closed:
                    idle[match.bot].append(worker)
                yield match
    finally:
        for worker in chain(busy.values(), *idle.values()):
            worker.stop()


class _Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=[far_end, _SAFE_PATH in os.environ])
        with _safe_path():
            self._process.start()
        far_end.close()

    def start(self, match: Match) -> None:
        self.report, self.deadline, self.has_hung = _Report(match, "loading"), inf, False
        with suppress(OSError):  # `hear` will find that it has ended
            self.pipe.send(match)

    def hear(self) -> None:
        """Take in one message."""
        try:
            message: _Report | PokerSquaresError = self.pipe.recv()
        except (EOFError, OSError):
            self._process.join(1)
            self.stop()
            return self._fail(f"ended its process with status {self._process.exitcode}")
        if isinstance(message, PokerSquaresError):
            raise message
        self.report = match, stage, seconds = message
        # The limit is for a bot that has no other.
        allowed = match.terms.limit if seconds is None else seconds + _GRACE
        self.deadline = inf if allowed is None or stage == "adding-up" else monotonic() + allowed
        return None

    def time_out(self) -> None:
        self.stop()
        match, _, seconds = self.report
        self.has_hung = seconds is None
        self._fail(
            f"passed the time limit of {match.terms.limit:g} s" if self.has_hung else OUT_OF_TIME
        )

    def _fail(self, cause: str) -> None:
        match, stage, _ = self.report
        if stage == "loading" and not match.terms.is_contest:
            raise PokerSquaresError(f"cannot load {match.bot}: it {cause}")
        is_early = stage in ("loading", "preparing")
        match.give_up(f"{cause} while {stage}" if is_early else cause)
        match.take_out_luck()
        self.report = _Report(match, "unready" if is_early else "over")

    def stop(self) -> None:
        self.pipe.close()
        assert self._process.pid
        kill_group(self._process.pid)
        self._process.kill()
        self._process.join()


@contextmanager
def _safe_path() -> Iterator[None]:
    """Start Python without the current folder on its path, where a bot may be called select.py."""
    added = _SAFE_PATH not in os.environ
    os.environ.setdefault(_SAFE_PATH, "1")
    try:
        yield
    finally:
        if added:
            del os.environ[_SAFE_PATH]


def _serve(pipe: Connection, keep_safe_path: bool) -> None:
    end_with_parent()
    if not keep_safe_path:
        del os.environ[_SAFE_PATH]
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent stops its workers
    os.dup2(2, 1)  # what a bot prints must stay out of the results
    sys.stdout = sys.stderr
    host = _Host(pipe)
    with suppress(EOFError, ConnectionError):
        while True:
            try:
                host.play(pipe.recv())
            except PokerSquaresError as error:
                pipe.send(error)


class _Host:
    """The worker's end: it keeps one bot, prepared for the rules that it last played."""

    def __init__(self, pipe: Connection) -> None:
        self._pipe = pipe
        self._bot: Bot | None = None
        self._rules: Rules | None = None

    def play(self, match: Match) -> None:
        if bot := self._ready(match):
            match.play(bot, lambda left: self._pipe.send(_Report(match, "playing", left)))
        self._pipe.send(_Report(match, "adding-up"))
        match.take_out_luck()
        self._pipe.send(_Report(match, "over" if bot else "unready"))

    def _ready(self, match: Match) -> Bot | None:
        if not self._bot:
            self._pipe.send(_Report(match, "loading"))
            try:
                self._bot = find_bot(match.bot, match.terms.goal)
            except LoadError as error:
                if not match.terms.is_contest:
                    raise
                match.trace = "".join(getattr(error, "__notes__", ()))
                match.give_up(str(error))
                return None
        if self._rules != match.rules:
            seconds, self._rules, start = match.terms.prepare, None, monotonic()
            self._pipe.send(_Report(match, "preparing", seconds))
            try:
                self._bot.prepare(match.rules, match.terms.limit if seconds is None else seconds)
            except BaseException as error:
                match.trace = traced(error)
                match.give_up(f"raised {described(error)} while preparing")
                return None
            if seconds is not None and monotonic() - start > seconds:
                match.give_up(f"{OUT_OF_TIME} while preparing")
                return None
            self._rules = match.rules
        return self._bot
