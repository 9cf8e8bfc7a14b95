"""What players call hands, lines and cards, in their own language."""

from .cards import SUITS, Card
from .cells import Line
from .hands import Hand
from .words import N_, _, translated

_HANDS = {
    Hand.ROYAL_FLUSH: N_("royal flush"),
    Hand.STRAIGHT_FLUSH: N_("straight flush"),
    Hand.FOUR_OF_A_KIND: N_("four of a kind"),
    Hand.FULL_HOUSE: N_("full house"),
    Hand.FLUSH: N_("flush"),
    Hand.STRAIGHT: N_("straight"),
    Hand.THREE_OF_A_KIND: N_("three of a kind"),
    Hand.TWO_PAIR: N_("two pair"),
    Hand.PAIR: N_("pair"),
    Hand.NOTHING: N_("nothing"),
}
_RANKS = (
    *(N_("two"), N_("three"), N_("four"), N_("five"), N_("six"), N_("seven"), N_("eight")),
    *(N_("nine"), N_("ten"), N_("jack"), N_("queen"), N_("king"), N_("ace")),
)


def hand_name(hand: Hand) -> str:
    return translated(_HANDS[hand])


def rank_name(rank: int) -> str:
    return translated(_RANKS[rank])


def card_name(card: Card) -> str:
    rank = _RANKS[card.rank]
    match SUITS[card.suit]:
        case "C":
            return _("{rank} of clubs", rank=rank)
        case "D":
            return _("{rank} of diamonds", rank=rank)
        case "H":
            return _("{rank} of hearts", rank=rank)
    return _("{rank} of spades", rank=rank)


def line_name(line: Line) -> str:
    if line.way == "row":
        return _("row {number}", number=line.number)
    if line.way == "column":
        return _("column {number}", number=line.number)
    return _("diagonal {first}-{last}", first=line.cells[0], last=line.cells[-1])
