"""Interrupting a `prepare` that has gone on too long, so that the bot can still play."""

import signal
from collections.abc import Callable

Alarm = Callable[[float | None], object]
"""Has SIGINT raised in this Python after so many seconds. None calls that off."""

OVERTIME = 1.0
"""Seconds past its time at which `prepare` is interrupted."""


class _TimeIsUp(BaseException):
    pass


def prepare_in_time(
    prepare: Callable[[], object], seconds: float | None, alarm: Alarm | None
) -> None:
    if seconds is None or alarm is None:
        prepare()
        return

    def stop(*_: object) -> None:
        raise _TimeIsUp

    try:
        try:
            signal.signal(signal.SIGINT, stop)
            alarm(seconds + OVERTIME)
            prepare()
        finally:
            signal.signal(signal.SIGINT, signal.SIG_IGN)
            alarm(None)
    except _TimeIsUp:
        print(f"prepare was stopped after its {seconds:g} s, and the bot plays on")
