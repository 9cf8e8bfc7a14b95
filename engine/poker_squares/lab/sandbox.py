"""What runs in a sandbox's worker: one bot's side of the line to its referee."""

from collections.abc import Callable
from functools import cache
from importlib import import_module

import poker_squares.opponents  # noqa: F401 - now, while the sandbox is only a spare
from poker_squares.lab.whereabouts import Whereabouts
from poker_squares.matches.bot_side.in_pyodide import start

_BEAT_SECONDS = 0.2
_FLOOD = 4_000
"""So long a line is a batch of printing."""


def handle(order: str, _name: str) -> str:
    """The worker's entry point."""
    return order and _runner()(order)


@cache
def _runner() -> Callable[[str], str]:
    worker = import_module("js")
    post = worker.port.postMessage
    whereabouts = Whereabouts(post)

    def say(line: str) -> None:
        if len(line) > _FLOOD:
            whereabouts.look()
        post(line)

    def alarm(seconds: float | None) -> None:
        worker.setAlarm(worker.pyodide, seconds, _BEAT_SECONDS)

    alarm(None)
    return start(say, alarm)
