"""From a deal number to its cards. The mapping is fixed for ever; docs/python.md states it."""

from hashlib import sha256
from operator import index
from os import urandom
from typing import Any

from poker_squares.core.cards import DECK, Card
from poker_squares.errors import NotationError, quoted
from poker_squares.text.messages import N_

MAX_DEAL = 2**53 - 1
"""The largest integer that JavaScript holds exactly."""

MAX_RANDOM_DEAL = 999_999_999
"""Deals picked at random stay short enough to read out to a friend."""

CARDS_DEALT = 25

_LOW_SIX_BITS = bytes(byte % 64 for byte in range(256))
_NOT_A_CARD = bytes(byte for byte in range(256) if byte % 64 >= len(DECK))


def as_deal(deal: object) -> int:
    """A deal number, given it or its digits."""
    number = deal
    if isinstance(deal, str) and len(deal) < 40 and deal.strip().isdecimal():
        number = int(deal)
    if (whole := whole_number(number)) is None or not 1 <= whole <= MAX_DEAL:
        words = N_(
            "{text} is not a deal number; they run from 1 to {last}",
            text=quoted(deal),
            last=MAX_DEAL,
        )
        raise NotationError(words, id="not-a-deal")
    return whole


def whole_number(value: Any) -> int | None:
    """The plain `int` for any kind of integer, such as NumPy's. True and False are not numbers."""
    try:
        return None if isinstance(value, bool) else index(value)
    except TypeError:
        return None


def random_deal(seed: int | None = None) -> int:
    """A deal picked by a large random number, which is drawn here if none is given."""
    return 1 + (int.from_bytes(urandom(8)) if seed is None else seed) % MAX_RANDOM_DEAL


def dealt_cards(deal: int, count: int = CARDS_DEALT) -> list[Card]:
    """The deal's first cards, in the order in which they are turned."""
    return [*map(DECK.__getitem__, dealt_numbers(deal, count))]


def dealt_numbers(deal: int, count: int) -> bytes:
    """The `Card.number` of each of the deal's first cards.

    Each byte of the stream names a card or is passed over, and so is a card already dealt.
    Every card left is therefore equally likely at every draw.
    """
    numbers: dict[int, None] = {}
    block = 0
    while len(numbers) < count:
        digest = sha256(b"poker-squares:%d:%d" % (deal, block)).digest()
        numbers |= dict.fromkeys(digest.translate(_LOW_SIX_BITS, _NOT_A_CARD))
        block += 1
    return bytes(numbers)[:count]
