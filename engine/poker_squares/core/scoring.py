"""What a grid is worth."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import itemgetter
from typing import Any

from poker_squares.core.cards import DECK, Card
from poker_squares.core.cells import SIDE, Cell, Line
from poker_squares.core.grid import Grid
from poker_squares.core.hands import Hand, classify
from poker_squares.core.notation import Cards, read_card_list
from poker_squares.core.rules import DEFAULT_RULES, Rules, as_rules
from poker_squares.errors import NotationError
from poker_squares.markup import as_html, el, row, table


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

    def _repr_html_(self) -> str:
        """The table that Jupyter shows."""
        rows = [
            row(
                line.name,
                (line.hand, line.points) if line.is_full else (f"{line.hand} so far", "–"),
            )
            for line in self.lines
        ]
        total = row("total", ("", el("b", {}, self.total)))
        return as_html(table(("line", "hand", "points"), [*rows, total], {}))


def score(grid: Cards, rules: Rules | str = DEFAULT_RULES) -> Score:
    """Score a grid, full or not."""
    rules = as_rules(rules)
    lines = [
        _line_score(line, held, rules.points[held] if is_full else 0, is_full)
        for line, (held, is_full) in zip(rules.lines, hands_in(Grid(grid), rules), strict=True)
    ]
    return Score(sum([line.points for line in lines]), tuple(lines))


def hand(cards: Cards) -> Hand:
    """The poker hand that one to five cards hold. A straight or a flush needs all five."""
    held = read_card_list(cards)
    if not 1 <= len(held) <= SIDE:
        raise NotationError(f"a hand has one to five cards, not {len(held)}", id="bad-count")
    return classify(held)


# Cards add up to a count of each rank, in base 5, above a hexadecimal count of each suit.
_TALLIES = {None: 0} | {card: 5**card.rank << 16 | 16**card.suit for card in DECK}
# A suit's digit starts at 3, so only a fifth card sets its top bit. Its other bits are dropped.
_START, _KEPT = 0x3333, ~0x7777
_Picker = Callable[[Sequence[Any]], Any]
"""Picks the five items of one line from the 25 of a grid."""
_HANDS: dict[int, tuple[Hand, bool]] = {}
"""A line's hand and whether it is full, by its counts, so that each is classified only once."""


def hands_in(grid: Grid, rules: Rules) -> list[tuple[Hand, bool]]:
    """The hand that each line holds, and whether the line is full."""
    tallies = [*map(_TALLIES.__getitem__, grid)]
    hands = []
    for pick in line_pickers(rules):
        kind = sum(pick(tallies), _START) & _KEPT
        if kind not in _HANDS:
            held = [*filter(None, pick([*grid]))]
            _HANDS[kind] = classify(held), len(held) == SIDE
        hands.append(_HANDS[kind])
    return hands


def full_grid_total(cards: Sequence[Card], rules: Rules) -> int:
    """The total for 25 cards, row by row. Unlike `score`, it checks and describes nothing."""
    pickers, points = _points_lookup(rules)
    tallies, total = itemgetter(*cards)(_TALLIES), 0
    for pick in pickers:
        a, b, c, d, e = pick(tallies)
        kind = (a + b + c + d + e + _START) & _KEPT
        if (worth := points.get(kind)) is None:
            if kind not in _HANDS:
                _HANDS[kind] = classify(pick(cards)), True
            worth = points[kind] = rules.points[_HANDS[kind][0]]
        total += worth
    return total


@lru_cache(maxsize=4)
def _points_lookup(rules: Rules) -> tuple[list[_Picker], dict[int, int]]:
    """The lines' pickers, and a lookup of a full line's points that is filled as it is used."""
    return line_pickers(rules), {}


@lru_cache(maxsize=32)
def line_pickers(rules: Rules) -> list[_Picker]:
    """For each line, a function that takes its five from 25 values."""
    return [itemgetter(*(cell.number for cell in line.cells)) for line in rules.lines]


@lru_cache(maxsize=1024)
def _line_score(line: Line, hand: Hand, points: int, is_full: bool) -> LineScore:
    return LineScore(line.name, line.cells, hand, points, is_full)


def certain_total(grid: Grid, rules: Rules) -> int:
    return sum(certain_points(grid, rules))


def certain_points(grid: Grid, rules: Rules) -> list[int]:
    """The points that each line is sure of: for an open one, the least that it can make."""
    return [*map(sure_points(rules).__getitem__, hands_in(grid, rules))]


@lru_cache(maxsize=32)
def sure_points(rules: Rules) -> dict[tuple[Hand, bool], int]:
    """What a line is sure of, by its entry in `hands_in`.

    Where cards move or a hand costs points, an open line promises nothing, so it counts as 0.
    """
    is_sure = not rules.cards_move and min(rules.points.values()) >= 0
    return {(hand, True): points for hand, points in rules.points.items()} | {
        (hand, False): is_sure * min(map(rules.points.__getitem__, outcomes))
        for hand, outcomes in _OUTCOMES.items()
    }


_OUTCOMES = {
    Hand.FOUR_OF_A_KIND: [Hand.FOUR_OF_A_KIND],
    Hand.THREE_OF_A_KIND: [Hand.THREE_OF_A_KIND, Hand.FULL_HOUSE, Hand.FOUR_OF_A_KIND],
    Hand.TWO_PAIR: [Hand.TWO_PAIR, Hand.FULL_HOUSE],
    Hand.PAIR: [
        Hand.PAIR,
        Hand.TWO_PAIR,
        Hand.THREE_OF_A_KIND,
        Hand.FULL_HOUSE,
        Hand.FOUR_OF_A_KIND,
    ],
    Hand.NOTHING: [*Hand],
}
"""The hands that an open line may end as, by the hand that it holds."""
