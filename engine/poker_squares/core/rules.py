"""Rule sets, as values. Other modules ask about their fields, and never go by a name."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, SupportsIndex, TypeVar

from poker_squares.core.cells import COLUMNS, DIAGONALS, ROWS, Line
from poker_squares.core.deals import CARDS_DEALT, whole_number
from poker_squares.core.hands import Hand
from poker_squares.errors import NotationError, quoted
from poker_squares.text.messages import N_, English

K = TypeVar("K")
V = TypeVar("V")

MAX_POINTS = 1_000
MAX_MARK = 12 * MAX_POINTS
MAX_DISCARDS = 10
MAX_RESERVES = 2
RESERVE_DEPTH = 5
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
    discards: int = field(default=0, repr=False)
    """How many cards may be thrown away."""
    reserves: int = field(default=0, repr=False)
    """How many piles there are for cards to wait on."""
    touching: bool = field(default=False, repr=False)
    """Whether each card after the first must touch another."""

    def __post_init__(self) -> None:
        points = _checked_points(self.points)
        if missing := [hand for hand in Hand if hand not in points]:
            raise NotationError(f"the points for {missing[0]} are missing")
        mark = self.win_mark
        numbers = {
            "win_mark": None if mark is None else _checked(mark, "win_mark", -MAX_MARK, MAX_MARK),
            "discards": _checked(self.discards, "discards", 0, MAX_DISCARDS),
            "reserves": _checked(self.reserves, "reserves", 0, MAX_RESERVES),
        }
        table = Frozen({hand: points[hand] for hand in Hand})
        # Caches hash a rule set at every move. Only numbers go in, since those are what differ.
        key = hash((*table.values(), *(number or 0 for number in numbers.values())))
        vars(self).update(numbers, points=table, _hash=key)
        if cause := _nonsense(self):
            raise NotationError(cause, id="senseless-rules")

    def replace(
        self,
        *,
        points: Mapping[Any, SupportsIndex] | None = None,
        win_mark: SupportsIndex | None = _KEPT,
        diagonals: bool = _KEPT,
        cards_move: bool = _KEPT,
        discards: SupportsIndex = _KEPT,
        reserves: SupportsIndex = _KEPT,
        touching: bool = _KEPT,
    ) -> Rules:
        """These rules with some changed. Hands that `points` does not name keep their points."""
        switches = {"diagonals": diagonals, "cards_move": cards_move, "touching": touching}
        given = {"win_mark": win_mark, "discards": discards, "reserves": reserves, **switches}
        changes: dict[str, Any] = {name: one for name, one in given.items() if one is not _KEPT}
        for name in switches:
            if not isinstance(changes.get(name, False), bool):
                raise NotationError(f"{name} must be True or False, not {quoted(changes[name])}")
        changes["points"] = {**self.points, **_checked_points(points or {})}
        if changes.pop("diagonals", self.diagonals) != self.diagonals:
            others = tuple(line for line in self.lines if line not in DIAGONALS)
            changes["lines"] = others + DIAGONALS * diagonals
        if cards_move is False and self.turning is Turning.ALL_AT_START:
            changes["turning"] = Turning.BY_ITSELF
        changed = dataclasses.replace(self, **changes, title=N_("House rules"), good_score=None)
        return RULES.get(text := str(changed)) or dataclasses.replace(changed, name=text)

    @property
    def diagonals(self) -> bool:
        return DIAGONALS[0] in self.lines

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
        """What `replace` cannot change."""
        return tuple(line for line in self.lines if line not in DIAGONALS), self.turning

    def _terms(self, preset: Rules) -> Iterator[str]:
        for hand, points in self.points.items():
            if points != preset.points[hand]:
                yield f"{hand.id}_{points}"
        for term, name in _TERMS.items():
            if (value := getattr(self, name)) != getattr(preset, name):
                word = ("off", "on")[value] if isinstance(value, bool) else value
                yield f"{term}_{word}".lower()


def spare_cards(rules: Rules) -> int:
    """How many more cards the stock has than the grid takes."""
    return rules.discards + RESERVE_DEPTH * rules.reserves


def stock_size(rules: Rules) -> int:
    return CARDS_DEALT + spare_cards(rules)


def scores_rows_only(rules: Rules) -> bool:
    return COLUMNS[0] not in rules.lines


def _nonsense(rules: Rules) -> English | None:
    if rules.cards_move and rules.touching:
        return N_("cards that can move need not touch, since they could be moved apart at once")
    if rules.cards_move and spare_cards(rules):
        return N_(
            "cards that can move have no discards or reserves, since that game is to arrange"
            " the same 25 cards"
        )
    if rules.lines == ROWS + DIAGONALS:
        return N_("diagonals do not score where only rows do")
    if rules.lines == ROWS and not rules.cards_move:
        return N_("where only rows score, cards must be able to move")
    return None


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
        found[hand] = _checked(value, hand.id, -MAX_POINTS, MAX_POINTS)
    return found


def _checked(value: object, name: str, least: int, most: int) -> int:
    number = whole_number(value)
    if number is None or not least <= number <= most:
        words = N_(
            "{name} must be a whole number from {least:,} to {most:,}, not {text}",
            name=name,
            least=least,
            most=most,
            text=quoted(value),
        )
        raise NotationError(words, id="out-of-range")
    return number


_HANDS = {hand.id: hand for hand in Hand}
_TERMS = {
    "diagonals": "diagonals",
    "moving": "cards_move",
    "discards": "discards",
    "reserves": "reserves",
    "touching": "touching",
    "win": "win_mark",
}
"""The argument of `replace` for each word of a rule set's text, other than a hand."""
_SWITCHES = ("diagonals", "moving", "touching")
_BRITISH = dict(zip(Hand, (30, 30, 16, 10, 5, 12, 6, 3, 1, 0), strict=True))
_AMERICAN = dict(zip(Hand, (100, 75, 50, 25, 20, 15, 10, 5, 2, 0), strict=True))
_PAT = dict(zip(Hand, (1, 1, 1, 1, 1, 1, 0, 0, 0, 0), strict=True))
_TEN = ROWS + COLUMNS
_TWELVE = _TEN + DIAGONALS

FIRST_PRESETS = (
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
"""Those of release 1.0.0."""
_BY_ITSELF = Turning.BY_ITSELF
_PRESETS = (
    *FIRST_PRESETS,
    Rules("discards", N_("Discards"), _TEN, _AMERICAN, 220, _BY_ITSELF, discards=5),
    Rules("one-reserve", N_("One Reserve"), _TEN, _AMERICAN, 230, _BY_ITSELF, reserves=1),
    Rules("two-reserves", N_("Two Reserves"), _TEN, _AMERICAN, 290, _BY_ITSELF, reserves=2),
    Rules("touching", N_("Touching"), _TEN, _BRITISH, 70, _BY_ITSELF, touching=True),
    Rules("maverick", N_("Maverick"), ROWS, _PAT, 5, Turning.ALL_AT_START, cards_move=True),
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
    values: dict[str, Any] = {}
    for term in terms:
        key, _, value = term.rpartition("_")
        named: dict[str, object] = {"none": None} if key == "win" else {}
        if key in _SWITCHES:
            named = {"on": True, "off": False}
        is_number = key not in _SWITCHES and value.removeprefix("-").isdecimal()
        if key in values or not key or not (is_number or value in named):
            words = N_(
                "{text} is not a change of rules; write each once, like flush_10, touching_on or"
                " win_150",
                text=quoted(term),
            )
            raise NotationError(words, id="not-a-rule")
        values[key] = int(value) if is_number else named[value]
    changes = {_TERMS[key]: values.pop(key) for key in _TERMS if key in values}
    return RULES[name].replace(points=values, **changes)
