"""A game that is being gone through move by move: a stored one, a friend's, or the coach's.

The panel's arguments are the `link`, the `step` shown, and for the coach `coach` and its `reason`.
"""

from typing import NamedTuple

from poker_squares.core.game import Game, after_decisions, decisions
from poker_squares.core.rules import DEFAULT_RULES
from poker_squares.links import Link


class Replay(NamedTuple):
    game: Game
    step: int
    is_coach: bool

    @classmethod
    def of(cls, link: str, step: str = "0", coach: str = "", **_: str) -> "Replay":
        rules, deal, moves, *_pose = Link.read(link)
        return cls(Game(rules or DEFAULT_RULES, deal, moves), int(step), bool(coach))

    @property
    def shown(self) -> Game:
        """The game at the step shown. Turning a card takes no step of its own."""
        return after_decisions(self.game, self.step)

    @property
    def has_next(self) -> bool:
        return self.step < decisions(self.game) or (self.is_coach and not self.game.is_over)
