"""Where a bot runs. A host only starts a bot's Python, passes lines to and fro, and ends it."""

from typing import Protocol

LONGEST_LINE = 200_000


class Ended(Exception):
    """The bot's Python is gone. The message says how, in words that follow "it"."""


class Host(Protocol):
    def send(self, order: str) -> None: ...

    def receive(self, seconds: float) -> str | None:
        """Return the next line from the bot's side, or None if there is none yet.

        A host that can block waits for up to `seconds`. It raises `Ended` if no more can come.
        """

    def end(self) -> None: ...
