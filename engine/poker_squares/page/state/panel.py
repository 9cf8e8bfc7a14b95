"""The panel that is open over the table."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any, NamedTuple

from poker_squares.page.protocol import Opened
from poker_squares.page.state.task import Task


@dataclass
class Query:
    """The task whose result a panel is waiting to show."""

    key: Hashable = None
    """What the task was started for. Another key starts another task."""
    task: Task[Any] | None = None
    latest: Any = None
    """What the last such task gave, to show until this one has ended."""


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
