"""The modes of the table. The mode decides what a chosen move does, however it was chosen."""

from dataclasses import dataclass
from typing import TypeAlias

from poker_squares.core.moves import Move


@dataclass(frozen=True)
class Playing:
    """A chosen move is played, and no advice shows."""


@dataclass(frozen=True)
class Hinting:
    """The coach's advice shows, and a chosen move is played. The analysis board rests here."""


@dataclass(frozen=True)
class Asking:
    """The coach's advice shows, and a chosen move is compared with it instead of being played."""

    move: Move | None = None
    """The last move that was asked about."""


@dataclass(frozen=True)
class Answering:
    """A position is posed as a puzzle. No advice shows, and a chosen move is the answer."""


@dataclass(frozen=True)
class Answered:
    """A puzzle's answer is being judged. Any further move is asked about."""

    move: Move


Mode: TypeAlias = Playing | Hinting | Asking | Answering | Answered
