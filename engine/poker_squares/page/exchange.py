"""One request from the page, and the reply that is being made to it."""

from datetime import date
from typing import Any

from .shelf import Shelf
from .table import Table

Json = dict[str, Any]


class Exchange:
    def __init__(self, request: Json) -> None:
        self.request = request
        self.reply: Json = {}
        self.shelf = Shelf(request.get("stored", {}))
        self.left: Table | None = None
        """The game that this request took off the table."""
        self.settings: dict[str, bool] = request.get("settings", {})
        # The clock is the page's, since a worker's Python knows no time zone.
        self.now = max(0, int(request.get("now", 0)))
        # So is chance, so that a request which is sent again picks the same deal.
        self.seed: int = request.get("seed", 0)

    @property
    def today(self) -> date:
        return date.fromisoformat(self.request.get("today", "1970-01-01"))

    def __getitem__(self, name: str) -> Any:
        return self.request[name]

    def tell(self, text: str) -> None:
        """Show a passing notice."""
        self.reply["notice"] = text
