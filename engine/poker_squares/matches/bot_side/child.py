"""The main loop of a process that `hosts/process.py` has started."""

import _thread
import os
import signal
import sys
from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread, Timer, main_thread

from poker_squares.matches.bot_side.runner import Runner

MARKER = b"\x1e"
"""Begins each line to the referee. All other output is taken as printed by the bot."""

_timers: list[Timer] = []


def main() -> None:
    sys.dont_write_bytecode = True  # into a student's folder
    serve(Runner(say := sayer(), _alarm).answer, say)


def sayer() -> Callable[[str], None]:
    output = os.fdopen(os.dup(1), "wb")  # a bot may close its own

    def say(line: str) -> None:
        output.write(MARKER + line.encode() + b"\n")
        output.flush()

    return say


def serve(answer: Callable[[str], str], say: Callable[[str], None]) -> None:
    """Answer each line of standard input. When that closes, end at once, even in a long call."""
    source, orders = os.fdopen(os.dup(0), "rb"), SimpleQueue[bytes]()
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def listen() -> None:
        for order in source:
            orders.put(order)
        if sys.platform != "win32":
            os.killpg(0, signal.SIGKILL)
        os._exit(1)

    Thread(target=listen, daemon=True).start()
    try:
        while True:
            say(answer(orders.get().decode()))
    except KeyboardInterrupt:  # a bot raised it
        os._exit(1)


def _alarm(seconds: float | None) -> None:
    while _timers:
        _timers.pop().cancel()
    if seconds is not None:
        _timers.append(Timer(seconds, _interrupt))
        _timers[0].start()


def _interrupt() -> None:
    if sys.platform == "win32":
        _thread.interrupt_main()
    else:
        signal.pthread_kill(main_thread().ident or 0, signal.SIGINT)  # which also ends a sleep
