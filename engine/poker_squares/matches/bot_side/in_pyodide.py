"""The bot's side in Pyodide, which is the same in the lab and in the sandbox."""

import io
import sys
import time
from collections.abc import Callable

from poker_squares.matches.bot_side.alarm import Alarm
from poker_squares.matches.bot_side.runner import Runner

_NAP = 0.001
_sleep = time.sleep


def start(say: Callable[[str], object], alarm: Alarm) -> Callable[[str], str]:
    """Return the function that answers each order."""
    sys.stdin, sys.dont_write_bytecode = io.StringIO(), True
    vars(time)["sleep"] = _sleep_lightly
    return Runner(say, alarm).answer


def _sleep_lightly(seconds: float, /) -> None:
    """Sleep so that an alarm is heard. Pyodide looks for signals only between bytecodes."""
    stop = time.monotonic() + seconds
    _sleep(min(seconds, _NAP))
    while (left := stop - time.monotonic()) > 0:
        _sleep(min(left, _NAP))
