"""The caller's own process as a host. Nothing can stop a bot there."""

import json
from collections.abc import Callable

from poker_squares.matches.bot_side.runner import Runner


class Caller:
    """What the bot prints goes straight to `show`, so that a long call can be watched."""

    def __init__(self, bot: object, show: Callable[[str], object]) -> None:
        self._runner = Runner(lambda line: show(json.loads(line)[1]), bot=bot)
        self._order = ""

    def send(self, order: str) -> None:
        self._order = order

    def receive(self, seconds: float) -> str:
        return self._runner.answer(self._order)

    def end(self) -> None:
        pass
