"""What the lines of many grids hold, looked up in NumPy tables that `classify` has filled.

A card is 1 + `Card.number`, and 0 is no card. A line is a row of up to five, in any order.
"""

from functools import cache
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from poker_squares.core.cards import DECK, RANKS, SUITS
from poker_squares.core.cells import SIDE
from poker_squares.core.hands import STRAIGHTS, Hand, classify
from poker_squares.core.rules import Rules

Integers = NDArray[np.int64]

FACTS = SIDE + 1 + len(Hand) + 2
"""How many numbers describe a line."""

# No rank comes five times, so a line's sum of these tells how many it has of each.
_RANK_KEYS = np.array([0, *(SIDE**card.rank for card in DECK)])
_SUIT_BITS = np.array([0, *(1 << card.suit for card in DECK)])


@cache
def line_cells(rules: Rules) -> Integers:
    """The numbers of the cells of each line that scores."""
    return np.array([[cell.number for cell in line.cells] for line in rules.lines])


def hands(lines: Integers) -> Integers:
    """Each line's hand, as its place in `Hand`."""
    return _tables()[1][_entries(lines)]


def facts(lines: Integers) -> NDArray[np.float32]:
    """One-hot, each line's count of cards and its hand; its open straights; and if it is suited."""
    return _tables()[2][_entries(lines)]


def _entries(lines: Integers) -> Integers:
    suits = np.bitwise_or.reduce(_SUIT_BITS[lines], axis=-1)
    is_suited = suits & (suits - 1) == 0
    return np.asarray(2 * _tables()[0].searchsorted(_RANK_KEYS[lines].sum(-1)) + is_suited)


@cache
def _tables() -> tuple[Integers, Integers, NDArray[np.float32]]:
    """The key of every set of ranks. Then the hand and the facts of each, unsuited and suited."""
    held = {
        sum(SIDE**rank for rank in ranks): ranks
        for count in range(SIDE + 1)
        for ranks in combinations_with_replacement(range(len(RANKS)), count)
        if count < SIDE or ranks[0] != ranks[-1]
    }
    keys, order = sorted(held), [*Hand]
    found, described = [], []
    for ranks in map(held.__getitem__, keys):
        is_distinct = len({*ranks}) == len(ranks)
        straights = is_distinct and sum(straight.issuperset(ranks) for straight in STRAIGHTS)
        for is_suited in (False, True):
            suits = [0 if is_suited and is_distinct else n % len(SUITS) for n in range(len(ranks))]
            hand = classify([DECK[len(SUITS) * r + s] for r, s in zip(ranks, suits, strict=True)])
            found.append(order.index(hand))
            described.append((len(ranks), min(1, straights / SIDE), is_suited))
    counts, *shares = np.array(described).T
    parts = np.eye(SIDE + 1)[counts.astype(int)], np.eye(len(Hand))[found], *shares
    return np.array(keys), np.array(found), np.column_stack(parts).astype(np.float32)
