"""Naming the poker hand that some cards make."""

from collections import Counter
from collections.abc import Collection
from enum import StrEnum

from .cards import Card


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


STRAIGHTS = (
    frozenset((12, 0, 1, 2, 3)),
    *(frozenset(range(low, low + 5)) for low in range(9)),
)
"""The ranks of the ten straights, from ace-to-five up to ten-to-ace."""

_BY_REPEATS: dict[tuple[int, ...], Hand] = {
    (): Hand.NOTHING,
    (2,): Hand.PAIR,
    (2, 2): Hand.TWO_PAIR,
    (3,): Hand.THREE_OF_A_KIND,
    (2, 3): Hand.FULL_HOUSE,
    (4,): Hand.FOUR_OF_A_KIND,
}


def classify(cards: Collection[Card]) -> Hand:
    """The hand that up to five different cards hold. Straights and flushes need all five."""
    ranks = Counter(card.rank for card in cards)
    if len(ranks) < 5:
        return _BY_REPEATS[tuple(sorted(count for count in ranks.values() if count > 1))]
    flush = len({card.suit for card in cards}) == 1
    if ranks.keys() not in STRAIGHTS:
        return Hand.FLUSH if flush else Hand.NOTHING
    if not flush:
        return Hand.STRAIGHT
    return Hand.ROYAL_FLUSH if ranks.keys() == STRAIGHTS[-1] else Hand.STRAIGHT_FLUSH
