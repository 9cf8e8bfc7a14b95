"""What runs in a sandbox's worker: one bot's side of the line to its referee."""

from collections.abc import Callable
from functools import cache, partial
from importlib import import_module

import poker_squares.opponents  # noqa: F401 - now, while the sandbox is only a spare
from poker_squares.matches.bot_side.in_pyodide import start


def handle(order: str, _name: str) -> str:
    """The worker's entry point."""
    return order and _runner()(order)


@cache
def _runner() -> Callable[[str], str]:
    worker = import_module("js")
    return start(worker.port.postMessage, partial(worker.setAlarm, worker.pyodide))
