"""The files of weights. The coach picks one by what it says it was trained for, never by its name.

A file is one line of JSON, its `label`, and then one zlib stream: the low byte of every weight,
then the high byte of every weight. A weight is a count of 1/SCALE, stored with an offset that
leaves nearly all high bytes equal.
"""

import json
import zlib
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from struct import Struct

from poker_squares import installation
from poker_squares.coach.network.features import LANES
from poker_squares.core.rules import Rules, spare_cards
from poker_squares.errors import PokerSquaresError
from poker_squares.steps import Steps
from poker_squares.text.messages import N_

SCALE = 64
OFFSET = 0x8080
MIX_DIVISOR = 8
"""The mixing layer's weights are smaller than the rest, and are stored this many times larger."""

ROW = Struct(f"<{LANES}H")
Rows = Callable[[int], bytes]
"""Gives each `ROW` by its number."""

ANY_POINTS = b'{"points": "any"}\n'
"""The label of the file that `any_points.Adapter` reads."""
ANY_MARK = b'{"points": "any", "mark": "any"}\n'
"""The label of the head that gives the chance of any mark."""

FOLDER = Path(__file__).parent

_CHUNK = 32_768


@lru_cache(maxsize=64)
def label(rules: Rules, mark: int | None = None) -> bytes:
    """All that a network's values depend on: with the lowest mark it serves, or none for points."""
    fields: dict[str, object] = {
        "lines": ["".join(line.cells) for line in rules.lines],
        "points": {hand.id: points for hand, points in rules.points.items()},
        "cards_move": rules.cards_move,
        "mark": mark,
    }
    if spare_cards(rules):
        fields["spares"] = True
    return json.dumps(fields).encode() + b"\n"


def weights_file(rules: Rules) -> Path | None:
    return files_by_label(FOLDER).get(label(rules))


def any_weights_file() -> Path:
    return files_by_label(FOLDER)[ANY_POINTS]


def head_weights_file() -> Path:
    return files_by_label(FOLDER)[ANY_MARK]


def full_win_file(rules: Rules) -> Path | None:
    """The file of a full network for these points and a mark like theirs, if there is one."""
    for line, path in files_by_label(FOLDER).items():
        lowest = json.loads(line).get("mark")
        if isinstance(lowest, int) and lowest <= (rules.mark or 0) and line == label(rules, lowest):
            return path
    return None


def rows_of(weights: bytes) -> Rows:
    return lambda row: weights[row * ROW.size : (row + 1) * ROW.size]


def unpacked(path: Path | None, rows: int) -> Steps[bytes]:
    """Every weight plus OFFSET, in two bytes each, the low one first."""
    assert path, "only a file that is there is asked for"
    packed = path.read_bytes().partition(b"\n")[2]
    inflater, planes = zlib.decompressobj(), bytearray()
    try:
        for start in range(0, len(packed), _CHUNK):
            planes += inflater.decompress(packed[start : start + _CHUNK])
            yield
    except zlib.error:
        planes.clear()
    count = rows * LANES
    if len(planes) != 2 * count or not inflater.eof:
        words = N_("the coach's file {name} is damaged; install it again", name=path.name)
        raise PokerSquaresError(words, id="damaged-weights")
    weights = bytearray(2 * count)
    weights[0::2], weights[1::2] = planes[:count], planes[count:]
    return bytes(weights)


@cache
def files_by_label(folder: Path) -> dict[bytes, Path]:
    """The files of weights in a folder, by their first lines."""
    installation.require()
    found = {}
    for path in sorted(folder.iterdir()):
        if path.suffix == ".weights":
            with path.open("rb") as file:
                found[file.readline()] = path
    return found
