"""One press of Run: its matches, rebuilt from what the sandbox reports. No report is trusted."""

import json
from typing import NamedTuple

from poker_squares.core.game import Game
from poker_squares.core.rules import Rules
from poker_squares.matches.faults import printable
from poker_squares.matches.match import BEFORE_PLAY, Match, Terms

PREPARE_SECONDS = 30
"""What `prepare` is told that it has. Like loading, it is stopped after twice as long."""
MOST_RESTARTS = 3
"""After so many hangs or crashes, a run ends."""
CRASHED = "crashed Python"

_START_SECONDS = 120
_GRACE_SECONDS = 0.5
"""A late move forfeits by itself when it returns, which spares the sandbox."""
_LONGEST_TICK = 2.0
"""A longer gap means that the page was suspended, which is not the bot's doing."""
_MOST_MOVES = 200
_MOST_REPORTS = 25_000
"""For one match: a call for every move, and everything printed a letter at a time."""
_LONGEST_REPORT = 100_000
_LONGEST_CAUSE, _LONGEST_TRACE = 400, 6_100


class Player(NamedTuple):
    """A student's bot as it was when Run was pressed, or else a built-in one."""

    id: str
    name: str
    file: str = ""
    code: str = ""


class Run:
    """The first player is the bot in the editor, and the second, if any, its opponent."""

    def __init__(self, players: list[Player], rules: Rules, deals: range, limit: int) -> None:
        self.players, self.rules, self.deals, self.limit = players, rules, deals, limit
        self.games: list[list[Match]] = []
        """For each deal that all have finished, their matches."""
        self.failure: tuple[Player, Match] | None = None
        """The first forfeit, or the one that ended the run."""
        self.ending = ""
        """Empty until the run is over. Then done, stopped, unready, gave-up, garbled or broken."""
        self.needs_sandbox = True
        """Whether a fresh sandbox must be given `job()` for the run to go on."""
        self.call = ""
        """The call that the bot is in, or "" while the sandbox starts."""
        self.seconds = 0.0
        self._deal_so_far: list[Match] = []
        self._waited = 0.0
        self._restarts = self._reports = 0
        self._begin_match()

    @property
    def player(self) -> Player:
        """Whose match is being played."""
        return self.players[len(self._deal_so_far)]

    def totals(self, player: int) -> list[int]:
        return [matches[player].total for matches in self.games]

    def job(self) -> str:
        """Describe the matches that are left, for `sandbox.play`."""
        self.needs_sandbox, self.call, self._waited = False, "", 0.0
        bots = {p.file or p.id: (p.code, p.file) if p.file else p.id for p in self.players}
        return json.dumps(
            {
                "bots": bots,
                "rules": str(self.rules),
                "deals": [self.match.deal, self.deals.stop],
                "skip": len(self._deal_so_far),
                "limit": self.limit,
                "prepare": PREPARE_SECONDS,
            }
        )

    def hear(self, reports: list[str], seconds: float) -> None:
        """Take in what the sandbox has said in the last so many seconds, which may be nothing."""
        self.seconds += seconds
        self._waited += min(seconds, _LONGEST_TICK)
        for report in reports:
            if self.ending or self.needs_sandbox:
                return
            try:
                self._read(report)
            except (ValueError, RecursionError):  # the engine's own errors are ValueErrors
                self.ending = "garbled"
        if not (self.ending or self.needs_sandbox) and self._waited > self._allowed():
            self._lose_sandbox(Terms(limit=int(self._allowed())).past_limit)

    def _allowed(self) -> float:
        if self.call in ("playing", "starting"):
            return self.limit + _GRACE_SECONDS
        return 2 * PREPARE_SECONDS if self.call else _START_SECONDS

    def _read(self, report: str) -> None:
        self._reports += 1
        if self._reports > _MOST_REPORTS or len(report) > _LONGEST_REPORT:
            raise ValueError("too much")
        match json.loads(report):
            case ["call", "loading" | "preparing" | "starting" | "playing" as call, str(moves)]:
                self.call, self._moves, self._waited = call, moves, 0.0
            case ["print", int(move), str(text)] if BEFORE_PLAY <= move <= _MOST_MOVES:
                self.match.asked = move
                self.match.keep_printed(printable(text))
            case ["end", str(moves), str(forfeit), str(trace), int() | None as line]:
                self._read_end(moves, forfeit, trace, line)
            case ["stage" | "ready" | "reply", _]:  # the worker's own
                pass
            case ["died" | "raised", cause]:
                last_line = str(cause).strip().rpartition("\n")[2]
                self._lose_sandbox(f"{CRASHED}: {printable(last_line[:_LONGEST_CAUSE])}")
            case _:
                raise ValueError("not a report")

    def _read_end(self, moves: str, forfeit: str, trace: str, line: int | None) -> None:
        match, game = self.match, Game(self.rules, self.match.deal, moves)
        match.moves = moves
        if not forfeit:
            if not game.is_over:
                raise ValueError("the game is not over")
            match.total = game.score.total
            return self._end_match()
        match.give_up(printable(forfeit[:_LONGEST_CAUSE]).partition(": ")[2])
        match.trace = printable(trace[:_LONGEST_TRACE])
        match.line = line if line and 0 < line <= self.player.code.count("\n") + 1 else None
        if "MemoryError" in forfeit:  # the bot may still be holding it all
            self._restart()
        return self._end_match()

    def _lose_sandbox(self, cause: str) -> None:
        """Forfeit the match in which the sandbox hung or crashed."""
        match = self.match
        try:
            match.moves = Game(self.rules, match.deal, self._moves).moves
        except ValueError:
            self.ending = "garbled"
            return
        if not self.call:
            self.ending = "broken"
            return
        match.give_up(cause)
        self._restart()
        self._end_match()

    def _restart(self) -> None:
        self._restarts += 1
        self.needs_sandbox = True

    def _end_match(self) -> None:
        match, is_unready = self.match, self.call in ("loading", "preparing")
        is_last_straw = is_unready or self._restarts == MOST_RESTARTS
        if match.forfeit and (is_last_straw or not self.failure):
            self.failure = self.player, match
        if match.forfeit and is_unready:
            self.ending = "unready"
            return
        self._deal_so_far.append(match)
        if len(self._deal_so_far) == len(self.players):
            self.games.append(self._deal_so_far)
            self._deal_so_far = []
        if len(self.games) == len(self.deals):
            self.ending = "done"
        elif self._restarts == MOST_RESTARTS:
            self.ending = "gave-up"
        else:
            self._begin_match()

    def _begin_match(self) -> None:
        deal = self.deals[len(self.games)]
        self.match = Match(self.player.name, self.rules, deal, Terms(raw=True, limit=self.limit))
        """The match that is being played, or that was when the run ended."""
        self._moves, self._reports = "", 0
