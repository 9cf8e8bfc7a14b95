"""The address and the bookmarks, by which a reload or a new tab finds the table as it was left."""

import json
from contextlib import suppress

from poker_squares.core.game import Game, decisions, leads_to
from poker_squares.errors import PokerSquaresError
from poker_squares.links import Link
from poker_squares.links.address import without_game
from poker_squares.page.exchange import Exchange
from poker_squares.page.saves.tables import posed_table, stored_table
from poker_squares.page.state.panel import Panel
from poker_squares.page.state.table import Table
from poker_squares.page.storage import CACHE, CHAT
from poker_squares.records.record import reading_json
from poker_squares.ui.storage import TAB

_GAME_PANELS = ("party", "caller")


def keep_address(exchange: Exchange, before: Table) -> None:
    """Keep a posed position in the address, and take out a linked deal that has been left."""
    table, game = exchange.table, exchange.game
    is_overwritten = exchange.request["action"]["do"] == "open_link"  # even by one that is refused
    if table.is_posed and (is_overwritten or (before.game, before.goal) != (game, table.goal)):
        rest, pose = without_game(exchange.link), Link.to_position(game, table.goal)
        exchange.reply["link"] = f"{rest}{'&' if '#' in rest else '#'}{pose}"
    elif not (table.link or table.is_posed) and (before.key != table.key or before.link):
        link = without_game(exchange.link)
        if link != exchange.link:
            exchange.reply["link"] = link


def write(exchange: Exchange) -> None:
    """Bookmark the game in hand. A posed position is bookmarked for this tab alone."""
    table, address = exchange.table, exchange.reply.get("link", exchange.link)
    redo = {"redo": str(Link.to_game(table.furthest))} if table.furthest else {}
    if table.is_posed:
        posed = str(Link.to_game(table.game)._replace(goal=table.goal))
        text = json.dumps({"address": address, "posed": posed, **redo})
        exchange.storage.put(_posed_key(exchange), text)
        return
    place = {"key": table.key, "previous": table.previous, "link": table.link}
    idle = {"day": str(exchange.today)} if is_idle(exchange) else {}
    text = json.dumps({**place, **idle, **redo})
    for key in _keys(exchange):
        exchange.storage.put(key, text)
    # The links at which `opening.start` will come back to this game.
    picture = f"picture:{exchange.browser['slot']}"
    links = [] if table.game.is_over else [address, ""]
    exchange.reply["pictures"] = {TAB + CACHE + picture: [address, *links], CACHE + picture: links}
    if idle:
        exchange.reply["pictures_until"] = exchange.request["midnight"]


def is_idle(exchange: Exchange) -> bool:
    """Whether no game is under way, so that a new day may open on its own deal."""
    record = exchange.table.record
    return not exchange.is_embedded and (record.game.is_over or not record.is_begun)


def is_from_earlier_day(exchange: Exchange) -> bool:
    """Whether the table was left idle before today, in this tab or else in any."""
    own, last = map(exchange.storage.text, _keys(exchange))
    with suppress(PokerSquaresError), reading_json():
        match json.loads(own or last or ""):
            case {"day": str(day)}:
                return day < str(exchange.today)
    return False


def write_panel(exchange: Exchange, before: Panel | None) -> None:
    """Note for this tab whether a party or a caller's screen is open, since those are games too."""
    old, new = (
        name if (name := panel and panel.opened["name"]) in _GAME_PANELS else None
        for panel in (before, exchange.state.panel)
    )
    if old != new:
        exchange.storage.put(_panel_key(exchange), new)


def take_panel(exchange: Exchange) -> str | None:
    """The name of the panel that `write_panel` noted, if any. The note is used up."""
    if name := exchange.storage.text(_panel_key(exchange)):
        exchange.storage.put(_panel_key(exchange), None)
    return name


def last_played(exchange: Exchange) -> tuple[Table | None, bool]:
    """The game last played, and whether that was in this very tab."""
    own, last = _keys(exchange)
    chat = CHAT + exchange.browser["slot"]  # which the start also wants, so one round brings all
    exchange.storage.load(own, last, _posed_key(exchange), _panel_key(exchange), chat)
    reloaded = _read(own, exchange)
    return reloaded or _read(last, exchange), reloaded is not None


def last_posed(exchange: Exchange) -> Table | None:
    """The posed game that this tab was showing at its present address, with its moves."""
    return _read(_posed_key(exchange), exchange)


def _keys(exchange: Exchange) -> tuple[str, str]:
    last = f"bookmark:{exchange.browser['slot']}"
    return TAB + last, last


def _panel_key(exchange: Exchange) -> str:
    return f"{TAB}panel:{exchange.browser['slot']}"


def _posed_key(exchange: Exchange) -> str:
    return f"{TAB}posed:{exchange.browser['slot']}"


def _read(key: str, exchange: Exchange) -> Table | None:
    """The table that a bookmark points at. One that cannot be read is passed over."""
    with suppress(PokerSquaresError):
        with reading_json():
            bookmark = json.loads(exchange.storage.text(key) or "")
        match bookmark:
            case {"key": str(game), "previous": list(previous), "link": str(link)}:
                table = stored_table(game, exchange)
                table = table._replace(previous=tuple(map(str, previous)), link=link)
            case {"address": exchange.link, "posed": str(text)}:
                posed = Link.read(text)
                table = posed_table(posed.game(), exchange, posed.goal)
            case _:
                return None
        return table._replace(furthest=_furthest(str(bookmark.get("redo", "")), table.game))
    return None


def _furthest(link: str, game: Game) -> Game | None:
    """The game that Redo leads to, unless another tab has played on differently since."""
    with suppress(PokerSquaresError):
        furthest = Link.read(link).game() if link else game
        if leads_to(game, furthest) and decisions(furthest) > decisions(game):
            return furthest
    return None
