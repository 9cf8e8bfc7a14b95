"""The rules of play: which moves a position allows, and the position after one."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import chain, compress, filterfalse
from operator import not_
from typing import NamedTuple

from poker_squares.core.cards import DECK, Card
from poker_squares.core.cells import CELLS, is_apart
from poker_squares.core.grid import Grid
from poker_squares.core.moves import (
    DEAL_REST,
    DISCARD,
    FINISH,
    FLIP,
    PLACINGS,
    RESERVINGS,
    SWAPS,
    TAKINGS,
    Move,
)
from poker_squares.core.notation import Cards, read_card_list
from poker_squares.core.rules import RESERVE_DEPTH, Rules, Turning, spare_cards
from poker_squares.errors import IllegalMoveError, NotationError
from poker_squares.text.messages import N_, English

MAX_SWAPS = 5_000
"""It keeps the link to a replay short."""


class Aside(NamedTuple):
    """The cards that have been seen, and are neither on the grid nor face up."""

    discarded: tuple[Card, ...] = ()
    piles: tuple[tuple[Card, ...], ...] = ()
    """Each reserve, with its top card last."""

    @classmethod
    def nothing(cls, rules: Rules) -> Aside:
        return cls((), ((),) * rules.reserves)

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(chain(self.discarded, *self.piles))

    def with_pile(self, number: int, pile: tuple[Card, ...]) -> Aside:
        return Aside(self.discarded, (*self.piles[:number], pile, *self.piles[number + 1 :]))


class Position:
    """The grid, the face-up card, the cards set aside and the stock. It never changes."""

    __slots__ = (
        *("_cells", "_stock", "_swaps", "aside", "card", "cards_left"),
        *("face_down", "is_over", "rules"),
    )

    def __init__(
        self,
        rules: Rules,
        grid: Iterable[Card | None],
        card: Card | None,
        aside: Aside,
        stock: Sequence[Card],
    ) -> None:
        """The stock has at least the cards that the game may call for."""
        self.rules = rules
        self.card = card
        self.aside = aside
        self._cells = list(grid)
        self.cards_left = self._cells.count(None)
        """Cards still to be placed, the face-up one included."""
        self.face_down = self.cards_left + spare_cards(rules) - bool(card) - len(aside.cards)
        # The last card first, so that `face_down` is also where to find the next.
        self._stock = stock[: self.face_down][::-1]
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

    @property
    def unseen(self) -> tuple[Card, ...]:
        shown = {*self._cells, self.card, *self.aside.cards}
        return tuple(filterfalse(shown.__contains__, DECK))

    @property
    def swaps_left(self) -> int:
        return MAX_SWAPS - self._swaps

    def legal_moves(self) -> list[Move]:
        """Placings, then swaps or takings, each by cell, and then the rest."""
        rules, placings = self.rules, compress(PLACINGS, map(not_, self._cells))
        others = SWAPS if rules.cards_move else TAKINGS[: rules.reserves]
        rest = _ALL_OTHERS if rules.discards or rules.reserves else _USUAL_OTHERS
        return [*filterfalse(self.refusal, chain(placings, *others, rest))]

    def refusal(self, move: Move) -> str:
        """The id of what forbids a move, or "". Every condition of play is here, and only here."""
        if self.is_over:
            return "game-over"
        source, target = move.source, move.target
        if move.reserve is not None and move.reserve >= self.rules.reserves:
            return "no-reserve"
        if target and not source:
            if self._cells[target.number]:
                return "cell-taken"
            if self.rules.touching and is_apart(self._cells, target.number):
                return "not-touching"
            if move.reserve is None:
                return "" if self.card else "no-card-up"
        if move.reserve is not None or move is DISCARD:
            return self._spare_refusal(move)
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

    def _spare_refusal(self, move: Move) -> str:
        discarded, piles = self.aside
        if move.reserve is None:
            if len(discarded) == self.rules.discards:
                return "no-discards-left" if discarded else "no-discards"
        elif move.target:
            return "" if piles[move.reserve] else "reserve-empty"
        elif len(piles[move.reserve]) == RESERVE_DEPTH:
            return "reserve-full"
        return "" if self.card else "no-card-up"

    def after(self, *moves: Move) -> Position:
        """The position that the moves lead to. An illegal one raises `IllegalMoveError`."""
        after = Position.__new__(Position)
        after.rules, after.card, after.cards_left = self.rules, self.card, self.cards_left
        after._stock, after._swaps, after.is_over = self._stock, self._swaps, self.is_over
        after._cells, after.aside, after.face_down = self._cells.copy(), self.aside, self.face_down
        for move in moves:
            if cause := after.refusal(move):
                raise IllegalMoveError(_explained(cause, move, self.rules), id=cause)
            after._make(move)
        return after

    def facing(self, coming: Sequence[Card]) -> Position:
        """This position with the given cards to be turned next, and no trace of its own stock."""
        other = self.after()
        other._stock = [*coming[:1]] * (self.face_down - len(coming)) + [*reversed(coming)]
        return other

    def _make(self, move: Move) -> None:
        """Make a legal move in place, which is safe only while the position is being built."""
        cells, source, target, reserve = self._cells, move.source, move.target, move.reserve
        if source and target:
            cells[source.number], cells[target.number] = cells[target.number], cells[source.number]
            self._swaps += 1
        elif target:
            if reserve is None:
                cells[target.number], self.card = self.card, None
            else:
                *rest, cells[target.number] = self.aside.piles[reserve]
                self.aside = self.aside.with_pile(reserve, tuple(rest))
            self.cards_left -= 1
            if not self.cards_left:
                self.is_over = not self.rules.cards_move
                if self.card:  # a reserve's card took the last cell
                    self._set_aside(None)
            elif not self.card and self.rules.turning is _BY_ITSELF:
                self._turn()
        elif move is FLIP:
            self._turn()
        elif move is DEAL_REST:
            rest = [*self._stock[: self.face_down], *filter(None, [self.card])]
            self._cells = [held or rest.pop() for held in cells]
            self.card, self.cards_left, self.face_down = None, 0, 0
        elif move is FINISH:
            self.is_over = True
        else:
            self._set_aside(reserve)
            if self.rules.turning is _BY_ITSELF:
                self._turn()

    def _turn(self) -> None:
        self.face_down -= 1
        self.card = self._stock[self.face_down]

    def _set_aside(self, reserve: int | None) -> None:
        card, aside, self.card = self.card, self.aside, None
        assert card
        if reserve is None:
            self.aside = Aside((*aside.discarded, card), aside.piles)
        else:
            self.aside = aside.with_pile(reserve, (*aside.piles[reserve], card))


def check_card(grid: Grid, card: Card) -> None:
    """Refuse a card that could not be the next for this grid."""
    for cell, held in zip(CELLS, grid, strict=True):
        if held == card:
            words = N_(
                "{card} cannot be the card to place; it is already on {cell}", card=card, cell=cell
            )
            raise IllegalMoveError(words, id="card-on-grid")
    if grid.is_full:
        words = N_("the grid is full; there is no cell for {card}", card=card)
        raise IllegalMoveError(words, id="grid-full")


def read_aside(
    rules: Rules, grid: Grid, card: Card | None, discarded: Cards, reserves: Iterable[Cards]
) -> Aside:
    """The discards and reserves of a posed position, refused unless the rules have room."""
    if not isinstance(reserves, Iterable):
        raise NotationError(f"reserves are a list of piles, not {type(reserves).__name__}")
    given = [reserves] if isinstance(reserves, str) else reserves
    piles = [read_card_list(pile) for pile in given]
    for number, pile in enumerate(piles, 1):
        if pile and number > rules.reserves:
            words = N_("in {rules}, there is no reserve {number}", rules=rules.title, number=number)
            raise IllegalMoveError(words, id="no-reserve")
        if len(pile) > RESERVE_DEPTH:
            words = N_(
                "reserve {number} has {count} cards, but can hold only {most}",
                number=number,
                count=len(pile),
                most=RESERVE_DEPTH,
            )
            raise IllegalMoveError(words, id="reserve-full")
    piles += [()] * rules.reserves
    aside = Aside(read_card_list(discarded), tuple(piles[: rules.reserves]))
    _check_discards(rules, grid, aside)
    shown = {*grid, card}
    for held in aside.cards:
        if held in shown:
            words = N_("{card} is in two places at once", card=held)
            raise NotationError(words, id="repeated-card")
        shown.add(held)
    return aside


def _check_discards(rules: Rules, grid: Grid, aside: Aside) -> None:
    # When a reserve's card takes the last cell, the card left face up joins the discards.
    has_leftover = grid.is_full and any(len(pile) < RESERVE_DEPTH for pile in aside.piles)
    if len(aside.discarded) <= rules.discards + has_leftover:
        return
    if not rules.discards:
        raise IllegalMoveError(_explained("no-discards", DISCARD, rules), id="no-discards")
    words = N_(
        "{count} cards are thrown away, but the rules allow only {most}",
        count=len(aside.discarded),
        most=rules.discards,
    )
    raise IllegalMoveError(words, id="too-many-discards")


_USUAL_OTHERS = (FLIP, DEAL_REST, FINISH)
_ALL_OTHERS = (DISCARD, *RESERVINGS, *_USUAL_OTHERS)
_BY_ITSELF = Turning.BY_ITSELF  # looking it up in its class would be a tenth of a move's cost


def _explained(cause: str, move: Move, rules: Rules) -> English:
    cell, title = move.source or move.target, rules.title
    reserve = 1 + (move.reserve or 0)
    return {
        "not-touching": N_("cell {cell} touches no card; choose a cell beside one", cell=cell),
        "no-discards": N_("in {rules}, no card can be thrown away", rules=title),
        "no-discards-left": N_("you have no discards left"),
        "no-reserve": N_("in {rules}, there is no reserve {number}", rules=title, number=reserve),
        "reserve-empty": N_("reserve {number} is empty", number=reserve),
        "reserve-full": N_("reserve {number} is full", number=reserve),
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
