"""What a grid is worth."""

from dataclasses import dataclass

from .cells import Cell
from .grid import Grid
from .hands import Hand, classify
from .notation import Cards
from .rules import DEFAULT_RULES, Rules, as_rules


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
