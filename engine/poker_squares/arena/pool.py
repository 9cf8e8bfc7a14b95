"""Playing matches in other processes, so that all cores are used and no bot can end the run."""

import multiprocessing
import os
import signal
import sys
from collections import defaultdict
from collections.abc import Generator, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from itertools import chain
from multiprocessing.connection import Connection, wait

from ..errors import PokerSquaresError
from .bots import find_bot
from .lifeline import end_with_parent, kill_group
from .match import Match

_SAFE_PATH = "PYTHONSAFEPATH"


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_all(matches: Iterable[Match], jobs: int) -> Generator[Match, None, None]:
    """Each match once it has been played, in the order in which they end.

    A process serves one bot only, so two bots never share a module, whatever their files' names.
    """
    waiting = iter(matches)
    busy: dict[object, _Worker] = {}
    idle: defaultdict[str, list[_Worker]] = defaultdict(list)
    try:
        while True:
            while len(busy) < jobs and (match := next(waiting, None)):
                worker = idle[match.bot].pop() if idle[match.bot] else _Worker()
                busy[worker.pipe] = worker
                worker.start(match)
            if not busy:
                return
            for pipe in wait([worker.pipe for worker in busy.values()]):
                if match := busy[pipe].hear():
                    worker = busy.pop(pipe)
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
        self._match, self._loaded = match, False
        with suppress(OSError):  # `hear` will find that it has ended
            self.pipe.send(match)

    def hear(self) -> Match | None:
        """Take in one message. Gives the match if that was its end."""
        try:
            message: tuple[Match, bool] | PokerSquaresError = self.pipe.recv()
        except (EOFError, OSError):
            self._process.join(1)
            self.stop()
            cause = f"ended its process with status {self._process.exitcode}"
            if not self._loaded:
                raise PokerSquaresError(f"cannot load {self._match.bot}: it {cause}") from None
            self._match.give_up(cause)
            return self._match
        if isinstance(message, PokerSquaresError):
            raise message
        self._loaded = True
        self._match, is_over = message
        return self._match if is_over else None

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
    bots = cache(find_bot)
    with suppress(EOFError, ConnectionError):
        while True:
            match: Match = pipe.recv()
            try:
                # Report before every move, in case it is the last thing this process does.
                match.play(bots(match.bot, match.goal), lambda: pipe.send((match, False)))  # noqa: B023
            except PokerSquaresError as error:
                pipe.send(error)
            else:
                pipe.send((match, True))
