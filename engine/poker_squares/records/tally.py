"""The hands of a full grid, named many times faster than `score` names them.

Each line has a lane of bits in one long integer, where its cards add up to a count of each rank
and suit. Those counts decide the hand, so each kind of hand is classified only once.
"""

from collections.abc import Sequence
from functools import cache
from operator import getitem
from struct import Struct
from typing import NamedTuple

from ..cards import DECK
from ..cells import CELLS
from ..hands import Hand, classify
from ..rules import Rules

_LANE = 64
# A digit in base 5 for each rank, above a hexadecimal digit for each suit.
_TALLIES = [5**card.rank << 16 | 16**card.suit for card in DECK]
# A suit's digit starts at 3, so only a fifth card sets its top bit. Its other bits are dropped.
_START, _DROPPED = 0x3333, 0x7777

_HANDS: dict[int, Hand] = {}


class _Lanes(NamedTuple):
    tallies: dict[str, list[int]]
    """By cell and card: what the card adds to the lines through the cell."""
    start: int
    kept: int
    layout: Struct


def hands_made(cards: Sequence[int], cells: str, rules: Rules) -> list[Hand]:
    """The hand in each line, given the numbers of 25 cards and the cell of each."""
    tallies, start, kept, layout = _lanes(rules)
    total = sum(map(getitem, map(tallies.__getitem__, cells), cards), start)
    kinds = layout.unpack((total & kept).to_bytes(layout.size, "little"))
    try:
        return [_HANDS[kind] for kind in kinds]
    except KeyError:
        for kind, line in zip(kinds, rules.lines, strict=True):
            if kind not in _HANDS:
                _HANDS[kind] = classify([DECK[cards[cells.index(cell)]] for cell in line.cells])
        return [_HANDS[kind] for kind in kinds]


@cache
def _lanes(rules: Rules) -> _Lanes:
    ones = {line: 1 << _LANE * number for number, line in enumerate(rules.lines)}
    tallies = {}
    for cell in CELLS:
        through = sum(one for line, one in ones.items() if cell in line.cells)
        tallies[str(cell)] = [through * tally for tally in _TALLIES]
    every = sum(ones.values())
    kept = every * ((1 << _LANE) - 1 - _DROPPED)
    return _Lanes(tallies, every * _START, kept, Struct(f"<{len(ones)}Q"))
