"""The network that values a position: the final total to expect from it.

Each unfinished line sums the rows of weights that its features pick. Each empty cell passes a
message to the lines through it, about how well their wants agree. The lines are then summed into
a pool, which goes through one fully connected layer, the mix, to the output.

Plain Python is slow at arithmetic on lists, and the page has no NumPy. So a row of 32 weights is
packed into one long integer, with a field of 16 bits, a lane, for each weight. Adding two such
integers adds all 32 lanes in one step, and multiplying one by a number scales them all. That runs
at the speed of C, and it is exact, so every machine gives the same answer.

A negative lane would borrow from its neighbour, so half of a lane's range is added to every sum
before its lanes are read. A lane's top bit is then set exactly when its true value is not negative.
Subtracting the top bits, shifted down, from themselves makes a mask of those lanes, and one `&`
with it clips all the others to zero. That is the ReLU. The mix makes larger numbers, so it has wide
lanes of 29 bits, and their sum is a remainder, just as decimal digits sum to one after dividing
by 9.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from operator import itemgetter, mul
from typing import NamedTuple, TypeVar, cast

from poker_squares.coach.network import features
from poker_squares.coach.network.bitboard import AROUND, Bitboard, layout_of
from poker_squares.coach.network.features import ALL_CARDS, HEARD, LANES, OWN, SAID
from poker_squares.coach.network.line_range import Prospects, line_range, prospects
from poker_squares.coach.network.spare_features import (
    Spares,
    reserve_line_rows,
    spare_base_rows,
    spare_grid_rows,
    spare_line_rows,
)
from poker_squares.coach.network.weights import MIX_DIVISOR, OFFSET, ROW, SCALE, Rows
from poker_squares.core.cells import CELLS, SIDE
from poker_squares.core.rules import Rules

K = TypeVar("K")
V = TypeVar("V")


def _in_every_lane(number: int, width: int, every: int = 1) -> int:
    return sum(number << width * lane for lane in range(every - 1, LANES, every))


# With half its range added, a lane's top bit is set unless the lane is negative.
_NARROW = 16
_NARROW_HALF = _in_every_lane(1 << _NARROW - 1, _NARROW)
_NARROW_OFFSET = _in_every_lane(OFFSET, _NARROW)

# The top layer needs wider lanes. Their sum is the remainder after dividing by a lane of ones,
# which is quickest if that fits in one of Python's 30-bit digits.
_WIDE = 29
_WIDE_ONES = (1 << _WIDE) - 1
WIDE_HALF = _in_every_lane(1 << _WIDE - 1, _WIDE)
_ODD_LANES = _in_every_lane(_WIDE_ONES, _WIDE, every=2)
WIDE_SCALE = SCALE * SCALE * MIX_DIVISOR

_CELLS = len(CELLS)
_MEMO_SIZE = 8_000

REACH_COST = 10
"""Where cards must touch: hundredths of a unit lost for each cell that is still out of reach."""


class Memo(dict[K, V]):
    """A function's recent results. Indexing it is much quicker than calling a cached function."""

    def __init__(self, function: Callable[[K], V]) -> None:
        self._function = function

    def __missing__(self, key: K) -> V:
        if len(self) >= _MEMO_SIZE:
            self.clear()
        value = self[key] = self._function(key)
        return value


class OpenLine:
    """An unfinished line, with its rows summed."""

    __slots__ = ("heard", "outlook", "own", "said", "wants")

    def __init__(self, outlook: features.Outlook, sums: list[int]) -> None:
        self.outlook = outlook
        self.own, self.heard, self.said = sums
        self.wants = [want for want in zip(outlook.wants, outlook.roles, strict=True) if want[0]]


class _Turn(NamedTuple):
    """The weights that depend on how many cards have been turned."""

    starts: Callable[[OpenLine], int]
    """What the turn adds to a line's inbox."""
    mix: list[int]
    base: int


class _Taking(NamedTuple):
    """What changes when a line takes the card. All of the line's empty cells share it."""

    made: int
    rivalry: int
    inboxes: dict[int, int]
    """The line's own inbox, by the cell that is filled."""
    changes: list[tuple[int, int]]
    """What is added to the inbox of each line that it crosses."""


_GridState = tuple[
    int, Callable[[OpenLine], int], list[OpenLine], dict[int, list[int]], list[int], list[int], int
]
"""The cards that lines can get, the `starts`, the lines, each empty cell's messages, each line's
rivalry, each line's inbox, and what reaches the top layer directly."""

_Placing = tuple[int, int, list[int]]
"""The value of the finished lines, what reaches the top layer directly, and each line's inbox."""


def pooled(inboxes: list[int]) -> tuple[int, ...]:
    """The sum of the inboxes in each lane, after clipping each at zero."""
    pool = 0
    for inbox in inboxes:
        if up := inbox & _NARROW_HALF:
            pool += inbox & up - (up >> _NARROW - 1)
    return ROW.unpack(pool.to_bytes(ROW.size, "little"))


def signed_sum(lanes: int, base: int) -> int:
    """The base plus wide lanes clipped at zero, out of WIDE_SCALE. Odd lanes count against."""
    up = lanes & WIDE_HALF
    output = ((lanes & up - (up >> _WIDE - 1) ^ _ODD_LANES) + base) % _WIDE_ONES
    return output if output < _WIDE_ONES // 2 else output - _WIDE_ONES


class Network:
    def __init__(self, rules: Rules, weights: Rows, unit: int, usual: int = 0) -> None:
        """The weights give a lead, in `unit`s, over the `usual` value of each unfinished line."""
        self.unit = unit
        """The value of one British point, or of what matters as much under other points."""
        self._usual = usual
        self._weights = weights
        self._hands, self._through = layout_of(rules).hands, layout_of(rules).through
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
        self._spare_sums = Memo(self._spare_sum)
        self._prospects = Memo(self._prospect)
        self._ranges = Memo(self._range)

    def values(self, position: Bitboard, card: int) -> list[int]:
        """The value of the card in each empty cell, of which there must be two or more.

        A cell that it may not go to has -1.
        """
        turn, usual, unit = _CELLS + 1 - len(position.empty), self._usual, self.unit
        mix, base = self._top_layer(position, turn)
        values = []
        for value, top, inboxes in self._evaluate_placings(position, card):
            output = signed_sum(sum(map(mul, pooled(inboxes), mix), top), base)
            more = output * unit // WIDE_SCALE
            if usual:
                more += usual * (len(inboxes) - inboxes.count(0))
            values.append(value + more if more > 0 else value)  # no line can score less
        return self._with_reach(position, values) if position.layout.touching else values

    def value(self, position: Bitboard) -> int:
        """The value of a position as it stands, with an empty cell or more."""
        turn = _CELLS - len(position.empty)
        mix, base = self._top_layer(position, turn)
        *_, inboxes, top = self._evaluate_grid(position, position.unseen, turn)
        output = signed_sum(sum(map(mul, pooled(inboxes), mix), top), base)
        more = self._usual * (len(inboxes) - inboxes.count(0)) + output * self.unit // WIDE_SCALE
        if position.layout.touching:
            more -= self._reach_cost(position.reach() or AROUND[_CELLS // 2])
        return position.made + max(0, more)

    def total_range(self, position: Bitboard) -> tuple[int, int]:
        """Every ending of a position has a value from the first of these to the second."""
        least, most = map(sum, zip(*self._line_ranges(position, 0, 0), strict=True))
        return position.made + least, position.made + most

    def total_ranges(self, position: Bitboard, card: int) -> dict[int, tuple[int, int]]:
        """The `total_range` with the card in each empty cell. It may come from a reserve."""
        before, after = (self._line_ranges(position, card, added) for added in (0, card))
        start = [position.made + sum(ends) for ends in zip(*before, strict=True)]
        ranges = {}
        for cell in position.empty:
            least, most = start
            for line in self._through[cell]:
                least += after[line][0] - before[line][0]
                most += after[line][1] - before[line][1]
            ranges[cell] = least, most
        return ranges

    def prospects(self, position: Bitboard, gone: int, added: int) -> list[tuple[int, Prospects]]:
        """Each line's shape and prospects once the card `gone` is used, with `added` put in it.

        A line that this fills has the shape -1 and one prospect. One that was full has none.
        """
        unseen, concerns, known = position.obtainable & ~gone, self._concerns, self._prospects
        return [
            known[cards | added, unseen & concerns[cards | added], number >= 2 * SIDE]
            for number, cards in enumerate(position.held)
        ]

    def _line_ranges(self, position: Bitboard, gone: int, added: int) -> list[tuple[int, int]]:
        return [self._ranges[hands] for _, hands in self.prospects(position, gone, added)]

    def _prospect(self, key: tuple[int, int, bool]) -> tuple[int, Prospects]:
        cards = key[0]
        if cards.bit_count() < SIDE:
            outlook = self._lines[key].outlook
            return outlook.shape, prospects(cards, outlook)
        made = features.hand_index(cards) if cards != ALL_CARDS else None
        return -1, cast(Prospects, tuple(int(hand == made) for hand in range(len(self._hands))))

    def _range(self, hands: Prospects) -> tuple[int, int]:
        return line_range(hands, self._hands) if any(hands) else (0, 0)

    def _top_layer(self, position: Bitboard, turn: int) -> tuple[list[int], int]:
        _, mix, base = self._turns[turn]
        if position.has_spares:
            base += self._top_sum(spare_base_rows(position.spares(), turn))
        return mix, base

    def _with_reach(self, position: Bitboard, values: list[int]) -> list[int]:
        """The network takes every cell to be within reach, so it is told what the others cost."""
        reach = position.reach()
        return [
            max(0, value - self._reach_cost(reach | AROUND[cell]))
            if not reach or reach >> cell & 1
            else -1
            for cell, value in zip(position.empty, values, strict=True)
        ]

    def _reach_cost(self, reach: int) -> int:
        return (_CELLS - reach.bit_count()) * self.unit * REACH_COST // 100

    def _evaluate_grid(self, position: Bitboard, unseen: int, turn: int) -> _GridState:
        """The lower layers for a grid, given the turn and unseen cards of now or of next turn."""
        through, lines_at, messages = self._through, self._lines_at, self._messages
        rivalries, concerns, known = self._rivalries, self._concerns, self._lines
        starts, top = self._turns[turn].starts, 0
        if position.has_spares:
            spares = position.spares()
            unseen |= spares.piled
            starts = partial(self._start_with_spares, spares, turn)
            top = self._top_sum(spare_grid_rows(spares, turn))
        lines = [
            known[cards, unseen & concerns[cards], number >= 2 * SIDE]
            for number, cards in enumerate(position.held)
        ]
        inboxes = [line.own and line.own + starts(line) for line in lines]
        sent = {}
        for cell in position.empty:
            sent[cell] = told = messages[lines_at[cell](lines)]
            for slot, number in enumerate(through[cell]):
                inboxes[number] += told[slot]
        top, rivalry = top + self._stocks[unseen, turn], [0] * len(lines)
        for one, other in self._parallel_pairs:
            if rivals := rivalries[lines[one], lines[other]]:
                top += rivals
                rivalry[one] += rivals
                rivalry[other] += rivals
        return unseen, starts, lines, sent, rivalry, inboxes, top

    def _evaluate_placings(self, position: Bitboard, card: int) -> list[_Placing]:
        """The lower layers with the card in each empty cell.

        Search spends nearly all its time here. The grid is evaluated once without the card, and
        each cell then costs only the differences that it makes.
        """
        held = position.held
        through, lines_at, messages = self._through, self._lines_at, self._messages
        rivalries, concerns, known = self._rivalries, self._concerns, self._lines
        unseen, starts, lines, sent, rivalry, inboxes, top = self._evaluate_grid(
            position, position.unseen & ~card, _CELLS + 1 - len(position.empty)
        )

        def take(number: int) -> _Taking:
            cards = held[number] | card
            if cards.bit_count() == SIDE:
                made = position.layout.hands[features.hand_index(cards)]
                return _Taking(made, -rivalry[number], {}, [])
            before = lines[number]
            line = known[cards, unseen & concerns[cards], number >= 2 * SIDE]
            lines[number] = line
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
            inbox = sum(heard.values(), line.own + starts(line))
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
        return placings

    def _line(self, key: tuple[int, int, bool]) -> OpenLine:
        if key[0] == ALL_CARDS:
            return _FINISHED
        outlook = features.outlook(*key)
        return OpenLine(outlook, self._sums[outlook.rows])

    def _sum(self, rows: tuple[int, ...]) -> list[int]:
        own, heard, said = (
            sum([self._rows[row + use] for row in rows]) for use in (OWN, HEARD, SAID)
        )
        return [own + _NARROW_HALF, heard + _NARROW_HALF, said]

    def _message(self, lines: tuple[OpenLine, ...]) -> list[int]:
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

    def _rivalry(self, lines: tuple[OpenLine, OpenLine]) -> int:
        return self._rival_sums[features.rival_rows(lines[0].outlook, lines[1].outlook)]

    def _stock(self, key: tuple[int, int]) -> int:
        unseen, turn = key
        rows = [features.stock_row(feature, unseen) for feature in range(features.STOCK_FEATURES)]
        return WIDE_HALF + self._top_sum([*rows, features.GRID_TURN + turn])

    def _start_with_spares(self, spares: Spares, turn: int, line: OpenLine) -> int:
        rows: tuple[int, ...] = spare_line_rows(line.outlook, spares, turn)
        if spares.reserves:
            rows += reserve_line_rows(line.outlook, spares, turn)
        return self._turns[turn].starts(line) + self._spare_sums[rows]

    def _spare_sum(self, rows: tuple[int, ...]) -> int:
        return sum([self._rows[row] for row in rows])

    def _turn(self, turn: int) -> _Turn:
        def kind(row: int) -> int:
            return (
                self._rows[features.kind_turn_row(row, turn)]
                + self._rows[features.LINE_TURN + turn]
            )

        mix = [self._wide_rows[features.mix_row(turn) + lane] for lane in range(LANES)]
        kinds, base = Memo(kind), self._top_sum([features.BASE + turn])
        return _Turn(lambda line: kinds[line.outlook.rows[0]], mix, base)

    def _top_sum(self, rows: Iterable[int]) -> int:
        return sum([self._wide_rows[row] for row in rows]) * (WIDE_SCALE // SCALE)

    def _row(self, row: int) -> int:
        return int.from_bytes(self._weights(row), "little") - _NARROW_OFFSET

    def _wide_row(self, row: int) -> int:
        weights = ROW.unpack(self._weights(row))
        return sum([weight - OFFSET << _WIDE * lane for lane, weight in enumerate(weights)])


_FINISHED = OpenLine(features.outlook(0, 0, 0), [0, 0, 0])
