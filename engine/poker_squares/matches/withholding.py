"""Keeping the coach, the solver and the opponents from a bot that is being marked.

Each of them raises an audit event when called, by whatever name it was imported. A hook turns that
event into a forfeit, which stands even if the bot catches the exception.
"""

import sys
from collections.abc import Callable
from typing import Any

from poker_squares.matches.faults import Foul
from poker_squares.matches.loading import Bot

_HELPERS = {
    "poker_squares.coach": "the coach",
    "poker_squares.solver": "the solver",
    "poker_squares.opponent": "an opponent",
}


def load_without_help(load: Callable[[], Bot]) -> Bot:
    """Load a bot whose calls for help forfeit. The hook stays for the life of the process."""
    is_bots_turn, fouls = False, list[Foul]()

    def hook(event: str, _arguments: object) -> None:
        if is_bots_turn and event in _HELPERS:
            fouls.append(Foul(f"called {_HELPERS[event]}, which is not allowed"))
            raise fouls[-1]

    def watched(call: Callable[..., Any]) -> Callable[..., Any]:
        def watched_call(*arguments: object) -> Any:
            nonlocal is_bots_turn
            fouls.clear()
            is_bots_turn = True
            try:
                return call(*arguments)
            finally:
                is_bots_turn = False
                if fouls:
                    raise fouls[0] from None

        return watched_call

    sys.addaudithook(hook)
    return Bot(*map(watched, watched(load)()))
