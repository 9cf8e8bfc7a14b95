"""Deals that can be won by moving cards, as found by `python3 build.py winnable`.

Each rule set's list is a row of bits in hexadecimal, one for each deal number from 0 up.
"""

import json
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from poker_squares.core.rules import Rules

FILE = Path(__file__).with_suffix(".json")

DAILY_POOL_SIZE = 2_000
"""Fixed for ever, like the first deals of each list: any change would move the daily deals."""


@cache
def winnable_deals(rules: Rules) -> Sequence[int]:
    """Deals on which the solver reaches the win mark, in order. The list only grows at its end."""
    return read(rules)


def daily_pool(rules: Rules) -> Sequence[int]:
    """The winnable deals from which daily deals are picked."""
    return winnable_deals(rules)[:DAILY_POOL_SIZE]


def read(rules: Rules) -> tuple[int, ...]:
    return unpack(json.loads(FILE.read_bytes()).get(str(rules), ""))


def pack(deals: Iterable[int]) -> str:
    return f"{sum(1 << deal for deal in deals):x}"[::-1]


def unpack(digits: str) -> tuple[int, ...]:
    bits = f"{int(digits[::-1] or '0', 16):b}"[::-1]
    return tuple(deal for deal, bit in enumerate(bits) if bit == "1")
