"""The actions that put another game on the table: links, new games, dailies and going back."""

from datetime import date

from poker_squares.core.deals import random_deal
from poker_squares.core.game import Game, after_decisions, pose_of, with_card_turned
from poker_squares.core.rules import DEFAULT_RULES, Rules, as_rules, preset_or_default
from poker_squares.errors import IllegalMoveError, NotationError, PokerSquaresError, quoted
from poker_squares.links import Link
from poker_squares.links.address import share_address_of
from poker_squares.page import embed_events
from poker_squares.page.actions import prompts
from poker_squares.page.actions.replay import open_replay
from poker_squares.page.actions.switching import (
    daily_table,
    finished_table,
    new_table,
    random_game,
    switch_to,
    table_on_deal,
    unlinked,
)
from poker_squares.page.exchange import Exchange
from poker_squares.page.saves import backfill, bookmarks, career, saving
from poker_squares.page.saves.spoilers import judged
from poker_squares.page.saves.tables import posed_table, stored_table, unsaved_table
from poker_squares.page.state.modes import Answering
from poker_squares.page.state.panel import Panel, Query
from poker_squares.page.state.tab import Rival
from poker_squares.page.state.table import NO_TABLE, Table
from poker_squares.page.state.task import Task
from poker_squares.page.storage import CHAT, is_game
from poker_squares.page.wording.verdicts import missed_day
from poker_squares.records.record import LEVELS, Record
from poker_squares.text.messages import N_, _, translated
from poker_squares.ui import rule_names, settings


def start(exchange: Exchange) -> None:
    """Open the first game, once Python has started: the link's, or else the one last played."""
    _check_share_address(exchange)
    _start_at(exchange, Link.read(exchange.link))


def refuse_link(exchange: Exchange, error: PokerSquaresError) -> None:
    """Say why the address cannot be followed, over a game that can be played all the same."""
    if exchange.table.key:
        exchange.table = exchange.table._replace(link="")
    else:
        _start_at(exchange, Link())
    exchange.open("bad-link", cause=translated(error.words))
    embed_events.tell_error(exchange, error)


def _start_at(exchange: Exchange, link: Link) -> None:
    """A reload finds its own game, and a new tab the last one played, unless a link has another."""
    exchange.reply["bring"] = [*settings.KEYS.values(), exchange.history.key]
    table, is_reload = bookmarks.last_played(exchange)
    exchange.table = table or NO_TABLE
    exchange.state.analysis = exchange.state.analysis.for_game(exchange.game)
    is_same = table and table.link == str(link) and (is_reload or not table.game.is_over)
    if not exchange.settings.is_stored("prompts"):
        # With a bookmark, it is someone who played before there were any.
        exchange.settings.set_ids("prompts", prompts.ALL if table else ())
    if table and link.is_daily and table.record.daily != exchange.today:
        is_same = is_same and is_reload and table.record.is_begun and not table.game.is_over
    if link.grid and (posed := bookmarks.last_posed(exchange)):
        switch_to(exchange, posed)
        _pose_as_puzzle(exchange, link)
    elif table and link == Link() and (todays := _new_days_table(exchange, is_reload=is_reload)):
        switch_to(exchange, _seated(todays, exchange))
    elif not is_same or link.moves or link.grid:
        follow(exchange, link)
        _pose_as_puzzle(exchange, link)
    _take_up(exchange, is_same=bool(is_same))
    exchange.state.background += (Task(backfill.complete_all()),)
    exchange.start_task(career.recall())


def _new_days_table(exchange: Exchange, *, is_reload: bool) -> Table | None:
    """Today's deal, if it is yet to be finished and the table was left idle on an earlier day."""
    table = exchange.table
    is_in_use = is_reload and exchange.request["opened"]  # only the worker is new
    if is_in_use or not (bookmarks.is_idle(exchange) and bookmarks.is_from_earlier_day(exchange)):
        return None
    todays = daily_table(preset_or_default(table.game.rules), exchange.today, exchange)
    return None if todays.game.is_over else todays


def _take_up(exchange: Exchange, *, is_same: bool) -> None:
    """Go on with what a reload, or the loss of the worker, has interrupted."""
    opened = exchange.request["opened"]
    panel = bookmarks.take_panel(exchange)
    if opened:
        exchange.state.panel, panel = Panel(opened, Query()), opened["name"]
    elif not is_same:
        panel = None
    # These are imported here, as they are seldom wanted.
    if panel == "party" or (panel == "caller" and not opened):
        from poker_squares.page.actions.company import caller, party

        (party if panel == "party" else caller).resume(exchange)
    if chat := exchange.storage.text(CHAT + exchange.browser["slot"]):
        from poker_squares.page.actions.company.friends import read_chat

        read_chat(exchange, chat)


def come_back(exchange: Exchange) -> None:
    """Catch up with other tabs, now that this one is showing again."""
    saving.catch_up(exchange)
    exchange.state.rival = Rival()
    exchange.start_task(career.recall())


def open_link(exchange: Exchange, link: str) -> None:
    """Follow a change to the address, or to an embed's attributes."""
    exchange.state.panel = None
    exchange.change_link(link)
    _check_share_address(exchange)
    if (asked := Link.read(link)).rules or asked.vs:
        follow(exchange, asked)
        _pose_as_puzzle(exchange, asked)
    elif exchange.table.is_posed:  # the address was all that held the position
        (go_back if exchange.table.previous else new_game)(exchange)
    else:
        exchange.table = _with_linked_opponent(exchange.table, asked, exchange)._replace(link="")


def change_look(exchange: Exchange) -> None:
    """Follow a change to an embed's theme or language, which leaves the game alone."""
    exchange.change_link(exchange.link)


def open_typed(exchange: Exchange, text: str | None = None) -> None:
    """Open the deal or the link in `text`, or else in the panel's text box. It may be a chat."""
    before = exchange.table
    typed = exchange.panel_args.get("text", "") if text is None else text
    # here, to keep start-up short
    from poker_squares.links.finding import unwrapped
    from poker_squares.page.actions.company.friends import read_chat

    results = unwrapped(typed).lower().count("beat=")
    try:
        link = Link.typed(typed, _chosen_rules(exchange))
    except NotationError as error:
        if results < 2 and not (results and error.id in ("too-long", "two-games")):
            raise
        read_chat(exchange, typed)
        return
    follow(exchange, link)
    exchange.table = unlinked(exchange.table, before, exchange)
    if results > 1:
        read_chat(exchange, typed, is_quiet=True)


def new_game(exchange: Exchange, rules: str = "", level: str = "") -> None:
    """Open a random deal, against the opponent of a `level`, or else the player's chosen one."""
    chosen = as_rules(rules) if rules else _chosen_rules(exchange)
    table = new_table(random_game(chosen, exchange), exchange)
    switch_to(exchange, table.against(int(level)) if level else _seated(table, exchange))


def _seated(table: Table, exchange: Exchange) -> Table:
    """A table not yet begun, with the opponent that the player last chose."""
    chosen = "" if exchange.is_embedded else exchange.settings.text("opponent")
    level = int(chosen) if chosen in map(str, range(LEVELS + 1)) else exchange.table.level
    return table if table.record.is_begun else table.against(level)


def daily(exchange: Exchange, rules: str = "", day: str = "") -> None:
    """Open today's deal, or that of an earlier `day`."""
    chosen = as_rules(rules) if rules else _chosen_rules(exchange)
    asked = min(date.fromisoformat(day), exchange.today) if day else exchange.today
    switch_to(exchange, _seated(daily_table(preset_or_default(chosen), asked, exchange), exchange))
    if not (exchange.table.record.daily or exchange.game.is_over or exchange.table.record.assisted):
        exchange.tell("missed-day", missed_day(asked))


def again(exchange: Exchange, decisions: str = "0") -> None:
    """Play this game again as a new game, after its first few decisions."""
    table = exchange.table
    game = after_decisions(table.game, int(decisions))
    if table.is_posed:
        switch_to(exchange, posed_table(game, exchange, table.goal))
    else:
        branch(exchange, game if int(decisions) else Game(game.rules, game.deal))


def branch(exchange: Exchange, game: Game) -> None:
    """Go on from `game` under a new record, leaving the game in hand as it is."""
    source = exchange.table
    opened = new_table(game, exchange).against(source.level)
    switch_to(exchange, opened.assisted() if source.record.is_begun else opened)


def resume(exchange: Exchange, key: str) -> None:
    """Take up a game from the history."""
    switch_to(exchange, stored_table(key, exchange))


def go_back(exchange: Exchange) -> None:
    """Return to the game that was left for this one, and to the panel that posed this, if any."""
    previous, came_from = list(exchange.table.previous), exchange.table.came_from
    while previous:
        try:
            back = _earlier(previous.pop(), exchange)
        except PokerSquaresError:
            continue  # it is gone, but the one before may not be
        switch_to(exchange, back)
        exchange.table = exchange.table._replace(previous=tuple(previous))
        if came_from:
            exchange.open(came_from["name"], **came_from["args"])
        elif exchange.state.notice.id != "seen-since":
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
        return _posed(link, exchange)
    if not (link.rules and link.deal):
        raise IllegalMoveError(entry)
    return table_on_deal(link.rules, link.deal, exchange)


def _chosen_rules(exchange: Exchange) -> Rules:
    return as_rules(exchange.panel_args.get("rules", exchange.game.rules))


def _check_share_address(exchange: Exchange) -> None:
    """Refuse an embed whose Share would link to something that is not a web page."""
    address = share_address_of(exchange.link) if exchange.is_embedded else ""
    if address and address != exchange.share_address:
        words = N_("{text} is not an http or https address", text=quoted(address))
        raise NotationError(words, id="not-an-address")


def _pose_as_puzzle(exchange: Exchange, link: Link) -> None:
    """In an embed, a position with a card is a puzzle: the coach waits for the reader's answer."""
    if link.card and exchange.is_embedded and exchange.game.moves == link.moves:
        exchange.table = exchange.table.in_mode(Answering())


def follow(exchange: Exchange, link: Link) -> None:
    """Open the game that a link asks for. A replay is shown over the table, and leaves it be."""
    table = exchange.table
    rules = link.rules or table.game.rules
    if link.vs and rules.cards_move:
        rules = DEFAULT_RULES
    if link.house:
        rule_names.take_from_link(rules, link.house, exchange.settings)
    if link.grid:
        switch_to(exchange, _posed(link, exchange))
        return
    if link.is_daily:
        opened = daily_table(rules, exchange.today, exchange)
    elif link.deal and not link.moves:
        played = link.beat and finished_table(rules, link.deal, exchange)
        opened = played or table_on_deal(rules, link.deal, exchange)
    elif table.key and (
        link.moves or (table.game.rules == rules and not (table.game.is_over or table.is_posed))
    ):
        opened = table
    else:
        opened = new_table(random_game(rules, exchange), exchange)
    is_own = not (opened is table or link.beat or exchange.is_embedded)
    switch_to(exchange, _seated(opened, exchange) if is_own else opened)
    exchange.table = _with_linked_opponent(exchange.table, link, exchange)._replace(link=str(link))
    if link.moves:
        open_replay(exchange, link)
    elif link.beat:
        from poker_squares.page.saves import friends  # here, to keep start-up short

        friends.keep(exchange, link, rules, exchange.game.deal)
        if exchange.game.is_over:
            exchange.open("result")
    if link.is_damaged:
        text = _("A result in this link is cut short or damaged. Ask for it again.")
        exchange.tell("damaged-result", text)


def _with_linked_opponent(table: Table, link: Link, exchange: Exchange) -> Table:
    """Seat the link's opponent. One that an embed no longer asks for leaves."""
    if link.vs and not exchange.is_embedded:
        exchange.settings["opponent"] = str(link.vs)
    has_left = exchange.is_embedded and Link.read(table.link).vs
    return table.against(link.vs) if link.vs or has_left else table


def _posed(pose: Link, exchange: Exchange) -> Table:
    """A table for a link's position. Cards from a random deal follow it."""
    if pose.rules and pose.rules.cards_move:
        words = N_("a position can be analysed only in a game without swapping")
        raise IllegalMoveError(words, id="no-coach")
    game = pose.game(random_deal(exchange.seed))
    return posed_table(game if game.moves else pose_of(with_card_turned(game)), exchange, pose.goal)
