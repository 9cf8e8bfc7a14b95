"""The score to beat: the best of the friends' results on the deal that is on the table."""

from poker_squares.page.exchange import Exchange
from poker_squares.page.state.tab import Rival
from poker_squares.page.storage import RIVAL


def recall(exchange: Exchange) -> None:
    """Load the friend's score to beat, when the table has changed to another game."""
    table, game, storage = exchange.table, exchange.game, exchange.storage
    if exchange.state.rival.key == table.key:
        return
    exchange.state.rival = Rival(table.key)
    if table.is_posed:
        return
    has_friends = storage.latest(f"{RIVAL}{game.deal}/")
    # A game that is not assisted is the first on its deal.
    finished = (
        storage.finished_on(game.rules, game.deal) if table.record.assisted or has_friends else []
    )
    first = finished[0].game if finished and finished[0].started < table.record.started else None
    exchange.state.rival = Rival(table.key, (), first)
    if has_friends:
        from poker_squares.page.saves import friends  # here, to keep start-up short

        exchange.state.rival = Rival(
            table.key, friends.entries(storage, game.rules, game.deal), first
        )
