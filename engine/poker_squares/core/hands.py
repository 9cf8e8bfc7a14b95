"""Naming the poker hand that some cards make."""

from collections.abc import Collection
from enum import StrEnum

from poker_squares.core.cards import Card


class Hand(StrEnum):
    """The kinds of hand, in poker's order from the best down."""

    ROYAL_FLUSH = "royal flush"
    STRAIGHT_FLUSH = "straight flush"
    FOUR_OF_A_KIND = "four of a kind"
    FULL_HOUSE = "full house"
    FLUSH = "flush"
    STRAIGHT = "straight"
    THREE_OF_A_KIND = "three of a kind"
    TWO_PAIR = "two pair"
    PAIR = "pair"
    NOTHING = "nothing"

    @property
    def id(self) -> str:
        return self.name.lower().replace("_", "-")


STRAIGHTS = (
    frozenset((12, 0, 1, 2, 3)),
    *(frozenset(range(low, low + 5)) for low in range(9)),
)
"""The ranks of the ten straights, from ace-to-five up to ten-to-ace."""

# By how many cards repeat a rank already held, and by the most held of one rank.
_BY_REPEATS = {
    (2, 2): Hand.TWO_PAIR,
    (2, 3): Hand.THREE_OF_A_KIND,
    (3, 3): Hand.FULL_HOUSE,
    (3, 4): Hand.FOUR_OF_A_KIND,
}


def classify(cards: Collection[Card]) -> Hand:
    """The hand that up to five different cards hold. Straights and flushes need all five."""
    held = [card.rank for card in cards]
    ranks = frozenset(held)
    repeats = len(held) - len(ranks)
    if repeats == 1:
        return Hand.PAIR
    if repeats:
        return _BY_REPEATS[repeats, max(map(held.count, ranks))]
    if len(held) < 5:
        return Hand.NOTHING
    flush = len({card.suit for card in cards}) == 1
    if ranks not in STRAIGHTS:
        return Hand.FLUSH if flush else Hand.NOTHING
    if not flush:
        return Hand.STRAIGHT
    return Hand.ROYAL_FLUSH if ranks == STRAIGHTS[-1] else Hand.STRAIGHT_FLUSH
