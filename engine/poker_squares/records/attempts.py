"""How the player has got on with puzzles and with their own mistakes."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from typing import NamedTuple

_REST_MS = 10 * 60 * 1000
"""Long enough that a missed position has to be thought out again, and not just remembered."""
_MOST_ID = 64


class Attempt(NamedTuple):
    """Of two for one position the greater is kept, so a position once solved stays solved."""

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
        """One that cannot be read counts as not made: the position is only posed again."""
        try:
            return cls.from_fields(json.loads(text))
        except (ValueError, RecursionError):
            return None


def is_id(text: str) -> bool:
    return len(text) <= _MOST_ID and text.isascii() and text.replace("-", "").isalnum()


def due(ids: Iterable[str], attempts: Mapping[str, Attempt], now: int) -> list[str]:
    """Those to pose now: any that were missed a while ago, and then the new ones in order."""
    ids = list(ids)
    missed = sorted(
        (attempts[id].at, id) for id in ids if id in attempts and not attempts[id].solved
    )
    rested = [id for at, id in missed if not 0 <= now - at < _REST_MS]
    return rested + [id for id in ids if id not in attempts]
