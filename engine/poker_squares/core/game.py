"""A game: rules, a start and the moves made. Everything else is worked out from those."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import compress
from operator import not_
from typing import TYPE_CHECKING, Any, SupportsIndex

from poker_squares.core.cards import Card
from poker_squares.core.cells import CELLS, Cell, CellLike
from poker_squares.core.deals import as_deal, dealt_cards, random_deal
from poker_squares.core.grid import Grid
from poker_squares.core.in_play import InPlay
from poker_squares.core.moves import (
    DEAL_REST,
    FINISH,
    FLIP,
    PLACINGS,
    SWAPS,
    TAKINGS,
    Move,
    placing,
    read_moves,
    swap,
    write_moves,
)
from poker_squares.core.notation import Cards
from poker_squares.core.position import Aside, Position, check_card, read_aside
from poker_squares.core.rules import DEFAULT_RULES, Rules, as_rules, scores_rows_only, stock_size
from poker_squares.core.winnable import winnable_deals
from poker_squares.errors import IllegalMoveError
from poker_squares.text.messages import N_

if TYPE_CHECKING:
    from poker_squares.core.turn import RankedMoves, Turn

_EMPTY = Grid()
_NONE = ()


class Game(InPlay):
    """An immutable game: each move returns a new one. Without `deal`, one is picked at random.

    With `grid`, `card`, `discarded` or `reserves` it is posed: it starts from that position, and
    the deal's other cards follow. Each reserve is given with its top card last.
    """

    __slots__ = ("__weakref__", "_moves", "_start")
    __match_args__ = ("rules", "deal", "moves", "grid", "card")

    def __init__(
        self,
        rules: Rules | str = DEFAULT_RULES,
        deal: SupportsIndex | str | None = None,
        moves: str = "",
        *,
        grid: Cards | None = None,
        card: str | None = None,
        discarded: Cards = _NONE,
        reserves: Iterable[Cards] = _NONE,
    ) -> None:
        rules = as_rules(rules)
        deal = _any_deal(rules) if deal is None else as_deal(deal)
        posed = _EMPTY if grid is None else Grid(grid)
        face_up = None if card is None else Card(card)
        stock = dealt_cards(deal, stock_size(rules))
        if face_up:
            check_card(posed, face_up)
        spare = Aside.nothing(rules)
        if discarded is not _NONE or reserves is not _NONE:
            spare = read_aside(rules, posed, face_up, discarded, reserves)
        if face_up or grid is not None or spare.cards:
            shown = {*posed, face_up, *spare.cards}
            stock = [other for other in stock if other not in shown]
        self._start = deal, posed, face_up, spare
        self._position = Position(rules, posed, face_up, spare, stock).after(*read_moves(moves))
        self._moves = str(moves)

    @property
    def deal(self) -> int:
        return self._start[0]

    @property
    def moves(self) -> str:
        return self._moves

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards not yet shown, from the twos up. Their order tells nothing of the stock."""
        return self._position.unseen

    @property
    def is_won(self) -> bool:
        return self.is_over and self.rules.wins(self.score.total)

    def play(self, move: Move | str) -> Game:
        """Make a move, given it or its text."""
        if type(move) is not Move:
            move = Move(move)
        game = Game.__new__(Game)
        game._position = self._position.after(move)
        game._start, game._moves = self._start, self._moves + move
        return game

    def place(self, cell: CellLike) -> Game:
        """Put the face-up card on an empty cell."""
        return self.play(placing(cell))

    def flip(self) -> Game:
        """Turn the next card of the stock."""
        return self.play(FLIP)

    def move(self, source: CellLike, target: CellLike) -> Game:
        """Move a placed card to an empty cell, or swap it with the card there."""
        return self.play(swap(source, target))

    def deal_rest(self) -> Game:
        """Where cards move, lay all that are left on the empty cells, in order."""
        return self.play(DEAL_REST)

    def finish(self) -> Game:
        """Where cards move, settle for the grid as it stands."""
        return self.play(FINISH)

    def undo(self) -> Game:
        """The game before its last move."""
        if not self.moves:
            raise IllegalMoveError(N_("there is no move to undo"), id="nothing-to-undo")
        return replayed(self, read_moves(self.moves)[:-1])

    def as_turn(self) -> Turn:
        """What a bot is given: all that a player sees, with no deal and no stock."""
        from poker_squares.core.turn import Turn  # here, since a first game does not need it

        return Turn.of(self._position)

    def advise(self, effort: str = "quick", goal: str = "points") -> RankedMoves:
        """Every legal move, best first. The coach is shown only what a player sees."""
        return self.as_turn().advise(effort, goal)

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Game) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def __repr__(self) -> str:
        deal, grid, card, (discarded, piles) = self._start
        pose = f", grid={grid!r}, card={card!r}" if is_posed(self) else ""
        pose += f", discarded={discarded!r}" if discarded else ""
        pose += f", reserves={piles!r}" if any(piles) else ""
        return f"Game(rules={self.rules!r}, deal={deal}, moves={self.moves!r}{pose})"

    def _repr_svg_(self) -> str:
        """The picture that Jupyter shows."""
        return self.as_turn()._repr_svg_()

    def _key(self) -> tuple[object, ...]:
        return self._moves, self._start, self.rules


def _any_deal(rules: Rules) -> int:
    """A random deal. Where only rows score, as in Maverick, it is one that can be won."""
    if scores_rows_only(rules) and (deals := winnable_deals(rules)):
        return deals[random_deal() % len(deals)]
    return random_deal()


def _pose(game: Game) -> dict[str, Any]:
    """The keyword arguments of `Game` that give this game's starting position."""
    _deal, grid, card, (discarded, piles) = game._start
    spare = {"discarded": discarded, "reserves": piles} if discarded or any(piles) else {}
    return {"grid": grid, "card": card, **spare}


def pose_of(game: Game) -> Game:
    """A new game, with no moves, that starts where this one stands. The same cards are to come."""
    return Game(
        game.rules,
        game.deal,
        grid=game.grid,
        card=game.card,
        discarded=game.discarded,
        reserves=game.reserves,
    )


def position_of(game: Game) -> Position:
    """The game's present position, which knows the stock and so must never reach a bot."""
    return game._position


def aside(game: Game) -> Aside:
    """The game's discards and reserves."""
    return game._position.aside


def is_posed(game: Game) -> bool:
    """Whether the game started from a given position, and not from its deal's first card."""
    _deal, grid, card, spare = game._start
    return bool(card or spare.cards) or any(grid)


def same_start(game: Game, other: Game) -> bool:
    return (game.rules, game._start) == (other.rules, other._start)


def allows(game: Game, move: Move) -> bool:
    return not game._position.refusal(move)


def targets(game: Game, source: Cell | None = None, reserve: int | None = None) -> list[Cell]:
    """Where the card on `source` or atop a reserve may go, or with neither the face-up card."""
    moves = SWAPS[source.number] if source else PLACINGS if reserve is None else TAKINGS[reserve]
    return [*compress(CELLS, map(not_, map(game._position.refusal, moves)))]


def sources(game: Game) -> list[Cell]:
    """The cells whose cards have somewhere to go."""
    swaps = SWAPS if game.rules.cards_move else ()
    refusal = game._position.refusal
    return [cell for cell, moves in zip(CELLS, swaps, strict=False) if not all(map(refusal, moves))]


def replayed(game: Game, moves: list[Move]) -> Game:
    """The game from the same start, with these moves."""
    return Game(game.rules, game.deal, write_moves(moves), **_pose(game))


def with_card_turned(game: Game) -> Game:
    """The game with a card face up, if it was waiting for a click on the stock."""
    return game.flip() if allows(game, FLIP) else game


def has_moved(game: Game) -> bool:
    """Whether the player has done more than turn the first card."""
    return game.moves not in ("", FLIP)


def has_changed(before: Game, after: Game) -> bool:
    """Whether a card lies elsewhere, other than by being turned."""
    return before.grid != after.grid or aside(before) != aside(after)


def decisions(game: Game) -> int:
    """How many moves the player has chosen. Turning a card is no decision."""
    moves = read_moves(game.moves)
    return len(moves) - moves.count(FLIP)


def after_decisions(game: Game, count: int) -> Game:
    """The game as it stood after its first `count` decisions, with any card turned since."""
    moves = read_moves(game.moves)
    stops = [index for index, move in enumerate(moves) if move is not FLIP]
    return replayed(game, moves[: stops[count]]) if count < len(stops) else game


def taken_back(game: Game) -> Game:
    """The game before its last decision."""
    if not (count := decisions(game)):
        raise IllegalMoveError(N_("there is no move to undo"), id="nothing-to-undo")
    return after_decisions(game, count - 1)


def leads_to(earlier: Game, later: Game) -> bool:
    """Whether playing on from one game can give the other."""
    return same_start(earlier, later) and later.moves.startswith(earlier.moves)


def card_of(game: Game, move: Move) -> Card:
    """The card that a move plays: the face-up one, or the top one of a reserve."""
    card = game.reserves[move.reserve or 0][-1] if move.kind == "take" else game.card
    assert card
    return card
