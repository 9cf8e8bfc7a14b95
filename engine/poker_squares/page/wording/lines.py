"""What a line is waiting for, in words."""

from poker_squares.core.cells import SIDE, Line
from poker_squares.core.game import Game, targets
from poker_squares.core.hands import classify
from poker_squares.core.names import hand_name
from poker_squares.teaching.draw_words import waiting_for
from poker_squares.teaching.draws import draws
from poker_squares.text.messages import _
from poker_squares.ui.wording.board import line_words


def line_needs(game: Game, id: str) -> str:
    """What the line with this id holds if it is full, and else what it is waiting for."""
    found = draws(game.grid, game.card, game.rules, game.discarded)
    for line, scored, draw in zip(game.rules.lines, game.score.lines, found, strict=True):
        if line.id == id:
            if scored.is_full:
                return line_words(line, scored.hand, scored.points)
            return f"{waiting_for(game.grid, line, draw)} {_with_card(game, line)}".strip()
    return ""


def _with_card(game: Game, line: Line) -> str:
    """What the face-up card would make of a line that lacks one card, if that is an improvement."""
    held = [card for cell in line.cells if (card := game.grid[cell])]
    if not (game.card and len(held) == SIDE - 1 and {*line.cells} & {*targets(game)}):
        return ""
    hand = classify([*held, game.card])
    if game.rules.points[hand] <= game.rules.points[classify(held)]:
        return ""
    return _("The card in your hand would complete it: {hand}.", hand=hand_name(hand))
