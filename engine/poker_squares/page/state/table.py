"""What lies on the table: the game in hand, its mode, and the way back to earlier games."""

from __future__ import annotations

from typing import NamedTuple

from poker_squares.core.cells import Cell
from poker_squares.core.game import Game, has_moved
from poker_squares.core.moves import Move
from poker_squares.errors import IllegalMoveError
from poker_squares.page.state.analysis import hint_refusal
from poker_squares.page.state.modes import Answered, Answering, Asking, Hinting, Mode, Playing
from poker_squares.records.record import Record, Versus
from poker_squares.text.messages import N_
from poker_squares.ui.protocol import Opened


class Table(NamedTuple):
    """The game in hand, with all that belongs to it but is not part of its record."""

    record: Record
    key: str
    """Where the record is stored."""
    saved: str | None = None
    """What this tab last saw stored under `key`."""
    previous: tuple[str, ...] = ()
    """The games that were left for this one: a key each, or the record of one never begun."""
    link: str = ""
    """The link that the page's address holds, so that a reload is known for what it is."""
    furthest: Game | None = None
    """The game before the undos that Redo can still take back."""
    mode: Mode = Playing()
    picked: Cell | int | None = None
    """The card that has been picked up: its cell, or the number of the reserve that it tops."""
    behind: Table | None = None
    """A posed position is never stored. It stands in front of this, the game that it replaced."""
    goal: str = ""
    """What advice on a posed position aims for, if its link says."""
    came_from: Opened | None = None
    """The panel from which a position was posed, to which Done goes back."""

    @property
    def game(self) -> Game:
        return self.record.game

    @property
    def is_posed(self) -> bool:
        return self.behind is not None

    @property
    def in_hand(self) -> Table:
        """The table of the stored game: this one, or the one behind a posed position."""
        return self.behind or self

    @property
    def picked_cell(self) -> Cell | None:
        return self.picked if isinstance(self.picked, Cell) else None

    @property
    def picked_reserve(self) -> int | None:
        return self.picked if isinstance(self.picked, int) else None

    @property
    def shows_advice(self) -> bool:
        return isinstance(self.mode, Hinting | Asking | Answered)

    @property
    def is_puzzle(self) -> bool:
        return isinstance(self.mode, Answering | Answered)

    @property
    def asked(self) -> Move | None:
        """The move that the player has asked about or answered with, if the mode has one."""
        return self.mode.move if isinstance(self.mode, Asking | Answered) else None

    @property
    def hint_refusal(self) -> IllegalMoveError | None:
        """Why there is no hint. In a puzzle, one would turn the answer into a move."""
        if isinstance(self.mode, Answering):
            return IllegalMoveError(N_("answer first, and the coach will explain"), id="unanswered")
        return hint_refusal(self.game)

    @property
    def can_go_back(self) -> bool:
        return bool(self.previous) and (self.is_posed or not has_moved(self.game))

    @property
    def can_undo(self) -> bool:
        """Whether Undo is offered. One undo too many must not run on into the game before."""
        return has_moved(self.game) or (self.can_go_back and not self.furthest)

    def choosing(self, move: Move) -> Table:
        """The table once a move is chosen by a tap, a drag or a key. An illegal one is refused."""
        played = self.game.play(move)
        match self.mode:
            case Answering():
                return self._replace(mode=Answered(move))
            case Asking() | Answered():
                return self._replace(mode=Asking(move))
        return self.at(played)

    def at(self, game: Game, furthest: Game | None = None) -> Table:
        """The table after a move, an undo or a redo. A hint lasts one move, unless it is posed."""
        mode = Hinting() if self.is_posed and not game.is_over else Playing()
        return self.in_mode(mode)._replace(record=self.record.at(game), furthest=furthest)

    def in_mode(self, mode: Mode) -> Table:
        """The table in another mode, with any card that was picked up put back."""
        return self._replace(mode=mode, picked=None)

    @property
    def level(self) -> int:
        """The opponent's level, or 0 with no opponent."""
        return self.record.versus.level if self.record.versus else 0

    def against(self, level: int) -> Table:
        """The table with an opponent, or for 0 with none, if its game allows the change."""
        if level == self.level or self.is_posed or self.game.is_over or self.game.rules.cards_move:
            return self
        return self._replace(record=self.record._replace(versus=Versus(level) if level else None))

    def assisted(self) -> Table:
        return self._replace(record=self.record._replace(assisted=True))

    def helped(self) -> Table:
        """The table once advice has been shown, which is no help where there is no choice left."""
        game = self.game
        has_choice = not game.is_over and (
            game.rules.cards_move or game.cards_left > 1 or len(game.legal_moves()) > 1
        )
        return self.assisted() if has_choice else self


NO_TABLE = Table(Record(Game(deal=1), 0), key="")
"""Stands in until the first request has opened a game."""
