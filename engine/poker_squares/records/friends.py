"""A friend's result: a finished grid that came in a link, and whose it is."""

from __future__ import annotations

import json
from contextlib import suppress
from typing import NamedTuple
from unicodedata import normalize

from poker_squares.core.cells import is_layout
from poker_squares.core.deals import as_deal
from poker_squares.core.game import Game
from poker_squares.core.rules import Rules, as_rules, stock_size
from poker_squares.records.record import Par
from poker_squares.records.summary import digest


class Result(NamedTuple):
    rules: Rules
    deal: int
    cells: str
    """Where each card went, in the order of the deal."""
    name: str = ""
    added: int = 0
    """When it arrived, in milliseconds since 1970."""

    @property
    def path(self) -> str:
        """Where a new result is stored, within the folder of results. It stays there if renamed."""
        return f"{self.deal}/{self.rules}/{digest(f'{self.cells} {person(self.name)}')}"

    def layout(self) -> Par:
        """The grid with its total, which is always worked out here and never taken on trust."""
        return Par.laid(Game(self.rules, self.deal), self.cells)

    def to_text(self) -> str:
        return json.dumps({"cells": self.cells, "name": self.name, "added": self.added})

    @classmethod
    def from_text(cls, path: str, text: str) -> Result | None:
        """The result, or None if it cannot be read. The first release stored the cells alone."""
        with suppress(ValueError, RecursionError):
            deal, rules, *_id = path.split("/")
            fields = json.loads(text) if text.startswith("{") else {"cells": text}
            match {"name": "", "added": 0, **fields}:
                case {"cells": str(cells), "name": str(name), "added": int(added)}:
                    result = cls(as_rules(rules), as_deal(deal), cells, name, added)
                    return result if is_layout(cells, stock_size(result.rules)) else None
        return None


def person(name: str) -> str:
    """What tells one friend from another. "zoë" and "Zoë" are the same, however composed."""
    return normalize("NFKC", normalize("NFKC", name).casefold())
