"""Rule sets, as values. Other modules ask about their fields, and never go by a name."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, SupportsIndex, TypeVar

from .cells import COLUMNS, DIAGONALS, ROWS, Line
from .deals import whole_number
from .errors import NotationError, quoted
from .hands import Hand
from .words import N_

K = TypeVar("K")
V = TypeVar("V")

MAX_POINTS = 1_000
MAX_MARK = 12 * MAX_POINTS
_MAX_TEXT = 400

_KEPT: Any = object()


class Turning(Enum):
    """How a card comes to be face up."""

    BY_ITSELF = auto()
    BY_STOCK = auto()
    ALL_AT_START = auto()


class Frozen(Mapping[K, V]):
    """A mapping that cannot be changed, and so can be hashed. Unlike a proxy, it can be pickled."""

    def __init__(self, items: Mapping[K, V]) -> None:
        self._items = dict(items)

    def __getitem__(self, key: K) -> V:
        return self._items[key]

    def __iter__(self) -> Iterator[K]:
        return iter(self._items)

    def __reversed__(self) -> Iterator[K]:
        return reversed(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __hash__(self) -> int:
        return hash(frozenset(self._items.items()))

    def __or__(self, other: Mapping[K, V]) -> dict[K, V]:
        return {**self, **other}

    def __ror__(self, other: Mapping[K, V]) -> dict[K, V]:
        return {**other, **self}

    def __repr__(self) -> str:
        return repr(self._items)

    def copy(self) -> dict[K, V]:
        return self._items.copy()


@dataclass(frozen=True)
class Rules:
    """One way to play. Get one from `RULES` or `replace`, or give its text wherever one is taken.

    Two are equal when they play and score alike, whatever they are called.
    """

    name: str = field(compare=False)
    title: str = field(repr=False, compare=False)
    lines: tuple[Line, ...] = field(repr=False)
    points: Mapping[Hand, int] = field(repr=False)
    win_mark: int | None = field(repr=False)
    turning: Turning = field(repr=False)
    cards_move: bool = field(default=False, repr=False)
    good_score: int | None = field(default=None, repr=False, compare=False)
    """What tradition calls good, where there is no win mark."""

    def __post_init__(self) -> None:
        points = _checked_points(self.points)
        if missing := [hand for hand in Hand if hand not in points]:
            raise NotationError(f"the points for {missing[0]} are missing")
        mark = None if self.win_mark is None else _checked(self.win_mark, "win_mark", MAX_MARK)
        table = Frozen({hand: points[hand] for hand in Hand})
        # Caches hash a rule set at every move. Only numbers go in, since those are what differ.
        vars(self).update(points=table, win_mark=mark, _hash=hash((*table.values(), mark or 0)))

    def replace(
        self,
        *,
        points: Mapping[Any, SupportsIndex] | None = None,
        win_mark: SupportsIndex | None = _KEPT,
    ) -> Rules:
        """These rules with some changed. Hands that `points` does not name keep their points."""
        changes: dict[str, Any] = {"points": {**self.points, **_checked_points(points or {})}}
        if win_mark is not _KEPT:
            changes["win_mark"] = win_mark
        changed = dataclasses.replace(self, **changes, title=N_("House rules"), good_score=None)
        return RULES.get(text := str(changed)) or dataclasses.replace(changed, name=text)

    def wins(self, total: int) -> bool:
        return self.win_mark is not None and total >= self.win_mark

    @property
    def mark(self) -> int | None:
        """The total to aim for: the win mark, or else the traditional good score."""
        return self.good_score if self.win_mark is None else self.win_mark

    def __str__(self) -> str:
        """The nearest preset's name, and then each difference: `american.flush_10.win_150`."""
        if RULES.get(self.name) is self:
            return self.name
        texts = [[one.name, *self._terms(one)] for one in _PRESETS if one._way == self._way]
        # Only `dataclasses.replace` can give a way of play that no preset has, and no text either.
        nearest = min(texts, key=len) if texts else [self.name, "changed"]
        return ".".join(nearest)

    def __hash__(self) -> int:
        number: int = vars(self)["_hash"]
        return number

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        if RULES.get(self.name) is self:
            return as_rules, (self.name,)
        return Rules, tuple(getattr(self, one.name) for one in dataclasses.fields(self))

    @property
    def _way(self) -> tuple[object, ...]:
        return self.lines, self.turning, self.cards_move

    def _terms(self, preset: Rules) -> Iterator[str]:
        for hand, points in self.points.items():
            if points != preset.points[hand]:
                yield f"{hand.id}_{points}"
        if self.win_mark != preset.win_mark:
            yield f"win_{self.win_mark}".lower()


def _checked_points(points: object) -> dict[Hand, int]:
    if not isinstance(points, Mapping):
        raise NotationError(f"points are given by hand, in a dict, not as {type(points).__name__}")
    found = {}
    for name, value in points.items():
        hand = _HANDS.get(str(name).strip().lower().replace(" ", "-").replace("_", "-"))
        if not hand:
            words = N_(
                "{text} is not a hand; choose from {hands}",
                text=quoted(name),
                hands=", ".join(_HANDS),
            )
            raise NotationError(words, id="not-a-hand")
        found[hand] = _checked(value, hand.id, MAX_POINTS)
    return found


def _checked(value: object, name: str, limit: int) -> int:
    number = whole_number(value)
    if number is None or abs(number) > limit:
        words = N_(
            "{name} must be a whole number from {least:,} to {most:,}, not {text}",
            name=name,
            least=-limit,
            most=limit,
            text=quoted(value),
        )
        raise NotationError(words, id="out-of-range")
    return number


_HANDS = {hand.id: hand for hand in Hand}
_BRITISH = dict(zip(Hand, (30, 30, 16, 10, 5, 12, 6, 3, 1, 0), strict=True))
_AMERICAN = dict(zip(Hand, (100, 75, 50, 25, 20, 15, 10, 5, 2, 0), strict=True))
_TEN = ROWS + COLUMNS
_TWELVE = _TEN + DIAGONALS

_PRESETS = (
    Rules("box", N_("Box Poker"), _TEN, _BRITISH, None, Turning.BY_ITSELF, good_score=70),
    Rules("aisleriot", N_("Diagonals"), _TWELVE, _BRITISH, 75, Turning.BY_STOCK),
    Rules("shuffle", N_("Shuffle"), _TWELVE, _BRITISH, 120, Turning.BY_STOCK, cards_move=True),
    Rules("american", N_("American"), _TEN, _AMERICAN, 200, Turning.BY_ITSELF),
    Rules(
        "american-shuffle",
        N_("American Shuffle"),
        _TEN,
        _AMERICAN,
        200,
        Turning.ALL_AT_START,
        cards_move=True,
    ),
)
RULES: Mapping[str, Rules] = Frozen({rules.name: rules for rules in _PRESETS})
DEFAULT_RULES = RULES["box"]
DEFAULT_SHUFFLE_RULES = RULES["shuffle"]


def is_preset(rules: Rules) -> bool:
    return rules in _PRESETS


def preset_or_default(rules: Rules) -> Rules:
    """For what only presets have, such as a daily deal."""
    return rules if is_preset(rules) else DEFAULT_RULES


def as_rules(rules: Rules | str) -> Rules:
    """The rule set itself, given it or its text."""
    if isinstance(rules, Rules):
        return rules
    is_text = isinstance(rules, str) and len(rules) <= _MAX_TEXT
    name, *terms = rules.strip().lower().split(".") if is_text else [""]
    if name not in RULES:
        words = N_(
            "{text} is not a rule set; choose from {names}",
            text=quoted(rules),
            names=", ".join(RULES),
        )
        raise NotationError(words, id="not-a-rule-set")
    if not terms:
        return RULES[name]
    values: dict[str, int | None] = {}
    for term in terms:
        key, _, value = term.rpartition("_")
        is_number = value.removeprefix("-").isdecimal()
        if key in values or not key or not (is_number or term == "win_none"):
            words = N_(
                "{text} is not a change of rules; write each once, like flush_10 or win_150",
                text=quoted(term),
            )
            raise NotationError(words, id="not-a-rule")
        values[key] = int(value) if is_number else None
    mark = values.pop("win", RULES[name].win_mark)
    return RULES[name].replace(points={k: v or 0 for k, v in values.items()}, win_mark=mark)
