"""Pictures that leave the page: for a notebook, a student's feedback or a shared result.

Each is an SVG with its own colours, so it suits any theme. Places are counted in cells from the
grid's top left corner. They take plain cards and text, and so need not import what they draw.
"""

from collections.abc import Iterable, Mapping, Sequence

from poker_squares.core.cards import SUIT_SIGNS, SUITS, Card
from poker_squares.core.cells import CELLS, COLUMNS, DIAGONALS, ROWS, SIDE, Cell, Line
from poker_squares.markup import Attributes, Child, Element, as_html, el

FELT, PAPER, PALE, GOLD = "#164034", "#fffefb", "#a9c4b6", "#f2cf7e"
_SLOT = "#0f3027"
_ACROSS, _DOWN, _GAP, _MARGIN = 83, 93, 7, 22
_GRID_WIDTH, _GRID_HEIGHT = SIDE * _ACROSS - _GAP, SIDE * _DOWN - _GAP
_SCALE = 0.62


def svg(label: str, box: Sequence[int], parts: Iterable[Child], more: Attributes) -> Element:
    """`box` is its left, top, width and height."""
    felt = dict(zip(("x", "y", "width", "height"), box, strict=True))
    look = {"font-family": "system-ui, sans-serif", "font-weight": 700, "text-anchor": "middle"}
    attributes = {"viewBox": " ".join(map(str, box)), "role": "img", "aria-label": label, **look}
    return el("svg", {**attributes, **more}, el("rect", {**felt, "fill": FELT}), *parts)


def text(words: Child, x: float, y: float, size: float, fill: str) -> Element:
    return el("text", {"x": x, "y": y, "font-size": size, "fill": fill}, words)


def tile(column: float, row: float, fill: str, *content: Child) -> Element:
    shape = el("rect", {"width": _ACROSS - _GAP, "height": _DOWN - _GAP, "rx": 9, "fill": fill})
    place = f"translate({_ACROSS * column:g} {_DOWN * row:g})"
    return el("g", {"transform": place}, shape, *content)


def face(card: Card, *, is_in_page: bool = False) -> Element:
    """What is on a card's tile. The page has a drawing of each suit, and elsewhere a font must."""
    suit = SUITS[card.suit]
    ink = "#c0202b" if suit in "DH" else "#1b2226"
    # The variation selector stops the suit from being drawn as an emoji.
    sign = text(SUIT_SIGNS[card.suit] + "\ufe0e", 51, 76, 42, ink)
    if is_in_page:
        box = {"x": 34, "y": 44, "width": 34, "height": 34}
        sign = el("use", {"href": f"#suit-{suit}", **box, "fill": ink})
    name = None if is_in_page else el("title", {}, card.name)
    return el(
        "g", {"data-shows": card}, name, text(card[0].replace("T", "10"), 27, 37, 34, ink), sign
    )


def past_end(line: Line) -> tuple[int, int]:
    """The column and row one step past a line's end, on the right or at the foot."""
    *_rest, before, last = sorted(line.cells, key=lambda cell: (cell.column, cell.row))
    return 2 * last.column - before.column, 2 * last.row - before.row


def line_points(line: Line, points: Child) -> Element:
    column, row = past_end(line)
    x = _ACROSS * column + (22 if column == SIDE else 38)
    return text(points, x, _DOWN * row + {-1: 88, SIDE: 24}.get(row, 51), 21, GOLD)


def grid_picture(
    cards: Iterable[Card | None],
    notes: Mapping[Cell, str] | None = None,
    fills: Mapping[Cell, str] | None = None,
) -> Element:
    """A grid alone. A cell may have a short note, and an empty one a colour."""
    size = _GRID_WIDTH + 2 * _MARGIN, _GRID_HEIGHT + 2 * _MARGIN
    grid = [*cards]
    held = (f"{cell} {card.name}" for cell, card in zip(CELLS, grid, strict=True) if card)
    parts = _cells(grid, notes or {}, fills or {})
    return _standalone(", ".join(["A grid of cards", *held]), (-_MARGIN, -_MARGIN, *size), parts)


def position_svg(
    heading: str,
    cards: Iterable[Card | None],
    points: Mapping[str, int],
    piles: Mapping[str, Sequence[Card]],
) -> str:
    """A grid with the points of its full lines, given by name, and labelled piles beside it."""
    lines = [line for line in ROWS + COLUMNS + DIAGONALS if line.name in points]
    parts = [*_cells(cards, {}, {}), *(line_points(line, points[line.name]) for line in lines)]
    words, beside = [text(heading, 0, -30, 24, PAPER)], SIDE + 0.8
    for number, (label, pile) in enumerate(piles.items()):
        row = 0.25 + 1.3 * number
        words.append(text(label, round(_ACROSS * beside), round(_DOWN * row) - 9, 19, PALE))
        held = [tile(beside + n, row, PAPER, face(card)) for n, card in enumerate(pile)]
        parts += held or [tile(beside, row, _SLOT)]
    columns = beside + max((len(pile) or 1 for pile in piles.values()), default=0)
    box = -_MARGIN, -68, round(_ACROSS * columns) + 2 * _MARGIN, _GRID_HEIGHT + 120
    return as_html(_standalone(heading, box, [*parts, el("g", {"text-anchor": "start"}, *words)]))


def _standalone(label: str, box: Sequence[int], parts: Iterable[Child]) -> Element:
    size = {"width": round(_SCALE * box[2]), "height": round(_SCALE * box[3])}
    return svg(label, box, parts, {"xmlns": "http://www.w3.org/2000/svg", **size})


def _cells(
    cards: Iterable[Card | None], notes: Mapping[Cell, str], fills: Mapping[Cell, str]
) -> Iterable[Element]:
    for cell, card in zip(CELLS, cards, strict=True):
        note = notes.get(cell)
        if card:
            small = note and text(note, 17, 77, 18, "#4a6659")
            yield tile(cell.column, cell.row, PAPER, face(card), small)
        else:
            letter = text(cell, 38, 68 if note else 51, 22, PAPER if note else PALE)
            word = note and text(note, 38, 38, 20, PAPER)
            yield tile(cell.column, cell.row, fills.get(cell, _SLOT), word, letter)
