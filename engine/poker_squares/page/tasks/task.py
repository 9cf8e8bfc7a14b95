"""Long work, done a slice at a time."""

from collections.abc import Generator
from typing import Any, Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Need(NamedTuple):
    """Work yields this to be sent the next exchange that has these from storage."""

    names: tuple[str, ...]


class Job(Generic[T]):
    """Creating one costs nothing until it is run, and dropping it cancels it."""

    def __init__(self, work: Generator[Any, Any, T]) -> None:
        self._work = work
        self.need: Need | None = None
        self.progress = 0
        """The last number that the work yielded."""
        self.is_done = False
        self.result: T | None = None

    def step(self, exchange: object = None) -> None:
        self.is_done = True  # unless it yields: work that has raised cannot go on
        try:
            yielded = self._work.send(exchange if self.need else None)
        except StopIteration as done:
            self.result = done.value
            return
        self.is_done = False
        self.need = yielded if isinstance(yielded, Need) else None
        if isinstance(yielded, int):
            self.progress = yielded

    def wait(self) -> Generator[int, None, T | None]:
        """Run it from within other work. Others may be running it too."""
        while not self.is_done:
            self.step()
            yield self.progress
        return self.result
