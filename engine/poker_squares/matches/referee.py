"""The referee of every bot, in `compete`, the arena, marking and the lab.

It holds the deal, the clock and the score. It sends a bot only what a player sees, and takes back
only a move and printed text. `bot_side/runner.py` has the lines that pass between them.

- A bot that cannot load or prepare forfeits every game that is left.
- A `prepare` that overruns is interrupted, and the bot plays on. If it will not stop, it has hung.
- A bot that hangs or crashes forfeits that game, and is loaded afresh. After three such games
  running, it forfeits the rest.
- Where bots share a machine, a game lost on time is first played once more, alone.
"""

import json
import random
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from hashlib import sha256
from math import inf
from time import monotonic

from poker_squares.core.cells import CELLS
from poker_squares.core.game import Game, aside, targets, with_card_turned
from poker_squares.core.moves import Move
from poker_squares.core.rules import Rules
from poker_squares.errors import IllegalMoveError, PokerSquaresError
from poker_squares.matches.forfeits import (
    BOTS_OWN,
    MOST_HANGS,
    MOST_PRINTED,
    Forfeit,
    Stage,
    printable,
)
from poker_squares.matches.hosts import LONGEST_LINE, Ended, Host
from poker_squares.matches.match import Match, Terms
from poker_squares.steps import Steps

MOST_MOVES = 200
"""Where cards move, the grid is then taken as it stands. No other game is as long."""

_START_SECONDS = 120
_PREPARE_GRACE = 4
_LONGEST_MESSAGE, _LONGEST_TRACE = 200, 6_100
_WITHOUT_TRACEBACK = ("clock", "limit", "printing", "illegal", "no-return", "not-a-move")

Machine = Callable[[bool], AbstractContextManager[object]]
"""Gives the use of the machine: with True to oneself, and with False beside other bots."""


class HostError(PokerSquaresError):
    """A bot's Python did not start, which is no fault of the bot's."""


class _Forfeited(Exception):
    def __init__(self, forfeit: Forfeit) -> None:
        self.forfeit = forfeit


class Referee:
    """Puts one bot through its games under one rule set, in order, in hosts from `start_host`.

    `bot` is the name by which the host finds it, or the name of the file whose text is `source`.
    """

    def __init__(
        self,
        bot: str,
        rules: Rules,
        terms: Terms,
        start_host: Callable[[], Host],
        *,
        source: str | None = None,
        on_print: Callable[[Match, str], object] = Match.keep_printed,
        machine: Machine | None = None,
        now: Callable[[], float] = monotonic,
    ) -> None:
        self._bot, self._source, self._rules, self._terms = bot, source, rules, terms
        self._start_host, self._on_print = start_host, on_print
        self._machine, self._now = machine, now
        self._host: Host | None = None
        self._match: Match
        self._printed, self._waited, self._at = 0, 0.0, 0
        self.seconds = 0.0
        """All the time for which it has waited for the bot."""
        self.stage: Stage = "loading"

    def matches(self, deals: Iterable[int]) -> Generator[Match | None, None, None]:
        """Yield each match as it ends, and None whenever the host has nothing to say yet."""
        barred, hangs = None, 0
        try:
            for deal in deals:
                if barred:
                    match = Match(self._bot, self._rules, deal, self._terms)
                    match.give_up(barred)
                    yield match
                    continue
                match = yield from self._attempt(deal)
                if self._machine and match.forfeit and match.forfeit.is_on_time:
                    match = yield from self._attempt(deal, lost_at=match.forfeit.stage)
                hangs = hangs + 1 if match.forfeit and match.forfeit.ends_host else 0
                if match.forfeit and match.forfeit.ends_play:
                    barred = match.forfeit._replace(trace="")
                elif hangs == MOST_HANGS:
                    barred = Forfeit("gave-up")
                yield match
        finally:
            self._end_host()

    def trial(self) -> Steps[Forfeit | None]:
        """Only load the bot, and return why that failed, if it did."""
        self._match = Match(self._bot, self._rules, 1, self._terms)
        try:
            yield from self._load()
        except _Forfeited as lost:
            return lost.forfeit
        finally:
            self._end_host()
        return None

    def _attempt(self, deal: int, lost_at: Stage | None = None) -> Steps[Match]:
        self._match, self._printed = Match(self._bot, self._rules, deal, self._terms), 0
        machine = self._machine or nullcontext
        try:
            if not self._host:
                with machine(lost_at in ("loading", "preparing")):
                    yield from self._load()
                    self.stage, seconds = "preparing", self._terms.prepare or self._terms.limit
                    allowed = seconds and seconds + _PREPARE_GRACE
                    yield from self._call(["prepare", str(self._rules), seconds], allowed)
            with machine(lost_at is not None):
                yield from self._play(self._match)
        except _Forfeited as lost:
            self._match.give_up(lost.forfeit)
        return self._match

    def _load(self) -> Steps[None]:
        self.stage, self._host, terms = "loading", self._start_host(), self._terms
        try:
            yield from self._call(["hello"], _START_SECONDS)
        except _Forfeited as lost:
            words = lost.forfeit._replace(stage="playing").words(self._bot)
            said = "".join(self._match.printed.values())
            raise HostError(f"Python could not start: it {words}\n{said}".strip()) from None
        order = ["load", self._bot, self._source, terms.goal, terms.withholds_coach]
        yield from self._call(order, terms.load)

    def _play(self, match: Match) -> Steps[None]:
        self.stage, game, left = "playing", _opening(match), match.terms.clock
        match.moves = game.moves
        # The seed can be read back from the generator, so it must not spell out the deal.
        yield from self._call(["start", sha256(b"bot %d" % match.deal).hexdigest()])
        while not game.is_over:
            if len(match.seconds) == MOST_MOVES:
                game = (game.deal_rest() if game.cards_left else game).finish()
                break
            match.moves, match.asked = game.moves, len(match.seconds)
            move = yield from self._call(
                ["play", [*game.grid], game.card, *aside(game), left], left
            )
            match.seconds.append(self._waited)
            left = left and left - self._waited
            game = self._after(game, move)
        match.moves, match.total = game.moves, game.score.total

    def _after(self, game: Game, move: str | None) -> Game:
        try:
            return with_card_turned(game.play(Move(move or "")))
        except IllegalMoveError as error:
            why = "which is taken" if error.id == "cell-taken" else f"but {error}"
            raise self._forfeit("illegal", move or "", why) from None
        except PokerSquaresError:
            raise self._forfeit("garbled") from None

    def _call(self, order: Sequence[object], seconds: float | None = None) -> Steps[str | None]:
        """Send an order, and return any move in answer. Without `seconds`, the limit holds."""
        assert self._host
        host, start = self._host, self._now()
        allowed = seconds or self._terms.limit or inf
        host.send(json.dumps(order))
        self._waited = 0.0
        while True:
            try:
                line = host.receive(allowed - self._waited)
            except Ended as how:
                raise self._forfeit("crash", message=str(how)) from None
            waited = self._now() - start
            self._waited, self.seconds = waited, self.seconds + waited - self._waited
            is_done, move = (False, None) if line is None else self._read(line)
            if self._waited >= allowed and not (is_done and self.stage == "preparing"):
                raise self._forfeit("clock" if seconds else "limit", f"{allowed:g}")
            if is_done:
                return move
            if line is None:
                yield

    def _read(self, line: str) -> tuple[bool, str | None]:
        """Take in a line from the bot's side. Say if it ends the call, and with which move."""
        try:
            said = json.loads(line) if len(line) <= LONGEST_LINE else None
        except (ValueError, RecursionError):
            said = None
        match said:
            case ["done", str() | None as move]:
                return True, move
            case ["print", str(text)]:
                self._printed += len(text) or 1
                if self._printed > MOST_PRINTED:
                    raise self._forfeit("printing")
                self._on_print(self._match, text)
                return False, None
            case ["at", int(at)]:
                self._at = at
                return False, None
            case ["fail", str(kind), str(name), str(words), str(trace), int() | None as number]:
                if kind in BOTS_OWN:
                    raise self._forfeit(kind, name, words, trace, number)
        raise self._forfeit("garbled")

    def _forfeit(
        self,
        kind: str,
        subject: str = "",
        message: str = "",
        trace: str = "",
        line: int | None = None,
    ) -> _Forfeited:
        short = (
            printable(" ".join(text.split())[:_LONGEST_MESSAGE]) for text in (subject, message)
        )
        subject, message = short
        trace = printable(trace[:_LONGEST_TRACE])
        line = line or (self._at if kind in _WITHOUT_TRACEBACK else 0) or None
        forfeit = Forfeit(kind, self.stage, subject, message, trace, line)
        if forfeit.ends_host or self.stage != "playing":
            self._end_host()
        return _Forfeited(forfeit)

    def _end_host(self) -> None:
        host, self._host = self._host, None
        if host:
            host.end()


def _opening(match: Match) -> Game:
    """Return the game as the bot first sees it, with any untidy cards placed."""
    game = with_card_turned(Game(match.rules, match.deal))
    if match.terms.untidy:
        chance = random.Random(f"untidy {match.deal}")
        for cell in chance.sample(CELLS, min(match.terms.untidy, game.cards_left)):
            cell = chance.choice(targets(game)) if match.rules.touching else cell
            game = with_card_turned(game.place(cell))
    return game
