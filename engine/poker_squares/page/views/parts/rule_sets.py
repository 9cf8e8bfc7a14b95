"""What sets each rule set apart, in a sentence and in a picture."""

from poker_squares.core.cells import SIDE
from poker_squares.core.hands import Hand
from poker_squares.core.rules import RESERVE_DEPTH, Rules, Turning, scores_rows_only
from poker_squares.page.protocol import Element
from poker_squares.page.views.tree import el
from poker_squares.text.messages import N_, _, ngettext, translated

_SENTENCES = {
    "box": N_("The classic. Cards stay where you put them, and straights pay best."),
    "aisleriot": N_("Both diagonals score too, and you turn each card. 75 is a rare win."),
    "shuffle": N_("A puzzle with diagonals: move the cards until you reach 120."),
    "american": N_("Points in poker’s order, so flushes pay well. 200 is a rare win."),
    "american-shuffle": N_("All 25 cards are dealt at once. Swap them to reach 200."),
    "discards": N_("American points, and up to five cards can be thrown away."),
    "one-reserve": N_("American points, and a pile on which five cards can wait."),
    "two-reserves": N_("American points, and two piles on which cards can wait."),
    "touching": N_("Box Poker, but each card must touch one that is already placed."),
    "maverick": N_("Swap 25 cards until all five rows are a straight or better."),
}


def sentence(rules: Rules) -> str:
    known = _SENTENCES.get(str(rules))
    return translated(known) if known else " ".join([_("Rules of your own."), *features(rules)])


def features(rules: Rules) -> list[str]:
    """A sentence for each way in which play differs from the plainest."""
    facts = [
        scores_rows_only(rules) and _("Only the rows score."),
        rules.diagonals and _("Both diagonals score."),
        rules.cards_move and _("Cards can move until you press Finish."),
        rules.touching and _("Each card after the first must touch another, corners included."),
        rules.discards
        and ngettext(
            "{count} card can be thrown away for good.",
            "Up to {count} cards can be thrown away for good.",
            rules.discards,
        ),
        rules.reserves
        and ngettext(
            "Up to {depth} cards can wait on a reserve, whose top card can be placed at any time.",
            "Up to {depth} cards can wait on each of {count} reserves, whose top cards can be"
            " placed at any time.",
            rules.reserves,
            depth=RESERVE_DEPTH,
        ),
        rules.win_mark is not None and _("{mark} wins.", mark=rules.win_mark),
    ]
    return [fact for fact in facts if isinstance(fact, str)]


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
