"""What follows by itself from any change to the table."""

from poker_squares.core.game import has_changed, with_card_turned
from poker_squares.links import Link
from poker_squares.links.address import without_game
from poker_squares.page import embed_events
from poker_squares.page.actions import prompts
from poker_squares.page.exchange import Exchange
from poker_squares.page.saves import backfill, bookmarks, career, drafts
from poker_squares.page.saves.spoilers import after_advice
from poker_squares.page.state.tab import State
from poker_squares.page.state.table import Table
from poker_squares.page.state.task import Task
from poker_squares.page.wording.verdicts import missed_day
from poker_squares.records.daily import is_missed


def settle(exchange: Exchange, before: State) -> None:
    """Turn the next card, mark help, add par and tell the host, as the change calls for."""
    state, left, game = exchange.state, before.table, exchange.game
    is_left = left.key != state.table.key and left.game.is_over and not left.behind
    # Only if there is work to do: a waiting task keeps all of that game's thinking in memory.
    if is_left and before.analysis.missing_tasks(left.record):
        state.background = (Task(backfill.complete(left.key, before.analysis)), *state.background)
    if left.key != state.table.key:
        state.analysis = state.analysis.for_game(game)
        if left.record.is_begun and not left.behind:
            career.note(exchange, left.key, left.record)
    table, analysis = state.table, state.analysis
    turns = table.behind or exchange.settings.is_on("auto_turn")
    if turns and (turned := with_card_turned(game)) is not game:
        table, game = table._replace(record=table.record.at(turned)), turned
    if left.key == table.key and _is_late(left, table, exchange):
        assert left.record.daily
        exchange.tell("missed-day", missed_day(left.record.daily))
        table = table._replace(
            record=table.record._replace(daily=None, caught_up=left.record.daily)
        )
    if game.is_over:
        table = table._replace(record=analysis.completed(table.record))
    advice = analysis.advice(game, exchange.aim) if table.shows_advice else None
    if advice or (table.shows_advice and analysis.can_improve(game)):
        table = after_advice(table)
    state.table = table
    if game.is_over and not table.behind and table.record != left.record:
        career.note(exchange, table.key, table.record)
    prompts.choose(exchange, left)
    if not exchange.browser["slot"]:
        _keep_address(exchange, left)
    if game.is_over and left.key == table.key and not (left.game.is_over or table.behind):
        exchange.history.forget()  # whoever has finished a game since has plainly moved on
    drafts.save(exchange)
    drafts.offer_others(exchange)
    bookmarks.write_panel(exchange, before.panel)
    embed_events.tell(exchange, before)


def _is_late(before: Table, table: Table, exchange: Exchange) -> bool:
    """Whether a daily deal was played on too late to count, and so becomes an ordinary game."""
    # A stored game that was taken up has been judged by the tab that played it.
    is_played = table.saved == before.saved and has_changed(before.game, table.game)
    is_played |= exchange.request["action"]["do"] == "finish"
    return is_played and is_missed(before.record, exchange.today, exchange.now)


def _keep_address(exchange: Exchange, before: Table) -> None:
    """Keep a posed position in the address, and take out a linked deal that has been left."""
    table, game = exchange.table, exchange.game
    if table.behind and (before.game, before.goal) != (game, table.goal):
        rest, pose = without_game(exchange.link), Link.to_position(game, table.goal)
        exchange.reply["link"] = f"{rest}{'&' if '#' in rest else '#'}{pose}"
    elif not (table.link or table.behind) and (before.key, before.link) != (table.key, table.link):
        link = without_game(exchange.link)
        if link != exchange.link:
            exchange.reply["link"] = link
