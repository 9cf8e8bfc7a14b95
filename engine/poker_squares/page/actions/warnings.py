"""Warnings before an action spoils a game. The action is tried, and judged by what it changed."""

import json
from typing import NamedTuple

from poker_squares.core.rules import RULES
from poker_squares.page.exchange import Exchange
from poker_squares.page.saves.spoilers import after_advice
from poker_squares.page.state.table import Table
from poker_squares.page.storage import WATCHED
from poker_squares.records.daily import day_of
from poker_squares.ui.protocol import Action

_BY_ACTION = {"undo": "undo", "show_best": "show-me"}
_ONLY_ON_A_DAILY = {"hint", "undo"}


class Cost(NamedTuple):
    """A way in which an action would make a game assisted, or end it."""

    id: str
    is_daily: bool


def due(exchange: Exchange, before: Table) -> Cost | None:
    """The cost to warn of: any on a daily deal, and elsewhere a grave one until it is accepted."""
    cost = _watching(exchange, before) or _on_the_table(exchange, before)
    if cost and (
        cost.is_daily or cost.id not in _ONLY_ON_A_DAILY | exchange.settings.ids("warned")
    ):
        return cost
    return None


def give(exchange: Exchange, cost: Cost, action: Action) -> None:
    """Open the warning, with a button that sends the action again as agreed to."""
    exchange.state.timer = None
    behind = exchange.state.panel
    agreed = json.dumps({"do": action["do"], "args": {**action["args"], "agreed": cost.id}})
    exchange.open("warning", cost=cost.id, daily="on" if cost.is_daily else "", do=agreed)
    assert exchange.state.panel
    exchange.state.panel = exchange.state.panel._replace(behind=behind)
    exchange.reply["focus"] = "agree"


def _on_the_table(exchange: Exchange, before: Table) -> Cost | None:
    table, do = exchange.table, exchange.request["action"]["do"]
    if table.is_posed:
        is_new = table.game is not before.game or not before.shows_advice
        helped = (after_advice(table) if is_new and table.shows_advice else table).in_hand.record
        was = before.in_hand if do == "watch_coach" else table.in_hand
        is_spoiled = helped.assisted and not was.record.assisted
        return Cost("analyse", bool(helped.daily)) if is_spoiled else None
    if table.key != before.key:
        return None if table.saved else _second_game(exchange)
    id = "finish" if do == "finish" else None
    if table.record.assisted:
        id = _BY_ACTION.get(do)
    elif table.shows_advice and not before.shows_advice and table.helped().record.assisted:
        id = "hint"
    return Cost(id, bool(before.record.daily)) if id and _is_honest(before) else None


def _second_game(exchange: Exchange) -> Cost | None:
    """A new game that could show more of a deal on which an honest one is under way."""
    new = exchange.table.record
    under_way = [
        record
        for record in exchange.storage.games_on(new.game.deal).values()
        if record.is_begun and not (record.assisted or record.game.is_over)
        if record.game.rules == new.game.rules or not record.game.rules.cards_move
    ]
    return Cost("again", any(record.daily for record in under_way)) if under_way else None


def _watching(exchange: Exchange, before: Table) -> Cost | None:
    """Someone else's moves spoil a deal, unless the player has been through it already."""
    storage = exchange.storage
    key = next((key for key in storage.writes if key.startswith(WATCHED)), None)
    if not key or storage.text(key):
        return None
    deal = int(key.removeprefix(WATCHED))
    games = storage.games_on(deal).values()
    if games and all(record.game.is_over or record.assisted for record in games):
        return None
    is_todays = any(day_of(deal, rules, exchange.today) for rules in RULES.values())
    return Cost("watch", is_todays or (before.game.deal == deal and bool(before.record.daily)))


def _is_honest(table: Table) -> bool:
    """Whether it is an attempt that help could still spoil."""
    return bool(table.key) and not (table.is_posed or table.record.assisted or table.game.is_over)
