"""The lessons' positions, as found by `python3 -m tools.course`.

The file has a line for each: the lesson's id, and then a puzzle as `puzzles.py` writes it. Where
spare cards matter, it is the rules, the level, the deal, the moves so far and the right moves.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from poker_squares.core.game import Game, with_card_turned
from poker_squares.core.moves import Move, placing, read_moves
from poker_squares.teaching import puzzles

FILE = Path(__file__).with_suffix(".txt")


class LessonPosition(NamedTuple):
    id: str
    """The key for stored progress. A position that is also a puzzle has that puzzle's id."""
    game: Game
    """With a card face up."""
    answers: tuple[Move, ...]
    level: puzzles.Difficulty


@cache
def positions(lesson: str) -> tuple[LessonPosition, ...]:
    """A lesson's positions, from easy to hard."""
    lines = (line.split(maxsplit=1) for line in FILE.read_bytes().decode().splitlines())
    return tuple(read(text) for id, text in lines if id == lesson)


def read(text: str) -> LessonPosition:
    match text.split():
        case rules, level, deal, moves, answers:
            game, right = Game(rules, deal, moves), tuple(read_moves(answers))
            return LessonPosition(
                f"{deal}-{moves}", with_card_turned(game), right, puzzles.Difficulty(level)
            )
    puzzle = puzzles.read(text)
    game = Game(puzzle.rules, 1, grid=puzzle.grid, card=puzzle.card)
    return LessonPosition(puzzle.id, game, tuple(map(placing, puzzle.answers)), puzzle.level)
