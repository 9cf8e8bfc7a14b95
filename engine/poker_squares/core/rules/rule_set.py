"""`Rules`, which is one way to play, and the presets by which every rule set is named."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, SupportsIndex

from poker_squares.core.cells import COLUMNS, DIAGONALS, ROWS, Line
from poker_squares.core.deals import CARDS_DEALT
from poker_squares.core.hands import Hand
from poker_squares.core.rules.frozen import Frozen
from poker_squares.core.rules.options import OPTIONS, RESERVE_DEPTH
from poker_squares.core.rules.points import AMERICAN, BRITISH, PAT_HANDS, checked_points
from poker_squares.errors import NotationError
from poker_squares.text.messages import N_, English


class Turning(Enum):
    """How a card comes to be face up."""

    BY_ITSELF = auto()
    BY_STOCK = auto()
    ALL_AT_START = auto()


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
            raise NotationError(f"the points for {missing[0]} are missing", field=missing[0].id)
        numbers = {
            option.name: option.checked(getattr(self, option.name))
            for option in OPTIONS
            if option.kind != "switch"
        }
        in_order = Frozen({hand: points[hand] for hand in Hand})
        # Caches hash a rule set at every move. Only numbers go in, since those are what differ.
        key = hash((*in_order.values(), *(number or 0 for number in numbers.values())))
        vars(self).update(numbers, points=in_order, _hash=key)
        if conflict := _conflict(self):
            raise NotationError(conflict[1], id="senseless-rules", field=conflict[0])

    def replace(
        self, *, points: Mapping[Any, SupportsIndex] | None = None, **options: Any
    ) -> Rules:
        """These rules with some points or options changed, such as `win_mark=150`.

        Hands that `points` does not name keep their points.
        """
        changes: dict[str, Any] = {
            option.name: option.checked(options.pop(option.name))
            for option in OPTIONS
            if option.name in options
        }
        if options:
            names = ", ".join(option.name for option in OPTIONS)
            raise TypeError(f"{min(options)!r} is not an option; choose from points, {names}")
        changes["points"] = {**self.points, **_checked_points(points or {})}
        if (diagonals := changes.pop("diagonals", self.diagonals)) != self.diagonals:
            others = tuple(line for line in self.lines if line not in DIAGONALS)
            changes["lines"] = others + DIAGONALS * diagonals
        if changes.get("cards_move") is False and self.turning is Turning.ALL_AT_START:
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
        texts = [
            [base.name, *self._terms(base)]
            for base in _PRESETS
            if base._fixed_parts == self._fixed_parts
        ]
        # Only `dataclasses.replace` can give a way of play that no preset has, and no text either.
        nearest = min(texts, key=len) if texts else [self.name, "changed"]
        return ".".join(nearest)

    def __hash__(self) -> int:
        number: int = vars(self)["_hash"]
        return number

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        if RULES.get(self.name) is self:
            return preset, (self.name,)
        return Rules, tuple(getattr(self, part.name) for part in dataclasses.fields(self))

    @property
    def _fixed_parts(self) -> tuple[object, ...]:
        """The rows, columns and way of turning, which no option sets."""
        return tuple(line for line in self.lines if line not in DIAGONALS), self.turning

    def _terms(self, base: Rules) -> Iterator[str]:
        """Each difference from other rules, as it stands in a rule set's text."""
        for hand, points in self.points.items():
            if points != base.points[hand]:
                yield f"{hand.id}_{points}"
        for option in OPTIONS:
            if (value := getattr(self, option.name)) != getattr(base, option.name):
                yield option.term(value)


def spare_cards(rules: Rules) -> int:
    """How many more cards the stock has than the grid takes."""
    return rules.discards + RESERVE_DEPTH * rules.reserves


def stock_size(rules: Rules) -> int:
    return CARDS_DEALT + spare_cards(rules)


def scores_rows_only(rules: Rules) -> bool:
    return COLUMNS[0] not in rules.lines


def _conflict(rules: Rules) -> tuple[str, English] | None:
    """The option that makes no sense beside the others, and why, if there is one."""
    if rules.cards_move and rules.touching:
        return "touching", N_(
            "cards that can move need not touch, since they could be moved apart at once"
        )
    if rules.cards_move and spare_cards(rules):
        return "discards" if rules.discards else "reserves", N_(
            "cards that can move have no discards or reserves, since that game is to arrange"
            " the same 25 cards"
        )
    if rules.lines == ROWS + DIAGONALS:
        return "diagonals", N_("diagonals do not score where only rows do")
    if rules.lines == ROWS and not rules.cards_move:
        return "cards_move", N_("where only rows score, cards must be able to move")
    return None


def _checked_points(points: object) -> dict[Hand, int]:
    if not isinstance(points, Mapping):
        raise NotationError(f"points are given by hand, in a dict, not as {type(points).__name__}")
    return checked_points(points.items())


_TEN = ROWS + COLUMNS
_TWELVE = _TEN + DIAGONALS

_BY_ITSELF = Turning.BY_ITSELF
_PRESETS = (
    Rules("box", N_("Box Poker"), _TEN, BRITISH, None, _BY_ITSELF, good_score=70),
    Rules("aisleriot", N_("Diagonals"), _TWELVE, BRITISH, 75, Turning.BY_STOCK),
    Rules("shuffle", N_("Shuffle"), _TWELVE, BRITISH, 120, Turning.BY_STOCK, cards_move=True),
    Rules("american", N_("American"), _TEN, AMERICAN, 200, _BY_ITSELF),
    Rules(
        "american-shuffle",
        N_("American Shuffle"),
        _TEN,
        AMERICAN,
        200,
        Turning.ALL_AT_START,
        cards_move=True,
    ),
    Rules("discards", N_("Discards"), _TEN, AMERICAN, 220, _BY_ITSELF, discards=5),
    Rules("one-reserve", N_("One Reserve"), _TEN, AMERICAN, 230, _BY_ITSELF, reserves=1),
    Rules("two-reserves", N_("Two Reserves"), _TEN, AMERICAN, 290, _BY_ITSELF, reserves=2),
    Rules("touching", N_("Touching"), _TEN, BRITISH, 70, _BY_ITSELF, touching=True),
    Rules("maverick", N_("Maverick"), ROWS, PAT_HANDS, 5, Turning.ALL_AT_START, cards_move=True),
)
RULES: Mapping[str, Rules] = Frozen({rules.name: rules for rules in _PRESETS})
DEFAULT_RULES = RULES["box"]
DEFAULT_SHUFFLE_RULES = RULES["shuffle"]


def is_preset(rules: Rules) -> bool:
    return rules in _PRESETS


def preset_or_default(rules: Rules) -> Rules:
    """The rules if they are a preset, or else the default, since only presets have daily deals."""
    return rules if is_preset(rules) else DEFAULT_RULES


def preset(name: str) -> Rules:
    """The preset with a name. A pickled preset is loaded by this, and so stays the same object."""
    return RULES[name]
