"""Choosing a rule set, and the little picture that stands for one."""

from poker_squares.core.cells import SIDE
from poker_squares.core.hands import Hand
from poker_squares.core.rules import RULES, Rules, Turning, scores_rows_only
from poker_squares.page.exchange import Exchange
from poker_squares.text.messages import _
from poker_squares.ui.elements import Element, el, select


def rule_choice(
    exchange: Exchange, id: str, do: str, chosen: Rules, *, may_move: bool = False
) -> Element:
    """Those where cards move are offered only if they `may_move`."""
    offered = (*RULES.values(), *exchange.rule_names, exchange.game.rules, chosen)
    titles = {
        str(rules): exchange.title(rules) for rules in offered if may_move or not rules.cards_move
    }
    return select(id, None if may_move else _("Rule set"), do, str(chosen), titles)


def picture(rules: Rules) -> Element:
    """A little grid with the lines that score, and a sign of what the game is about."""
    squares = (
        el("rect", {"x": 1 + 10 * (n % SIDE), "y": 1 + 10 * (n // SIDE), "width": 8, "height": 8})
        for n in range(SIDE * SIDE)
    )
    strokes = "M5 5 45 45M45 5 5 45" if rules.diagonals else "M5 15H45M15 5V45"
    if scores_rows_only(rules):
        strokes = "M5 5H45M5 25H45M5 45H45"
    elif rules.touching:
        strokes = "M15 35 25 25V15H15M25 25H35L45 15"
    symbol = _symbol(rules)
    badge = el(
        "g",
        {"data-symbol": symbol},
        el("circle", {"cx": 38, "cy": 38, "r": 13}),
        el("use", {"href": symbol, "x": 29, "y": 29, "width": 18, "height": 18}),
    )
    look = "diagram dealt" if rules.turning is Turning.ALL_AT_START else "diagram"
    attributes = {"class": look, "viewBox": "0 0 52 52", "aria-hidden": "true"}
    return el("svg", attributes, *squares, el("path", {"d": strokes}), badge if symbol else None)


def _symbol(rules: Rules) -> str | None:
    if rules.cards_move:
        return "#icon-swap"
    if rules.reserves:
        return "#icon-pile" if rules.reserves == 1 else "#icon-piles"
    if rules.discards:
        return "#icon-close"
    return "#suit-H" if rules.points[Hand.FLUSH] > rules.points[Hand.STRAIGHT] else None
