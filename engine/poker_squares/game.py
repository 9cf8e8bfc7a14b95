"""A game: rules, a deal number and the moves made. Everything else is worked out from those."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from .cards import Card
from .cells import CELLS, Cell
from .deals import as_deal, dealt_cards, random_deal
from .errors import IllegalMoveError, NotationError, quoted
from .grid import Grid
from .rules import DEFAULT_RULES, Rules, Turning, as_rules
from .scoring import Score, score

# Moves are letters and digits alone, so that they pass through any link or chat unharmed.
# A capital places the face-up card; two small letters move a card from one cell to another.
FLIP = "0"
DEAL_REST = "1"
FINISH = "2"
_MOVE = re.compile(r"[a-y]{2}|.", re.DOTALL)

MAX_SWAPS = 5_000
_MAX_MOVE_TEXT = 11_000  # a little more than the longest game
_PLACES = {str(cell): cell.number for cell in CELLS}
_SMALL_PLACES = {cell.lower(): cell.number for cell in CELLS}


def split_moves(moves: str) -> list[str]:
    return _MOVE.findall(moves)


@dataclass(frozen=True, init=False)
class Game:
    """An immutable game: each move returns a new one. Without `deal`, one is picked at random."""

    rules: Rules
    deal: int
    moves: str
    grid: Grid = field(repr=False, compare=False)
    card: Card | None = field(repr=False, compare=False)
    """The face-up card."""

    def __init__(
        self, rules: Rules | str = DEFAULT_RULES, deal: int | str | None = None, moves: str = ""
    ) -> None:
        rules = as_rules(rules)
        deal = random_deal() if deal is None else as_deal(deal)
        grid, card = _play(rules, dealt_cards(deal), moves)
        vars(self).update(rules=rules, deal=deal, moves=moves, grid=grid, card=card)

    @property
    def score(self) -> Score:
        return score(self.grid, self.rules)

    @property
    def cards_left(self) -> int:
        """Cards still to be placed, the face-up one included."""
        return len(self.grid.empty_cells)

    @property
    def is_over(self) -> bool:
        """Where cards move, play goes on with a full grid until `finish`."""
        return self.moves.endswith(FINISH) if self.rules.cards_move else self.grid.is_full

    @property
    def is_won(self) -> bool:
        return self.is_over and self.rules.wins(self.score.total)

    def place(self, cell: Cell | str) -> Game:
        """Put the face-up card on an empty cell."""
        return self._after(Cell(cell))

    def flip(self) -> Game:
        """Turn the next card of the stock."""
        return self._after(FLIP)

    def move(self, source: Cell | str, target: Cell | str) -> Game:
        """Move a placed card to an empty cell, or swap it with the card there."""
        return self._after((Cell(source) + Cell(target)).lower())

    def deal_rest(self) -> Game:
        """Where cards move, lay all that are left on the empty cells, in order."""
        return self._after(DEAL_REST)

    def finish(self) -> Game:
        """Where cards move, settle for the grid as it stands."""
        return self._after(FINISH)

    def undo(self) -> Game:
        """The game before its last move."""
        if not self.moves:
            raise IllegalMoveError("there is no move to undo")
        return Game(self.rules, self.deal, "".join(split_moves(self.moves)[:-1]))

    def _after(self, move: str) -> Game:
        return Game(self.rules, self.deal, self.moves + move)


def with_card_turned(game: Game) -> Game:
    """The game with a card face up, if it was waiting for a click on the stock."""
    return game.flip() if game.cards_left and not game.card else game


def _play(rules: Rules, cards: list[Card], moves: str) -> tuple[Grid, Card | None]:
    """The grid and face-up card that the moves lead to.

    Thousands of stored games may be replayed at once, so the common moves come first and inline.
    """
    if not isinstance(moves, str):
        raise NotationError(f"moves are text, not {type(moves).__name__}")
    if len(moves) > _MAX_MOVE_TEXT:
        raise NotationError(f"the moves are longer than the limit of {_MAX_MOVE_TEXT:,} letters")
    by_itself = rules.turning is Turning.BY_ITSELF
    grid: list[Card | None] = [None] * len(CELLS)
    stock = iter(cards)
    if rules.turning is Turning.ALL_AT_START:
        grid = list(stock)
    card = next(stock) if by_itself else None
    swaps = 0
    finished = False
    for move in split_moves(moves) if rules.cards_move else moves:
        place = _PLACES.get(move)
        if card and place is not None and not grid[place]:
            grid[place] = card
            card = next(stock, None) if by_itself else None
        elif move == FLIP and not card and (card := next(stock, None)):
            pass
        elif len(move) == 2 and not finished:
            source, target = _SMALL_PLACES[move[0]], _SMALL_PLACES[move[1]]
            swaps += 1
            if not grid[source] or source == target or swaps > MAX_SWAPS:
                raise _swap_refusal(grid, CELLS[source], CELLS[target])
            grid[source], grid[target] = grid[target], grid[source]
        elif finished or (not rules.cards_move and all(grid)):
            raise IllegalMoveError("the game is over")
        elif place is not None or move == FLIP or not rules.cards_move:
            raise _refusal(rules, grid, move)
        elif move == DEAL_REST and not all(grid):
            rest = iter([card, *stock] if card else stock)
            grid, card = [held or next(rest) for held in grid], None
        elif move == FINISH and all(grid):
            finished = True
        else:
            raise _refusal(rules, grid, move)
    return Grid._trusted(tuple(grid)), card


def _swap_refusal(grid: list[Card | None], source: Cell, target: Cell) -> ValueError:
    if not grid[source.number]:
        return IllegalMoveError(f"there is no card on {source} to move")
    if source == target:
        return IllegalMoveError(f"that card is on {source} already")
    return IllegalMoveError(f"cards can be moved at most {MAX_SWAPS:,} times in a game")


def _refusal(rules: Rules, grid: list[Card | None], move: str) -> ValueError:
    """Why a move cannot be made."""
    if move in _PLACES:
        taken = grid[_PLACES[move]]
        cause = f"cell {move} is taken" if taken else "no card is face up; turn one first"
    elif move == FLIP:
        cause = "there are no cards left" if all(grid) else "place the face-up card first"
    elif not rules.cards_move and move == FINISH:
        cause = f"{rules.title} ends by itself, with the last card"
    elif not rules.cards_move and (move == DEAL_REST or "a" <= move <= "y"):
        cause = f"in {rules.title}, cards are placed one by one and stay where they are"
    elif move == DEAL_REST:
        cause = "there are no cards left"
    elif move == FINISH:
        cause = "place all 25 cards before you finish"
    else:
        return NotationError(f"{quoted(move)} is not a move")
    return IllegalMoveError(cause)
