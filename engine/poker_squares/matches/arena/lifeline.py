"""A worker, and whatever its bot has started, ends when the arena does, however that ends."""

import multiprocessing
import os
import signal
import sys
from contextlib import suppress
from threading import Thread


def end_with_parent() -> None:
    """Call this in the worker, before any bot's code runs."""
    parent = multiprocessing.parent_process()
    assert parent
    if sys.platform != "win32":
        os.setpgid(0, 0)
    if sys.platform == "linux":
        import fcntl

        # The kernel kills the group when the parent's end of this pipe closes. No thread could,
        # while a bot is stuck in C code that holds the interpreter's lock.
        fcntl.fcntl(parent.sentinel, fcntl.F_SETOWN, -os.getpid())
        fcntl.fcntl(parent.sentinel, fcntl.F_SETSIG, signal.SIGKILL)
        fcntl.fcntl(parent.sentinel, fcntl.F_SETFL, os.O_ASYNC)

    def watch() -> None:
        parent.join()
        kill_group(os.getpid())
        os._exit(1)

    if not parent.is_alive():
        watch()
    Thread(target=watch, daemon=True).start()


def kill_group(worker: int) -> None:
    """Kill a worker that has called `end_with_parent`, with the processes that it has started."""
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):  # none is left, or not yet a group
            os.killpg(worker, signal.SIGKILL)
