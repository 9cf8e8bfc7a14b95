"""The kinds of hand that 25 cards can make."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from poker_squares.core.cards import SUITS, Card
from poker_squares.core.cells import SIDE
from poker_squares.core.hands import STRAIGHTS, Hand, classify


class HandKind(NamedTuple):
    """A hand, and only as much about its cards as it depends on: "kings and fours, two pair"."""

    hand: Hand
    ranks: tuple[int, ...]
    suit: int | None = None


def kinds_in(cards: Sequence[Card]) -> Iterator[HandKind]:
    counts = Counter(card.rank for card in cards)
    pairs, threes, fours = (
        [(rank,) * size for rank, count in counts.items() if count >= size] for size in (2, 3, 4)
    )
    suitless = {
        Hand.PAIR: pairs,
        Hand.TWO_PAIR: [pair + other for pair, other in combinations(pairs, 2)],
        Hand.THREE_OF_A_KIND: threes,
        Hand.FULL_HOUSE: [
            three + two for three, two in product(threes, pairs) if two[0] not in three
        ],
        Hand.FOUR_OF_A_KIND: fours,
        Hand.STRAIGHT: [tuple(sorted(ranks)) for ranks in STRAIGHTS if ranks <= counts.keys()],
    }
    for hand, choices in suitless.items():
        for ranks in choices:
            yield HandKind(hand, ranks)
    for suit in range(len(SUITS)):
        for flush in combinations([card for card in cards if card.suit == suit], SIDE):
            yield HandKind(classify(flush), tuple(card.rank for card in flush), suit)
