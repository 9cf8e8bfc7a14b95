"""What the player's clicks and keys do to the game on the table."""

from ..cells import Cell
from ..errors import IllegalMoveError
from ..game import Game
from ..moves import FLIP
from . import opening
from .exchange import Exchange
from .fairness import note_seen
from .table import Table


def choose_cell(table: Table, exchange: Exchange) -> Table:
    """Place the face-up card; or, where cards move, pick one up or put it down."""
    game, cell = table.game, Cell(exchange["cell"])
    if table.selected == cell:
        return deselect(table, exchange)
    if table.selected:
        return table.at(game.move(table.selected, cell))
    if game.rules.cards_move and game.grid[cell] and not game.is_over:
        return table._replace(selected=cell)
    return table.at(game.place(cell))


def drag(table: Table, exchange: Exchange) -> Table:
    """Without a source cell, what was dragged is the face-up card."""
    game, source, target = table.game, exchange.request.get("source"), exchange["target"]
    return table.at(game.move(source, target) if source else game.place(target))


def deselect(table: Table, exchange: Exchange) -> Table:
    return table._replace(selected=None)


def flip(table: Table, exchange: Exchange) -> Table:
    return table.at(table.game.flip())


def deal_rest(table: Table, exchange: Exchange) -> Table:
    return table.at(table.game.deal_rest())


def finish(table: Table, exchange: Exchange) -> Table:
    return table.at(table.game.finish())


def can_undo(table: Table) -> bool:
    """One undo too many must not run on into the game before."""
    return table.record.is_begun or (bool(table.previous) and not table.undone)


def undo(table: Table, exchange: Exchange) -> Table:
    """Take back the last card placed or moved; with none, take back the new game itself."""
    game = table.game
    if not can_undo(table):
        raise IllegalMoveError("there is nothing to undo")
    if not table.record.is_begun:
        return opening.go_back(table, exchange)
    note_seen(game, exchange.shelf)
    before = _before_last_move(game)
    if game.is_over:
        table = opening.branch(table, before, exchange)
        exchange.tell("The finished game stays on record. From here you play assisted.")
    elif not game.rules.cards_move and not table.record.assisted:
        table = table.assisted()
        exchange.tell("After an undo, this game counts as assisted.")
    return table.at(before, (*table.undone, game))


def redo(table: Table, exchange: Exchange) -> Table:
    if not table.undone:
        raise IllegalMoveError("there is nothing to redo")
    if table.undone[-1].is_over and table.previous:
        # That is the finished game again, which is on record already.
        back = opening.go_back(table, exchange)
        exchange.shelf.replace(table.key, table.saved, None)
        return back
    return table.at(table.undone[-1], table.undone[:-1])


def _before_last_move(game: Game) -> Game:
    """Turning a card is no decision, so it is taken back along with the move before it."""
    return (game.undo() if game.moves.endswith(FLIP) else game).undo()


def can_hint(game: Game) -> bool:
    return not game.is_over and (game.grid.is_full if game.rules.cards_move else bool(game.card))


def hint(table: Table, exchange: Exchange) -> Table:
    game = table.game
    if game.is_over:
        raise IllegalMoveError("the game is over")
    if game.rules.cards_move and not can_hint(game):
        raise IllegalMoveError("hints come once all 25 cards are on the grid")
    if not can_hint(game):
        raise IllegalMoveError("turn a card first")
    return table.assisted()._replace(wants_hint=not table.wants_hint, selected=None)
