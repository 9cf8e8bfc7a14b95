"""How the player has got on with lessons, puzzles and their own mistakes."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

REST_MS = 10 * 60 * 1000
"""Long enough that a missed position has to be thought out again, and not just remembered."""
_MOST_ID = 64


class Attempt(NamedTuple):
    """A try at a position. Of two, the greater is kept, so one that was solved stays solved."""

    solved: bool
    at: int
    """Milliseconds since 1970."""

    def to_text(self) -> str:
        return json.dumps(self._asdict(), separators=(",", ":"))

    @classmethod
    def from_fields(cls, fields: object) -> Attempt | None:
        match fields:
            case {"solved": bool(solved), "at": int(at)} if 0 <= at < 2**53:
                return cls(solved, at)
        return None

    @classmethod
    def from_text(cls, text: str) -> Attempt | None:
        """Parse a stored attempt. A damaged one counts as not made, and is posed again."""
        try:
            return cls.from_fields(json.loads(text))
        except (ValueError, RecursionError):
            return None


def is_id(text: str) -> bool:
    return len(text) <= _MOST_ID and text.isascii() and text.replace("-", "").isalnum()


def due(ids: Sequence[str], attempts: Mapping[str, Attempt], now: int) -> list[str]:
    """The positions to pose now: any that were missed a while ago, then the new ones in order."""
    rested = [id for at, id in _missed(ids, attempts) if not 0 <= now - at < REST_MS]
    return rested + [id for id in ids if id not in attempts]


def minutes_to_wait(ids: Sequence[str], attempts: Mapping[str, Attempt], now: int) -> int:
    """How long it is until a position that was just missed comes back, or 0 if none is resting."""
    waits = (at + REST_MS - now for at, _id in _missed(ids, attempts) if 0 <= now - at < REST_MS)
    return -(-min(waits, default=0) // 60_000)


def _missed(ids: Sequence[str], attempts: Mapping[str, Attempt]) -> list[tuple[int, str]]:
    return sorted((attempts[id].at, id) for id in ids if id in attempts and not attempts[id].solved)
