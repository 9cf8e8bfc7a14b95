"""Blank grids with the points, for people with paper and a pencil. Two go on a page."""

from poker_squares.core.cells import CELLS, SIDE, Line
from poker_squares.core.names import hand_name
from poker_squares.core.notation.pictures import past_end
from poker_squares.core.rules import Rules, as_rules
from poker_squares.page.exchange import Exchange
from poker_squares.page.views.parts.points import paying
from poker_squares.page.views.sheet import Content
from poker_squares.text.messages import _
from poker_squares.ui.elements import Element, actions, button, data_table, does, el, minus, para
from poker_squares.ui.wording.rule_sets import sentence

_CELL = 20


def show(exchange: Exchange, rules: str = "box") -> Content:
    played = as_rules(rules)
    controls = actions(
        button("to-caller", does("resume_calling"), _("Back to the cards")),
        button(
            "print-grids", None, _("Print"), look="pill primary", more={"data-pictures": "print"}
        ),
    )
    form = _form(exchange.title(played), played)
    return Content(_("Blank grids"), [controls, form, form], "wide")


def _form(title: str, rules: Rules) -> Element:
    points = ((hand_name(hand), minus(rules.points[hand])) for hand in paying(rules))
    how = _("Write each card in an empty cell as it is called. Each line is a poker hand.")
    words = el(
        "div",
        {},
        el("h3", {}, _("Poker Squares"), " · ", title),
        para(_("Name"), look="blank"),
        data_table((_("Hand"), _("Points")), points),
        para(_("Total"), look="blank"),
    )
    return el(
        "section",
        {"class": "form"},
        _grid(rules),
        words,
        para(how, " ", sentence(rules), look="quiet"),
    )


def _grid(rules: Rules) -> Element:
    size = {"width": _CELL, "height": _CELL}
    cells = (
        el("rect", {"x": _CELL * cell.column, "y": _CELL * cell.row, **size}) for cell in CELLS
    )
    attributes = {"viewBox": "-1 -16 117 132", "role": "img", "aria-label": _("Board")}
    return el("svg", attributes, *cells, *map(_score_ring, rules.lines))


def _score_ring(line: Line) -> Element:
    """A ring for the line's points, one step past its end on the right or at the foot."""
    x, y = (max(-8, min(_CELL * step + _CELL / 2, _CELL * SIDE + 8)) for step in past_end(line))
    return el("circle", {"cx": x, "cy": y, "r": 6.5, "data-for": line.id})
