"""A task is long work that is done a slice at a time, between the player's clicks.

The worker has one thread, so nothing may run for long. Long work is therefore written as a
generator that yields every few milliseconds. The page asks for one slice after another for as
long as no click is waiting.
"""

from collections.abc import Generator
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

T = TypeVar("T")

TaskSteps: TypeAlias = Generator[Any, Any, T]
"""The generator behind a task. It may yield its progress, or read storage through `load_keys`."""


class KeysNeeded(NamedTuple):
    """A task yields this to be resumed within a request that has brought these from storage."""

    names: tuple[str, ...]


class Task(Generic[T]):
    """Long work and its result. Creating one costs nothing, and dropping it cancels it."""

    def __init__(self, steps: TaskSteps[T]) -> None:
        self._steps = steps
        self.need: KeysNeeded | None = None
        self.progress = 0
        """The last number that the steps yielded."""
        self.is_done = False
        self.result: T | None = None

    def step(self, exchange: object = None) -> None:
        """Do one slice. A task that asked for storage is handed the exchange that has it."""
        self.is_done = True  # unless it yields: a generator that has raised cannot go on
        try:
            yielded = self._steps.send(exchange if self.need else None)
        except StopIteration as done:
            self.result = done.value
            return
        self.is_done = False
        self.need = yielded if isinstance(yielded, KeysNeeded) else None
        if isinstance(yielded, int):
            self.progress = yielded

    def wait(self) -> Generator[int, None, T | None]:
        """Run this task to its end from within another. Others may be running it too."""
        while not self.is_done:
            self.step()
            yield self.progress
        return self.result
