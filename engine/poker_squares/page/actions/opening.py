"""Which game is on the table: resuming one, beginning one, and going back to the one before."""

from datetime import date

from poker_squares.core.deals import random_deal
from poker_squares.core.game import Game, after_decisions
from poker_squares.core.rules import DEFAULT_RULES, Rules, as_rules, is_preset, preset_or_default
from poker_squares.errors import IllegalMoveError, PokerSquaresError
from poker_squares.links import Link
from poker_squares.page.actions import prompts
from poker_squares.page.actions.panels import follow_look
from poker_squares.page.actions.replay import open_replay
from poker_squares.page.exchange import Exchange
from poker_squares.page.saves import backfill, career, rivals, saving
from poker_squares.page.saves.saving import bookmarked, stored_table, unsaved_table
from poker_squares.page.saves.spoilers import is_known, judged, note_seen
from poker_squares.page.state.modes import Answering
from poker_squares.page.state.panel import Panel, Query
from poker_squares.page.state.table import NO_TABLE, Table
from poker_squares.page.state.task import Task
from poker_squares.page.storage import settings
from poker_squares.page.storage.access import is_game
from poker_squares.page.wording.verdicts import missed_day
from poker_squares.records.daily import daily_deal, day_of, game_of, winnable_picks
from poker_squares.records.record import Record
from poker_squares.records.summary import Outcome
from poker_squares.text.messages import N_, _, translated

_WINNABLE_TRIES = 20
_GAMES_TO_GO_BACK = 10


def start(exchange: Exchange) -> None:
    """Python has started. A reload finds its own game; a new tab finds the last one played."""
    exchange.reply["bring"] = list(settings.KEYS.values())
    table, is_reload = bookmarked(exchange)
    exchange.table = table or NO_TABLE
    link = _read_link(exchange)
    is_same = table and table.link == str(link) and (is_reload or not table.game.is_over)
    if not exchange.settings.is_stored("prompts"):
        # With a bookmark, it is someone who played before there were any.
        exchange.settings.set_ids("prompts", prompts.ALL if table else ())
    if table and link.is_daily and table.record.daily != exchange.today:
        is_same = is_same and is_reload and table.record.is_begun and not table.game.is_over
    if not is_same or link.moves or link.grid:
        _follow_address(exchange, link)
    if opened := exchange.request["opened"]:
        exchange.state.panel = Panel(opened, Query())
    exchange.state.background += (Task(backfill.complete_all()),)
    exchange.start_task(career.recall())


def come_back(exchange: Exchange) -> None:
    """The tab is showing again, and others may have played meanwhile."""
    saving.catch_up(exchange)
    exchange.start_task(career.recall())


def open_link(exchange: Exchange, link: str) -> None:
    """The address, or an embed's attributes, changed."""
    exchange.state.panel, exchange.link = None, link
    if (asked := _read_link(exchange)).rules:
        _follow_address(exchange, asked)
    else:
        exchange.table = exchange.table._replace(link="")


def open_typed(exchange: Exchange, text: str | None = None) -> None:
    """Without `text`, it is what was typed in the panel."""
    before = exchange.table
    typed = exchange.panel_args.get("text", "") if text is None else text
    follow(exchange, Link.typed(typed, _chosen_rules(exchange)))
    exchange.table = _unlinked(exchange.table, before, exchange)


def new_game(exchange: Exchange, rules: str = "") -> None:
    chosen = as_rules(rules) if rules else _chosen_rules(exchange)
    _leave(exchange, _begin(_fresh_game(chosen, exchange), exchange))


def daily(exchange: Exchange, rules: str = "", day: str = "") -> None:
    """Today's deal, or that of an earlier `day`."""
    chosen = as_rules(rules) if rules else _chosen_rules(exchange)
    asked = min(date.fromisoformat(day), exchange.today) if day else exchange.today
    _leave(exchange, _on_day(preset_or_default(chosen), asked, exchange))
    if not (exchange.table.record.daily or exchange.game.is_over or exchange.table.record.assisted):
        exchange.tell("missed-day", missed_day(asked))


def again(exchange: Exchange, decisions: str = "0", key: str = "") -> None:
    """A deal as a new game, after so many of the same decisions as in a stored game or this one."""
    table = stored_table(key, exchange) if key else exchange.table
    game = after_decisions(table.game, int(decisions))
    if table.behind:
        _leave(exchange, _posed(game, exchange))
    else:
        branch(exchange, game if int(decisions) else Game(game.rules, game.deal), table)


def branch(exchange: Exchange, game: Game, source: Table) -> None:
    """Go on from `game` under a new record, leaving its source as it is."""
    opened = _begin(game, exchange)
    _leave(exchange, opened.assisted() if source.record.is_begun else opened)


def resume(exchange: Exchange, key: str) -> None:
    """A game from the history."""
    _leave(exchange, stored_table(key, exchange))


def go_back(exchange: Exchange) -> None:
    previous = list(exchange.table.previous)
    while previous:
        try:
            back = _earlier(previous.pop(), exchange)
        except PokerSquaresError:
            continue  # it is gone, but the one before may not be
        _leave(exchange, back)
        exchange.table = exchange.table._replace(previous=tuple(previous))
        if exchange.state.notice.id != "seen-since":
            exchange.tell("back", _("Back at your earlier game."))
        return
    raise IllegalMoveError(N_("there is no earlier game"), id="no-earlier-game")


def _earlier(entry: str, exchange: Exchange) -> Table:
    if is_game(entry):
        return stored_table(entry, exchange)
    if entry.startswith("{"):
        record = Record.from_text(entry)
        # It left no trace here, but another tab may have played it since.
        for key, other in exchange.storage.games_on(record.game.deal).items():
            if other.identity == record.identity:
                return stored_table(key, exchange)
        return judged(unsaved_table(record, exchange), exchange.storage)
    link = Link.read(entry)  # a pose, or a game never begun as the first release kept it
    if link.grid:
        return _posed(_game_of(link, exchange), exchange)
    if not (link.rules and link.deal):
        raise IllegalMoveError(entry)
    return _on_deal(link.rules, link.deal, exchange)


def _chosen_rules(exchange: Exchange) -> Rules:
    return as_rules(exchange.panel_args.get("rules", exchange.game.rules))


def _read_link(exchange: Exchange) -> Link:
    follow_look(exchange)
    try:
        link = Link.read(exchange.link)
        if link.grid:
            _game_of(link, exchange)
        return link
    except PokerSquaresError as error:
        exchange.open("bad-link", cause=translated(error.words))
        return Link()


def _follow_address(exchange: Exchange, link: Link) -> None:
    """In an embed, a position with a card is a puzzle: the coach waits for the reader's answer."""
    follow(exchange, link)
    if link.card and exchange.browser["slot"]:
        exchange.table = exchange.table.in_mode(Answering())


def follow(exchange: Exchange, link: Link) -> None:
    """Open the game that a link asks for. A replay is shown over the table, and leaves it be."""
    table, panel = exchange.table, exchange.state.panel
    rules = link.rules or table.game.rules
    if link.grid:
        _leave(exchange, _posed(_game_of(link, exchange), exchange))
        return
    if link.is_daily:
        opened = _on_day(rules, exchange.today, exchange)
    elif link.deal and not link.moves:
        played = link.beat and _finished_on(rules, link.deal, exchange)
        opened = played or _on_deal(rules, link.deal, exchange)
    elif table.key and (
        link.moves or (table.game.rules == rules and not (table.game.is_over or table.behind))
    ):
        opened = table
    else:
        opened = _begin(_fresh_game(rules, exchange), exchange)
    _leave(exchange, opened)
    exchange.table = exchange.table._replace(link=str(link))
    if link.moves:
        open_replay(exchange, link)
    elif link.beat:
        rivals.keep(exchange, link.beat)
        if exchange.game.is_over:
            exchange.open("result")
    elif not link.rules:
        exchange.state.panel = panel  # which may say why the link asks for nothing


def _on_deal(rules: Rules, deal: int, exchange: Exchange) -> Table:
    """The latest unfinished game on a deal, or else a new one. An embed takes up only its own."""
    table = exchange.table
    unfinished = [
        key
        for key, record in exchange.storage.games_on(deal).items()
        if record.game.rules == rules and not record.game.is_over
        if not exchange.browser["slot"] or key in (table.key, *table.previous)
    ]
    if table.key in unfinished:
        return table
    if unfinished:
        return stored_table(unfinished[-1], exchange)
    return _begin(Game(rules, deal), exchange)


def _finished_on(rules: Rules, deal: int, exchange: Exchange) -> Table | None:
    for key, record in exchange.storage.games_on(deal).items():
        if record.game.rules == rules and record.game.is_over:
            return stored_table(key, exchange)
    return None


def _on_day(rules: Rules, day: date, exchange: Exchange) -> Table:
    """The first game on that day's deal, finished or not, or else a new one."""
    if not is_preset(rules):
        raise IllegalMoveError(N_("house rules have no daily deal"), id="no-daily")
    deal = daily_deal(rules, day)
    records = exchange.storage.games_on(deal).items()
    games = {key: Outcome.of(record) for key, record in records if record.game.rules == rules}
    if key := game_of(day, exchange.today, games):
        return exchange.table if key == exchange.table.key else stored_table(key, exchange)
    return _begin(Game(rules, deal), exchange)


def _game_of(pose: Link, exchange: Exchange) -> Game:
    rules, deal = pose.rules or DEFAULT_RULES, pose.deal or random_deal(exchange.seed)
    if rules.cards_move:
        words = N_("a position can be analysed only where cards stay put")
        raise IllegalMoveError(words, id="no-coach")
    return Game(rules, deal, pose.moves, grid=pose.grid, card=pose.card)


def _posed(game: Game, exchange: Exchange) -> Table:
    behind = exchange.table.behind or exchange.table
    return Table(Record(game, 0), f"posed/{exchange.seed}", behind=behind).at(game)


def _fresh_game(rules: Rules, exchange: Exchange) -> Game:
    if not (rules.cards_move and is_preset(rules) and exchange.settings.is_on("winnable")):
        return Game(rules, random_deal(exchange.seed))
    deals = winnable_picks(rules, exchange.today, exchange.seed, _WINNABLE_TRIES)
    exchange.storage.load_deals(*deals)
    games = [Game(rules, deal) for deal in deals]
    unknown = (game for game in games if not is_known(Record(game, 0), "", exchange.storage))
    return next(unknown, games[0])


def _begin(game: Game, exchange: Exchange) -> Table:
    record = Record(game, exchange.now, day_of(game.deal, game.rules, exchange.today))
    table = judged(unsaved_table(record, exchange), exchange.storage)
    if table.record.assisted:
        text = _("You have seen this deal before, so this game counts as assisted.")
        exchange.tell("seen-before", text)
    return table


def _leave(exchange: Exchange, opened: Table) -> None:
    """Change games so that the change can be taken back. A game never played leaves no trace."""
    table, exchange.state.panel = exchange.table, None
    if opened.key == table.key:
        return
    stored = opened.saved and opened.record.assisted and exchange.storage.record(opened.key)
    if stored and not stored.assisted:
        text = _("You have seen more of this deal since, so this game now counts as assisted.")
        exchange.tell("seen-since", text)
    left = table.behind or table
    previous = left.previous
    if left.key and left.key != opened.key:
        if left.record.is_begun or left.record.assisted or opened.behind:
            previous += (left.key,)
        else:
            note_seen(left.game, exchange.storage)
            exchange.storage.replace(left.key, left.saved, None)
            previous += (left.record.to_text(),)
    if table.behind and not opened.behind:
        previous += (str(Link(table.game.rules, grid=table.game.grid, card=table.game.card)),)
    opened = opened._replace(previous=previous[-_GAMES_TO_GO_BACK:])
    exchange.table = _unlinked(opened, table, exchange)


def _unlinked(opened: Table, table: Table, exchange: Exchange) -> Table:
    """The page drops a link that no longer holds; an embed's comes back with its host page."""
    return opened._replace(link=table.link if exchange.browser["slot"] else "")
