"""Showing what a bot prints, with its name before each line."""

from typing import TextIO

_LONGEST_LINE = 10_000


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
