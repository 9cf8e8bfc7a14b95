"""The grid that a friend has dared the player to beat. It is kept with its deal."""

from ...cells import is_layout
from ...game import Game
from ...records.record import Par
from ...rules import stock_size
from ..exchange import Exchange
from ..state import Rival
from .shelf import RIVAL


def keep(exchange: Exchange, cells: str) -> None:
    """For the game on the table, unless the player is following a link of their own."""
    game, layout = exchange.game, Par.laid(exchange.game, cells)
    if not game.is_over or layout.grid(game.deal) != game.grid:
        exchange.shelf.put(_key(game), cells)
        exchange.state.rival = Rival(exchange.table.key, layout)


def recall(exchange: Exchange) -> None:
    """Look it up, if the table has another game than the last time."""
    table = exchange.table
    if exchange.state.rival.key != table.key:
        cells = "" if table.behind else exchange.shelf.text(_key(table.game)) or ""
        is_whole = is_layout(cells, stock_size(table.game.rules))
        layout = Par.laid(table.game, cells) if is_whole else None
        exchange.state.rival = Rival(table.key, layout)


def _key(game: Game) -> str:
    return f"{RIVAL}{game.deal}/{game.rules}"
