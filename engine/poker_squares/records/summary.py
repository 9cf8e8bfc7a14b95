"""What the statistics need from each stored game, kept so that thousands need not be replayed.

The summary is only a cache. Each outcome in it is filed under a digest of its record's text, so
none can outlive a change to that record, and whatever is missing is worked out again.
"""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import Any, NamedTuple

from poker_squares.core.hands import Hand
from poker_squares.core.moves import FLIP, read_moves
from poker_squares.core.rules import RULES
from poker_squares.core.scoring import hands_in
from poker_squares.records.record import Record

DIGITS = {hand: str(number) for number, hand in enumerate(Hand)}


class Outcome(NamedTuple):
    """How a stored game stands, in numbers and text alone, so that it is its own JSON."""

    rules: str
    started: int
    day: int
    """The ordinal of a daily deal's date, or 0."""
    assisted: int
    is_begun: int
    par: int | None
    total: int
    hands: str
    """A digit for each line's hand. There are none until the game is over."""
    accuracy: int | None
    mistakes: Sequence[int]
    positions: Sequence[str] = ()
    """A digest of the position of each mistake. A game that is tried again has the same ones."""
    vs: int = 0
    """The level of the opponent, or 0."""
    vs_total: int | None = None
    animals: Sequence[int] = ()
    rival: int = 0

    @property
    def has_beaten_rival(self) -> bool:
        is_known = self.rival and self.animals and not self.assisted
        return bool(is_known and self.total > self.animals[self.rival - 1])

    @classmethod
    def of(cls, record: Record) -> Outcome:
        game = record.game
        hands = [hand for hand, _ in hands_in(game.grid, game.rules)] if game.is_over else []
        accuracy, mistakes = record.review or (None, ())
        level, theirs = record.versus or (0, None)
        decided = read_moves(game.moves.replace(FLIP, "")) if mistakes else []
        return cls(
            str(game.rules),
            record.started,
            record.daily.toordinal() if record.daily else 0,
            int(record.assisted),
            int(record.is_begun),
            record.par.total if record.par else None,
            sum(map(game.rules.points.__getitem__, hands)),
            "".join(map(DIGITS.__getitem__, hands)),
            accuracy,
            mistakes,
            [digest(f"{game.rules} {game.deal} {''.join(decided[:count])}") for count in mistakes],
            level,
            theirs.score.total if theirs else None,
            record.animals,
            record.rival,
        )


# A release with other fields, or with other texts for rules, cannot use this one's summary.
EDITION = " ".join((*Outcome._fields, *RULES))


def digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:12]


def sealed(cache: Mapping[str, object], edition: object) -> str:
    body = json.dumps(cache, separators=(",", ":"))
    return f"{digest(f'{edition}{body}')} {body}"


def unsealed(text: str | None, edition: object) -> dict[str, Any]:
    """What a cache holds, which is nothing if it is damaged or of another edition."""
    seal, _, body = (text or "").partition(" ")
    return json.loads(body) if seal == digest(f"{edition}{body}") else {}
