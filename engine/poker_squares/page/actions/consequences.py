"""What holds of the table after every request, whether a move, a link or a task has changed it."""

from poker_squares.core.game import with_card_turned
from poker_squares.page.exchange import Exchange
from poker_squares.page.saves import career
from poker_squares.page.saves.spoilers import after_advice
from poker_squares.page.state.table import Table


def settle(exchange: Exchange, before: Table) -> None:
    """Give a finished game its par. In any other, turn the next card and mark advice as help."""
    _fix_rival(exchange, before)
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


def _fix_rival(exchange: Exchange, before: Table) -> None:
    """A daily deal keeps the rival that it was begun against.

    One finished long ago gets none, and nor does a second game, since only the first counts.
    """
    table, record = exchange.table, exchange.table.record
    if record.rival or not (record.daily or record.caught_up) or not record.is_begun:
        return
    is_playing = not table.game.is_over or (before.key == table.key and not before.game.is_over)
    is_first = not exchange.state.rival.first
    if is_playing and is_first and (rival := exchange.rival_of_the_day(table.game.rules)):
        exchange.table = table._replace(record=record._replace(rival=rival))
