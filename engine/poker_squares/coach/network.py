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
from typing import NamedTuple, TypeVar

from ..cells import SIDE
from ..hands import Hand
from ..rules import Rules
from ..work import Work
from . import features
from .features import ALL_CARDS, HEARD, LANES, OWN, SAID
from .position import POINT, Position, layout_of
from .weights import MIX_DIVISOR, OFFSET, SCALE, label, read_weights

K = TypeVar("K")
V = TypeVar("V")


def _in_every_lane(number: int, width: int, every: int = 1) -> int:
    return sum(number << width * lane for lane in range(every - 1, LANES, every))


# With half its range added, a lane's top bit is set unless the lane is negative.
_NARROW = 16
_NARROW_HALF = _in_every_lane(1 << _NARROW - 1, _NARROW)
_NARROW_OFFSET = _in_every_lane(OFFSET, _NARROW)
_ROW = Struct(f"<{LANES}H")

# The top layer needs wider lanes. Their sum is the remainder after dividing by a lane of ones,
# which is quickest if that fits in one of Python's 30-bit digits.
_WIDE = 29
_WIDE_ONES = (1 << _WIDE) - 1
WIDE_HALF = _in_every_lane(1 << _WIDE - 1, _WIDE)
_ODD_LANES = _in_every_lane(_WIDE_ONES, _WIDE, every=2)
WIDE_SCALE = SCALE * SCALE * MIX_DIVISOR

_MEMO_SIZE = 8_000


class Memo(dict[K, V]):
    """A function's recent results. Indexing it is much quicker than calling a cached function."""

    def __init__(self, function: Callable[[K], V]) -> None:
        self._function = function

    def __missing__(self, key: K) -> V:
        if len(self) >= _MEMO_SIZE:
            self.clear()
        value = self[key] = self._function(key)
        return value


class Line:
    """An unfinished line, with its rows summed."""

    __slots__ = ("heard", "outlook", "own", "said", "wants")

    def __init__(self, outlook: features.Outlook, sums: list[int]) -> None:
        self.outlook = outlook
        self.own, self.heard, self.said = sums
        self.wants = [want for want in zip(outlook.wants, outlook.roles, strict=True) if want[0]]


class _Turn(NamedTuple):
    """The weights that depend on how many cards have been turned."""

    kinds: Memo[int, int]
    mix: list[int]
    base: int


class _Taking(NamedTuple):
    """What changes when a line takes the card. All of the line's empty cells share it."""

    made: int
    rivalry: int
    inboxes: dict[int, int]
    """The line's own inbox, by the cell that is filled."""
    changes: list[tuple[int, int]]
    """To the inboxes of the lines that it crosses."""


_Placing = tuple[int, int, list[int]]
"""The value of the finished lines, what reaches the top layer directly, and each line's inbox."""


def pooled(inboxes: list[int]) -> tuple[int, ...]:
    """Their sum in each lane, after clipping at zero."""
    pool = 0
    for inbox in inboxes:
        if up := inbox & _NARROW_HALF:
            pool += inbox & up - (up >> _NARROW - 1)
    return _ROW.unpack(pool.to_bytes(_ROW.size, "little"))


def signed_sum(lanes: int, base: int) -> int:
    """The base plus wide lanes clipped at zero, out of WIDE_SCALE. Odd lanes count against."""
    up = lanes & WIDE_HALF
    output = ((lanes & up - (up >> _WIDE - 1) ^ _ODD_LANES) + base) % _WIDE_ONES
    return output if output < _WIDE_ONES // 2 else output - _WIDE_ONES


class Network:
    def __init__(self, rules: Rules, weights: bytes) -> None:
        self.unit = rules.points[Hand.FULL_HOUSE] * POINT // 10
        """The value of one British point, or its like in another table of points."""
        self._weights = weights
        self._through = layout_of(rules).through
        self._lines_at = [itemgetter(*lines) for lines in self._through]
        self._cells = [{cell.number for cell in line.cells} for line in rules.lines]
        self._parallels = [
            [other for other, others in enumerate(self._cells) if cells.isdisjoint(others)]
            for cells in self._cells
        ]
        self._parallel_pairs = [
            (one, other)
            for one, others in enumerate(self._parallels)
            for other in others
            if one < other
        ]
        self._rows = Memo(self._row)
        self._wide_rows = Memo(self._wide_row)
        self._turns = Memo(self._turn)
        self._stocks = Memo(self._stock)
        self._concerns = Memo(features.concerns)
        self._lines = Memo(self._line)
        self._sums = Memo(self._sum)
        self._messages = Memo(self._message)
        self._overlaps = Memo(self._overlap)
        self._rivalries = Memo(self._rivalry)
        self._rival_sums = Memo(self._top_sum)

    def values(self, position: Position, card: int) -> list[int]:
        """The value of the card in each empty cell, of which there must be two or more."""
        _, mix, base = self._turns[53 - position.unseen.bit_count()]
        values = []
        for value, top, inboxes in self._survey(position, card)[2]:
            output = signed_sum(sum(map(mul, pooled(inboxes), mix), top), base)
            if output > 0:  # no line can score less
                value += output * self.unit // WIDE_SCALE
            values.append(value)
        return values

    def _survey(
        self, position: Position, card: int
    ) -> tuple[list[Line], dict[int, Line], list[_Placing]]:
        """The lines, the unfinished ones once they take the card, and the card in each empty cell.

        Search spends nearly all its time here. The grid is surveyed once without the card, and
        each cell then costs only the differences that it makes.
        """
        held, unseen = position.held, position.unseen & ~card
        through, lines_at, messages = self._through, self._lines_at, self._messages
        rivalries, concerns, known = self._rivalries, self._concerns, self._lines
        kinds = self._turns[52 - unseen.bit_count()].kinds
        takers = {}

        lines = [
            known[cards, unseen & concerns[cards], number >= 2 * SIDE]
            for number, cards in enumerate(held)
        ]
        inboxes = [line.own and line.own + kinds[line.outlook.rows[0]] for line in lines]
        sent = {}
        for cell in position.empty:
            sent[cell] = told = messages[lines_at[cell](lines)]
            for slot, number in enumerate(through[cell]):
                inboxes[number] += told[slot]
        top, rivalry = self._stocks[unseen], [0] * len(lines)
        for one, other in self._parallel_pairs:
            if rivals := rivalries[lines[one], lines[other]]:
                top += rivals
                rivalry[one] += rivals
                rivalry[other] += rivals

        def take(number: int) -> _Taking:
            cards = held[number] | card
            if cards.bit_count() == SIDE:
                made = position.layout.hands[features.hand_index(cards)]
                takers[number] = _FINISHED
                return _Taking(made, -rivalry[number], {}, [])
            before = lines[number]
            line = known[cards, unseen & concerns[cards], number >= 2 * SIDE]
            takers[number] = lines[number] = line
            heard, changes = {}, []
            for cell in sent.keys() & self._cells[number]:
                told = messages[lines_at[cell](lines)]
                for slot, other in enumerate(through[cell]):
                    if other == number:
                        heard[cell] = told[slot]
                    else:
                        changes.append((other, told[slot] - sent[cell][slot]))
            lines[number] = before
            rivals = -rivalry[number]
            for other in self._parallels[number]:
                rivals += rivalries[line, lines[other]]
            inbox = sum(heard.values(), line.own + kinds[line.outlook.rows[0]])
            return _Taking(0, rivals, {cell: inbox - heard[cell] for cell in heard}, changes)

        takings = {
            number: take(number) for number, line in enumerate(lines) if line is not _FINISHED
        }
        placings = []
        for cell in position.empty:
            value, mixed, boxes = position.made, top, inboxes.copy()
            for number in through[cell]:
                made, rivals, _, changes = takings[number]
                value += made
                mixed += rivals
                for other, change in changes:
                    boxes[other] += change
            for number in through[cell]:
                boxes[number] = takings[number].inboxes.get(cell, 0)
            placings.append((value, mixed, boxes))
        return lines, takers, placings

    def _line(self, key: tuple[int, int, bool]) -> Line:
        if key[0] == ALL_CARDS:
            return _FINISHED
        outlook = features.outlook(*key)
        return Line(outlook, self._sums[outlook.rows])

    def _sum(self, rows: tuple[int, ...]) -> list[int]:
        own, heard, said = (
            sum([self._rows[row + use] for row in rows]) for use in (OWN, HEARD, SAID)
        )
        return [own + _NARROW_HALF, heard + _NARROW_HALF, said]

    def _message(self, lines: tuple[Line, ...]) -> list[int]:
        """What an empty cell tells each of the lines through it."""
        hopes = ALL_CARDS
        for line in lines:
            hopes &= line.outlook.hopes
        row, overlaps = self._rows[features.cell_row(len(lines), hopes)], self._overlaps
        messages: list[int] = []
        for line in lines:
            message = row + line.heard
            for slot in range(len(messages)):
                other = lines[slot]
                message += other.said
                reply = messages[slot] + line.said
                for cards, role in line.wants:
                    for others, other_role in other.wants:
                        if both := cards & others:
                            mine, theirs = overlaps[role, other_role, both.bit_count()]
                            message += mine
                            reply += theirs
                messages[slot] = reply
            messages.append(message)
        return [lanes & (up := lanes & _NARROW_HALF) - (up >> _NARROW - 1) for lanes in messages]

    def _overlap(self, key: tuple[int, int, int]) -> tuple[int, int]:
        role, other_role, count = key
        return (
            self._rows[features.overlap_row(role, other_role, count)],
            self._rows[features.overlap_row(other_role, role, count)],
        )

    def _rivalry(self, lines: tuple[Line, Line]) -> int:
        return self._rival_sums[features.rival_rows(lines[0].outlook, lines[1].outlook)]

    def _stock(self, unseen: int) -> int:
        rows = [features.stock_row(feature, unseen) for feature in range(features.STOCK_FEATURES)]
        return WIDE_HALF + self._top_sum([*rows, features.GRID_TURN + 52 - unseen.bit_count()])

    def _turn(self, turn: int) -> _Turn:
        def kind(row: int) -> int:
            return (
                self._rows[features.kind_turn_row(row, turn)]
                + self._rows[features.LINE_TURN + turn]
            )

        mix = [self._wide_rows[features.mix_row(turn) + lane] for lane in range(LANES)]
        return _Turn(Memo(kind), mix, self._top_sum([features.BASE + turn]))

    def _top_sum(self, rows: Iterable[int]) -> int:
        return sum([self._wide_rows[row] for row in rows]) * (WIDE_SCALE // SCALE)

    def _row(self, row: int) -> int:
        data = self._weights[row * _ROW.size : (row + 1) * _ROW.size]
        return int.from_bytes(data, "little") - _NARROW_OFFSET

    def _wide_row(self, row: int) -> int:
        weights = _ROW.unpack_from(self._weights, row * _ROW.size)
        return sum([weight - OFFSET << _WIDE * lane for lane, weight in enumerate(weights)])


_FINISHED = Line(features.outlook(0, 0, 0), [0, 0, 0])
_networks: dict[bytes, Network] = {}


def network_for(rules: Rules) -> Work[Network]:
    """The rule set's network, read from its file when first needed."""
    key = label(rules)  # rules that differ only in their mark share one
    if key not in _networks:
        weights = yield from read_weights(rules)
        _networks[key] = Network(rules, weights)
        yield
    return _networks[key]
