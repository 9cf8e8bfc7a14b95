"""What the player's clicks and keys do to the game on the table."""

from poker_squares.core.cells import CELLS, Cell
from poker_squares.core.game import Game, has_moved, sources, taken_back, targets
from poker_squares.core.moves import DEAL_REST, FINISH, FLIP, TAKINGS, Move, placing, swap
from poker_squares.errors import IllegalMoveError
from poker_squares.page.actions import opening
from poker_squares.page.exchange import Exchange
from poker_squares.page.storage.spoilers import note_seen
from poker_squares.page.tasks.analysis import hint_refusal
from poker_squares.text.messages import N_, _

_SWAP_PAUSE_MS = 320


def choose_cell(exchange: Exchange, cell: str) -> None:
    """Place the face-up card; or, where cards move, pick one up or put it down."""
    table = exchange.table
    if table.lifted is not None:
        _play_or_ask(exchange, TAKINGS[table.lifted][Cell(cell).number])
    elif table.selected == cell:
        deselect(exchange)
    elif table.selected:
        _play(exchange, swap(table.selected, cell))
    elif cell in sources(table.game):
        exchange.table = table._replace(selected=Cell(cell))
    else:
        _play_or_ask(exchange, placing(cell))


def set_aside(exchange: Exchange, move: str) -> None:
    """Throw the face-up card away, or put it on a reserve."""
    _play_or_ask(exchange, Move(move))


def lift(exchange: Exchange, reserve: str) -> None:
    """Pick up the top card of a reserve, or put it back."""
    table, number = exchange.table, int(reserve)
    if not targets(table.game, reserve=number):
        table.game.play(TAKINGS[number][_any_open_cell(table.game).number])  # which says why not
    exchange.table = table._replace(lifted=None if table.lifted == number else number)


def drag(exchange: Exchange, cell: str, source: str = "", reserve: str = "") -> None:
    """With no source, it is the face-up card. In place of a cell, a pile gives its own move."""
    if cell not in CELLS:
        if not (source or reserve):
            _play(exchange, Move(cell))
    elif reserve:
        _play(exchange, TAKINGS[int(reserve)][Cell(cell).number])
    elif exchange.table.guess == "":
        _play_or_ask(exchange, placing(cell))
    else:
        _play(exchange, swap(source, cell) if source else placing(cell))


def deselect(exchange: Exchange) -> None:
    exchange.table = exchange.table.emptied()._replace(guess=exchange.table.guess and None)


def flip(exchange: Exchange) -> None:
    _play(exchange, FLIP)


def deal_rest(exchange: Exchange) -> None:
    _play(exchange, DEAL_REST)


def finish(exchange: Exchange) -> None:
    _play(exchange, FINISH)


def undo(exchange: Exchange) -> None:
    """Take back the last card placed or moved; with none, take back the new game itself."""
    table, game = exchange.table, exchange.game
    if not table.can_undo:
        raise IllegalMoveError(N_("there is nothing to undo"), id="nothing-to-undo")
    if not has_moved(game):
        opening.go_back(exchange)
        return
    before = taken_back(game)
    if table.behind:
        exchange.table = table.at(before, (*table.undone, game))
        return
    note_seen(game, exchange.shelf)
    if game.is_over:
        opening.branch(exchange, before, table)
        text = _("The finished game stays on record. From here you play assisted.")
        exchange.tell("branched", text)
    elif not game.rules.cards_move and not table.record.assisted:
        exchange.table = table.assisted()
        exchange.tell("undo-assists", _("After an undo, this game counts as assisted."))
    exchange.table = exchange.table.at(before, (*exchange.table.undone, game))


def redo(exchange: Exchange) -> None:
    table = exchange.table
    if not table.undone:
        raise IllegalMoveError(N_("there is nothing to redo"), id="nothing-to-redo")
    if table.undone[-1].is_over and table.previous and not table.behind:
        # That is the finished game again, which is on record already.
        opening.go_back(exchange)
        exchange.shelf.replace(table.key, table.saved, None)
    else:
        exchange.table = table.at(table.undone[-1], table.undone[:-1])


def hint(exchange: Exchange) -> None:
    """Show the hint, or put it away. The game is marked only once there is advice to see."""
    if refusal := hint_refusal(exchange.game):
        raise refusal
    table = exchange.table
    exchange.table = table.emptied()._replace(wants_hint=not table.wants_hint)


def ask(exchange: Exchange) -> None:
    """With a hint showing, have moves compared rather than played; or go back to playing them."""
    table = exchange.table
    if table.wants_hint and not table.game.rules.cards_move:
        exchange.table = table._replace(asked="" if table.asked is None else None, guess=None)


def show_best(exchange: Exchange) -> None:
    """One swap after another, until the best layout is reached or the player steps in."""
    analysis = exchange.state.analysis
    if exchange.request["action"]["do"] != "beat":
        exchange.state.panel = None
    if move := analysis.next_swap(exchange.game):
        exchange.table = exchange.table.helped()
        _play(exchange, move)
        if analysis.can_improve(exchange.game):
            exchange.later(_SWAP_PAUSE_MS, show_best)


def stop(exchange: Exchange) -> None:
    """Like anything that the player does, this ends whatever was playing by itself."""


def _play_or_ask(exchange: Exchange, move: Move) -> None:
    table = exchange.table
    if table.asked is None and table.guess != "":
        _play(exchange, move)
    else:
        table.game.play(move)  # which refuses what cannot be played
        guess = move if table.guess == "" else None
        exchange.table = table._replace(asked=move, guess=guess, wants_hint=True)


def _any_open_cell(game: Game) -> Cell:
    open_cells = targets(game) or game.grid.empty_cells or CELLS
    return open_cells[0]


def _play(exchange: Exchange, move: Move) -> None:
    exchange.table = exchange.table.at(exchange.game.play(move))
