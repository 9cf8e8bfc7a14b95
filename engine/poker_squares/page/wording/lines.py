"""What a line is waiting for, in words."""

from poker_squares.core.game import Game
from poker_squares.teaching.draw_words import waiting_for
from poker_squares.teaching.draws import draws


def line_needs(game: Game, id: str) -> str:
    """What the line with this id is waiting for, or "" if it is full."""
    for line, draw in zip(
        game.rules.lines, draws(game.grid, game.card, game.rules, game.discarded), strict=True
    ):
        if line.id == id and not all(game.grid[cell] for cell in line.cells):
            return waiting_for(game.grid, line, draw)
    return ""
