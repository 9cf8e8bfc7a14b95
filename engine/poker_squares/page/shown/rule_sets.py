"""What sets each rule set apart, in a sentence and in a picture."""

from ...cells import SIDE
from ...hands import Hand
from ...rules import Rules, Turning
from ...words import N_, _, translated
from ..protocol import Element
from .tree import el

_SENTENCES = {
    "box": N_("The classic. Cards stay where you put them, and straights pay best."),
    "aisleriot": N_("Both diagonals score too, and you turn each card. 75 is a rare win."),
    "shuffle": N_("A puzzle with diagonals: move the cards until you reach 120."),
    "american": N_("Points in poker’s order, so flushes pay well. 200 is a rare win."),
    "american-shuffle": N_("All 25 cards are dealt at once. Swap them to reach 200."),
}


def sentence(rules: Rules) -> str:
    known = _SENTENCES.get(str(rules))
    return translated(known) if known else _("Points or a win mark of your own.")


def picture(rules: Rules) -> Element:
    """A little grid with the lines that score, and the suit or the swap that the game is about."""
    squares = (
        el("rect", {"x": 1 + 10 * (n % SIDE), "y": 1 + 10 * (n // SIDE), "width": 8, "height": 8})
        for n in range(SIDE * SIDE)
    )
    has_diagonals = any(line.way == "diagonal" for line in rules.lines)
    strokes = "M5 5 45 45M45 5 5 45" if has_diagonals else "M5 15H45M15 5V45"
    symbol = None
    if rules.cards_move:
        symbol = "#icon-swap"
    elif rules.points[Hand.FLUSH] > rules.points[Hand.STRAIGHT]:
        symbol = "#suit-H"
    badge = el(
        "g",
        {"data-symbol": symbol},
        el("circle", {"cx": 38, "cy": 38, "r": 13}),
        el("use", {"href": symbol, "x": 29, "y": 29, "width": 18, "height": 18}),
    )
    look = "diagram dealt" if rules.turning is Turning.ALL_AT_START else "diagram"
    attributes = {"class": look, "viewBox": "0 0 52 52", "aria-hidden": "true"}
    return el("svg", attributes, *squares, el("path", {"d": strokes}), badge if symbol else None)
