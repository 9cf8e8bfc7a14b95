"""What an embed tells the page that it is on."""

from poker_squares.page.browsers import ask_to_keep
from poker_squares.page.exchange import Exchange
from poker_squares.page.protocol import Detail, Do, HostEvent
from poker_squares.page.state.session import State
from poker_squares.records.record import Record

# What these bring was played elsewhere, and has been reported there.
_NOT_PLAYED_HERE: set[Do] = {"work", "catch_up", "not_stored"}


def tell(exchange: Exchange, before: State) -> None:
    table, old, do = exchange.table, before.table.game, exchange.request["action"]["do"]
    game, record = table.game, table.record
    if not before.table.key:
        _send(exchange, {"type": "ready", "detail": _usual(record)})
    if before.table.key == table.key and not table.behind and do not in _NOT_PLAYED_HERE:
        if exchange.browser["slot"] and game.grid != old.grid:
            _send(exchange, {"type": "move", "detail": _usual(record)})
        if game.is_over and not old.is_over:
            _send(exchange, {"type": "gameover", "detail": _ended(record)})
            exchange.state.unreported |= {table.key}
            ask_to_keep(exchange)
    tell_result(exchange, table.key, record)


def tell_result(exchange: Exchange, key: str, record: Record) -> None:
    """Once a game that ended here has its par and, where cards stay, its review."""
    state, review = exchange.state, record.review
    if key in state.unreported and record.par and (review or record.game.rules.cards_move):
        state.unreported -= {key}
        detail = _ended(record)
        detail["par"], detail["accuracy"] = record.par.total, review.accuracy if review else None
        _send(exchange, {"type": "result", "detail": detail})


def _usual(record: Record) -> Detail:
    game = record.game
    grid, total = str(game.grid), game.score.total
    return {"rules": str(game.rules), "deal": game.deal, "grid": grid, "total": total}


def _ended(record: Record) -> Detail:
    return {**_usual(record), "won": record.game.is_won, "assisted": record.assisted}


def _send(exchange: Exchange, event: HostEvent) -> None:
    if exchange.browser["slot"]:
        exchange.reply.setdefault("events", []).append(event)
