"""Catching what a bot prints, to pass it on to the referee."""

import io
from codecs import getincrementaldecoder
from collections.abc import Callable
from typing import Any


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
