"""Catching what a bot prints, so that it can be labelled with the bot's name or kept."""

import io
from codecs import getincrementaldecoder
from collections.abc import Callable
from typing import Any, TextIO

_LONGEST_LINE = 10_000


def console(listener: Callable[[str], object]) -> io.TextIOWrapper:
    """Return a stand-in for `sys.stdout` that passes on each piece of text as it is written."""
    return io.TextIOWrapper(_Sink(listener), "utf-8", "backslashreplace", "\n", write_through=True)


class _Sink(io.RawIOBase):
    name = "<bot's output>"

    def __init__(self, listener: Callable[[str], object]) -> None:
        self._listener, self._decode = listener, getincrementaldecoder("utf-8")("replace").decode

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._listener(self._decode(bytes(data)))
        return len(data)

    def fileno(self) -> int:
        return 1  # for code that writes straight to the descriptor, such as a child process

    def close(self) -> None:
        """Stay open, since the bot's next game prints here too."""


class Labelled:
    """Writes whole lines to a stream, each with a bot's name before it."""

    def __init__(self, name: str, stream: TextIO) -> None:
        self._name, self._stream, self._unfinished = name, stream, ""

    def write(self, text: str) -> None:
        *lines, self._unfinished = (self._unfinished + text).split("\n")
        if lines:
            self._stream.write("".join(f"[{self._name}] {line}\n" for line in lines))
            self._stream.flush()
        if len(self._unfinished) > _LONGEST_LINE:
            self.end_line()

    def end_line(self) -> None:
        if self._unfinished:
            self.write("\n")
