"""Running many jobs at once, each in a thread that spends its time waiting for a process."""

import os
import sys
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from queue import SimpleQueue
from threading import Condition, Lock, Thread
from typing import Generic, TypeVar

from poker_squares.matches.judge import Judge

T = TypeVar("T")

Job = Callable[[Judge], Generator[T | None, None, None]]
"""Yields its results, and None often enough to be stopped between them."""

_FILES_A_JOB = 8
_FILES_BESIDES = 24


class Pool(Generic[T]):
    def __init__(self, size: int | None) -> None:
        """`size` is the most jobs at once, and by default one for each core."""
        self.size = min(size or _cores(), _most_jobs())
        self._change = Condition()
        self._sharing = self._wanting_alone = 0
        self._is_alone = self._is_stopped = False

    def run(self, jobs: Iterable[Job[T]]) -> Generator[T, None, None]:
        """Yield the results as they come. An error in a job stops them all, and is raised here."""
        waiting, lock, self._is_stopped = iter(jobs), Lock(), False
        results = SimpleQueue[T | BaseException | None]()

        def work() -> None:
            try:
                with closing(Judge()) as judge:
                    while not self._is_stopped:
                        with lock:
                            if not (job := next(waiting, None)):
                                return
                        with closing(job(judge)) as steps:
                            for result in steps:
                                if self._is_stopped:
                                    return
                                if result is not None:
                                    results.put(result)
            except BaseException as error:
                results.put(error)
            finally:
                results.put(None)

        threads = [Thread(target=work, daemon=True) for _ in range(self.size)]
        for thread in threads:
            thread.start()
        try:
            for _ in threads:
                while (result := results.get()) is not None:
                    if isinstance(result, BaseException):
                        raise result
                    yield result
        finally:
            self._is_stopped = True
            for thread in threads:
                thread.join()

    @contextmanager
    def machine(self, alone: bool) -> Iterator[None]:
        """Use the machine. To have it alone, wait for the others to end what they began."""
        with self._change:
            self._wanting_alone += alone
            self._change.wait_for(
                lambda: not (self._is_alone or (self._sharing if alone else self._wanting_alone))
            )
            self._wanting_alone -= alone
            self._sharing, self._is_alone = self._sharing + 1, alone
        try:
            yield
        finally:
            with self._change:
                self._sharing, self._is_alone = self._sharing - 1, False
                self._change.notify_all()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _most_jobs() -> int:
    if sys.platform == "win32":
        return sys.maxsize
    import resource

    files, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return sys.maxsize if files < 0 else max(1, (files - _FILES_BESIDES) // _FILES_A_JOB)
