"""The grid that a friend has dared the player to beat. It is kept with its deal."""

from poker_squares.core.cells import is_layout
from poker_squares.core.game import Game
from poker_squares.core.rules import stock_size
from poker_squares.page.exchange import Exchange
from poker_squares.page.state.session import Rival
from poker_squares.page.storage.access import RIVAL
from poker_squares.records.record import Par


def keep(exchange: Exchange, cells: str) -> None:
    """For the game on the table, unless the player is following a link of their own."""
    game, layout = exchange.game, Par.laid(exchange.game, cells)
    if not game.is_over or layout.grid(game.deal) != game.grid:
        exchange.storage.put(_key(game), cells)
        exchange.state.rival = Rival(exchange.table.key, layout)


def recall(exchange: Exchange) -> None:
    """Look it up, if the table has another game than the last time."""
    table = exchange.table
    if exchange.state.rival.key != table.key:
        cells = "" if table.behind else exchange.storage.text(_key(table.game)) or ""
        is_whole = is_layout(cells, stock_size(table.game.rules))
        layout = Par.laid(table.game, cells) if is_whole else None
        exchange.state.rival = Rival(table.key, layout)


def _key(game: Game) -> str:
    return f"{RIVAL}{game.deal}/{game.rules}"
