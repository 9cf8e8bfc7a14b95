"""What a grid is worth."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import itemgetter
from typing import Any

from poker_squares.core.cards import DECK
from poker_squares.core.cells import SIDE, Cell, Line
from poker_squares.core.grid import Grid
from poker_squares.core.hands import Hand, classify
from poker_squares.core.notation import Cards
from poker_squares.core.rules import DEFAULT_RULES, Rules, as_rules


@dataclass(frozen=True)
class LineScore:
    """What one line holds. Its points count only once it is full."""

    name: str
    cells: tuple[Cell, ...]
    hand: Hand
    """For an unfinished line, the hand that it holds so far."""
    points: int
    """0 until the line is full."""
    is_full: bool


@dataclass(frozen=True)
class Score:
    """Every line of a grid (rows, columns, then any diagonals) and their sum."""

    total: int
    lines: tuple[LineScore, ...]


def score(grid: Cards, rules: Rules | str = DEFAULT_RULES) -> Score:
    """Score a grid, full or not."""
    rules = as_rules(rules)
    lines = [
        _line_score(line, hand, rules.points[hand] if is_full else 0, is_full)
        for line, (hand, is_full) in zip(rules.lines, hands_in(Grid(grid), rules), strict=True)
    ]
    return Score(sum([line.points for line in lines]), tuple(lines))


# Cards add up to a count of each rank, in base 5, above a hexadecimal count of each suit.
_TALLIES = {None: 0} | {card: 5**card.rank << 16 | 16**card.suit for card in DECK}
# A suit's digit starts at 3, so only a fifth card sets its top bit. Its other bits are dropped.
_START, _KEPT = 0x3333, ~0x7777
_HANDS: dict[int, tuple[Hand, bool]] = {}
"""The counts decide the hand, so each kind is classified once at most."""


def hands_in(grid: Grid, rules: Rules) -> list[tuple[Hand, bool]]:
    """The hand that each line holds, and whether the line is full."""
    tallies = [*map(_TALLIES.__getitem__, grid)]
    hands = []
    for pick in _pickers(rules):
        kind = sum(pick(tallies), _START) & _KEPT
        if kind not in _HANDS:
            held = [*filter(None, pick([*grid]))]
            _HANDS[kind] = classify(held), len(held) == SIDE
        hands.append(_HANDS[kind])
    return hands


@lru_cache(maxsize=32)
def _pickers(rules: Rules) -> list[Callable[[Sequence[Any]], Any]]:
    return [itemgetter(*(cell.number for cell in line.cells)) for line in rules.lines]


@lru_cache(maxsize=1024)
def _line_score(line: Line, hand: Hand, points: int, is_full: bool) -> LineScore:
    return LineScore(line.name, line.cells, hand, points, is_full)
