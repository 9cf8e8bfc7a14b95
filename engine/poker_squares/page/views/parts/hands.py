"""Explanations of the poker hands, for someone who does not know them."""

from poker_squares.core.cards import Card
from poker_squares.core.hands import Hand
from poker_squares.core.names import hand_name
from poker_squares.text.messages import N_, capitalised, translated
from poker_squares.ui.cards import example
from poker_squares.ui.elements import Element, el

_HANDS = {
    Hand.ROYAL_FLUSH: (N_("Ten to ace in one suit"), "TS JS QS KS AS"),
    Hand.STRAIGHT_FLUSH: (N_("Five ranks in sequence, in one suit"), "5H 6H 7H 8H 9H"),
    Hand.FOUR_OF_A_KIND: (N_("Four of one rank"), "8C 8D 8H 8S KD"),
    Hand.FULL_HOUSE: (N_("Three of one rank, two of another"), "QC QD QS 4H 4S"),
    Hand.FLUSH: (N_("Five of one suit"), "2D 6D 9D JD KD"),
    Hand.STRAIGHT: (N_("Five ranks in sequence"), "AC 2H 3S 4D 5C"),
    Hand.THREE_OF_A_KIND: (N_("Three of one rank"), "7C 7H 7S 2D JC"),
    Hand.TWO_PAIR: (N_("Two of one rank, two of another"), "JH JS 3C 3D 9S"),
    Hand.PAIR: (N_("Two of one rank"), "AD AS 4C 8H TC"),
    Hand.NOTHING: (N_("None of the other hands"), "2C 5D 9H JS KD"),
}


def pictured(hand: Hand) -> Element:
    words, cards = _HANDS[hand]
    name = el("span", {}, capitalised(hand_name(hand)), el("small", {}, translated(words)))
    picture = example(map(Card, cards.split()))
    return el("div", {"class": "pictured", "data-hand": hand.id}, name, picture)
