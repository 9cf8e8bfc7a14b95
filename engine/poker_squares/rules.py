"""The rule sets, as data. No other module asks for one by name."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from types import MappingProxyType

from .cells import COLUMNS, DIAGONALS, ROWS, Line
from .errors import NotationError, quoted
from .hands import Hand


class Turning(Enum):
    """How a card comes to be face up."""

    BY_ITSELF = auto()
    BY_STOCK = auto()
    ALL_AT_START = auto()


@dataclass(frozen=True, eq=False)
class Rules:
    """One way to play. Get one from `RULES`, or give its name wherever one is taken."""

    name: str
    title: str = field(repr=False)
    lines: tuple[Line, ...] = field(repr=False)
    points: Mapping[Hand, int] = field(repr=False)
    win_mark: int | None = field(repr=False)
    turning: Turning = field(repr=False)
    cards_move: bool = field(default=False, repr=False)
    good_score: int | None = field(default=None, repr=False)
    """What tradition calls good, where there is no win mark."""

    def __str__(self) -> str:
        return self.name

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return as_rules, (self.name,)

    def wins(self, total: int) -> bool:
        return self.win_mark is not None and total >= self.win_mark


def _points(*points: int) -> Mapping[Hand, int]:
    return MappingProxyType(dict(zip(Hand, points, strict=True)))


_BRITISH = _points(30, 30, 16, 10, 5, 12, 6, 3, 1, 0)
_AMERICAN = _points(100, 75, 50, 25, 20, 15, 10, 5, 2, 0)
_TEN = ROWS + COLUMNS
_TWELVE = _TEN + DIAGONALS

_TABLE = (
    Rules("box", "Box Poker", _TEN, _BRITISH, None, Turning.BY_ITSELF, good_score=70),
    Rules("aisleriot", "Diagonals", _TWELVE, _BRITISH, 75, Turning.BY_STOCK),
    Rules("shuffle", "Shuffle", _TWELVE, _BRITISH, 120, Turning.BY_STOCK, cards_move=True),
    Rules("american", "American", _TEN, _AMERICAN, 200, Turning.BY_ITSELF),
    Rules(
        "american-shuffle",
        "American Shuffle",
        _TEN,
        _AMERICAN,
        200,
        Turning.ALL_AT_START,
        cards_move=True,
    ),
)
RULES: Mapping[str, Rules] = MappingProxyType({rules.name: rules for rules in _TABLE})
DEFAULT_RULES = RULES["box"]
DEFAULT_SHUFFLE_RULES = RULES["shuffle"]


def as_rules(rules: Rules | str) -> Rules:
    """The rule set itself, given it or its name."""
    if isinstance(rules, Rules):
        return rules
    if isinstance(rules, str) and (found := RULES.get(rules.strip().lower())):
        return found
    raise NotationError(f"{quoted(rules)} is not a rule set; choose from {', '.join(RULES)}")
