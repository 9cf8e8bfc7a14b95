"""What the player's clicks and keys do to the game on the table."""

from poker_squares.core.cells import CELLS, Cell
from poker_squares.core.game import (
    Game,
    after_decisions,
    decisions,
    has_changed,
    has_moved,
    sources,
    taken_back,
    targets,
)
from poker_squares.core.moves import DEAL_REST, FINISH, FLIP, TAKINGS, Move, placing, swap
from poker_squares.core.names import hand_name
from poker_squares.errors import IllegalMoveError
from poker_squares.page.actions import opening
from poker_squares.page.exchange import Exchange
from poker_squares.page.motions import chime
from poker_squares.page.saves.spoilers import note_seen
from poker_squares.page.state.modes import Asking, Hinting, Playing
from poker_squares.page.state.table import Table
from poker_squares.page.wording.verdicts import missed_day
from poker_squares.records.daily import is_missed
from poker_squares.teaching.made import BIG, big_hand_just_made
from poker_squares.text.messages import N_, _, capitalised
from poker_squares.ui.notices import Notice
from poker_squares.ui.protocol import action

_SWAP_PAUSE_MS = 320


def choose_cell(exchange: Exchange, cell: str) -> None:
    """Place the card in hand; or, where cards move, pick one up or put it down."""
    table = exchange.table
    if table.picked_reserve is not None:
        _choose(exchange, TAKINGS[table.picked_reserve][Cell(cell).number])
    elif table.picked_cell == cell:
        deselect(exchange)
    elif table.picked_cell:
        _choose(exchange, swap(table.picked_cell, cell))
    elif cell in sources(table.game):
        exchange.table = table._replace(picked=Cell(cell))
    else:
        _choose(exchange, placing(cell))


def set_aside(exchange: Exchange, move: str) -> None:
    """Throw the face-up card away, or put it on a reserve."""
    if exchange.table.picked_reserve is not None:
        raise reserved_card_refusal()
    _choose(exchange, Move(move))


def lift(exchange: Exchange, reserve: str) -> None:
    """Pick up the top card of a reserve, or put it back."""
    table, number = exchange.table, int(reserve)
    check_lift(table.game, number)
    exchange.table = table._replace(picked=None if table.picked == number else number)


def drag(exchange: Exchange, cell: str, source: str = "", reserve: str = "") -> None:
    """Drop a card: that of a `source` cell, the top one of a `reserve`, or the face-up one.

    `cell` is where it was dropped. For a pile, it is the move that puts a card there.
    """
    if cell not in CELLS:
        if reserve:
            raise reserved_card_refusal()
        _choose(exchange, Move(cell))
    elif reserve:
        _choose(exchange, TAKINGS[int(reserve)][Cell(cell).number])
    else:
        _choose(exchange, swap(source, cell) if source else placing(cell))


def deselect(exchange: Exchange) -> None:
    """Put back a card that was picked up, and stop asking about moves."""
    table = exchange.table
    exchange.table = table.in_mode(Hinting() if table.shows_advice else table.mode)


def flip(exchange: Exchange) -> None:
    _choose(exchange, FLIP)


def deal_rest(exchange: Exchange) -> None:
    _choose(exchange, DEAL_REST)


def finish(exchange: Exchange) -> None:
    _choose(exchange, FINISH)


def undo(exchange: Exchange) -> None:
    """Take back the last card placed or moved; with none, take back the new game itself."""
    table, game = exchange.table, exchange.game
    if not table.can_undo:
        raise IllegalMoveError(N_("there is nothing to undo"), id="nothing-to-undo")
    if not has_moved(game):
        opening.go_back(exchange)
        return
    before = taken_back(game)
    if table.is_posed:
        exchange.table = table.at(before, table.furthest or game)
        return
    note_seen(game, exchange.storage)
    if game.is_over:
        opening.branch(exchange, before)
        text = _("Your finished game is saved. This new try counts as assisted.")
        exchange.tell("branched", text)
    elif not game.rules.cards_move and not table.record.assisted:
        exchange.table = table.assisted()
        exchange.tell("undo-assists", _("After an undo, this game counts as assisted."))
    _play(exchange, exchange.table.at(before, table.furthest or game))


def redo(exchange: Exchange) -> None:
    table, furthest = exchange.table, exchange.table.furthest
    if not furthest:
        raise IllegalMoveError(N_("there is nothing to redo"), id="nothing-to-redo")
    game = after_decisions(furthest, decisions(table.game) + 1)
    if game.is_over and table.previous and not table.is_posed:
        # That is the finished game again, which is on record already.
        opening.go_back(exchange)
        exchange.storage.replace(table.key, table.saved, None)
    else:
        _play(exchange, table.at(game, None if game == furthest else furthest))


def hint(exchange: Exchange) -> None:
    """Show the hint, or put it away. A card that has been picked up stays so, and no other is.

    The game is marked only once there is advice to see.
    """
    table = exchange.table
    if refusal := table.hint_refusal:
        raise refusal
    exchange.table = table._replace(mode=Playing() if table.shows_advice else Hinting())


def ask(exchange: Exchange) -> None:
    """With a hint showing, have moves compared rather than played; or go back to playing them."""
    table = exchange.table
    if table.shows_advice and not table.game.rules.cards_move:
        exchange.table = table._replace(
            mode=Asking() if isinstance(table.mode, Hinting) else Hinting()
        )


def show_best(exchange: Exchange) -> None:
    """Play one swap after another, until the best layout is reached or the player steps in."""
    analysis = exchange.state.analysis
    if exchange.request["action"]["do"] != "timer":
        exchange.state.panel = None
    if move := analysis.next_swap(exchange.game):
        exchange.table = exchange.table.helped()
        _choose(exchange, move)
        if analysis.can_improve(exchange.game):
            exchange.start_timer(_SWAP_PAUSE_MS, action("show_best"))


def sound_on(exchange: Exchange) -> None:
    """Accept the offer of sound, and hear what was missed."""
    exchange.settings["sound"], exchange.state.notice = "on", Notice()
    exchange.reply["notes"] = chime(BIG)


def stop(exchange: Exchange) -> None:
    """Do nothing. Like any input from the player, the request itself stops the timer."""


def reserved_card_refusal() -> IllegalMoveError:
    words = N_("a card from a reserve can only go on the grid; tap its reserve to put it back")
    return IllegalMoveError(words, id="reserve-to-grid-only")


def check_lift(game: Game, reserve: int) -> None:
    """Refuse to pick up from a reserve whose top card, if it has one, can go nowhere."""
    if not targets(game, reserve=reserve):
        cell, *_rest = targets(game) or game.grid.empty_cells or CELLS
        game.play(TAKINGS[reserve][cell.number])  # which says why not


def _choose(exchange: Exchange, move: Move) -> None:
    before = exchange.game
    _play(exchange, exchange.table.choosing(move))
    if move.target and exchange.game is not before and not exchange.table.is_posed:
        _offer_sound(exchange)


def _offer_sound(exchange: Exchange) -> None:
    """Once, at the first big hand, unless the player has chosen already or has other news."""
    settings, game = exchange.settings, exchange.game
    if settings.is_stored("sound") or "sound" in settings.ids("warned") or game.is_over:
        return
    is_own = exchange.request["action"]["do"] in ("cell", "drag")
    if is_own and exchange.state.notice.id != "missed-day" and (hand := big_hand_just_made(game)):
        settings.set_ids("warned", {*settings.ids("warned"), "sound"})
        words = _("{hand}! Want to hear the next one?", hand=capitalised(hand_name(hand)))
        exchange.tell("sound", words)


def _play(exchange: Exchange, table: Table) -> None:
    """Follow a move, an undo or a redo. A daily deal played too late stops being one."""
    before, exchange.table = exchange.table.record, table
    has_ended = table.game.is_over and not before.game.is_over
    if has_ended and not table.is_posed:
        exchange.history.forget()  # whoever has finished a game since has plainly moved on
    is_played = has_ended or has_changed(before.game, table.game)
    if is_played and before.daily and is_missed(before, exchange.today, exchange.now):
        exchange.tell("missed-day", missed_day(before.daily))
        record = table.record._replace(daily=None, caught_up=before.daily)
        exchange.table = table._replace(record=record)
