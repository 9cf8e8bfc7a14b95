"""What an action would cost the player. It is tried first, and judged by what it changed."""

import json
from typing import NamedTuple

from ...records.daily import daily_deal
from ...rules import RULES
from ..exchange import Exchange
from ..protocol import Action
from ..state import Table
from ..stored.fairness import is_game_in_hand
from ..stored.shelf import WATCHED

_BY_ACTION = {"undo": "undo", "show_best": "show-me"}


class Cost(NamedTuple):
    id: str
    is_daily: bool


def unwarned(exchange: Exchange, before: Table) -> Cost | None:
    """A cost is told until the player has once accepted it, and for a daily deal every time."""
    cost = _watching(exchange, before) or _on_the_table(exchange, before)
    if cost and (cost.is_daily or cost.id not in exchange.settings.ids("warned")):
        return cost
    return None


def warn(exchange: Exchange, cost: Cost, action: Action) -> None:
    behind = exchange.state.panel
    agreed = json.dumps({"do": action["do"], "args": {**action["args"], "agreed": cost.id}})
    exchange.open("warning", cost=cost.id, daily="on" if cost.is_daily else "", do=agreed)
    assert exchange.state.panel
    exchange.state.panel = exchange.state.panel._replace(behind=behind)
    exchange.reply["focus"] = "agree"


def _on_the_table(exchange: Exchange, before: Table) -> Cost | None:
    table, do = exchange.table, exchange.request["action"]["do"]
    id = None
    if table.behind:
        is_new = table.game is not before.game or not before.wants_hint
        if is_new and table.wants_hint and is_game_in_hand(table) and _is_honest(table.behind):
            return Cost("analyse", bool(table.behind.record.daily))
    elif not _is_honest(before):
        return None
    elif table.key != before.key:
        is_restart = table.game.deal == before.game.deal and not table.saved
        id = "again" if is_restart and before.record.is_begun and table.record.assisted else None
    elif table.record.assisted:
        id = _BY_ACTION.get(do)
    elif table.wants_hint and not before.wants_hint:
        id = "hint"
    elif do == "finish":
        id = "finish"
    return Cost(id, bool(before.record.daily)) if id else None


def _watching(exchange: Exchange, before: Table) -> Cost | None:
    """Someone else's moves spoil a deal, unless the player has been through it already."""
    shelf = exchange.shelf
    key = next((key for key in shelf.writes if key.startswith(WATCHED)), None)
    if not key or shelf.text(key):
        return None
    deal = int(key.removeprefix(WATCHED))
    games = shelf.games_on(deal).values()
    if games and all(record.game.is_over or record.assisted for record in games):
        return None
    is_todays = any(deal == daily_deal(rules, exchange.today) for rules in RULES.values())
    return Cost("watch", is_todays or (before.game.deal == deal and bool(before.record.daily)))


def _is_honest(table: Table) -> bool:
    """Whether it is an attempt that help could still spoil."""
    return bool(table.key) and not (table.behind or table.record.assisted or table.game.is_over)
