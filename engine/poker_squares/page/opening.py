"""Which game is on the table: resuming one, beginning one, and going back to the one before."""

import json

from ..deals import random_deal
from ..errors import IllegalMoveError, NotationError, PokerSquaresError
from ..game import Game
from ..records.daily import daily_deal, winnable_picks
from ..records.links import Link
from ..records.record import Record, read_json
from ..rules import DEFAULT_RULES, Rules, as_rules
from .exchange import Exchange
from .fairness import is_known, judged, note_seen
from .shelf import DAILIES, GAMES, new_key
from .table import Table

_WINNABLE_TRIES = 20
_GAMES_TO_GO_BACK = 10


def start(exchange: Exchange) -> Table:
    """The page has loaded. A reload finds its own game; a new tab finds the last one played."""
    own, last = _bookmark_keys(exchange)
    exchange.shelf.load(own, last)
    reloaded = _bookmarked(own, exchange)
    table = reloaded or _bookmarked(last, exchange)
    link = _read_link(exchange)
    if (
        table
        and table.link == str(link)
        and (reloaded or not table.game.is_over)
        and not link.moves
    ):
        return table
    return _follow(table, exchange, link)


def open_link(table: Table, exchange: Exchange) -> Table:
    """The address, or an embed's attributes, changed."""
    link = _read_link(exchange)
    return _follow(table, exchange, link) if link.rules else table._replace(link="")


def open_typed(table: Table, exchange: Exchange) -> Table:
    link = Link.typed(exchange["text"], _rules(table, exchange))
    return _unlinked(_follow(table, exchange, link), table, exchange)


def new_game(table: Table, exchange: Exchange) -> Table:
    game = _fresh_game(_rules(table, exchange), exchange)
    return _leave(table, _begin(game, exchange), exchange)


def daily(table: Table, exchange: Exchange) -> Table:
    """Today's deal: the first game on it, finished or not, or else a new one."""
    rules = _rules(table, exchange)
    deal = daily_deal(rules, exchange.today)
    for key, record in exchange.shelf.games_on(deal).items():
        if record.daily == exchange.today and record.game.rules is rules:
            return _leave(table, _resume(key, exchange), exchange)
    return _leave(table, _begin(Game(rules, deal), exchange), exchange)


def again(table: Table, exchange: Exchange) -> Table:
    """The same deal as a new game, from its start or with its nth `card` face up."""
    moves = table.game.moves
    placings = [index for index, move in enumerate(moves) if move.isupper()]
    kept = moves[: placings[exchange["card"]]] if "card" in exchange.request else ""
    return branch(table, Game(table.game.rules, table.game.deal, kept), exchange)


def branch(table: Table, game: Game, exchange: Exchange) -> Table:
    """Go on from `game` under a new record, leaving the old one as it is."""
    opened = _begin(game, exchange)
    return _leave(table, opened.assisted() if table.record.is_begun else opened, exchange)


def resume(table: Table, exchange: Exchange) -> Table:
    """A game from the history."""
    return _leave(table, _resume(exchange["key"], exchange), exchange)


def go_back(table: Table, exchange: Exchange) -> Table:
    previous = list(table.previous)
    while previous:
        earlier = previous.pop()
        try:
            link = Link.read(earlier)
            if link.rules and link.deal:
                back = _on_deal(link.rules, link.deal, None, exchange)
            else:
                back = _resume(earlier, exchange)
        except PokerSquaresError:
            continue  # it is gone, but the one before may not be
        back = _leave(table, back, exchange)._replace(previous=tuple(previous))
        exchange.tell("Back at your earlier game.")
        return back
    raise IllegalMoveError("there is no earlier game")


def catch_up(table: Table, exchange: Exchange) -> Table:
    """This tab is in view again; another may have taken its game further."""
    stored = exchange.shelf.records(table.key).get(table.key)
    if stored and stored != table.record and stored.game.moves.startswith(table.game.moves):
        return _resume(table.key, exchange)._replace(previous=table.previous, link=table.link)
    return judged(table, exchange.shelf)


def settle_conflict(table: Table, exchange: Exchange) -> Table:
    """A save was turned down because the key had changed. Keep both games."""
    stored = exchange.shelf.records(table.key).get(table.key)
    if stored and table.game.moves.startswith(stored.game.moves):
        text = exchange.shelf.text(table.key)
        return table._replace(record=table.record.knowing(stored), saved=text)
    if stored:
        exchange.tell("This game went on elsewhere too. Both are kept.")
        table = table.assisted()
    return table._replace(key=new_key(table.record), saved=None)


def save(table: Table, before: Table | None, exchange: Exchange) -> Table:
    """Write the record if it changed, and bookmark it for a reload or a new tab."""
    text = table.record.to_text()
    if text != table.saved:
        exchange.shelf.replace(table.key, table.saved, text)
    if not before or (before.key, before.link, before.game) != (table.key, table.link, table.game):
        bookmark = json.dumps({"key": table.key, "previous": table.previous, "link": table.link})
        for key in _bookmark_keys(exchange):
            exchange.shelf.put(key, bookmark)
    return table._replace(saved=text)


def _rules(table: Table, exchange: Exchange) -> Rules:
    return as_rules(exchange.request.get("rules", table.game.rules))


def _bookmark_keys(exchange: Exchange) -> tuple[str, str]:
    """The page keeps a key that begins `tab/` for this tab alone."""
    slot = exchange.request.get("slot", "")
    return f"tab/bookmark:{slot}", f"bookmark:{slot}"


def _bookmarked(key: str, exchange: Exchange) -> Table | None:
    """A bookmark only points at a game, so one that cannot be read is passed over."""
    try:
        match read_json(exchange.shelf.text(key) or ""):
            case {"key": str(game), "previous": list(previous), "link": str(link)}:
                table = _resume(game, exchange)
                return table._replace(previous=tuple(map(str, previous)), link=link)
    except NotationError:
        pass
    return None


def _read_link(exchange: Exchange) -> Link:
    try:
        return Link.read(exchange.request.get("link", ""))
    except PokerSquaresError as error:
        exchange.reply["bad_link"] = f"This link cannot be opened: {error}."
        return Link()


def _follow(table: Table | None, exchange: Exchange, link: Link) -> Table:
    """The game that a link asks for. A replay is shown over the table, and leaves it be."""
    rules = link.rules or (table.game.rules if table else DEFAULT_RULES)
    if link.moves:
        exchange.reply["replay"] = str(link)
    if link.deal and not link.moves:
        opened = _on_deal(rules, link.deal, table, exchange)
    elif table and (link.moves or (table.game.rules is rules and not table.game.is_over)):
        opened = table
    else:
        opened = _begin(_fresh_game(rules, exchange), exchange)
    return (_leave(table, opened, exchange) if table else opened)._replace(link=str(link))


def _on_deal(rules: Rules, deal: int, table: Table | None, exchange: Exchange) -> Table:
    """The latest unfinished game on a deal, or else a new one."""
    unfinished = [
        key
        for key, record in exchange.shelf.games_on(deal).items()
        if record.game.rules is rules and not record.game.is_over
    ]
    if table and table.key in unfinished:
        return table
    return _resume(unfinished[-1], exchange) if unfinished else _begin(Game(rules, deal), exchange)


def _fresh_game(rules: Rules, exchange: Exchange) -> Game:
    if not (rules.cards_move and exchange.settings.get("winnable", True)):
        return Game(rules, random_deal(exchange.seed))
    deals = winnable_picks(rules, exchange.today, exchange.seed, _WINNABLE_TRIES)
    exchange.shelf.load_deals(*deals)
    games = [Game(rules, deal) for deal in deals]
    unknown = (game for game in games if not is_known(Record(game, 0), "", exchange.shelf))
    return next(unknown, games[0])


def _begin(game: Game, exchange: Exchange) -> Table:
    is_daily = game.deal == daily_deal(game.rules, exchange.today)
    record = Record(game, exchange.now, exchange.today if is_daily else None)
    table = judged(Table(record, new_key(record)), exchange.shelf)
    if table.record.assisted:
        exchange.tell("You have seen this deal before, so this game counts as assisted.")
    return table


def _resume(key: str, exchange: Exchange) -> Table:
    shelf = exchange.shelf
    record = shelf.records(key).get(key) if key.startswith((GAMES, DAILIES)) else None
    if not record:
        raise NotationError("that game is no longer stored, or cannot be read")
    return judged(Table(record, key, shelf.text(key)), shelf)


def _leave(table: Table, opened: Table, exchange: Exchange) -> Table:
    """Change games so that the change can be taken back. A game never played leaves no trace."""
    if opened.key == table.key:
        return table
    left = table.key
    exchange.left = table
    if not (table.record.is_begun or table.record.assisted or table.undone):
        note_seen(table.game, exchange.shelf)
        exchange.shelf.replace(table.key, table.saved, None)
        left = str(Link(table.game.rules, table.game.deal))
    previous = (*table.previous, left)[-_GAMES_TO_GO_BACK:]
    return _unlinked(opened._replace(previous=previous), table, exchange)


def _unlinked(opened: Table, table: Table, exchange: Exchange) -> Table:
    """The page drops a link that no longer holds; an embed's comes back with its host page."""
    return opened._replace(link=table.link if exchange.request.get("slot") else "")
