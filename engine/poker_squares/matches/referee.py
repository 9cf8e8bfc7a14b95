"""Putting a bot through its matches in this process: the calls, the seeds, the clock and forfeits.

The arena, marking and `compete` all use a `Referee`, so a bot plays the same games in each.
A referee cannot stop a call that never returns. It announces each call before making it, so that
whoever runs it can stop it from outside.
"""

import random
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from hashlib import sha256
from time import monotonic, process_time
from typing import Literal, TypeVar

from poker_squares.core.cells import CELLS
from poker_squares.core.deals import MAX_RANDOM_DEAL
from poker_squares.core.game import Game, position_of, targets, with_card_turned
from poker_squares.core.moves import as_move
from poker_squares.core.rules import Rules
from poker_squares.core.turn import Turn
from poker_squares.errors import IllegalMoveError, NotationError
from poker_squares.matches.console import console
from poker_squares.matches.faults import Fault, Foul
from poker_squares.matches.loading import Bot
from poker_squares.matches.match import OUT_OF_TIME, Match

T = TypeVar("T")

MOST_MOVES = 200
"""Where cards move, the grid is then taken as it stands. No other game is as long."""

Call = Literal["loading", "preparing", "starting", "playing"]
OnCall = Callable[[Match, Call, float | None], object]
"""Told before each call to a bot, with the seconds that the clock or the time to prepare allows."""
OnPrint = Callable[[Match, str], object]


class _Forfeited(Exception):
    """The match has its cause, and play stops."""


class Referee:
    """Keeps one bot, which it loads when first needed and prepares for each rule set in turn."""

    def __init__(
        self,
        load: Callable[[], Bot],
        on_call: OnCall = lambda *_: None,
        on_print: OnPrint = Match.keep_printed,
    ) -> None:
        self._load, self._on_call = load, on_call
        self._bot: Bot | None = None
        self._prepared_for: Rules | None = None
        self._match: Match
        self.console = console(lambda text: on_print(self._match, text))
        self.failed_at: Call | None = None
        """The call in which the last match was forfeited, if it was."""

    def play(self, match: Match, *, only_load: bool = False) -> None:
        """Play a match to its end or to a forfeit, and fill in its record."""
        self._match, self.failed_at = match, None
        try:
            with redirect_stdout(self.console), redirect_stderr(self.console):
                if not self._bot:
                    random.seed("load")
                    self._bot = self._call("loading", None, self._load)
                if not only_load:
                    self._prepare(self._bot, match)
                    self._play(self._bot, match)
        except _Forfeited:
            pass

    def _prepare(self, bot: Bot, match: Match) -> None:
        """A bot that takes too long over this plays on, as in Neller's contest."""
        if self._prepared_for != match.rules:
            self._prepared_for, seconds = None, match.terms.prepare or match.terms.limit
            random.seed("prepare")
            self._call("preparing", seconds, lambda: bot.prepare(match.rules, seconds))
            self._prepared_for = match.rules

    def _play(self, bot: Bot, match: Match) -> None:
        game, left, limit = _opening(match), match.terms.clock, match.terms.limit
        match.moves = game.moves
        random.seed(_seed(match.deal))
        self._call("starting", None, bot.start)
        while not game.is_over:
            if len(match.seconds) == MOST_MOVES:
                game = (game.deal_rest() if game.cards_left else game).finish()
                break
            match.moves, match.asked = game.moves, len(match.seconds)
            turn = Turn.of(position_of(game), left)  # never the game, which knows the deal
            answer, wall = self._call("playing", left, _timed, bot, turn, match.seconds)
            if left is not None and (left := left - wall) < 0:
                raise self._forfeit("playing", OUT_OF_TIME)
            if left is None and limit is not None and wall > limit:
                raise self._forfeit("playing", match.terms.past_limit)
            game = self._after(game, answer)
        match.moves, match.total = game.moves, game.score.total

    def _after(self, game: Game, answer: object) -> Game:
        try:
            return with_card_turned(game.play(move := as_move(answer)))
        except IllegalMoveError as error:
            why = "which is taken" if error.id == "cell-taken" else f"but {error}"
            cause = f"played {move}, {why}"
        except NotationError as error:
            is_near = isinstance(answer, str | tuple | list)
            cause = str(error) if is_near else f"returned {type(answer).__name__}, not a cell"
        raise self._forfeit("playing", cause)

    def _call(self, call: Call, seconds: float | None, work: Callable[..., T], *given: object) -> T:
        match = self._match
        self._on_call(match, call, seconds)
        try:
            return work(*given)
        except KeyboardInterrupt:
            raise  # the person who is waiting, not the bot
        except BaseException as error:
            cause, match.trace, match.line = Fault.of(error)
            if call == "loading":
                cause = f"cannot load {match.bot}: {cause}"
            else:
                cause = cause if isinstance(error, Foul) else f"raised {cause}"
                cause += " while preparing" if call == "preparing" else ""
        raise self._forfeit(call, cause)

    def _forfeit(self, call: Call, cause: str) -> _Forfeited:
        self.failed_at = call
        self._match.give_up(cause)
        return _Forfeited()


def _timed(bot: Bot, turn: Turn, seconds: list[float]) -> tuple[object, float]:
    """Return the bot's answer and its time by the wall, and note its processor time."""
    start, wall = process_time(), monotonic()
    answer = bot.play(turn)
    seconds.append(process_time() - start)
    return answer, monotonic() - wall


def _seed(deal: int) -> str:
    """Return the seed of `random` for a deal, so that a bot that uses it plays the same again.

    A seed can be read back from the generator's state. A long deal number may be a secret, so it
    is hashed. A short one could be found from the cards anyway, by trying each.
    """
    seed = f"bot {deal}"
    return seed if deal <= MAX_RANDOM_DEAL else sha256(seed.encode()).hexdigest()


def _opening(match: Match) -> Game:
    """Return the game as the bot first sees it, with any untidy cards placed."""
    chance = random.Random(f"untidy {match.deal}")
    game = with_card_turned(Game(match.rules, match.deal))
    for cell in chance.sample(CELLS, min(match.terms.untidy, game.cards_left)):
        cell = chance.choice(targets(game)) if match.rules.touching else cell
        game = with_card_turned(game.place(cell))
    return game
