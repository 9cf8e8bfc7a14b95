"""The rules of play: which moves a position allows, and the position after one."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import chain, compress, filterfalse
from operator import not_

from .cards import Card
from .errors import IllegalMoveError
from .grid import Grid
from .moves import DEAL_REST, FINISH, FLIP, PLACINGS, SWAPS, Move
from .rules import Rules, Turning
from .words import N_, English

MAX_SWAPS = 5_000


class Position:
    """The grid, the face-up card and the stock. Once made, it does not change."""

    __slots__ = ("_cells", "_stock", "_swaps", "card", "cards_left", "is_over", "rules")

    def __init__(
        self, rules: Rules, grid: Iterable[Card | None], card: Card | None, stock: Sequence[Card]
    ) -> None:
        """The stock has at least the cards that it will take to fill the grid."""
        self.rules = rules
        self.card = card
        self._cells = list(grid)
        self.cards_left = self._cells.count(None)
        """Cards still to be placed, the face-up one included."""
        # The last card first, so that `cards_left` is also where to find the next.
        self._stock = stock[: self.cards_left - bool(card)][::-1]
        self._swaps = 0
        self.is_over = not (self.cards_left or rules.cards_move)
        if self.cards_left and not card:
            if rules.turning is Turning.BY_ITSELF:
                self._make(FLIP)
            elif rules.turning is Turning.ALL_AT_START:
                self._make(DEAL_REST)

    @property
    def grid(self) -> Grid:
        return Grid._trusted(tuple(self._cells))

    def legal_moves(self) -> list[Move]:
        """Placings, then swaps, each by cell, and then the rest."""
        placings = compress(PLACINGS, map(not_, self._cells))
        swaps = chain(*SWAPS) if self.rules.cards_move else ()
        return [*filterfalse(self.refusal, chain(placings, swaps, (FLIP, DEAL_REST, FINISH)))]

    def refusal(self, move: Move) -> str:
        """The id of what forbids a move, or "". Every condition of play is here, and only here."""
        if self.is_over:
            return "game-over"
        source, target = move.source, move.target
        if target and not source:
            if self._cells[target.number]:
                return "cell-taken"
            return "" if self.card else "no-card-up"
        if move is not FLIP and not self.rules.cards_move:
            return "ends-by-itself" if move is FINISH else "cards-stay"
        if source:
            if not self._cells[source.number]:
                return "no-card-there"
            if source is target:
                return "same-cell"
            return "" if self._swaps < MAX_SWAPS else "too-many-swaps"
        if move is FINISH:
            return "cards-unplaced" if self.cards_left else ""
        if not self.cards_left:
            return "no-cards-left"
        return "card-up" if move is FLIP and self.card else ""

    def after(self, *moves: Move) -> Position:
        after = Position.__new__(Position)
        after.rules, after.card, after.cards_left = self.rules, self.card, self.cards_left
        after._stock, after._swaps, after.is_over = self._stock, self._swaps, self.is_over
        after._cells = self._cells.copy()
        for move in moves:
            if cause := after.refusal(move):
                raise IllegalMoveError(_explained(cause, move, self.rules), id=cause)
            after._make(move)
        return after

    def _make(self, move: Move) -> None:
        """For a position that nobody has seen yet, and a move that is known to be legal."""
        cells, source, target = self._cells, move.source, move.target
        if source and target:
            cells[source.number], cells[target.number] = cells[target.number], cells[source.number]
            self._swaps += 1
        elif target:
            cells[target.number], self.card = self.card, None
            self.cards_left -= 1
            if not self.cards_left:
                self.is_over = not self.rules.cards_move
            elif self.rules.turning is _BY_ITSELF:
                self.card = self._stock[self.cards_left - 1]
        elif move is FLIP:
            self.card = self._stock[self.cards_left - 1]
        elif move is DEAL_REST:
            last = self.cards_left - 1
            rest = [*self._stock[:last], self.card or self._stock[last]]
            self._cells = [held or rest.pop() for held in cells]
            self.card, self.cards_left = None, 0
        else:
            self.is_over = True


_BY_ITSELF = Turning.BY_ITSELF  # looking it up in its class would be a tenth of a move's cost


def _explained(cause: str, move: Move, rules: Rules) -> English:
    cell, title = move.source or move.target, rules.title
    return {
        "game-over": N_("the game is over"),
        "cell-taken": N_("cell {cell} is taken", cell=cell),
        "no-card-up": N_("no card is face up; turn one first"),
        "card-up": N_("place the face-up card first"),
        "no-cards-left": N_("there are no cards left"),
        "cards-unplaced": N_("place all 25 cards before you finish"),
        "ends-by-itself": N_("{rules} ends by itself, with the last card", rules=title),
        "cards-stay": N_(
            "in {rules}, cards are placed one by one and stay where they are", rules=title
        ),
        "no-card-there": N_("there is no card on {cell} to move", cell=cell),
        "same-cell": N_("that card is on {cell} already", cell=cell),
        "too-many-swaps": N_("cards can be moved at most {most:,} times in a game", most=MAX_SWAPS),
    }[cause]
