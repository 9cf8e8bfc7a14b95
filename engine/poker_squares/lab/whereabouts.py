"""Telling the referee which line a bot is on, for the failures that leave no traceback.

Those are a hang, a flood of printing and a wrong answer. It needs Python 3.12, as the lab has.
"""

import json
import signal
import sys
from collections.abc import Callable
from traceback import walk_stack
from types import CodeType, FrameType

from poker_squares.matches.bot_side.loading import MODULE_PREFIX

_TOOL = 4
"""Python has set aside none of its ids for monitoring under this number."""


class Whereabouts:
    """Once made, it reports at each SIGUSR1, and whenever the bot answers from another line."""

    def __init__(self, say: Callable[[str], object]) -> None:
        self._say, self._line, self._stack = say, 0, list[FrameType]()
        self._monitoring = monitoring = vars(sys)["monitoring"]
        monitoring.use_tool_id(_TOOL, "poker-squares")
        monitoring.register_callback(_TOOL, monitoring.events.PY_RETURN, self._on_return)
        monitoring.set_events(_TOOL, monitoring.events.PY_RETURN)
        signal.signal(signal.SIGUSR1, self.look)

    def look(self, *_: object) -> None:
        """Report the innermost call that was under way last time too, since the loop is there."""
        stack = [frame for frame, _line in walk_stack(sys._getframe()) if _is_bots(frame)]
        lasting, self._stack = [frame for frame in stack if frame in self._stack], stack
        if stack:
            self._report((lasting or stack)[0])

    def _on_return(self, code: CodeType, *_: object) -> object:
        frame = sys._getframe(1)
        if not _is_bots(frame) or (code.co_name != "play" and _is_bots(frame.f_back)):
            return self._monitoring.DISABLE  # so that this place runs at full speed from now on
        if not _is_bots(frame.f_back):
            self._report(frame)
        return None

    def _report(self, frame: FrameType) -> None:
        if frame.f_lineno != self._line:
            self._line = frame.f_lineno
            self._say(json.dumps(["at", self._line]))


def _is_bots(frame: FrameType | None) -> bool:
    return bool(frame and str(frame.f_globals.get("__name__")).startswith(MODULE_PREFIX))
