"""The board: a grid, and the scores at the ends of its lines. Every board is drawn here."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from ...cards import Card
from ...cells import CELLS, SIDE, Cell, Line
from ...grid import Grid
from ...hands import Hand
from ...names import hand_name
from ...rules import Rules
from ...scoring import hands_in
from ...words import _, capitalised
from ..protocol import Attributes, Element
from . import speech
from .cards import face
from .tree import does, el, unseen

_WORTH_CALLING_SUITED = 3
_CENTRE = CELLS[len(CELLS) // 2]


class Mark(NamedTuple):
    """What the coach has to say of a cell."""

    heat: str
    """The id of its look: best, good, fair, poor, cold or played."""
    text: str
    label: str


class Play(NamedTuple):
    """What can be done on the board that is being played."""

    targets: list[Cell]
    """Where the card in hand may go."""
    sources: list[Cell]
    """The cells whose cards may be moved."""
    selected: Cell | None = None


def board(
    grid: Grid,
    rules: Rules,
    *,
    marks: Mapping[Cell, Mark] | None = None,
    play: Play | None = None,
    look: str = "board",
) -> Element:
    """Without `play` it is only to be looked at."""
    marks, cards = marks or {}, tuple(grid)
    cells = [
        _live_cell(
            cell,
            card,
            marks.get(cell),
            cell in play.targets,
            cell in play.sources,
            cell == play.selected,
        )
        if play
        else _still_cell(cell, card, marks.get(cell))
        for cell, card in zip(CELLS, cards, strict=True)
    ]
    rows = (el("div", {"role": "row"}, *cells[n : n + SIDE]) for n in range(0, len(cells), SIDE))
    ends = [
        _end(
            line,
            tuple([cards[cell.number] for cell in line.cells]),
            hand,
            rules.points[hand],
            bool(play),
        )
        for line, (hand, _is_full) in zip(rules.lines, hands_in(grid, rules), strict=True)
    ]
    toolbar = {"role": "toolbar", "aria-label": _("Lines")} if play else {}
    return el(
        "div",
        {"class": look, "id": "board" if play else None, "data-lines": len(ends)},
        el(
            "div",
            {"class": "cells", "role": "grid" if play else "table", "aria-label": _("Board")},
            *rows,
        ),
        el("div", {"class": "lines", **toolbar}, *ends),
    )


def small_board(grid: Grid, rules: Rules, marks: Mapping[Cell, Mark] | None = None) -> Element:
    return board(grid, rules, marks=marks, look="board small")


@lru_cache(maxsize=128)
def _live_cell(
    cell: Cell,
    card: Card | None,
    mark: Mark | None,
    is_target: bool,
    can_move: bool,
    is_selected: bool,
) -> Element:
    attributes = {
        "role": "gridcell",
        "tabindex": 0 if cell == _CENTRE else -1,
        "data-cell": cell,
        "data-card": card,
        "data-do": does("cell", cell=cell),
        "data-target": is_target,
        "data-drag": can_move and does("drag", source=cell),
        "aria-selected": is_selected and "true",
    }
    return _cell(cell, card, mark, attributes)


def _still_cell(cell: Cell, card: Card | None, mark: Mark | None) -> Element:
    return _cell(cell, card, mark, {"role": "cell", "data-shows": card})


def _cell(cell: Cell, card: Card | None, mark: Mark | None, own: Attributes) -> Element:
    label = speech.cell_words(cell, card)
    marked = {"data-mark": mark.text, "data-heat": mark.heat} if mark else {}
    attributes = {
        "class": "cell",
        "data-letter": cell,
        "aria-label": f"{label}, {mark.label}" if mark else label,
        **marked,
        **own,
    }
    return el("div", attributes, face(card) if card else None)


@lru_cache(maxsize=128)
def _end(
    line: Line, cards: tuple[Card | None, ...], hand: Hand, points: int, is_live: bool
) -> Element:
    """A line's points; in brackets while they do not count; or with none yet, a dot a cell."""
    held = [card for card in cards if card]
    is_full, name = len(held) == SIDE, _short_name(hand)
    if is_full or hand is not Hand.NOTHING:
        figure = el("b", {}, points if is_full else f"({points})")
    else:
        dots = (el("i", {"class": "held"} if n < len(held) else {}) for n in range(SIDE))
        figure = el("span", {"class": "dots"}, *dots)
        is_suited = len(held) >= _WORTH_CALLING_SUITED and len({c.suit for c in held}) == 1
        name = _("{count} suited", count=len(held)) if is_suited else ""
    state = ("scored" if points else "nothing") if is_full else "open"
    attributes = {
        "class": f"line {state}",
        "data-line": line.id,
        "data-way": line.way,
        "data-lights": "".join(line.cells),
    }
    live = {
        "type": "button",
        "tabindex": 0 if line.id == "row-1" else -1,
        "data-do": does("read_line", id=line.id),
    }
    return el(
        "button" if is_live else "div",
        {**attributes, **live} if is_live else attributes,
        el("span", {"class": "worth", "aria-hidden": "true"}, figure, el("span", {}, name)),
        unseen(speech.line_words(line, hand, points if is_full else None)),
    )


def _short_name(hand: Hand) -> str:
    """Short enough to stand under a column on a phone."""
    short = {
        Hand.ROYAL_FLUSH: _("Royal"),
        Hand.STRAIGHT_FLUSH: _("Str. flush"),
        Hand.FOUR_OF_A_KIND: _("4 of a kind"),
        Hand.THREE_OF_A_KIND: _("3 of a kind"),
    }
    return short.get(hand) or capitalised(hand_name(hand))
