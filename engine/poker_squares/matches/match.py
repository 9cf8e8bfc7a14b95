"""The record of one bot playing one deal, and the terms that it plays on."""

from dataclasses import dataclass, field
from typing import NamedTuple

from poker_squares.core.cells import CELLS
from poker_squares.core.game import Game
from poker_squares.core.rules import Rules

OUT_OF_TIME = "ran out of time"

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
    raw: bool = False
    """Whether to skip the luck, which takes longer to value than most bots take to play."""
    limit: float | None = None
    """For any one call to the bot that has no other limit, so that a run always ends."""
    prepare: float | None = None
    clock: float | None = None
    """For all the moves of a game."""
    is_contest: bool = False
    withholds_coach: bool = False
    """Whether a call to the coach, the solver or an opponent forfeits."""
    gives_feedback: bool = False
    """Whether to keep what the bot prints, and to find its costliest moves."""

    @property
    def past_limit(self) -> str:
        """The cause of a forfeit for passing `limit`."""
        return f"passed the time limit of {self.limit:g} s"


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
    """Processor time for each of the bot's moves."""
    forfeit: str = ""
    """The cause, if the bot forfeited."""
    trace: str = ""
    """The bot's own frames of the traceback, if it raised."""
    line: int | None = None
    """The line of the bot's file at which it raised."""
    total: int = 0
    adjusted: float | None = None
    """The total without its luck."""
    printed: dict[int, str] = field(default_factory=dict)
    """What the bot printed, by the number from 0 of the move that it was choosing."""
    asked: int = BEFORE_PLAY
    """The number of the move that the bot was last asked for."""
    mistakes: list[Mistake] = field(default_factory=list)

    @property
    def game(self) -> Game:
        """The finished game, or after a forfeit the position in which the bot failed."""
        return Game(self.rules, self.deal, self.moves)

    @property
    def is_won(self) -> bool:
        mark = self.rules.mark
        return mark is not None and not self.forfeit and self.total >= mark

    def keep_printed(self, text: str) -> bool:
        """Add to what the bot has printed, as far as the limits allow. Say if any was added."""
        kept = self.printed.get(self.asked, "")
        room_in_game = MAX_PRINTED_A_GAME - sum(map(len, self.printed.values()))
        room = min(MAX_PRINTED_A_MOVE - len(kept), room_in_game)
        if room < 0 or not text:
            return False
        self.printed[self.asked] = kept + (text if len(text) <= room else text[:room] + CUT)
        return True

    def give_up(self, cause: str) -> None:
        """Forfeit: every line gets the lowest points, but outside a contest never more than 0."""
        placed = len(CELLS) - self.game.cards_left
        self.forfeit = f"card {min(placed + 1, len(CELLS))}: {cause}"
        lowest = len(self.rules.lines) * min(self.rules.points.values())
        is_contest = self.terms.is_contest or self.terms.clock is not None
        self.total = lowest if is_contest else min(0, lowest)

    def take_out_luck(self) -> None:
        if not (self.terms.raw or self.rules.cards_move):
            from poker_squares.coach.luck import luck  # here, since most runs need no coach

            self.adjusted = self.total - luck(self.game, self.terms.untidy)
