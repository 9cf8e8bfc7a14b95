"""One press of Run: a referee for each player, whose bot is in a sandbox of its own."""

from collections import deque
from collections.abc import Generator, Sequence
from itertools import count
from time import monotonic
from typing import NamedTuple

from poker_squares.core.rules import Rules
from poker_squares.marking.exam import Exam
from poker_squares.matches.forfeits import printable
from poker_squares.matches.match import Match, Terms
from poker_squares.matches.referee import HostError, Referee

_LONGEST_TICK = 0.5
"""A longer gap means that the page was suspended, which is not the bot's doing."""
_sandbox_numbers = count(1)


class Contender(NamedTuple):
    """A student's bot as it was when Run was pressed, or else a built-in one."""

    id: str
    name: str
    file: str = ""
    code: str = ""


class _Sandbox:
    """A host that the page starts and ends. Its lines come and go through `Run.hear`."""

    def __init__(self) -> None:
        self.name, self.order, self.is_ended = str(next(_sandbox_numbers)), "", False
        self.lines = deque[str]()

    def send(self, order: str) -> None:
        self.order = order

    def receive(self, seconds: float) -> str | None:
        return self.lines.popleft() if self.lines else None

    def end(self) -> None:
        self.is_ended = True


class _Seat:
    def __init__(self, player: Contender, run: "Run") -> None:
        self.player, self.played, self.has_given_up = player, list[Match](), False
        self.sandbox: _Sandbox
        self.referee: Referee
        self.matches = self._matches(run)

    def _matches(self, run: "Run") -> Generator[Match | None, None, None]:
        player = self.player
        for rules, deals in run.rounds:
            self.referee = Referee(
                player.file or player.id,
                rules,
                run.terms if player.file else Terms(),
                self._start_sandbox,
                source=player.code if player.file else None,
                on_print=lambda match, text: match.keep_printed(printable(text)),
                now=run.now,
            )
            yield from self.referee.matches(deals)

    def _start_sandbox(self) -> _Sandbox:
        """A built-in bot keeps its Python from round to round, since one takes seconds to start."""
        if self.player.file or not self.played or self.played[-1].forfeit:
            self.sandbox = _Sandbox()
        self.sandbox.is_ended = False
        return self.sandbox


class Run:
    """The first player is the bot in the editor, and the second, if any, its opponent.

    In an `exam`, the second is the coach and the third plays at random.
    """

    def __init__(
        self,
        players: list[Contender],
        rounds: Sequence[tuple[Rules, Sequence[int]]],
        terms: Terms,
        exam: Exam | None = None,
    ) -> None:
        self.players, self.rounds, self.terms, self.exam = players, rounds, terms, exam
        self.rules, self.deals = rounds[0][0], [deal for _, deals in rounds for deal in deals]
        self.games: list[list[Match]] = []
        """For each deal that all have finished, their matches."""
        self.failure: tuple[Contender, Match] | None = None
        """The first forfeit, or the one that ended the run."""
        self.ending = ""
        """Empty until the run is over. Then done, stopped, unready, gave-up or broken."""
        self.seconds, self._read_at = 0.0, monotonic()
        self._seats = [_Seat(player, self) for player in players]
        self.tick()

    @property
    def sandboxes(self) -> list[str]:
        """The names of those that the run needs now."""
        in_use = () if self.ending else (seat.sandbox for seat in self._seats)
        return [sandbox.name for sandbox in in_use if not sandbox.is_ended]

    @property
    def is_preparing(self) -> bool:
        return any(seat.referee.stage == "preparing" for seat in self._seats)

    def totals(self, player: int) -> list[int]:
        return [matches[player].total for matches in self.games]

    def now(self) -> float:
        before, self._read_at = self._read_at, monotonic()
        self.seconds += min(self._read_at - before, _LONGEST_TICK)
        return self.seconds

    def tick(self) -> None:
        """Let each referee look at its clock."""
        for seat in self._seats:
            self._play_on(seat)

    def hear(self, name: str, line: str) -> str | None:
        """Take a sandbox's line, or "" when it opens. Return any order, or None to close it."""
        for seat in self._seats:
            if (sandbox := seat.sandbox).name == name and not (sandbox.is_ended or self.ending):
                if line:
                    sandbox.lines.append(line)
                    self._play_on(seat)
                order, sandbox.order = sandbox.order, ""
                return None if sandbox.is_ended else order
        return None

    def _play_on(self, seat: _Seat) -> None:
        try:
            while not self.ending and (match := next(seat.matches, None)):
                self._take(seat, match)
        except HostError:
            self.ending = "broken"

    def _take(self, seat: _Seat, match: Match) -> None:
        forfeit = match.forfeit
        if forfeit and forfeit.kind == "gave-up":
            seat.matches.close()
            seat.has_given_up, self.failure = True, (seat.player, seat.played[-1])
        elif forfeit and forfeit.ends_play:
            self.failure, self.ending = (seat.player, match), "unready"
            return
        else:
            seat.played.append(match)
        while all(len(seat.played) > len(self.games) for seat in self._seats):
            self.games.append(matches := [seat.played[len(self.games)] for seat in self._seats])
            lost = (pair for pair in zip(self.players, matches, strict=True) if pair[1].forfeit)
            self.failure = self.failure or next(lost, None)
        if len(self.games) == len(self.deals):
            self.ending = "done"
        elif any(seat.has_given_up and len(seat.played) == len(self.games) for seat in self._seats):
            self.ending = "gave-up"
