"""What holds of the table after every request, whether a move, a link or a task has changed it."""

from poker_squares.core.game import with_card_turned
from poker_squares.page.exchange import Exchange
from poker_squares.page.saves import career
from poker_squares.page.saves.spoilers import after_advice
from poker_squares.page.state.table import Table


def settle(exchange: Exchange, before: Table) -> None:
    """Give a finished game its par. In any other, turn the next card and mark advice as help."""
    table, game, analysis = exchange.table, exchange.game, exchange.state.analysis
    if game.is_over:
        exchange.table = table = table._replace(record=analysis.completed(table.record))
        if not table.is_posed and table.record != before.record:
            career.note(exchange, table.key, table.record)
        if table.record.review and not before.record.review and table.key == before.key:
            from poker_squares.page.queries import habits  # here, to keep start-up short

            habits.in_hand(exchange)  # so that it is ready by the time Results is opened
        return
    turns = table.is_posed or exchange.settings.is_on("auto_turn")
    if turns and (turned := with_card_turned(game)) is not game:
        table, game = table._replace(record=table.record.at(turned)), turned
    if table.shows_advice and (analysis.advice(game, exchange.aim) or analysis.can_improve(game)):
        table = after_advice(table)
    exchange.table = table
