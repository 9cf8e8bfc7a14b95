"""A result as a picture. It is an SVG with its own colours, so that it can leave the page."""

from collections.abc import Mapping, Sequence

from poker_squares.core.cells import CELLS, Cell
from poker_squares.core.game import Game
from poker_squares.core.notation.pictures import (
    GOLD,
    PALE,
    PAPER,
    face,
    line_points,
    svg,
    text,
    tile,
)
from poker_squares.teaching.grades import Grade
from poker_squares.text.messages import _
from poker_squares.ui.elements import Element, el, minus

_BOX = _LEFT, _TOP, _WIDTH, _HEIGHT = -66, -216, 540, 760
_BACK = "#8e2b34"
_GRADES = dict(zip(Grade, ("#5cb85f", "#4b96e0", "#f5cf45", "#f08f35", "#dc4a45"), strict=True))


def picture(
    game: Game, words: Sequence[str], grades: Mapping[Cell, Grade], *, is_secret: bool
) -> Element:
    """`words` are a caption, a headline and the details.

    A secret one has each cell's grade in place of its card. It has no points for the lines either,
    since those would tell what the hands were.
    """
    caption, headline, details = words
    parts = [
        _centred(_("Poker Squares"), 50, 30, PAPER, 700),
        _centred(caption, 80, 19, PALE),
        _centred(headline, 146, 54, GOLD, 700),
        _centred(details, 180, 21, PAPER),
    ]
    for cell, card in zip(CELLS, game.grid, strict=True):
        if card and not is_secret:
            parts.append(tile(cell.column, cell.row, PAPER, face(card, is_in_page=True)))
        else:
            parts.append(tile(cell.column, cell.row, _GRADES[grades[cell]] if grades else _BACK))
    if not is_secret:
        lines = zip(game.rules.lines, game.score.lines, strict=True)
        parts += (line_points(line, minus(scored.points)) for line, scored in lines)
    return svg(". ".join(words), _BOX, parts, {"id": "result-picture"})


def _centred(words: str, y: int, size: float, fill: str, weight: int = 400) -> Element:
    """A line across the picture, made smaller if it would not fit."""
    ems = sum(0.68 if sign < "\u1100" else 1.2 for sign in words)
    size = round(min(size, (_WIDTH - 30) / max(ems, 1)), 1)
    return el("g", {"font-weight": weight}, text(words, _LEFT + _WIDTH / 2, _TOP + y, size, fill))
