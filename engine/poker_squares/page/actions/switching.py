"""Finding the table for a deal, and changing to it in a way that can be taken back."""

from datetime import date

from poker_squares.core.deals import random_deal
from poker_squares.core.game import Game
from poker_squares.core.rules import Rules, is_preset
from poker_squares.errors import IllegalMoveError
from poker_squares.links import Link
from poker_squares.page.exchange import Exchange
from poker_squares.page.saves import backfill, career
from poker_squares.page.saves.spoilers import is_known, judged, note_seen
from poker_squares.page.saves.tables import stored_table, unsaved_table
from poker_squares.page.state.table import Table
from poker_squares.page.state.task import Task
from poker_squares.records.daily import daily_deal, day_of, game_of, winnable_picks
from poker_squares.records.record import Record
from poker_squares.records.summary import Outcome
from poker_squares.text.messages import N_, _

_WINNABLE_TRIES = 20
_GAMES_TO_GO_BACK = 10


def table_on_deal(rules: Rules, deal: int, exchange: Exchange) -> Table:
    """The latest unfinished game on a deal, or else a new one. An embed takes up only its own."""
    table = exchange.table
    unfinished = [
        key
        for key, record in exchange.storage.games_on(deal).items()
        if record.game.rules == rules and not record.game.is_over
        if not exchange.is_embedded or key in (table.key, *table.previous)
    ]
    if table.key in unfinished:
        return table
    if unfinished:
        return stored_table(unfinished[-1], exchange)
    return new_table(Game(rules, deal), exchange)


def finished_table(rules: Rules, deal: int, exchange: Exchange) -> Table | None:
    for key, record in exchange.storage.games_on(deal).items():
        if record.game.rules == rules and record.game.is_over:
            return stored_table(key, exchange)
    return None


def daily_table(rules: Rules, day: date, exchange: Exchange) -> Table:
    """The first game on that day's deal, finished or not, or else a new one."""
    if not is_preset(rules):
        raise IllegalMoveError(N_("house rules have no daily deal"), id="no-daily")
    deal = daily_deal(rules, day)
    records = exchange.storage.games_on(deal).items()
    games = {key: Outcome.of(record) for key, record in records if record.game.rules == rules}
    if key := game_of(day, exchange.today, games):
        return exchange.table if key == exchange.table.key else stored_table(key, exchange)
    table = new_table(Game(rules, deal), exchange)
    caught_up = None if table.record.daily else day
    return table._replace(record=table.record._replace(caught_up=caught_up))


def random_game(rules: Rules, exchange: Exchange) -> Game:
    if not (rules.cards_move and is_preset(rules) and exchange.settings.is_on("winnable")):
        return Game(rules, random_deal(exchange.seed))
    deals = winnable_picks(rules, exchange.today, exchange.seed, _WINNABLE_TRIES)
    exchange.storage.load_deals(*deals)
    games = [Game(rules, deal) for deal in deals]
    unknown = (game for game in games if not is_known(Record(game, 0), "", exchange.storage))
    return next(unknown, games[0])


def new_table(game: Game, exchange: Exchange) -> Table:
    record = Record(game, exchange.now, day_of(game.deal, game.rules, exchange.today))
    table = judged(unsaved_table(record, exchange), exchange.storage)
    if table.record.assisted:
        text = _("You have seen this deal before, so this game counts as assisted.")
        exchange.tell("seen-before", text)
    return table


def switch_to(exchange: Exchange, opened: Table) -> None:
    """Change games so that the change can be taken back. A game never played leaves no trace."""
    table, exchange.state.panel = exchange.table, None
    if opened.key == table.key:
        return
    stored = opened.saved and opened.record.assisted and exchange.storage.record(opened.key)
    if stored and not stored.assisted:
        text = _("You have seen more of this deal since, so this game now counts as assisted.")
        exchange.tell("seen-since", text)
    left = table.in_hand
    previous = left.previous
    if left.key and left.key != opened.key:
        if left.record.is_begun or left.record.assisted or opened.is_posed:
            previous += (left.key,)
        else:
            note_seen(left.game, exchange.storage)
            exchange.storage.replace(left.key, left.saved, None)
            previous += (left.record.to_text(),)
    if table.is_posed and not opened.is_posed:
        previous += (str(Link.to_game(table.game)._replace(goal=table.goal)),)
    opened = opened._replace(previous=previous[-_GAMES_TO_GO_BACK:])
    exchange.table = unlinked(opened, table, exchange)
    _leave(exchange, table)


def _leave(exchange: Exchange, left: Table) -> None:
    """Think about the new game, once the one that was left has all that its record lacks."""
    state = exchange.state
    if left.record.is_begun and not left.is_posed:
        career.note(exchange, left.key, left.record)
    # Only if there is work to do: a waiting task keeps all of that game's thinking in memory.
    if left.game.is_over and not left.is_posed and state.analysis.missing_tasks(left.record):
        state.background = (Task(backfill.complete(left.key, state.analysis)), *state.background)
    state.analysis = state.analysis.for_game(exchange.game)


def unlinked(opened: Table, table: Table, exchange: Exchange) -> Table:
    """The opened table without its link, unless an embed's host page will bring that back."""
    return opened._replace(link=table.link if exchange.is_embedded else "")
