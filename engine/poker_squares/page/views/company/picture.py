"""A result as a picture. It is an SVG with its own colours, so that it can leave the page."""

from collections.abc import Mapping, Sequence

from poker_squares.core.cards import SUITS, Card
from poker_squares.core.cells import CELLS, SIDE, Cell
from poker_squares.core.game import Game
from poker_squares.teaching.grades import Grade
from poker_squares.text.messages import _
from poker_squares.ui.elements import Element, el, minus

_WIDTH, _HEIGHT = 540, 760
_LEFT, _TOP, _ACROSS, _DOWN, _GAP = 66, 216, 83, 93, 7
_FELT, _PAPER, _GOLD, _BACK = "#164034", "#fffefb", "#f2cf7e", "#8e2b34"
_GRADES = dict(zip(Grade, ("#5cb85f", "#4b96e0", "#f5cf45", "#f08f35", "#dc4a45"), strict=True))


def picture(
    game: Game, words: Sequence[str], grades: Mapping[Cell, Grade], *, is_secret: bool
) -> Element:
    """`words` are a caption, a headline and the details.

    A secret one has each cell's grade in place of its card. It has no points for the lines either,
    since those would tell what the hands were.
    """
    caption, headline, details = words
    cells = [
        _tile(cell, _GRADES[grades[cell]] if grades else _BACK) if is_secret else _card(cell, card)
        for cell, card in zip(CELLS, game.grid, strict=True)
        if card
    ]
    attributes = {
        "id": "result-picture",
        "viewBox": f"0 0 {_WIDTH} {_HEIGHT}",
        "font-family": "system-ui, sans-serif",
        "text-anchor": "middle",
        "role": "img",
        "aria-label": ". ".join(words),
    }
    return el(
        "svg",
        attributes,
        el("rect", {"width": _WIDTH, "height": _HEIGHT, "fill": _FELT}),
        _centred(_("Poker Squares"), 50, 30, _PAPER, 700),
        _centred(caption, 80, 19, "#a9c4b6"),
        _centred(headline, 146, 54, _GOLD, 700),
        _centred(details, 180, 21, _PAPER),
        *cells,
        *(() if is_secret else _line_points(game)),
    )


def _centred(text: str, y: int, size: float, fill: str, weight: int = 400) -> Element:
    """A line across the picture, made smaller if it would not fit."""
    ems = sum(0.68 if sign < "\u1100" else 1.2 for sign in text)
    size = min(size, (_WIDTH - 30) / max(ems, 1))
    return _text(text, _WIDTH / 2, y, round(size, 1), fill, weight)


def _text(text: str, x: float, y: float, size: float, fill: str, weight: int = 700) -> Element:
    return el(
        "text", {"x": x, "y": y, "font-size": size, "fill": fill, "font-weight": weight}, text
    )


def _corner(column: int, row: int) -> tuple[int, int]:
    return _LEFT + _ACROSS * column, _TOP + _DOWN * row


def _tile(cell: Cell, fill: str) -> Element:
    x, y = _corner(cell.column, cell.row)
    size = {"width": _ACROSS - _GAP, "height": _DOWN - _GAP}
    return el("rect", {"x": x, "y": y, **size, "rx": 9, "fill": fill})


def _card(cell: Cell, card: Card) -> Element:
    (x, y), suit = _corner(cell.column, cell.row), SUITS[card.suit]
    ink = "#c0202b" if suit in "DH" else "#1b2226"
    sign = {"href": f"#suit-{suit}", "x": x + 34, "y": y + 44, "width": 34, "height": 34}
    rank = _text(card[0].replace("T", "10"), x + 27, y + 37, 34, ink)
    return el(
        "g", {"data-shows": card}, _tile(cell, _PAPER), rank, el("use", {**sign, "fill": ink})
    )


def _line_points(game: Game) -> list[Element]:
    """Each line's points, one step past its end on the right or at the foot."""
    found = []
    for line, scored in zip(game.rules.lines, game.score.lines, strict=True):
        *_rest, before, last = sorted(line.cells, key=lambda cell: (cell.column, cell.row))
        column, row = 2 * last.column - before.column, 2 * last.row - before.row
        x, y = _corner(column, row)
        x += 22 if column == SIDE else 38
        y += {-1: 88, SIDE: 24}.get(row, 51)
        found.append(_text(minus(scored.points), x, y, 21, _GOLD))
    return found
