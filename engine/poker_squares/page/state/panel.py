"""The panel that is open over the table, and the notices shown on either."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any, NamedTuple

from poker_squares.page.protocol import Action, Opened
from poker_squares.page.state.task import Task


class Notice(NamedTuple):
    """A passing message. Its `id` names it to tests and styles, whatever its language."""

    text: str = ""
    id: str = ""
    is_refusal: bool = False
    offer: tuple[str, Action] | None = None
    """The words and the action of a button that goes with it in a panel, such as Undo."""
    field: str = ""
    """The name of the panel's field that was refused."""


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
    note: Notice = Notice()
    exported: str = ""
    """The text of a download, in case the browser blocked it."""
    behind: Panel | None = None
    """The panel that a warning stands in front of."""

    def adjusted(self, **args: str) -> Panel:
        """The panel with some of its arguments changed, and its note cleared."""
        opened = self.opened.copy()
        opened["args"] = opened["args"] | args
        return self._replace(opened=opened, note=Notice())
