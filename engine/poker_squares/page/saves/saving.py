"""Keeping the table and its stored record in step, while other tabs use the same storage."""

from poker_squares.page.exchange import Exchange
from poker_squares.page.saves import bookmarks, drafts
from poker_squares.page.saves.spoilers import judged
from poker_squares.page.saves.tables import unsaved_table
from poker_squares.page.state.tab import State
from poker_squares.page.state.table import Table
from poker_squares.page.storage import is_game
from poker_squares.records.copies import latest
from poker_squares.records.record import NewerFormatError, Record
from poker_squares.text.messages import _
from poker_squares.ui.storage import DRAFTS


def save(exchange: Exchange, before: State) -> None:
    """Write whatever has changed of the record and a draft, and of the way back to them."""
    drafts.save(exchange)
    drafts.offer_others(exchange)
    _report_unread(exchange)
    _save_record(exchange, before.table)
    bookmarks.write_panel(exchange, before.panel)
    if not exchange.is_embedded:
        bookmarks.keep_address(exchange, before.table)
    if _place(before.table) != _place(exchange.table) or "link" in exchange.reply:
        bookmarks.write(exchange)


def _save_record(exchange: Exchange, before: Table) -> None:
    table, held = exchange.table, exchange.table.in_hand
    if held.key and (held.record is not before.in_hand.record or held.saved is None):
        text = held.record.to_text()
        if text != held.saved:
            exchange.storage.replace(held.key, held.saved, text)
            held = held._replace(saved=text)
            exchange.table = table._replace(behind=held) if table.is_posed else held


def catch_up(exchange: Exchange) -> None:
    """Take up whatever another tab, or an import, has made of the game in hand."""
    table, storage = exchange.table, exchange.storage
    if table.is_posed:
        return
    if storage.text(table.key) != table.saved and (stored := storage.record(table.key)):
        _adopt(exchange, stored)
    else:
        exchange.table = judged(table, storage)


def not_stored(exchange: Exchange, trouble: str, keys: str = "", all_or_none: str = "") -> None:
    """The last reply's writes were not all made: storage is "full", or `keys` had a "conflict"."""
    if all_or_none:
        exchange.state.trouble = trouble
    elif trouble == "conflict":
        _settle_conflict(exchange)
        panel, others = exchange.began_in, [key for key in keys.split() if not is_game(key)]
        if panel and any(key.startswith(DRAFTS + panel["name"] + ":") for key in others):
            drafts.put(exchange, panel["name"], panel["args"])
        elif others:
            text = _("Another tab changed this at the same moment, so it was not done here.")
            exchange.tell("clashed", text)


def _settle_conflict(exchange: Exchange) -> None:
    """Another tab changed the record first. Take up its game, overtake it, or keep both."""
    table, storage = exchange.table, exchange.storage
    text, stored = storage.text(table.key), storage.record(table.key)
    if text == table.saved:
        return
    if text is None:
        exchange.table = table._replace(saved=None)
        return
    mine = table.record
    if stored:
        # This copy is not on record yet, so even its last card came after any help on the other.
        winner, *others = latest([stored, mine._replace(assisted=mine.assisted or stored.assisted)])
        if not others:
            _adopt(exchange, winner)
            return
        exchange.tell("forked", _("This game went on elsewhere too. Both are kept."))
        mine = mine._replace(started=exchange.now, assisted=True)
    fork = unsaved_table(mine, exchange)
    exchange.table = table._replace(record=fork.record, key=fork.key, saved=None)


def _place(table: Table) -> tuple[object, ...]:
    """All that a bookmark holds, or that its picture shows."""
    return table.key, table.link, table.game, table.goal, table.level


def _adopt(exchange: Exchange, record: Record) -> None:
    """Put another copy of the game in hand on the table."""
    table, storage = exchange.table, exchange.storage
    stored = judged(Table(record, table.key, storage.text(table.key)), storage)
    if stored.game == table.game:
        exchange.table = table._replace(record=stored.record, saved=stored.saved)
    else:
        exchange.table = stored._replace(previous=table.previous, link=table.link)


def _report_unread(exchange: Exchange) -> None:
    news = [error for key, error in exchange.storage.unread.items() if exchange.is_news(key)]
    if damage := [error for error in news if not isinstance(error, NewerFormatError)]:
        text = _("A damaged saved game was set aside: {cause}.", cause=damage[0].words)
        exchange.tell("damaged", text)
    elif news:
        text = _("A game saved by a newer version cannot be shown here. It is kept.")
        exchange.tell("newer", text)
