"""What a player sees of a position, which a `Game` and a `Turn` show alike."""

from poker_squares.core.cards import Card
from poker_squares.core.grid import Grid
from poker_squares.core.moves import Move
from poker_squares.core.position import Position
from poker_squares.core.rules import Rules
from poker_squares.core.scoring import Score, score


class InPlay:
    __slots__ = ("_position",)
    _position: Position

    @property
    def rules(self) -> Rules:
        return self._position.rules

    @property
    def grid(self) -> Grid:
        return self._position.grid

    @property
    def card(self) -> Card | None:
        """The face-up card."""
        return self._position.card

    @property
    def discarded(self) -> tuple[Card, ...]:
        """The cards thrown away, in order."""
        return self._position.aside.discarded

    @property
    def reserves(self) -> tuple[tuple[Card, ...], ...]:
        """The cards of each reserve, with the top one last."""
        return self._position.aside.piles

    @property
    def score(self) -> Score:
        return score(self.grid, self.rules)

    @property
    def cards_left(self) -> int:
        """Cards still to be placed, the face-up one included."""
        return self._position.cards_left

    @property
    def is_over(self) -> bool:
        """Whether play has ended. Where cards move, it goes on with a full grid until `finish`."""
        return self._position.is_over

    def legal_moves(self) -> list[Move]:
        return self._position.legal_moves()
