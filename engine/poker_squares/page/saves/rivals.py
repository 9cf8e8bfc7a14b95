"""The score to beat: the best of the friends' results on the deal that is on the table."""

from poker_squares.page.exchange import Exchange
from poker_squares.page.state.tab import Rival
from poker_squares.page.storage.access import RIVAL


def recall(exchange: Exchange) -> None:
    """Load the friend's score to beat, when the table has changed to another game."""
    table, game = exchange.table, exchange.game
    if exchange.state.rival.key == table.key:
        return
    exchange.state.rival = Rival(table.key)
    if not table.behind and exchange.storage.latest(f"{RIVAL}{game.deal}/"):
        from poker_squares.page.saves import friends  # here, to keep start-up short

        entries = friends.entries(exchange.storage, game.rules, game.deal)
        exchange.state.rival = Rival(table.key, entries)
