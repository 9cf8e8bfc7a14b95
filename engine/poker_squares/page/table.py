"""What is on the table in one tab."""

from __future__ import annotations

from typing import NamedTuple

from ..cells import Cell
from ..game import Game
from ..records.record import Record


class Table(NamedTuple):
    record: Record
    key: str
    saved: str | None = None
    """What this tab last saw stored under `key`."""
    previous: tuple[str, ...] = ()
    """The games that were left for this one: a key each, or a link for one never begun."""
    link: str = ""
    """The link that the page's address holds, so that a reload is known for what it is."""
    undone: tuple[Game, ...] = ()
    selected: Cell | None = None
    wants_hint: bool = False

    @property
    def game(self) -> Game:
        return self.record.game

    def at(self, game: Game, undone: tuple[Game, ...] = ()) -> Table:
        """The table after a move, an undo or a redo."""
        record = self.record._replace(game=game)
        return self._replace(record=record, undone=undone, selected=None, wants_hint=False)

    def assisted(self) -> Table:
        return self._replace(record=self.record._replace(assisted=True))
