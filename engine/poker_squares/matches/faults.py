"""Describing what a bot raised: a short cause, and a traceback of the bot's own frames."""

import traceback
from pathlib import Path
from typing import NamedTuple

_ENGINE = str(Path(__file__).parents[1] / "_")[:-1]  # with its closing separator
_MAX_CAUSE = 200
_MAX_TRACE = 6_000


class Foul(BaseException):
    """A bot broke a rule of the run. The message is the whole cause of its forfeit."""


class Fault(NamedTuple):
    """An exception, in plain text that is safe to show in a terminal."""

    summary: str
    """The exception's name and message, on one short line."""
    trace: str
    """Empty if no frame is the bot's."""
    line: int | None
    """The line of the bot's own file that was running, from 1."""

    @classmethod
    def of(cls, error: BaseException) -> "Fault":
        found = traceback.TracebackException.from_exception(error)
        _drop_engine_frames(found)
        lines = [frame.lineno for frame in found.stack if frame.filename == found.stack[0].filename]
        is_syntax = isinstance(error, SyntaxError)
        line = lines[-1] if lines else error.lineno if isinstance(error, SyntaxError) else None
        trace = printable("".join(found.format())) if lines or is_syntax else ""
        if len(trace) > _MAX_TRACE:
            trace = f"{trace[: _MAX_TRACE // 2]}\n…\n{trace[-_MAX_TRACE // 2 :]}"
        summary = next(text for text in found.format_exception_only() if not text.startswith(" "))
        summary = str(error) if isinstance(error, Foul) else summary
        return cls(printable(" ".join(summary.split()))[:_MAX_CAUSE], trace, line)


def printable(text: str) -> str:
    """Drop control codes, but keep the lines and their tabs."""
    return "".join(sign for sign in text if sign.isprintable() or sign in "\n\t")


def _drop_engine_frames(found: traceback.TracebackException | None) -> None:
    while found:
        found.stack[:] = [f for f in found.stack if not f.filename.startswith((_ENGINE, "<frozen"))]
        found = found.__cause__ or found.__context__
