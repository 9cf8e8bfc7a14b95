"""The record of one bot playing one deal, and the terms that it plays on."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from poker_squares.core.cells import CELLS
from poker_squares.core.game import Game
from poker_squares.core.rules import Rules
from poker_squares.matches.forfeits import Forfeit

if TYPE_CHECKING:
    from poker_squares.teaching.habits import Evidence

MAX_PRINTED_A_MOVE = 2_000
MAX_PRINTED_A_GAME = 20_000
CUT = "\n[cut here]\n"
BEFORE_PLAY = -1
"""The key in `Match.printed` of what a bot printed while loading, preparing or starting."""


class Terms(NamedTuple):
    """What is the same for every match of a run. Times are seconds by the wall."""

    untidy: int = 0
    """Cards placed at random before the bot takes over."""
    goal: str = "points"
    """What the coach plays for, where it is the bot."""
    limit: float | None = None
    """For any one call to the bot that has no other limit, so that a run always ends."""
    load: float | None = None
    prepare: float | None = None
    clock: float | None = None
    """For all the moves of a game."""
    is_contest: bool = False
    withholds_coach: bool = False
    """Whether a call to the coach, the solver or an opponent forfeits."""


class Mistake(NamedTuple):
    """A move that the quick coach values below its own."""

    cost: float
    before: str
    """The game's moves up to this one."""
    move: str
    best: str


@dataclass
class Match:
    """A bot's game, as far as it has got."""

    bot: str
    rules: Rules
    deal: int
    terms: Terms = field(default_factory=Terms)
    moves: str = ""
    seconds: list[float] = field(default_factory=list)
    """What each of the bot's moves took, by the referee's clock."""
    forfeit: Forfeit | None = None
    total: int = 0
    adjusted: float | None = None
    """The total without its luck."""
    printed: dict[int, str] = field(default_factory=dict)
    """What the bot printed, by the number from 0 of the move that it was choosing."""
    asked: int = BEFORE_PLAY
    """The number of the move that the bot was last asked for."""
    mistakes: list[Mistake] = field(default_factory=list)
    evidence: Evidence | None = None
    """What the game says of the bot's habits, if that was asked."""
    choices: int = 0
    coachs_choices: int = 0
    """Of the moves that had few good answers, how many were the coach's own."""

    @property
    def cause(self) -> str:
        """Where and why the bot forfeited, in English. Empty if it did not."""
        if not self.forfeit:
            return ""
        card = min(len(CELLS) - self.game.cards_left + 1, len(CELLS))
        return f"card {card}: {self.forfeit.words(self.bot)}"

    @property
    def trace(self) -> str:
        return self.forfeit.trace if self.forfeit else ""

    @property
    def game(self) -> Game:
        """The finished game, or after a forfeit the position in which the bot failed."""
        return Game(self.rules, self.deal, self.moves)

    @property
    def is_won(self) -> bool:
        mark = self.rules.mark
        return mark is not None and not self.forfeit and self.total >= mark

    def keep_printed(self, text: str) -> None:
        """Add to what the bot has printed, as far as the limits allow."""
        kept = self.printed.get(self.asked, "")
        room_in_game = MAX_PRINTED_A_GAME - sum(map(len, self.printed.values()))
        room = min(MAX_PRINTED_A_MOVE - len(kept), room_in_game)
        if room >= 0 and text:
            self.printed[self.asked] = kept + (text if len(text) <= room else text[:room] + CUT)

    def give_up(self, forfeit: Forfeit) -> None:
        """Forfeit: every line gets the lowest points, but outside a contest never more than 0."""
        self.forfeit = forfeit
        lowest = len(self.rules.lines) * min(self.rules.points.values())
        is_contest = self.terms.is_contest or self.terms.clock is not None
        self.total = lowest if is_contest else min(0, lowest)
