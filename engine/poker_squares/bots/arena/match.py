"""One bot playing one deal."""

import random
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from time import monotonic, process_time
from typing import NamedTuple

from poker_squares.bots.loading import Bot, described, traced
from poker_squares.bots.turn import Turn
from poker_squares.coach.luck import luck
from poker_squares.core.cells import CELLS, Cell
from poker_squares.core.game import Game, position_of, targets, with_card_turned
from poker_squares.core.moves import Move, placing
from poker_squares.core.rules import Rules
from poker_squares.errors import IllegalMoveError, NotationError

OUT_OF_TIME = "ran out of time"
MOST_MOVES = 200
"""Where cards move, the grid is then taken as it stands. No other game is as long."""


class Terms(NamedTuple):
    """What is the same for every match of a run. Times are seconds by the wall."""

    untidy: int = 0
    """Cards placed at random before the bot takes over."""
    goal: str = "points"
    """What the coach plays for, where it is the bot."""
    raw: bool = False
    """Whether to skip the luck, which takes longer to value than most bots take to play."""
    limit: float | None = None
    """For any one move, or for loading, so that a run always ends."""
    prepare: float | None = None
    clock: float | None = None
    """For all the moves of a game."""
    is_contest: bool = False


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
    """Where the bot raised, if it did."""
    total: int = 0
    adjusted: float | None = None
    """The total without its luck."""

    @property
    def is_won(self) -> bool:
        mark = self.rules.mark
        return mark is not None and not self.forfeit and self.total >= mark

    def play(self, bot: Bot, asking: Callable[[float | None], None] = lambda _: None) -> None:
        """`asking` is told before each move how long the clock allows for it."""
        game, left = self._opening(), self.terms.clock
        random.seed(f"bot {self.deal}")  # so that a bot that uses `random` plays the same again
        is_started = False
        while not game.is_over:
            if len(self.seconds) == MOST_MOVES:
                game = (game.deal_rest() if game.cards_left else game).finish()
                break
            self.moves = game.moves
            asking(left)
            turn = Turn.of(position_of(game), left)  # never the game, which knows the deal
            start, wall = process_time(), monotonic()
            try:
                if not is_started:
                    is_started = True
                    bot.start()
                answer = bot.play(turn)
            except BaseException as error:
                self.trace = traced(error)
                return self.give_up(f"raised {described(error)}")
            self.seconds.append(process_time() - start)
            if left is not None and (left := left - (monotonic() - wall)) < 0:
                return self.give_up(OUT_OF_TIME)
            if not isinstance(answer, str):
                return self.give_up(f"returned {type(answer).__name__}, not a cell")
            try:
                game = with_card_turned(game.play(move := _move(answer)))
            except IllegalMoveError as error:
                why = "which is taken" if error.id == "cell-taken" else f"but {error}"
                return self.give_up(f"played {move}, {why}")
            except NotationError as error:
                return self.give_up(str(error))
        self.moves, self.total = game.moves, game.score.total
        return None

    def give_up(self, cause: str) -> None:
        """Every line gets the lowest points, though outside a contest never more than 0."""
        placed = len(CELLS) - Game(self.rules, self.deal, self.moves).cards_left
        self.forfeit = f"card {min(placed + 1, len(CELLS))}: {cause}"
        lowest = len(self.rules.lines) * min(self.rules.points.values())
        is_contest = self.terms.is_contest or self.terms.clock is not None
        self.total = lowest if is_contest else min(0, lowest)

    def take_out_luck(self) -> None:
        if not (self.terms.raw or self.rules.cards_move):
            game = Game(self.rules, self.deal, self.moves)
            self.adjusted = self.total - luck(game, self.terms.untidy)

    def _opening(self) -> Game:
        chance, untidy = random.Random(f"untidy {self.deal}"), self.terms.untidy
        game = with_card_turned(Game(self.rules, self.deal))
        for cell in chance.sample(CELLS, min(untidy, game.cards_left)):
            cell = chance.choice(targets(game)) if self.rules.touching else cell
            game = with_card_turned(game.place(cell))
        return game


def _move(answer: str) -> Move:
    """A cell's letter may be in either case."""
    with suppress(NotationError):
        return Move(answer)
    return placing(Cell(answer))
