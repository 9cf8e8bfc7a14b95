"""The panel that is open over the table."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from poker_squares.page.state.task import Task, TaskSteps
from poker_squares.ui.protocol import Opened

T = TypeVar("T")


@dataclass
class Query:
    """The task whose result a panel is waiting to show."""

    key: Hashable = None
    """What the task was started for. Another key starts another task."""
    task: Task[Any] | None = None
    latest: Any = None
    """What the last such task gave, to show until this one has ended."""

    def result(self, key: Hashable, steps: Callable[[], TaskSteps[T]]) -> T | None:
        if not self.task or self.key != key:
            self.key, self.task = key, Task(steps())
        if self.task.is_done:
            self.latest = self.task.result
        latest: T | None = self.latest
        return latest


class Panel(NamedTuple):
    opened: Opened
    query: Query
    exported: str = ""
    """The text of a download, in case the browser blocked it."""
    behind: Panel | None = None
    """The panel that a warning stands in front of."""

    def adjusted(self, **args: str) -> Panel:
        """The panel with some of its arguments changed."""
        opened = self.opened.copy()
        opened["args"] = opened["args"] | args
        return self._replace(opened=opened)
