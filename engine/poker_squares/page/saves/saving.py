"""Keeping the table and its stored record in step, while other tabs use the same storage."""

from poker_squares.core.game import leads_to
from poker_squares.page.exchange import Exchange
from poker_squares.page.saves import bookmarks, drafts
from poker_squares.page.saves.spoilers import judged
from poker_squares.page.saves.tables import stored_table, unsaved_table
from poker_squares.page.state.table import Table
from poker_squares.page.storage.access import is_game
from poker_squares.records.record import NewerFormatError
from poker_squares.text.messages import _
from poker_squares.ui.storage import DRAFTS


def save(exchange: Exchange, before: Table) -> None:
    """Write the record if it changed, and bookmark it for a reload or a new tab."""
    table = exchange.table
    _report_unread(exchange)
    if not table.behind and (table.record is not before.record or table.saved is None):
        text = table.record.to_text()
        if text != table.saved:
            exchange.storage.replace(table.key, table.saved, text)
            exchange.table = table._replace(saved=text)
    if _place(before) != _place(table):
        bookmarks.write(exchange)


def catch_up(exchange: Exchange) -> None:
    """Take up whatever another tab, or an import, has made of the game in hand."""
    table, storage = exchange.table, exchange.storage
    if table.behind:
        return
    if storage.text(table.key) != table.saved and storage.record(table.key):
        _adopt(exchange)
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
    mine = table.record
    if text is None:
        exchange.table = table._replace(saved=None)
    elif stored and leads_to(mine.game, stored.game) and mine.undone <= stored.undone:
        _adopt(exchange)
        if mine.assisted:
            exchange.table = exchange.table.helped()
    elif stored and leads_to(stored.game, mine.game) and not stored.game.is_over:
        record = mine._replace(assisted=mine.assisted or stored.assisted)
        undone = max(mine.undone, stored.undone)
        exchange.table = table._replace(record=record._replace(undone=undone), saved=text)
    else:
        if stored:
            exchange.tell("forked", _("This game went on elsewhere too. Both are kept."))
            mine = mine._replace(started=exchange.now, assisted=True)
        fork = unsaved_table(mine, exchange)
        exchange.table = table._replace(record=fork.record, key=fork.key, saved=None)


def _place(table: Table) -> tuple[object, ...]:
    """All that a bookmark holds, or that its picture shows."""
    return table.key, table.link, table.game, table.goal, table.level


def _adopt(exchange: Exchange) -> None:
    table, stored = exchange.table, stored_table(exchange.table.key, exchange)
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
