"""What a grid is worth."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from operator import itemgetter
from typing import Any

from .cards import DECK
from .cells import Cell
from .grid import Grid
from .hands import Hand, classify
from .notation import Cards
from .rules import DEFAULT_RULES, Rules, as_rules

# A digit in base 5 for each rank, above an octal digit for each suit.
_TALLIES = [5**card.rank << 12 | 8**card.suit for card in DECK]
_FLUSHES = frozenset((0o5, 0o50, 0o500, 0o5000))
_HANDS: dict[int, Hand] = {}  # filled as hands are met; there are 7,462 kinds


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
    cards = tuple(Grid(grid))
    lines = []
    for name, cells in rules.lines:
        held = [card for cell in cells if (card := cards[cell.number])]
        hand = classify(held)
        is_full = len(held) == len(cells)
        lines.append(LineScore(name, cells, hand, rules.points[hand] if is_full else 0, is_full))
    return Score(sum(line.points for line in lines), tuple(lines))


def hands_made(grid: Grid, rules: Rules) -> list[Hand]:
    """The hand in each line of a full grid. The statistics need this faster than `score` is.

    A line's tallies add up to its count of each rank and suit, which decides its hand.
    """
    cards = [card for card in grid if card]
    tallies = [_TALLIES[card.number] for card in cards]
    hands = []
    for line in _line_readers(rules):
        tally = sum(line(tallies))
        kind = -(tally >> 12) if tally & 0o7777 in _FLUSHES else tally >> 12
        hands.append(_HANDS.get(kind) or _HANDS.setdefault(kind, classify(line(cards))))
    return hands


@cache
def _line_readers(rules: Rules) -> list[Callable[[list[Any]], Any]]:
    return [itemgetter(*(cell.number for cell in line.cells)) for line in rules.lines]
