"""The network that values a position: the final total to expect from it.

Each unfinished line sums the rows of its features. Each empty cell passes a message to the lines
through it, about how well their wants agree. The lines are pooled, mixed once, and summed.

A row of weights is one long integer with a lane of bits for each weight. Adding rows and
clipping them at zero then run at the speed of C, and exactly, so every machine agrees.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from operator import itemgetter, mul
from struct import Struct
from typing import Generic, TypeVar

from ..cells import SIDE
from ..hands import Hand
from ..rules import Rules
from ..work import Work
from . import features
from .features import ALL_CARDS, HEARD, LANES, OWN, SAID
from .position import POINT, Position, layout_of
from .weights import OFFSET, SCALE, read_weights

K = TypeVar("K")
V = TypeVar("V")

MIX_DIVISOR = 8
"""The mixing layer's weights are smaller than the rest, and are stored this many times larger."""


def _in_every_lane(number: int, width: int, every: int = 1) -> int:
    return sum(number << width * lane for lane in range(every - 1, LANES, every))


# With half its range added, a lane's top bit is set unless the lane is negative.
_NARROW = 16
_NARROW_HALF = _in_every_lane(1 << _NARROW - 1, _NARROW)
_NARROW_OFFSET = _in_every_lane(OFFSET, _NARROW)
_ROW = Struct(f"<{LANES}H")

# The top layer needs wider lanes. Their sum is the remainder after dividing by a lane of ones,
# which is quickest if that fits in one of Python's 30-bit digits. Odd lanes count against.
_WIDE = 29
_WIDE_ONES = (1 << _WIDE) - 1
_WIDE_HALF = _in_every_lane(1 << _WIDE - 1, _WIDE)
_ODD_LANES = _in_every_lane(_WIDE_ONES, _WIDE, every=2)
_WIDE_SCALE = SCALE * SCALE * MIX_DIVISOR

_MEMO_SIZE = 10_000


class Memo(dict[K, V], Generic[K, V]):
    """A function's recent results. Indexing it is much quicker than calling a cached function."""

    def __init__(self, function: Callable[[K], V]) -> None:
        self._function = function

    def __missing__(self, key: K) -> V:
        if len(self) >= _MEMO_SIZE:
            self.clear()
        value = self[key] = self._function(key)
        return value


class _Line:
    """An unfinished line, with its rows summed."""

    __slots__ = ("heard", "outlook", "own", "said", "wants")

    def __init__(self, outlook: features.Outlook, sums: list[int]) -> None:
        self.outlook = outlook
        self.own, self.heard, self.said = sums
        self.wants = [want for want in zip(outlook.wants, outlook.roles, strict=True) if want[0]]


class Network:
    def __init__(self, rules: Rules, weights: bytes) -> None:
        self._weights = weights
        self._through = layout_of(rules).through
        self._lines_at = [itemgetter(*lines) for lines in self._through]
        self._cells = [[cell.number for cell in line.cells] for line in rules.lines]
        self._parallels = [
            [
                other
                for other, beside in enumerate(rules.lines)
                if not {*line.cells} & {*beside.cells}
            ]
            for line in rules.lines
        ]
        self.unit = rules.points[Hand.FULL_HOUSE] * POINT // 10
        """The value of one British point, or its like in another table of points."""
        self._rows = Memo(self._row)
        self._top_rows = Memo[int, int](lambda row: self._wide_row(row) * SCALE * MIX_DIVISOR)
        self._mix = [self._wide_row(features.MIX + lane) for lane in range(LANES)]
        self._concerns = Memo(features.concerns)
        self._lines = Memo(self._line)
        self._sums = Memo(self._sum)
        self._messages = Memo(self._message)
        self._rivalries = Memo(self._rivalry)
        self._stocks = Memo(self._stock)

    def values(self, position: Position, card: int, cells: Iterable[int]) -> list[int]:
        """The value of the card in each of these cells, while two or more are empty."""
        held, empty, unseen = position.held, position.empty, position.unseen & ~card
        through, lines_at, messages = self._through, self._lines_at, self._messages
        rivalries, concerns, known = self._rivalries, self._concerns, self._lines
        turn = self._rows[features.LINE_TURN + 52 - unseen.bit_count()] + _NARROW_HALF

        # First the grid as it stands...
        lines = [
            known[cards, unseen & concerns[cards], number >= 2 * SIDE]
            for number, cards in enumerate(held)
        ]
        inboxes = [0 if line is _FINISHED else line.own + turn for line in lines]
        sent = {}
        for cell in empty:
            sent[cell] = told = messages[lines_at[cell](lines)]
            for number, message in zip(through[cell], told):  # noqa: B905
                inboxes[number] += message
        rivalry = [
            sum([rivalries[line, lines[other]] for other in parallels])
            for line, parallels in zip(lines, self._parallels, strict=True)
        ]
        top = self._stocks[unseen] + (sum(rivalry) >> 1)

        # ...then what changes when a line takes the card, which all of its cells share.
        def take(number: int) -> tuple[int, int, dict[int, int], list[tuple[int, int]]]:
            cards = held[number] | card
            if cards.bit_count() == SIDE:
                return position.layout.hands[features.hand_index(cards)], -rivalry[number], {}, []
            before = lines[number]
            lines[number] = line = known[cards, unseen & concerns[cards], number >= 2 * SIDE]
            heard, changes = {}, []
            for cell in self._cells[number]:
                if cell in sent:
                    told = messages[lines_at[cell](lines)]
                    for other, new, old in zip(through[cell], told, sent[cell]):  # noqa: B905
                        if other == number:
                            heard[cell] = new
                        else:
                            changes.append((other, new - old))
            lines[number] = before
            inbox = sum(heard.values(), line.own + turn)
            rivals = sum([rivalries[line, lines[other]] for other in self._parallels[number]])
            return (
                0,
                rivals - rivalry[number],
                {cell: inbox - heard[cell] for cell in heard},
                changes,
            )

        taken = Memo(take)
        values = []
        for cell in cells:
            made, mixed, boxes = position.made, top, inboxes.copy()
            for number in through[cell]:
                points, rivals, _, changes = taken[number]
                made += points
                mixed += rivals
                for other, change in changes:
                    boxes[other] += change
            for number in through[cell]:
                boxes[number] = taken[number][2].get(cell, 0)
            pool = sum([box & (up := box & _NARROW_HALF) - (up >> 15) for box in boxes if box])
            pooled = _ROW.unpack(pool.to_bytes(_ROW.size, "little"))
            mixed = sum(map(mul, pooled, self._mix), mixed)
            up = mixed & _WIDE_HALF
            output = (mixed & up - (up >> _WIDE - 1) ^ _ODD_LANES) % _WIDE_ONES
            if output < _WIDE_ONES // 2:  # else it is below zero, which no line can score
                made += output * self.unit // _WIDE_SCALE
            values.append(made)
        return values

    def _row(self, row: int) -> int:
        data = self._weights[row * _ROW.size : (row + 1) * _ROW.size]
        return int.from_bytes(data, "little") - _NARROW_OFFSET

    def _wide_row(self, row: int) -> int:
        weights = _ROW.unpack_from(self._weights, row * _ROW.size)
        return sum([weight - OFFSET << _WIDE * lane for lane, weight in enumerate(weights)])

    def _line(self, key: tuple[int, int, bool]) -> _Line:
        if key[0] == ALL_CARDS:
            return _FINISHED
        outlook = features.outlook(*key)
        return _Line(outlook, self._sums[outlook.rows])

    def _sum(self, rows: tuple[int, ...]) -> list[int]:
        return [sum([self._rows[row + use] for row in rows]) for use in (OWN, HEARD, SAID)]

    def _message(self, lines: tuple[_Line, ...]) -> list[int]:
        """What an empty cell tells each of the lines through it."""
        rows, overlap_row = self._rows, features.overlap_row
        hopes = ALL_CARDS
        for line in lines:
            hopes &= line.outlook.hopes
        start = rows[features.cell_row(len(lines), hopes)] + _NARROW_HALF
        messages = []
        for slot, line in enumerate(lines):
            message = start + line.heard
            for other in lines[:slot] + lines[slot + 1 :]:
                message += other.said
                for cards, role in line.wants:
                    for others, other_role in other.wants:
                        if both := cards & others:
                            message += rows[overlap_row(role, other_role, both)]
            up = message & _NARROW_HALF
            messages.append(message & up - (up >> 15))
        return messages

    def _rivalry(self, lines: tuple[_Line, _Line]) -> int:
        first, second, third = features.rival_rows(lines[0].outlook, lines[1].outlook)
        return self._top_rows[first] + self._top_rows[second] + self._top_rows[third]

    def _stock(self, unseen: int) -> int:
        rows = [features.stock_row(feature, unseen) for feature in range(features.STOCK_FEATURES)]
        rows.append(features.GRID_TURN + 52 - unseen.bit_count())
        return sum([self._top_rows[row] for row in rows], _WIDE_HALF)


_FINISHED = _Line(features.outlook(0, 0, 0), [0, 0, 0])
_networks: dict[Rules, Network] = {}


def network_for(rules: Rules) -> Work[Network]:
    """The rule set's network, read from its file when first needed."""
    if rules not in _networks:
        weights = yield from read_weights(rules)
        _networks[rules] = Network(rules, weights)
        yield
    return _networks[rules]
