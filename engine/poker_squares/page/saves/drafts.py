"""Drafts: house rules, a position or a seating that the player has begun, kept for later.

A draft is the arguments of its panel. It is stored at every change, so closing the panel or
reloading the page loses nothing.
"""

import json
from contextlib import suppress

from poker_squares.page.exchange import Exchange
from poker_squares.page.state.panel import Panel

_PANELS = ("house", "pose", "party-setup", "caller")


def save(exchange: Exchange, before: Panel | None) -> None:
    """Store the open panel's arguments, if it is an editor and the player has changed them."""
    now = exchange.state.panel and exchange.state.panel.opened
    is_editing = now and before and now["name"] == before.opened["name"] in _PANELS
    if now and before and is_editing and now["args"] != before.opened["args"]:
        key = _key(now["name"], now["args"].get("editing", ""))
        exchange.storage.writes.setdefault(key, {"text": json.dumps(now["args"])})


def load(exchange: Exchange, panel: str, editing: str = "") -> dict[str, str]:
    """The arguments of a panel's draft, or none. Each kept rule set has a draft of its own."""
    with suppress(ValueError, RecursionError):
        args = json.loads(exchange.storage.text(_key(panel, editing)) or "")
        if isinstance(args, dict):
            return {name: value for name, value in args.items() if isinstance(value, str)}
    return {}


def put(exchange: Exchange, panel: str, args: dict[str, str]) -> None:
    """Store a draft that the player has not changed yet."""
    exchange.storage.put(_key(panel, ""), json.dumps(args))


def drop(exchange: Exchange, panel: str, editing: str = "") -> None:
    exchange.storage.writes[_key(panel, editing)] = {"text": None}


def _key(panel: str, editing: str) -> str:
    return f"draft/{panel}:{editing}"
