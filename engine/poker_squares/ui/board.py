"""A board: a grid, with the scores at the ends of its lines. A screen may hold several.

Each is drawn from a grid and its marks alone. Its cells carry their own actions, so input reaches
only the board that it was given to. The documented `data-cell` and `data-card` are on the one
board that is being played; the others show their cards in `data-shows`.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from poker_squares.core.cards import Card
from poker_squares.core.cells import CELLS, SIDE, Cell, Line, cells_apart
from poker_squares.core.grid import Grid
from poker_squares.core.hands import Hand
from poker_squares.core.names import any_card, card_name, hand_name
from poker_squares.core.rules import Rules
from poker_squares.core.scoring import hands_in, sure_points
from poker_squares.teaching.draw_words import cards_in_short, cards_name
from poker_squares.teaching.draws import Draw, near_misses
from poker_squares.teaching.made import BIG, cells_of, strengths
from poker_squares.text.messages import _, cached_words, capitalised, ngettext
from poker_squares.ui.cards import face
from poker_squares.ui.elements import Attributes, Element, does, el, for_screen_reader, minus
from poker_squares.ui.wording.board import cell_words, line_words

_CENTRE = CELLS[len(CELLS) // 2]


class Mark(NamedTuple):
    """What the coach has to say of a cell."""

    heat: str
    """The id of its look: best, good, fair, poor, cold, apart, or played- and a grade."""
    text: str
    label: str
    card: Card | None = None
    """The card that it is about, where more than one could go to the cell."""


class Effect(NamedTuple):
    """What a line that the coach's reason names gains or loses by the best move."""

    tone: str
    """The id of its look: gain, loss, or same for a line that both moves are in."""
    text: str
    label: str


class Play(NamedTuple):
    """What can be done on the board that is being played."""

    targets: list[Cell]
    """Where the card in hand may go."""
    sources: list[Cell]
    """The cells whose cards may be moved."""
    selected: Cell | None = None


class Choosing(NamedTuple):
    """What can be done on a board in a panel."""

    does: Mapping[Cell, str]
    """The `data-do` of each cell that can be chosen."""
    selected: str = ""


def board(
    grid: Grid,
    rules: Rules,
    *,
    marks: Mapping[Cell, Mark] | None = None,
    effects: Mapping[Line, Effect] | None = None,
    play: Play | Choosing | None = None,
    card: Card | None = None,
    gone: Sequence[Card] = (),
    look: str = "board",
    id: str | None = None,
    face_down: Collection[Card] = (),
) -> Element:
    """Draw a board. Without `play` it is only to be looked at.

    A line shows if it wants the face-up `card`, and counts none that are `gone` as left. A board
    whose cards slide or cheer needs an `id`. Cards that are `face_down` score, but do not show.
    """
    marks, cards, is_live = marks or {}, tuple(grid), isinstance(play, Play)
    apart = dict.fromkeys(cells_apart(grid), _apart()) if play and rules.touching else {}
    effects = effects or {}
    tones = {cell: effect.tone for line, effect in effects.items() for cell in line.cells}
    hands, sure, strength = hands_in(grid, rules), sure_points(rules), strengths(rules)
    big = {
        line: cells_of(holds[0], line, cards)
        for line, holds in zip(rules.lines, hands, strict=True)
        if play and strength[sure[holds]] >= BIG
    }
    made = {cell for cells in big.values() for cell in cells}
    cells = [
        _back(cell)
        if held in face_down
        else _toned(
            _cell(cell, held, marks.get(cell) or apart.get(cell), play, cell in made),
            tones.get(cell),
        )
        for cell, held in zip(CELLS, cards, strict=True)
    ]
    rows = (el("div", {"role": "row"}, *cells[n : n + SIDE]) for n in range(0, len(cells), SIDE))
    hopes = near_misses(grid, card, rules, gone) if play else [None] * len(rules.lines)
    ends = [
        _end(
            line,
            sum([bool(cards[cell.number]) for cell in line.cells]),
            hand,
            rules.points[hand],
            line in big,
            draw,
            bool(draw and card in draw.cards),
            effects.get(line),
            is_live,
        )
        for line, (hand, _is_full), draw in zip(rules.lines, hands, hopes, strict=True)
    ]
    toolbar = {"role": "toolbar", "aria-label": _("Lines")} if is_live else {}
    return el(
        "div",
        {"class": look, "id": id, "data-lines": len(ends)},
        el(
            "div",
            {"class": "cells", "role": "grid" if play else "table", "aria-label": _("Board")},
            *rows,
        ),
        el("div", {"class": "lines", **toolbar}, *ends),
    )


def small_board(grid: Grid, rules: Rules, marks: Mapping[Cell, Mark] | None = None) -> Element:
    return board(grid, rules, marks=marks, look="board small")


def _back(cell: Cell) -> Element:
    label = _("{cell}, a card that you have not seen", cell=cell)
    return el("div", {"class": "cell back", "role": "cell", "aria-label": label}, el("span", {}))


def _apart() -> Mark:
    return Mark("apart", "", _("touching no card"))


def _toned(cell: Element, tone: str | None) -> Element:
    tag, attributes, children = cell
    return (tag, {**attributes, "data-effect": tone}, children) if tone else cell


def _cell(
    cell: Cell, card: Card | None, mark: Mark | None, play: Play | Choosing | None, is_made: bool
) -> Element:
    if isinstance(play, Play):
        return _live_cell(
            cell,
            card,
            mark,
            cell in play.targets,
            cell in play.sources,
            cell == play.selected,
            is_made,
        )
    own: dict[str, object] = {"role": "cell", "data-shows": card, "data-made": is_made}
    if play:
        own |= _choosable(cell, play.does.get(cell), cell in play.does, cell == play.selected)
    return _drawn(cell, card, mark, own)


@cached_words(128)
def _live_cell(
    cell: Cell,
    card: Card | None,
    mark: Mark | None,
    is_target: bool,
    can_move: bool,
    is_selected: bool,
    is_made: bool,
) -> Element:
    attributes = {
        **_choosable(cell, does("cell", cell=cell), is_target, is_selected),
        "data-cell": cell,
        "data-card": card,
        "data-made": is_made,
        "data-drag": can_move and does("drag", source=cell),
    }
    return _drawn(cell, card, mark, attributes)


def _choosable(cell: Cell, do: str | None, is_target: bool, is_selected: bool) -> dict[str, object]:
    return {
        "role": "gridcell",
        "tabindex": 0 if cell == _CENTRE else -1,
        "data-do": do,
        "data-target": is_target,
        "aria-selected": is_selected and "true",
    }


def _drawn(cell: Cell, card: Card | None, mark: Mark | None, own: Attributes) -> Element:
    label = cell_words(cell, card)
    marked = {"data-mark": mark.text, "data-heat": mark.heat} if mark else {}
    if mark and mark.card:
        marked["data-mark-for"] = any_card([mark.card])
        label += ", " + _("for the {card}", card=card_name(mark.card))
    attributes = {
        "class": "cell",
        "data-letter": cell,
        "aria-label": f"{label}, {mark.label}" if mark else label,
        **marked,
        **own,
    }
    return el("div", attributes, face(card) if card else None)


@cached_words(128)
def _end(
    line: Line,
    held: int,
    hand: Hand,
    points: int,
    is_big: bool,
    draw: Draw | None,
    is_in_hand: bool,
    effect: Effect | None,
    is_live: bool,
) -> Element:
    """The end of a line: its points, over its hand or the card that would make a big one."""
    is_full = held == SIDE
    name: Element | None = el("span", {"class": "hand"}, capitalised(hand_name(hand)))
    if is_full:
        figure = el("b", {}, minus(points))
    elif hand is Hand.NOTHING:
        dots = (el("i", {"class": "held"} if n < held else {}) for n in range(SIDE))
        figure, name = el("span", {"class": "dots"}, *dots), None
    else:
        figure = el("span", {"class": "made"}, f"{points:+}".replace("-", "−"))
    state = ("scored" if points > 0 else "nothing") if is_full else "open"
    words = line_words(line, hand, points if is_full else None)
    if draw:
        left = ngettext("{count} left", "{count} left", len(draw.cards))
        # Translators: under a line that the face-up card would complete. Keep it very short.
        left = _("in hand") if is_in_hand else left
        wanted = el("i", {"data-in-hand": is_in_hand}, cards_in_short(draw))
        name = el("span", {"class": "draw"}, wanted, " ", left)
        names = {"hand": hand_name(draw.hand), "cards": cards_name(draw), "left": left}
        words += " " + capitalised(_("{hand} needs {cards} ({left}).", **names))
    if effect and effect.text:
        name, words = el("em", {}, effect.text), f"{words} {effect.label}"
    attributes = {
        "class": f"line {state}",
        "data-effect": effect and effect.tone,
        "data-line": line.id,
        "data-made": is_big,
        "data-draw": draw and draw.hand.id,
        "data-way": line.way,
        "data-lights": "".join(line.cells),
    }
    live = {
        "type": "button",
        "tabindex": 0 if line.id == "row-1" else -1,
        "data-do": does("read_line", id=line.id),
        "data-point": does("point", id=line.id),
    }
    return el(
        "button" if is_live else "div",
        {**attributes, **live} if is_live else attributes,
        el("span", {"class": "worth", "aria-hidden": "true"}, figure, name),
        for_screen_reader(words),
    )
