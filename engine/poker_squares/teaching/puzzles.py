"""Puzzles: positions with a clearly best cell, as found by `python3 build.py puzzles`.

The file has a line for each: rules, level, card and grid. A card is one letter, an answer is a
star, and any other empty cell is a dot.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property
from hashlib import sha256
from pathlib import Path
from string import ascii_letters

from poker_squares.core.cards import DECK, Card
from poker_squares.core.cells import CELLS, Cell
from poker_squares.core.grid import Grid
from poker_squares.core.rules import Rules, as_rules

FILE = Path(__file__).with_suffix(".txt")

_CARDS = dict(zip(ascii_letters, DECK, strict=True))


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True)
class Puzzle:
    rules: Rules
    grid: Grid
    card: Card
    answers: tuple[Cell, ...]
    """The best cell, and every cell that is as good."""
    level: Difficulty

    @cached_property
    def id(self) -> str:
        """The key for stored progress. It depends on the position alone and must never change."""
        cards = "".join(card or "--" for card in self.grid)
        return sha256(f"{self.rules}:{cards}:{self.card}".encode()).hexdigest()[:8]


@cache
def puzzles() -> Sequence[Puzzle]:
    """Load all the puzzles, ordered by level, then by rule set, and the clearest first."""
    return tuple(map(read, FILE.read_bytes().decode().splitlines()))


def read(text: str) -> Puzzle:
    """Parse one line of the file of puzzles."""
    rules, level, card, marks = text.split()
    grid = Grid._trusted(tuple(map(_CARDS.get, marks)))
    answers = tuple(cell for cell, mark in zip(CELLS, marks, strict=True) if mark == "*")
    return Puzzle(as_rules(rules), grid, _CARDS[card], answers, Difficulty(level))


def write(puzzle: Puzzle) -> str:
    """Format a puzzle as one line of the file of puzzles."""
    marks = "".join(
        ascii_letters[card.number] if card else "*" if cell in puzzle.answers else "."
        for cell, card in zip(CELLS, puzzle.grid, strict=True)
    )
    return f"{puzzle.rules} {puzzle.level} {ascii_letters[puzzle.card.number]} {marks}"
