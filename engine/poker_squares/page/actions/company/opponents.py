"""Choosing an opponent."""

from poker_squares.core.rules import DEFAULT_RULES
from poker_squares.page.actions.switching import new_table, random_game, switch_to
from poker_squares.page.exchange import Exchange


def challenge(exchange: Exchange, level: str) -> None:
    """Play beside an opponent, or for level 0 alone.

    A deal that has not been begun is kept, such as today's. A game under way is left as it is, for
    Go back to return to.
    """
    table, rules = exchange.table, exchange.game.rules
    if table.record.is_begun or table.is_posed or (rules.cards_move and int(level)):
        game = random_game(DEFAULT_RULES if rules.cards_move else rules, exchange)
        switch_to(exchange, new_table(game, exchange))
    exchange.state.panel = None
    exchange.table = exchange.table.against(int(level))
    if not exchange.is_embedded:
        exchange.settings["opponent"] = level
