"""What a bot is shown: all that a player sees, and a way to try moves on cards drawn at random."""

from __future__ import annotations

import random
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from poker_squares.core.cards import Card
from poker_squares.core.cells import CellLike
from poker_squares.core.in_play import InPlay
from poker_squares.core.moves import DEAL_REST, FLIP, as_move
from poker_squares.core.play_out import total_after_placing, total_after_swapping
from poker_squares.core.position import Position

if TYPE_CHECKING:
    from poker_squares.coach.turns import Advice

RankedMoves = Sequence["Advice"]
"""Every legal move with its value, best first."""


class Turn(InPlay):
    """A position as a player sees it. It reads like a `Game`, but has no deal and no stock."""

    __slots__ = ("seconds_left", "unseen")

    def __init__(
        self, position: Position, unseen: tuple[Card, ...], seconds_left: float | None = None
    ) -> None:
        self._position = position
        self.unseen = unseen
        self.seconds_left = seconds_left
        """On the game's clock, when the bot was asked. None if there is no clock."""

    @classmethod
    def of(cls, position: Position, seconds_left: float | None = None) -> Turn:
        """The turn at a position, whose stock is left behind."""
        return cls(position.facing(()), position.unseen, seconds_left)

    def play(self, move: CellLike) -> Turn:
        """What might follow a move. The next card is drawn afresh each time, and turned."""
        before, unseen, move = self._position, self.unseen, as_move(move)
        if move is DEAL_REST:
            after = before.facing(random.sample(unseen, before.face_down)).after(move)
            return Turn(after, after.unseen)
        at = int(random.random() * len(unseen))
        after = before.facing(unseen[at : at + 1]).after(move)
        if not after.card and not after.refusal(FLIP):
            after = after.after(FLIP)
        if after.face_down < before.face_down:
            unseen = unseen[:at] + unseen[at + 1 :]
        return Turn(after, unseen)

    def play_out(self, bot: Callable[[Turn], object] | None = None) -> int:
        """The final total of one continuation, on cards drawn with the `random` module.

        Each move is picked evenly from the legal ones, or else by `bot`: a function of a turn that
        returns a move, a cell, or a row and a column. Cards are turned for it, as in the arena.
        """
        turn = self
        if bot is not None and not turn._position.refusal(FLIP):
            turn = turn.play(FLIP)
        while not turn.is_over:
            if bot is not None:
                turn = turn.play(as_move(bot(turn)))
            elif turn.card and not turn.rules.cards_move:
                return total_after_placing(turn._position, turn.unseen)
            elif not turn.cards_left:
                return total_after_swapping(turn._position)
            else:
                turn = turn.play(random.choice(turn.legal_moves()))
        return turn.score.total

    def advise(self, effort: str = "quick", goal: str = "points") -> RankedMoves:
        """Every legal move with the coach's value for it, best first."""
        # The one place where the core calls on the coach, which is loaded only if asked.
        from poker_squares.coach.turns import advise_turn

        return advise_turn(self._position, effort, goal)

    def __repr__(self) -> str:
        return f"<Turn of {self.rules}: card={self.card!r}, grid={self.grid!r}>"

    def _repr_svg_(self) -> str:
        """The picture that Jupyter shows."""
        from poker_squares.core.notation.pictures import position_svg

        piles: dict[str, Sequence[Card]] = {"To place": [self.card]} if self.card else {}
        piles |= {f"Reserve {number}": pile for number, pile in enumerate(self.reserves, 1)}
        piles |= {"Discarded": self.discarded} if self.rules.discards else {}
        now = self.score
        points = {line.name: line.points for line in now.lines if line.is_full}
        heading = f"{self.rules.title} · {'final score' if self.is_over else 'score'} {now.total}"
        return position_svg(heading, self.grid, points, piles)
