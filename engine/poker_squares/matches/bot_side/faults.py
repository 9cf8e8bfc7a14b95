"""Describing what a bot raised: its kind, a short message, and the bot's own frames."""

import traceback
from pathlib import Path

from poker_squares.matches.forfeits import Forfeit

_ENGINE = str(Path(__file__).parents[2] / "_")[:-1]  # with its closing separator
_MAX_TRACE = 6_000
_KINDS = {
    SyntaxError: "syntax",
    ModuleNotFoundError: "missing",
    RecursionError: "recursion",
    MemoryError: "memory",
    EOFError: "input",
}


class Foul(BaseException):
    """A bot broke a rule of the run."""

    def __init__(
        self, kind: str, message: str = "", subject: str = "", line: int | None = None
    ) -> None:
        super().__init__(message)
        self.kind, self.subject, self.line = kind, subject, line


def forfeit_for(error: BaseException, folder: str) -> Forfeit:
    """Files in `folder`, which ends in a separator, are named as their author named them."""
    found = traceback.TracebackException.from_exception(error)
    _drop_engine_frames(found)
    lines = [frame.lineno for frame in found.stack if frame.filename == found.stack[0].filename]
    line = lines[-1] if lines else error.lineno if isinstance(error, SyntaxError) else None
    trace = "".join(found.format()) if lines or isinstance(error, SyntaxError) else ""
    if len(trace) > _MAX_TRACE:
        trace = f"{trace[: _MAX_TRACE // 2]}\n…\n{trace[-_MAX_TRACE // 2 :]}"
    if isinstance(error, Foul):
        kind, subject, message, line = error.kind, error.subject, str(error), error.line or line
    else:
        kind = next((kind for cls, kind in _KINDS.items() if isinstance(error, cls)), "raised")
        subject = error.name or "" if isinstance(error, ModuleNotFoundError) else ""
        message = next(text for text in found.format_exception_only() if text[0] != " ")
        if kind == "input" and "reading a line" not in message:
            kind = "raised"
    message, trace = (text.replace(folder, "") for text in (message[:_MAX_TRACE], trace))
    return Forfeit(kind, subject=subject, message=message, trace=trace, line=line)


def _drop_engine_frames(found: traceback.TracebackException | None) -> None:
    while found:
        found.stack[:] = [f for f in found.stack if not f.filename.startswith((_ENGINE, "<frozen"))]
        found = found.__cause__ or found.__context__
