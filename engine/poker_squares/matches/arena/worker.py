"""The process in which a bot runs. It plays the matches that the pool sends, and reports back."""

import _thread
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from threading import Event, RLock, Thread, Timer, main_thread
from typing import Literal, NamedTuple

from poker_squares.core.rules import Rules
from poker_squares.matches.arena.lifeline import end_with_parent
from poker_squares.matches.console import Labelled, console
from poker_squares.matches.loading import Bot, find_bot
from poker_squares.matches.match import Match
from poker_squares.matches.mistakes import costliest
from poker_squares.matches.players import BUILT_IN
from poker_squares.matches.referee import Call, Referee
from poker_squares.matches.withholding import load_without_help

PREPARE_GRACE = 1.0
"""Seconds past its time to prepare at which a bot is interrupted, and goes on to play."""
_MOST_ADDING_UP = 600
"""Seconds to value a game. It takes about one, unless the bot has left a thread that blocks it."""
_END_OF_OUTPUT = b"\0"
_MOST_FORWARDING = 5
"""Seconds to wait for the last of what a bot wrote straight to a descriptor."""


class Report(NamedTuple):
    """Sent before each call to the bot, in case that is the last thing that the process does."""

    match: Match
    stage: Call | Literal["adding-up", "over", "unloaded", "unprepared"]
    seconds: float | None = None
    """What the clock, or the time to prepare, allows for the call."""


class Order(NamedTuple):
    match: Match
    only_load: bool = False


def serve(pipe: Connection, unset: list[str]) -> None:
    """Play each order until the pipe closes. `unset` names variables set only to start Python."""
    end_with_parent()
    for name in unset:
        del os.environ[name]
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the pool stops its workers
    sys.dont_write_bytecode = True  # into a student's folder
    del sys.argv[1:]  # they may hold the secret of the deals
    worker = _Worker(pipe)
    with suppress(EOFError, ConnectionError):
        while True:
            worker.play(*pipe.recv())


class _Worker:
    def __init__(self, pipe: Connection) -> None:
        self._pipe, self._lock = pipe, RLock()
        self._referees: dict[str, Referee] = {}
        self._match: Match | None = None
        self._stderr = os.fdopen(
            os.dup(2), "w", encoding=sys.stderr.encoding, errors="backslashreplace"
        )
        self._output = Labelled("", self._stderr)
        self._forwarded = Event()
        self._sink = self._catch_descriptors()

    def play(self, match: Match, only_load: bool) -> None:
        self._match, self._output = match, Labelled(match.bot, self._stderr)
        if match.bot not in self._referees:
            self._referees[match.bot] = Referee(
                partial(_load, match),
                lambda *call: self._send(Report(*call)),
                lambda _, text: self._print(text),
            )
        referee = self._referees[match.bot]
        referee.play(match, only_load=only_load)
        self._send(Report(match, "adding-up", _MOST_ADDING_UP))
        self._end_output()
        if not only_load:
            match.take_out_luck()
        if match.terms.gives_feedback:
            match.mistakes = costliest(match.game)
        if referee.failed_at == "loading":
            self._send(Report(match, "unloaded"))
        else:
            self._send(Report(match, "unprepared" if referee.failed_at == "preparing" else "over"))

    def _send(self, message: Report | str) -> None:
        with self._lock:
            self._pipe.send(message)

    def _print(self, text: str) -> None:
        with self._lock:
            if not (self._match and self._match.terms.gives_feedback):
                self._output.write(text)
            elif self._match.keep_printed(text):
                self._send(text)  # at once, since the bot may be about to hang

    def _end_output(self) -> None:
        """Wait for the thread that forwards, since the pool may end this process after a match."""
        self._forwarded.clear()
        with suppress(OSError):  # the bot may have closed every descriptor
            os.write(self._sink, _END_OF_OUTPUT)
            self._forwarded.wait(_MOST_FORWARDING)
        with self._lock:
            self._output.end_line()

    def _catch_descriptors(self) -> int:
        """Treat what C code and child processes write as printed too. Gives their descriptor."""
        source, sink = os.pipe()
        os.dup2(sink, 1)
        os.dup2(sink, 2)

        def forward() -> None:
            output = console(self._print)
            while data := os.read(source, 65_536):
                with suppress(OSError):
                    output.buffer.write(data.replace(_END_OF_OUTPUT, b""))
                if _END_OF_OUTPUT in data:
                    self._forwarded.set()

        Thread(target=forward, daemon=True).start()
        return sink


def _load(match: Match) -> Bot:
    load = partial(find_bot, match.bot, match.terms.goal)
    is_withheld = match.terms.withholds_coach and match.bot not in BUILT_IN
    bot = load_without_help(load) if is_withheld else load()
    return bot._replace(prepare=partial(_prepare_in_time, bot.prepare))


class _TimeIsUp(BaseException):
    """Raised inside a `prepare` that has gone on too long."""


def _prepare_in_time(
    prepare: Callable[[Rules, float | None], object], rules: Rules, seconds: float | None
) -> None:
    def interrupt() -> None:
        if sys.platform == "win32":
            _thread.interrupt_main()
        else:
            signal.pthread_kill(main_thread().ident or 0, signal.SIGINT)  # which also ends a sleep

    def stop(*_: object) -> None:
        raise _TimeIsUp

    timer = Timer((seconds or 0) + PREPARE_GRACE, interrupt)
    try:
        try:
            if seconds is not None:
                signal.signal(signal.SIGINT, stop)
                timer.start()
            prepare(rules, seconds)
        finally:
            signal.signal(signal.SIGINT, signal.SIG_IGN)
            timer.cancel()
    except _TimeIsUp:
        print(f"prepare was stopped after its {seconds:g} s, and the bot plays on")
