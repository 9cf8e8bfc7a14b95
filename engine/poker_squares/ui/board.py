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
from poker_squares.core.scoring import hands_in
from poker_squares.teaching.draws import draws
from poker_squares.text.messages import _, cached_words, capitalised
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

    The face-up `card` and the cards that are `gone` are left out of each line's draw. A board
    whose cards slide or cheer needs an `id`. Cards that are `face_down` score, but do not show.
    """
    marks, cards, is_live = marks or {}, tuple(grid), isinstance(play, Play)
    apart = dict.fromkeys(cells_apart(grid), _apart()) if play and rules.touching else {}
    effects = effects or {}
    tones = {cell: effect.tone for line, effect in effects.items() for cell in line.cells}
    cells = [
        _back(cell)
        if held in face_down
        else _toned(_cell(cell, held, marks.get(cell) or apart.get(cell), play), tones.get(cell))
        for cell, held in zip(CELLS, cards, strict=True)
    ]
    rows = (el("div", {"role": "row"}, *cells[n : n + SIDE]) for n in range(0, len(cells), SIDE))
    hopes = draws(grid, card, rules, gone) if play else [None] * len(rules.lines)
    ends = [
        _end(
            line,
            sum([bool(cards[cell.number]) for cell in line.cells]),
            hand,
            rules.points[hand],
            draw and draw.hand,
            effects.get(line),
            is_live,
        )
        for line, (hand, _is_full), draw in zip(
            rules.lines, hands_in(grid, rules), hopes, strict=True
        )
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
    cell: Cell, card: Card | None, mark: Mark | None, play: Play | Choosing | None
) -> Element:
    if isinstance(play, Play):
        return _live_cell(
            cell, card, mark, cell in play.targets, cell in play.sources, cell == play.selected
        )
    own: dict[str, object] = {"role": "cell", "data-shows": card}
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
) -> Element:
    attributes = {
        **_choosable(cell, does("cell", cell=cell), is_target, is_selected),
        "data-cell": cell,
        "data-card": card,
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
    draw: Hand | None,
    effect: Effect | None,
    is_live: bool,
) -> Element:
    """The end of a line: the hand that it holds and its points, over the hand that it hopes for."""
    is_full, worth = held == SIDE, f"{points:+}".replace("-", "−")
    if is_full:
        figure, name = el("b", {}, minus(points)), el("span", {}, _short_name(hand))
    else:
        dots = (el("i", {"class": "held"} if n < held else {}) for n in range(SIDE))
        figure = el("span", {"class": "dots"}, *dots)
        if hand is not Hand.NOTHING:
            figure = el("span", {"class": "made"}, _shortest_name(hand), " ", el("i", {}, worth))
        name = el("span", {"class": "draw"}, draw and _("{hand}?", hand=_shortest_name(draw)))
    state = ("scored" if points > 0 else "nothing") if is_full else "open"
    words = line_words(line, hand, points if is_full else None)
    if draw:
        words += " " + _("Its draw: {hand}.", hand=hand_name(draw))
    if effect and effect.text:
        name, words = el("em", {}, effect.text), f"{words} {effect.label}"
    attributes = {
        "class": f"line {state}",
        "data-effect": effect and effect.tone,
        "data-line": line.id,
        "data-draw": draw and draw.id,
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


def _short_name(hand: Hand) -> str:
    """A hand's name, short enough to stand under a column on a phone."""
    short = {
        Hand.ROYAL_FLUSH: _("Royal"),
        Hand.STRAIGHT_FLUSH: _("Str. flush"),
        Hand.FOUR_OF_A_KIND: _("4 of a kind"),
        Hand.THREE_OF_A_KIND: _("3 of a kind"),
        Hand.TWO_PAIR: _("Two pair"),
    }
    return short.get(hand) or capitalised(hand_name(hand))


def _shortest_name(hand: Hand) -> str:
    """A hand's name, short enough to stand under a column beside points or a question mark."""
    short = {
        Hand.FOUR_OF_A_KIND: _("4 alike"),
        Hand.THREE_OF_A_KIND: _("3 alike"),
        Hand.TWO_PAIR: _("2 pair"),
    }
    return short.get(hand) or _short_name(hand)
