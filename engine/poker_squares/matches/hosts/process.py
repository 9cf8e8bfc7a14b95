"""A child process as a host: another CPython, or the Deno of a sandbox."""

import codecs
import json
import os
import signal
import subprocess
import sys
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, Queue
from threading import Thread

from poker_squares.matches.bot_side.child import MARKER
from poker_squares.matches.hosts import LONGEST_LINE, Ended

ENGINE = Path(__file__).parents[2]
_LONGEST_WAIT = 0.25
"""So that a job soon notices that the run has been stopped."""
_MOST_UNREAD = 100
# The engine's folder is on the path only while it is imported, since it may hold much else.
_START = "import sys; sys.path.insert(0, {!r}); import {} as m; del sys.path[0]; m.main()"


class Process:
    """However this process ends, the child ends with it, and so does all that the child started."""

    def __init__(
        self,
        command: Sequence[str],
        variables: Mapping[str, str],
        folder: Path | None = None,
        first: Iterable[bytes] = (),
    ) -> None:
        """`first` is what the child is to read before any order."""
        self._lifeline = [*os.pipe()] if sys.platform == "linux" else []
        self._child = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            cwd=folder,
            env=variables,
            start_new_session=True,
            pass_fds=self._lifeline[:1],
        )
        if sys.platform == "linux":
            import fcntl

            # The kernel kills the group when our end of this pipe closes. The child could not
            # see to that itself while a bot is stuck in C code.
            fcntl.fcntl(self._lifeline[0], fcntl.F_SETOWN, -self._child.pid)
            fcntl.fcntl(self._lifeline[0], fcntl.F_SETSIG, signal.SIGKILL)
            fcntl.fcntl(self._lifeline[0], fcntl.F_SETFL, os.O_ASYNC)
            os.close(self._lifeline[0])
        self._lines, self._is_ended = Queue[str | None](_MOST_UNREAD), False
        self._reader = Thread(target=self._read, daemon=True)
        self._reader.start()
        try:
            self._write(first)
        except BaseException:
            self.end()
            raise

    def send(self, order: str) -> None:
        self._write([order.encode() + b"\n"])

    def receive(self, seconds: float) -> str | None:
        try:
            if (line := self._lines.get(timeout=min(seconds, _LONGEST_WAIT))) is not None:
                return line
        except Empty:
            # The output stays open after a crash if the bot has started a process of its own.
            if self._child.poll() is None or not self._lines.empty():
                return None
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(1)
        raise Ended(f"ended its process with status {self._child.returncode}")

    def end(self) -> None:
        self._is_ended = True
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):  # none of the group is left
                os.killpg(self._child.pid, signal.SIGKILL)
        self._child.kill()
        self._child.wait()
        assert self._child.stdin
        with suppress(OSError):
            self._child.stdin.close()
        for end in self._lifeline[1:]:
            os.close(end)
        while not self._lines.empty():  # the reader may be waiting for room
            self._lines.get()
        self._reader.join(1)

    def _write(self, parts: Iterable[bytes]) -> None:
        assert self._child.stdin
        for part in parts:
            with suppress(OSError):  # `receive` will find that it has ended
                self._child.stdin.write(part)
                self._child.stdin.flush()

    def _read(self) -> None:
        """Sort the output into lines to the referee, and whatever else was written there."""
        assert self._child.stdout
        decode = codecs.getincrementaldecoder("utf-8")("replace").decode
        with self._child.stdout as output:
            while not self._is_ended and (data := output.readline(LONGEST_LINE // 10)):
                printed, marker, line = data.partition(MARKER)
                if printed:
                    self._lines.put(json.dumps(["print", decode(printed)]))
                if marker and line != b"\n":  # an empty one only asks if we are still here
                    line += b"" if line.endswith(b"\n") else output.readline(LONGEST_LINE)
                    self._lines.put(line.decode(errors="replace"))
        self._lines.put(None)


def python(module: str = "bot_side.child", folder: Path | None = None) -> Process:
    """Start this same Python on the `main` of a module in `matches`."""
    start = _START.format(str(ENGINE.parent), f"poker_squares.matches.{module}")
    # With one hash seed, a bot that walks through a set plays the same again. With -P, a bot
    # called select.py cannot take the place of Python's own.
    return Process(
        [sys.executable, "-P", "-c", start], {"PYTHONHASHSEED": "0", **os.environ}, folder
    )
