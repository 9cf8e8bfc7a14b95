"""Laying a game on the table: a stored one, a new one, or a posed position."""

from poker_squares.core.game import Game
from poker_squares.page.exchange import Exchange
from poker_squares.page.saves.spoilers import judged
from poker_squares.page.state.table import Table
from poker_squares.page.storage import NotStoredError, is_game, new_key
from poker_squares.records.record import Record


def stored_table(key: str, exchange: Exchange) -> Table:
    """A table for the game stored under a key, marked as assisted if it has been spoiled since."""
    storage = exchange.storage
    record = storage.record(key) if is_game(key) else None
    if not record:
        raise NotStoredError
    return judged(Table(record, key, storage.text(key)), storage)


def unsaved_table(record: Record, exchange: Exchange) -> Table:
    """A table for a game that is not yet stored. No other game has its identity."""
    others = {other.identity for other in exchange.storage.games_on(record.game.deal).values()}
    while record.identity in others:
        record = record._replace(started=record.started + 1)
    return Table(record, new_key(record, exchange.storage.load_deals(record.game.deal)))


def posed_table(game: Game, exchange: Exchange, goal: str = "") -> Table:
    """A table for a position that is never stored, in front of the game in hand."""
    old = exchange.table
    table = Table(Record(game, 0), f"posed/{exchange.seed}", behind=old.in_hand, goal=goal)
    return table._replace(came_from=old.came_from).at(game)
