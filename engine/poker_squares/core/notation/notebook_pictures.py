"""Pictures for a Jupyter notebook: a grid or a position as SVG, and a score as an HTML table.

The SVG brings its own background and the HTML sets no colour, so both suit light and dark themes.
Everything here takes plain cards and text, so that it need not import the classes that it draws.
"""

from collections.abc import Iterable, Mapping, Sequence
from html import escape

from poker_squares.core.cards import SUIT_SIGNS, Card
from poker_squares.core.cells import CELLS, COLUMNS, DIAGONALS, ROWS, SIDE

_WIDTH, _HEIGHT, _GAP, _MARGIN = 46, 56, 6, 14
_ACROSS, _DOWN = _WIDTH + _GAP, _HEIGHT + _GAP
_GRID_WIDTH, _GRID_HEIGHT = SIDE * _ACROSS - _GAP, SIDE * _DOWN - _GAP
_FAN = 32
"""How far each card of a pile lies from the one beneath it."""
_FELT, _SLOT, _PALE, _GOLD = "#17573c", "#114630", "#b5d6c4", "#ffd970"
_SUIT_COLOURS = ("#1b1b1b", "#c4161c", "#c4161c", "#1b1b1b")


def grid_svg(cards: Iterable[Card | None]) -> str:
    """A grid alone, with its letter in each empty cell."""
    parts = _grid(cards, _MARGIN, _MARGIN)
    return _svg(_GRID_WIDTH + 2 * _MARGIN, _GRID_HEIGHT + 2 * _MARGIN, "A grid of cards", parts)


def position_svg(
    heading: str,
    cards: Iterable[Card | None],
    points: Mapping[str, int],
    piles: Mapping[str, Sequence[Card]],
) -> str:
    """A grid with the points of its full lines, given by name, and labelled piles beside it."""
    left, top = _MARGIN + 24, 42
    right, foot = left + _GRID_WIDTH + 20, top + _GRID_HEIGHT + 22
    parts = [_text(left, 27, heading, "#fff", 15, "start"), *_grid(cards, left, top)]
    ends = [
        *((right, top + n * _DOWN + _HEIGHT // 2 + 5) for n in range(SIDE)),
        *((left + n * _ACROSS + _WIDTH // 2, foot) for n in range(SIDE)),
        (right, foot),
        (left - 18, foot),
    ]
    for line, (x, y) in zip(ROWS + COLUMNS + DIAGONALS, ends, strict=True):
        if line.name in points:
            parts.append(_text(x, y, points[line.name], _GOLD if points[line.name] else _PALE, 14))
    x = width = right + 26
    for number, (label, pile) in enumerate(piles.items()):
        y = top + number * (_HEIGHT + 24) + 16
        parts += [_text(x, y - 6, label, _PALE, 12, "start"), _slot(x, y)]
        parts += [_card(card, x + n * _FAN, y) for n, card in enumerate(pile)]
        width = max(width, x + max(1, len(pile) - 1) * _FAN + _WIDTH + _MARGIN)
    return _svg(width, foot + _MARGIN, heading, parts)


def score_html(lines: Iterable[tuple[str, str, int | None]], total: int) -> str:
    """A table of each line's name, hand and points, which are None while it is unfinished."""
    rows = [
        _table_row("td", name, f"{hand} so far", "–")
        if points is None
        else _table_row("td", name, hand, points)
        for name, hand, points in lines
    ]
    head, foot = _table_row("th", "line", "hand", "points"), _table_row("th", "total", "", total)
    return f"<table><thead>{head}</thead><tbody>{''.join(rows)}{foot}</tbody></table>"


def _table_row(tag: str, *values: object) -> str:
    cells = (
        f'<{tag} style="text-align: {side}">{escape(str(value))}</{tag}>'
        for value, side in zip(values, ("left", "left", "right"), strict=True)
    )
    return f"<tr>{''.join(cells)}</tr>"


def _svg(width: int, height: int, label: str, parts: list[str]) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="0 0 {width} {height}" role="img" aria-label="{escape(label)}"'
        ' font-family="system-ui, sans-serif" font-weight="600">'
        f'<rect width="{width}" height="{height}" rx="12" fill="{_FELT}"/>{"".join(parts)}</svg>'
    )


def _grid(cards: Iterable[Card | None], left: int, top: int) -> list[str]:
    parts = []
    for cell, card in zip(CELLS, cards, strict=True):
        x, y = left + cell.column * _ACROSS, top + cell.row * _DOWN
        letter = _text(x + _WIDTH // 2, y + _HEIGHT // 2 + 5, cell, _PALE, 14)
        parts.append(_card(card, x, y) if card else _slot(x, y) + letter)
    return parts


def _slot(x: int, y: int, fill: str = _SLOT) -> str:
    size = f'width="{_WIDTH}" height="{_HEIGHT}"'
    return f'<rect x="{x}" y="{y}" {size} rx="6" fill="{fill}" stroke="{_SLOT}"/>'


def _card(card: Card, x: int, y: int) -> str:
    colour = _SUIT_COLOURS[card.suit]
    rank = _text(x + 5, y + 22, card[0].replace("T", "10"), colour, 19, "start")
    # The variation selector stops the suit from being drawn as an emoji.
    suit = _text(x + 5, y + 48, SUIT_SIGNS[card.suit] + "\ufe0e", colour, 26, "start")
    return f"<g><title>{card.name}</title>{_slot(x, y, '#fffdf7')}{rank}{suit}</g>"


def _text(x: int, y: int, text: object, colour: str, size: int, anchor: str = "middle") -> str:
    look = f'fill="{colour}" font-size="{size}" text-anchor="{anchor}"'
    return f'<text x="{x}" y="{y}" {look}>{escape(str(text))}</text>'
