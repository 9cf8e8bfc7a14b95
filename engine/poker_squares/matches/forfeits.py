"""Why a bot lost a game without finishing it, as a value, and its words for the command line."""

from typing import Literal, NamedTuple

Stage = Literal["loading", "preparing", "playing"]

MOST_HANGS = 3
MOST_PRINTED = 1_000_000
"""Characters in one game."""
MOST_MEMORY_MB = 512
MOST_WRITTEN_MB = 100

_RAISED = "raised {message}"
BOTS_OWN = {
    "raised": _RAISED,
    "syntax": _RAISED,
    "recursion": _RAISED,
    "input": _RAISED,
    "missing": _RAISED,
    "no-play": "{message}",
    "arguments": _RAISED,
    "no-return": "returned NoneType, not a cell",
    "not-a-move": "{message}",
    "withheld": "called {subject}, which is not allowed",
    "memory": "used more memory than it may",
    "crash": "{message}",
    "files": f"wrote more than {MOST_WRITTEN_MB} MB to files",
}
"""The kinds that only the bot's side can see. It gains nothing by naming the wrong one."""
_WORDS = BOTS_OWN | {
    "illegal": "played {subject}, {message}",
    "clock": "ran out of time",
    "limit": "passed the time limit of {subject} s",
    "printing": f"printed more than {MOST_PRINTED:,} characters in one game",
    "garbled": "sent the referee something that is neither a move nor text",
    "gave-up": f"had hung or crashed in {MOST_HANGS} games running",
    "worded": "{message}",
}
_TRIAL = '; put a trial under if __name__ == "__main__":'


class Forfeit(NamedTuple):
    kind: str
    stage: Stage = "playing"
    subject: str = ""
    """The move, answer, function, module, helper or number of seconds that the kind is about."""
    message: str = ""
    """Python's own words, or the engine's."""
    trace: str = ""
    """The bot's own frames of the traceback."""
    line: int | None = None
    """The line of the bot's file that was running, from 1."""

    @property
    def is_on_time(self) -> bool:
        return self.kind in ("clock", "limit")

    @property
    def ends_host(self) -> bool:
        """Whether the bot's Python is gone, still busy, or no longer fit to use."""
        return self.is_on_time or self.kind in ("memory", "files", "printing", "crash", "garbled")

    @property
    def ends_play(self) -> bool:
        """Whether every game that is left is forfeited too."""
        return self.stage != "playing" or self.kind == "gave-up"

    def words(self, bot: str) -> str:
        """Say in English what the bot did. `bot` is its name, for when it could not be loaded."""
        form = _WORDS[self.kind]
        words = form.format(subject=self.subject, message=self.message)
        if self.stage == "loading":
            words = self.message if form == _RAISED else "it " * self.ends_host + words
            return f"cannot load {bot}: {words}{_TRIAL * (self.kind == 'withheld')}"
        return words + " while preparing" * (self.stage == "preparing")


def printable(text: str) -> str:
    """Drop control codes, but keep the lines and their tabs."""
    return "".join(sign for sign in text if sign.isprintable() or sign in "\n\t")
