"""Why one cell is better than another, in words. `contrast.py` finds the facts."""

from collections.abc import Sequence

from poker_squares.coach.advice import Advice
from poker_squares.core.cards import Card
from poker_squares.core.cells import Cell
from poker_squares.core.grid import Grid
from poker_squares.core.hands import Hand
from poker_squares.core.names import any_rank, hand_name, line_name
from poker_squares.core.rules import Rules
from poker_squares.teaching.draw_words import cards_name
from poker_squares.teaching.reasons.contrast import Contrast, Verdict, contrast
from poker_squares.teaching.reasons.facts import Fact, Kind
from poker_squares.text.messages import N_, _, translated

LONGEST = 150
"""What fits under the board on a phone."""

_MAKES = {
    Hand.ROYAL_FLUSH: N_("In {cell}, {line} gets a royal flush."),
    Hand.STRAIGHT_FLUSH: N_("In {cell}, {line} gets a straight flush."),
    Hand.FOUR_OF_A_KIND: N_("In {cell}, {line} gets four of a kind."),
    Hand.FULL_HOUSE: N_("In {cell}, {line} gets a full house."),
    Hand.FLUSH: N_("In {cell}, {line} gets a flush."),
    Hand.STRAIGHT: N_("In {cell}, {line} gets a straight."),
    Hand.THREE_OF_A_KIND: N_("In {cell}, {line} gets three of a kind."),
    Hand.TWO_PAIR: N_("In {cell}, {line} gets two pair."),
    Hand.PAIR: N_("In {cell}, {line} gets a pair."),
}
_WAITS = {
    Hand.ROYAL_FLUSH: N_(
        "In {cell}, {line} can still become a royal flush with {cards} ({count} left)."
    ),
    Hand.STRAIGHT_FLUSH: N_(
        "In {cell}, {line} can still become a straight flush with {cards} ({count} left)."
    ),
    Hand.FOUR_OF_A_KIND: N_(
        "In {cell}, {line} can still make four of a kind with {cards} ({count} left)."
    ),
    Hand.FULL_HOUSE: N_(
        "In {cell}, {line} can still become a full house with {cards} ({count} left)."
    ),
    Hand.FLUSH: N_("In {cell}, {line} can still become a flush with {cards} ({count} left)."),
    Hand.STRAIGHT: N_("In {cell}, {line} can still become a straight with {cards} ({count} left)."),
    Hand.THREE_OF_A_KIND: N_(
        "In {cell}, {line} can still make three of a kind with {cards} ({count} left)."
    ),
    Hand.TWO_PAIR: N_("In {cell}, {line} can still make two pair with {cards} ({count} left)."),
    Hand.PAIR: N_("In {cell}, {line} can still make a pair with {cards} ({count} left)."),
}
_BUILDS = {
    Hand.ROYAL_FLUSH: N_("In {cell}, {line} has {count} of the 5 cards for a royal flush."),
    Hand.STRAIGHT_FLUSH: N_("In {cell}, {line} has {count} of the 5 cards for a straight flush."),
    Hand.FULL_HOUSE: N_("In {cell}, {line} has {count} of the 5 cards for a full house."),
    Hand.FLUSH: N_("In {cell}, {line} has {count} of the 5 cards for a flush."),
    Hand.STRAIGHT: N_("In {cell}, {line} has {count} of the 5 cards for a straight."),
}
_ENDS = {
    Hand.ROYAL_FLUSH: N_("In {cell}, {line} can no longer become a royal flush."),
    Hand.STRAIGHT_FLUSH: N_("In {cell}, {line} can no longer become a straight flush."),
    Hand.FOUR_OF_A_KIND: N_("In {cell}, {line} can no longer make four of a kind."),
    Hand.FULL_HOUSE: N_("In {cell}, {line} can no longer become a full house."),
    Hand.FLUSH: N_("In {cell}, {line} can no longer become a flush."),
    Hand.STRAIGHT: N_("In {cell}, {line} can no longer become a straight."),
    Hand.THREE_OF_A_KIND: N_("In {cell}, {line} can no longer make three of a kind."),
    Hand.TWO_PAIR: N_("In {cell}, {line} can no longer make two pair."),
    Hand.PAIR: N_("In {cell}, {line} can no longer make a pair."),
}


def comparison(
    grid: Grid,
    card: Card,
    rules: Rules,
    cell: Cell,
    advice: Sequence[Advice],
    goal: str = "points",
    gone: Sequence[Card] = (),
) -> str:
    """What an empty cell gives up against the best. For the best itself, the hint's reason."""
    return worded(contrast(grid, card, rules, cell, advice, goal, gone))


def worded(found: Contrast) -> str:
    """As many of the facts as fit, the weightiest being the last to go."""
    facts, fewest = list(found.facts), int(found.verdict is Verdict.BETTER)
    while len(text := _text(found, facts)) > LONGEST and len(facts) > fewest:
        facts.remove(min(facts, key=lambda fact: (fact.weight != 0, fact.weight)))
    return text


def _text(found: Contrast, facts: list[Fact]) -> str:
    best, other = found.best, found.other
    said = [fact_words(fact, best, is_alone=len(facts) == 1) for fact in facts]
    match found.verdict:
        case Verdict.ONLY:
            said.append(_("Cell {best} is the only one left.", best=best))
        case Verdict.ALL_EQUAL:
            said.append(_("All the empty cells score about the same."))
        case Verdict.EQUAL:
            words = _("Cells {best} and {other} score about the same.", best=best, other=other)
            said.append(words)
        case Verdict.FOR_THE_WIN if found.is_close:
            words = _(
                "Cell {best} gives a better chance of winning than {other}, "
                "for about the same score.",
                best=best,
                other=other,
            )
            said.append(words)
        case Verdict.FOR_THE_WIN:
            words = _(
                "Cell {best} gives a better chance of winning, "
                "though {other} scores more on average.",
                best=best,
                other=other,
            )
            said.append(words)
        case Verdict.BETTER if facts[-1].is_gain and facts[-1].cell == other:
            said.append(_("That is worth less."))
        case Verdict.BETTER if found.is_close and _names_both(facts):
            said.append(_("The difference is small."))
        case Verdict.BETTER | Verdict.UNEXPLAINED if found.is_close:
            words = _("Cell {best} is only slightly better than {other}.", best=best, other=other)
            said.append(words)
        case Verdict.UNEXPLAINED:
            words = _(
                "No single line decides it, "
                "but the coach expects more from {best} than from {other}.",
                best=best,
                other=other,
            )
            said.append(words)
        case Verdict.BETTER if not _names_both(facts):
            if facts[0].cell == best:
                said.append(_("In {other}, the card gains less.", other=other))
            else:
                said.append(_("In {best}, the card does less harm.", best=best))
    return " ".join(said)


def _names_both(facts: list[Fact]) -> bool:
    if len(facts) == 1:
        return facts[0].kind in (Kind.KEEPS, Kind.BLOCKS)
    return facts[0].cell != facts[1].cell or facts[1].kind is Kind.CAN_WAIT


def fact_words(fact: Fact, best: Cell, *, is_alone: bool) -> str:
    cell, line = fact.cell, line_name(fact.line)
    match fact.kind:
        case Kind.MAKES:
            return translated(_MAKES[fact.hand], cell=cell, line=line)
        case Kind.KEEPS if not is_alone:
            return translated(_ENDS[fact.hand], cell=cell, line=line)
        case Kind.WAITS | Kind.KEEPS | Kind.CAN_WAIT:
            assert fact.draw
            cards, count = cards_name(fact.draw), len(fact.draw.cards)
            waits = translated(_WAITS[fact.hand], cell=best, line=line, cards=cards, count=count)
            if fact.kind is Kind.WAITS:
                return waits
            if fact.kind is Kind.CAN_WAIT:
                return " ".join([waits, _("So cell {cell} can wait.", cell=cell)])
            return " ".join([waits, _("In {cell} it cannot.", cell=cell)])
        case Kind.BUILDS:
            return translated(_BUILDS[fact.hand], cell=cell, line=line, count=fact.size)
        case Kind.STAYS_PLAIN:
            return _(
                "In {cell}, {line} still holds no hand, which pays here.", cell=cell, line=line
            )
        case Kind.SPOILS:
            return _(
                "In {cell}, {line} gets a hand that pays less here: {hand}.",
                cell=cell,
                line=line,
                hand=hand_name(fact.hand),
            )
        case Kind.STARTS if cell == best and fact.line.way == "diagonal":
            return _("In {cell}, the card also starts {line}.", cell=cell, line=line)
        case Kind.STARTS if cell == best:
            return _("In {cell}, the card has {line} to itself.", cell=cell, line=line)
        case Kind.STARTS:
            return _("In {cell}, the card is alone in {line}.", cell=cell, line=line)
        case Kind.USES_UP:
            return _(
                "In {cell}, the card uses up {line}, which is still empty.", cell=cell, line=line
            )
        case Kind.ENDS:
            return translated(_ENDS[fact.hand], cell=cell, line=line)
        case Kind.FEWER:
            assert fact.draw
            return _(
                "In {cell}, fewer cards would help {line} ({count}, not {more}).",
                cell=cell,
                line=line,
                count=len(fact.draw.cards),
                more=fact.size,
            )
        case Kind.CROWDS:
            return _(
                "In {cell}, the card takes up room in {line} and pairs nothing.",
                cell=cell,
                line=line,
            )
        case Kind.BLOCKS:
            assert fact.crossing
            return _(
                "Cell {cell} is worth keeping free: "
                "{cards} there would help both {line} and {crossing}.",
                cell=cell,
                cards=any_rank(fact.cards),
                line=line,
                crossing=line_name(fact.crossing),
            )
