"""Long work is a generator that yields every few milliseconds, so that a click can go first."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Steps = Generator[None, None, T]
"""Yields to give way, and returns its result. Dropping it cancels it."""


def finish(work: Generator[object, None, T]) -> T:
    """Run work to its end."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result
