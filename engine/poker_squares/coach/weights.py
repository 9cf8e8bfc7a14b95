"""The files of weights, one for each rule set that has a coach.

A file is one zlib stream: the low byte of every weight, then the high byte of every weight.
A weight is a count of 1/SCALE, stored with an offset that leaves nearly all high bytes equal.
"""

import zlib
from pathlib import Path

from ..errors import PokerSquaresError
from ..rules import RULES, Rules
from ..work import Work
from .features import LANES, ROWS

SCALE = 64
OFFSET = 0x8080
MIX_DIVISOR = 8
"""The mixing layer's weights are smaller than the rest, and are stored this many times larger."""

_CHUNK = 32_768


def trained_as(rules: Rules) -> Rules | None:
    """The preset whose weights suit these rules: it has the same lines and points."""
    presets = [] if rules.cards_move else [one for one in RULES.values() if not one.cards_move]
    return next((p for p in presets if (p.lines, p.points) == (rules.lines, rules.points)), None)


def weights_file(rules: Rules) -> Path:
    return Path(__file__).with_name(f"{trained_as(rules)}.weights")


def read_weights(rules: Rules) -> Work[bytes]:
    """Every weight plus OFFSET, in two bytes each, the low one first."""
    path = weights_file(rules)
    packed, inflater, planes = path.read_bytes(), zlib.decompressobj(), bytearray()
    try:
        for start in range(0, len(packed), _CHUNK):
            planes += inflater.decompress(packed[start : start + _CHUNK])
            yield
    except zlib.error:
        planes.clear()
    count = ROWS * LANES
    if len(planes) != 2 * count or not inflater.eof:
        raise PokerSquaresError(f"the coach's file {path.name} is damaged; install it again")
    weights = bytearray(2 * count)
    weights[0::2], weights[1::2] = planes[:count], planes[count:]
    return bytes(weights)
