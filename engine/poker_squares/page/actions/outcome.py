"""What follows by itself from any change to the table."""

from typing import Literal

from ...game import with_card_turned
from ...links import without_game
from ..exchange import Exchange
from ..protocol import Detail, Do
from ..state import State
from ..stored.lasting import ask_to_keep
from ..working import owed
from ..working.analysis import Analysis
from ..working.jobs import Job

# What these bring was played elsewhere, and has been reported there.
_NOT_PLAYED_HERE: set[Do] = {"work", "catch_up", "not_stored"}


def settle(exchange: Exchange, before: State) -> None:
    state, left = exchange.state, before.table
    if left.key != state.table.key and left.game.is_over and not left.record.par:
        state.chores = (Job(owed.pay(left.key, before.analysis)), *state.chores)
    game = exchange.game
    if state.analysis.subject != (game.rules, game.deal):
        state.analysis = Analysis(game)
    table, analysis = state.table, state.analysis
    if exchange.settings.is_on("auto_turn") and (turned := with_card_turned(game)) is not game:
        table = table._replace(record=table.record.at(turned))
    if game.is_over and not table.record.par and (par := analysis.par(game)):
        table = table._replace(record=table.record._replace(par=par))
    if table.wants_hint and (analysis.advice(table.game) or analysis.can_improve(table.game)):
        table = table.helped()
    state.table = table

    # Once the player has moved on, the address must not bring the linked deal back on reload.
    is_new = left.key != table.key or left.link != table.link
    is_unlinked = is_new and not (table.link or exchange.browser["slot"])
    if is_unlinked and (link := without_game(exchange.link)) != exchange.link:
        exchange.reply["link"] = link
    _tell_host(exchange, before)


def _tell_host(exchange: Exchange, before: State) -> None:
    game, old, do = exchange.game, before.table.game, exchange.request["action"]["do"]
    events: list[Literal["ready", "move", "gameover"]] = [] if before.table.key else ["ready"]
    if before.table.key == exchange.table.key and do not in _NOT_PLAYED_HERE:
        if game.grid != old.grid:
            events.append("move")
        if game.is_over and not old.is_over:
            events.append("gameover")
            ask_to_keep(exchange)
    if events and exchange.browser["slot"]:
        grid, total = str(game.grid), game.score.total
        detail: Detail = {"rules": str(game.rules), "deal": game.deal, "grid": grid, "total": total}
        exchange.reply["events"] = [{"type": event, "detail": detail} for event in events]
