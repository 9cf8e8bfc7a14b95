"""A game that is being gone through move by move: a stored one, a friend's, or the coach's.

The panel's arguments are the `link`, the `step` shown, and for the coach `coach` and its `reason`.
"""

from typing import NamedTuple

from poker_squares.core.game import Game, after_decisions, decisions
from poker_squares.links import LAST_STEP, Link


class Replay(NamedTuple):
    game: Game
    step: int
    is_coach: bool
    name: str = ""
    """Whose game it is, if its link says."""

    @classmethod
    def of(cls, link: str, step: str = "0", coach: str = "", **_: str) -> "Replay":
        """The replay that a panel's arguments describe."""
        read = Link.read(link)
        game = read.game()
        shown = decisions(game) if step == LAST_STEP else min(int(step), decisions(game))
        return cls(game, shown, bool(coach), read.name)

    @property
    def shown(self) -> Game:
        """The game at the step shown. Turning a card takes no step of its own."""
        return after_decisions(self.game, self.step)

    @property
    def has_next(self) -> bool:
        return self.step < decisions(self.game) or (self.is_coach and not self.game.is_over)
