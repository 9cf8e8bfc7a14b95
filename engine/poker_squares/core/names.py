"""What players call hands, lines and cards, in their own language."""

from collections.abc import Collection, Sequence

from poker_squares.core.cards import SUIT_SIGNS, SUITS, Card
from poker_squares.core.cells import Line
from poker_squares.core.hands import Hand
from poker_squares.text.messages import N_, _, cached_words, pgettext, translated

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
_ANY_OF_SUIT = (N_("any club"), N_("any diamond"), N_("any heart"), N_("any spade"))
_JACK = 9


def hand_name(hand: Hand) -> str:
    return translated(_HANDS[hand])


@cached_words(1)
def hand_objects() -> dict[Hand | None, str]:
    """Name the hands as the object of a verb, as in "makes a flush"."""
    return {
        Hand.ROYAL_FLUSH: pgettext("object", "a royal flush"),
        Hand.STRAIGHT_FLUSH: pgettext("object", "a straight flush"),
        Hand.FOUR_OF_A_KIND: pgettext("object", "four of a kind"),
        Hand.FULL_HOUSE: pgettext("object", "a full house"),
        Hand.FLUSH: pgettext("object", "a flush"),
        Hand.STRAIGHT: pgettext("object", "a straight"),
        Hand.THREE_OF_A_KIND: pgettext("object", "three of a kind"),
        Hand.TWO_PAIR: pgettext("object", "two pair"),
        Hand.PAIR: pgettext("object", "a pair"),
    }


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


def any_rank(cards: Collection[Card]) -> str:
    """The ranks of some cards, as a choice: "any 6 or jack"."""
    # Translators: these stand in "any {ranks}", each with its article if it needs one.
    number = pgettext("any rank", "{number}")
    courts = (
        *(pgettext("any rank", "jack"), pgettext("any rank", "queen")),
        *(pgettext("any rank", "king"), pgettext("any rank", "ace")),
    )
    ranks = sorted({card.rank for card in cards})
    names = [number.format(number=r + 2) if r < _JACK else courts[r - _JACK] for r in ranks]
    return _("any {ranks}", ranks=_either(names))


def any_suit(suit: int) -> str:
    return translated(_ANY_OF_SUIT[suit])


def any_card(cards: Sequence[Card]) -> str:
    """A choice of particular cards, as their faces show them: "6♥ or J♥"."""
    return _either([card[0].replace("T", "10") + SUIT_SIGNS[card.suit] for card in cards])


def _either(names: Sequence[str]) -> str:
    *first, last = names
    return _("{first} or {last}", first=", ".join(first), last=last) if first else last
