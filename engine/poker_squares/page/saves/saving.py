"""Keeping the table and its stored record in step, while other tabs use the same storage."""

import json

from poker_squares.core.game import leads_to
from poker_squares.errors import PokerSquaresError
from poker_squares.page.exchange import Exchange
from poker_squares.page.saves.spoilers import judged
from poker_squares.page.state.table import Table
from poker_squares.page.storage.access import CACHE, TAB, NotStoredError, is_game, new_key
from poker_squares.records.record import NewerFormatError, Record, reading_json
from poker_squares.text.messages import _


def save(exchange: Exchange, before: Table) -> None:
    """Write the record if it changed, and bookmark it for a reload or a new tab."""
    table = exchange.table
    _report_unread(exchange)
    if table.behind:
        return
    if table.record is not before.record or table.saved is None:
        text = table.record.to_text()
        if text != table.saved:
            exchange.storage.replace(table.key, table.saved, text)
            exchange.table = table._replace(saved=text)
    if (before.key, before.link, before.game) != (table.key, table.link, table.game):
        _bookmark(exchange)


def stored_table(key: str, exchange: Exchange) -> Table:
    storage = exchange.storage
    record = storage.record(key) if is_game(key) else None
    if not record:
        raise NotStoredError
    return judged(Table(record, key, storage.text(key)), storage)


def unsaved_table(record: Record, exchange: Exchange) -> Table:
    """A table for a game that is not yet stored. No other game has its identity."""
    others = {other.identity for other in exchange.storage.games_on(record.game.deal).values()}
    while record.identity in others:
        record = record._replace(started=record.started + 1)
    return Table(record, new_key(record, exchange.storage.load_deals(record.game.deal)))


def bookmarked(exchange: Exchange) -> tuple[Table | None, bool]:
    """The game last played, and whether that was in this very tab."""
    own, last = _bookmark_keys(exchange)
    exchange.storage.load(own, last)
    reloaded = _bookmarked(own, exchange)
    return reloaded or _bookmarked(last, exchange), reloaded is not None


def catch_up(exchange: Exchange) -> None:
    """Another tab, or an import, may have taken this game further. All of ours is in storage."""
    table, storage = exchange.table, exchange.storage
    if table.behind:
        return
    if storage.text(table.key) != table.saved and storage.record(table.key):
        _adopt(exchange)
    else:
        exchange.table = judged(table, storage)


def not_stored(exchange: Exchange, trouble: str, all_or_none: str = "") -> None:
    """The last reply's writes were not all made: storage is "full", or there was a "conflict"."""
    if all_or_none:
        exchange.state.trouble = trouble
    elif trouble == "conflict":
        _settle_conflict(exchange)
    elif exchange.is_news("not-saved"):
        text = _("Storage is full or blocked here. You can play, but games are not saved.")
        exchange.tell("not-saved", text)


def _settle_conflict(exchange: Exchange) -> None:
    """This tab's move was turned down, as the record had changed. No way of playing is lost."""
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
        undone = 0 if mine.game.is_over else max(mine.undone, stored.undone)
        exchange.table = table._replace(record=record._replace(undone=undone), saved=text)
    else:
        if stored:
            exchange.tell("forked", _("This game went on elsewhere too. Both are kept."))
            mine = mine._replace(started=exchange.now, assisted=True)
        fork = unsaved_table(mine, exchange)
        exchange.table = table._replace(record=fork.record, key=fork.key, saved=None)


def _adopt(exchange: Exchange) -> None:
    table, stored = exchange.table, stored_table(exchange.table.key, exchange)
    if stored.game == table.game:
        exchange.table = table._replace(record=stored.record, saved=stored.saved)
    else:
        exchange.table = stored._replace(previous=table.previous, link=table.link)


def _bookmark_keys(exchange: Exchange) -> tuple[str, str]:
    last = f"bookmark:{exchange.browser['slot']}"
    return TAB + last, last


def _bookmark(exchange: Exchange) -> None:
    table = exchange.table
    bookmark = json.dumps({"key": table.key, "previous": table.previous, "link": table.link})
    for key in _bookmark_keys(exchange):
        exchange.storage.put(key, bookmark)
    # The links at which `opening.start` will come back to this game.
    link, picture = exchange.reply.get("link", exchange.link), f"picture:{exchange.browser['slot']}"
    links = [] if table.game.is_over else [link, ""]
    exchange.reply["pictures"] = {TAB + CACHE + picture: [link, *links], CACHE + picture: links}


def _bookmarked(key: str, exchange: Exchange) -> Table | None:
    """A bookmark only points at a game, so one that cannot be read is passed over."""
    try:
        with reading_json():
            bookmark = json.loads(exchange.storage.text(key) or "")
        match bookmark:
            case {"key": str(game), "previous": list(previous), "link": str(link)}:
                table = stored_table(game, exchange)
                return table._replace(previous=tuple(map(str, previous)), link=link)
    except PokerSquaresError:
        pass
    return None


def _report_unread(exchange: Exchange) -> None:
    news = [error for key, error in exchange.storage.unread.items() if exchange.is_news(key)]
    if damage := [error for error in news if not isinstance(error, NewerFormatError)]:
        text = _("A damaged saved game was set aside: {cause}.", cause=damage[0].words)
        exchange.tell("damaged", text)
    elif news:
        text = _("A game saved by a newer version cannot be shown here. It is kept.")
        exchange.tell("newer", text)
