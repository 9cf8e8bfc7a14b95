"""The network of `poker_squares.coach.network.points` in floating point, with its gradient."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from poker_squares import Hand, Rules
from poker_squares.coach.network.features import (
    BASE,
    GRID_TURN,
    HEARD,
    LANES,
    LINE_TURN,
    OWN,
    ROWS,
    SAID,
    STOCK_FEATURES,
    Outlook,
)
from poker_squares.coach.network.spare_features import Spares
from poker_squares.coach.network.weights import MIX_DIVISOR
from poker_squares.core.cells import CELLS, SIDE

from .compiled import (
    cell_row,
    compiled,
    hand_index,
    kind_turn_row,
    mix_row,
    outlook,
    overlap_row,
    rival_rows,
    spare_base_rows,
    spare_grid_rows,
    spare_line_rows,
    stock_row,
)
from .lanes import Table, add, load, spread, store, table, total, where_positive

Integers = NDArray[np.int64]
Floats = NDArray[np.float64]

_LINES = 12
WITH = _LINES
"""Added to a line's number, it names that line with the face-up card in it."""

# The rows of `Network.sums`.
_VOICE = 0  # each line's three sums
_INBOX = _VOICE + 3 * 2 * _LINES  # all that reaches each line
_RIVALRY = _INBOX + 2 * _LINES
_MESSAGE = _RIVALRY + 2 * _LINES  # from each cell to each line through it
_MESSAGE_WITH = _MESSAGE + 4 * 25  # the same, to a line that has taken the card
_CHANGE = _MESSAGE_WITH + 4 * 25  # in what reaches one line when another takes the card
_POOL = _CHANGE + _LINES * _LINES
_POOL_SLOPE = _POOL + 1
_SIGNS = _POOL_SLOPE + 1
_SUMS = _SIGNS + 1

# The rows of `Network.habits`, which are running means: of the pool at each turn, and then of
# how often each lane fires in the three layers.
_TOP_LAYER, _LINE_LAYER, _CELL_LAYER = range(26, 29)


class Network(NamedTuple):
    """The weights, the rule set as arrays, and room to work in."""

    weights: Table
    slopes: Table
    habits: Table
    points: Floats
    unit: float
    """Points for one unit of output, so that one step size suits every point table."""
    lines: int
    through: Integers
    """For each cell, the lines through it, and last their number."""
    sums: Table
    outlooks: Integers
    scene: Integers
    """The fields of `Spares`, and then how many seen cards are neither on the grid nor in reach."""


def network_for(rules: Rules, rows: int = ROWS) -> Network:
    through = np.zeros((len(CELLS), 5), np.int64)
    for cell in CELLS:
        lines = [number for number, line in enumerate(rules.lines) if cell in line.cells]
        through[cell.number, : len(lines)] = lines
        through[cell.number, -1] = len(lines)
    sums = table(_SUMS)
    sums[_SIGNS] = np.resize([1, -1], LANES)
    points = np.array([rules.points[hand] for hand in Hand], np.float64)
    unit = rules.points[Hand.FULL_HOUSE] / 10
    habits = table(_CELL_LAYER + 1)
    habits[_TOP_LAYER:] = 0.5
    outlooks = np.zeros((2 * _LINES, 20), np.int64)
    count, scene = len(rules.lines), np.zeros(5, np.int64)
    return Network(
        table(rows), table(rows), habits, points, unit, count, through, sums, outlooks, scene
    )


@compiled
def relu(lanes: Any) -> Any:
    return where_positive(lanes, lanes)


@compiled
def _turn(net: Network, unseen: int) -> int:
    """How many cards have been placed."""
    return int(52 - unseen.bit_count() - net.scene[4])


@compiled
def _spares(net: Network) -> Spares:
    return Spares(net.scene[0], net.scene[1], net.scene[2], net.scene[3])


@compiled
def _has_spares(net: Network) -> bool:
    return bool(net.scene[0] | net.scene[1])


@compiled
def _back(net: Network, layer: int, inputs: Any, slope: Any, nudge: float) -> Any:
    """The slope before clipping. A lane that has all but stopped firing is nudged back to life."""
    firing = load(net.habits, layer)
    add(net.habits, layer, (where_positive(inputs, spread(1)) - firing) * spread(1e-4))
    return where_positive(inputs, slope) - where_positive(spread(0.04) - firing, spread(nudge))


@compiled
def _own(net: Network, line: int, turn: int) -> Any:
    """What a line's inbox holds before any message."""
    own = load(net.sums, _VOICE + 3 * line + OWN) + load(net.weights, LINE_TURN + turn)
    if _has_spares(net):
        for row in spare_line_rows(line_outlook(net, line), _spares(net), turn):
            own += load(net.weights, row)
    return own + load(net.weights, kind_turn_row(net.outlooks[line, 0], turn))


@compiled
def _look(net: Network, line: int, held: int, unseen: int) -> None:
    """Note a line's outlook, and sum its rows."""
    seen = outlook(held, unseen, int(line % WITH >= 2 * SIDE))
    rest = (seen.shape, seen.matches, seen.straight, seen.flush, seen.hopes)
    for index, number in enumerate(seen.rows + seen.wants + seen.roles + rest):
        net.outlooks[line, index] = number
    for use in (OWN, HEARD, SAID):
        lanes = spread(0)
        for row in seen.rows:
            lanes += load(net.weights, row + use)
        store(net.sums, _VOICE + 3 * line + use, lanes)


@compiled
def line_outlook(net: Network, line: int) -> Outlook:
    at = net.outlooks
    return Outlook(
        (at[line, 0], at[line, 1], at[line, 2], at[line, 3], at[line, 4], at[line, 5], at[line, 6]),
        (at[line, 7], at[line, 8], at[line, 9], at[line, 10]),
        (at[line, 11], at[line, 12], at[line, 13], at[line, 14]),
        at[line, 15],
        at[line, 16],
        at[line, 17],
        at[line, 18],
        at[line, 19],
    )


@compiled
def _line_at(net: Network, cell: int, slot: int, taker: int) -> int:
    return int(net.through[cell, slot]) + WITH * (slot == taker)


@compiled
def _cell_row(net: Network, cell: int, taker: int) -> int:
    hopes = -1
    for slot in range(net.through[cell, 4]):
        hopes &= line_outlook(net, _line_at(net, cell, slot, taker)).hopes
    return int(cell_row(net.through[cell, 4], hopes))


@compiled
def _message(net: Network, cell: int, slot: int, taker: int) -> Any:
    """What an empty cell tells one of its lines, if the line in slot `taker` has the card."""
    line = _line_at(net, cell, slot, taker)
    lanes = load(net.weights, _cell_row(net, cell, taker))
    lanes += load(net.sums, _VOICE + 3 * line + HEARD)
    at = net.outlooks
    for other_slot in range(net.through[cell, 4]):
        if other_slot != slot:
            other = _line_at(net, cell, other_slot, taker)
            lanes += load(net.sums, _VOICE + 3 * other + SAID)
            for mine in range(7, 11):
                if at[line, mine]:
                    for theirs in range(7, 11):
                        count = (at[line, mine] & at[other, theirs]).bit_count()
                        row = overlap_row(at[line, mine + 4], at[other, theirs + 4], count)
                        lanes += load(net.weights, row * (count > 0))
    return relu(lanes)


@compiled
def _rivalry(net: Network, line: int, other: int) -> Any:
    first, second, third = rival_rows(line_outlook(net, line), line_outlook(net, other))
    return load(net.weights, first) + load(net.weights, second) + load(net.weights, third)


@compiled
def _is_open(held: Integers, line: int) -> bool:
    return bool(held[line].bit_count() < SIDE)


@compiled
def survey(net: Network, held: Integers, empty: int, unseen: int) -> tuple[Any, float]:
    """Fill the inboxes. Gives what reaches the top layer directly, and the points made."""
    turn = _turn(net, unseen)
    top = load(net.weights, GRID_TURN + turn)
    for feature in range(STOCK_FEATURES):
        top += load(net.weights, stock_row(feature, unseen))
    if _has_spares(net):
        for row in spare_grid_rows(_spares(net), turn):
            top += load(net.weights, row)
    made = 0.0
    for line in range(net.lines):
        if not _is_open(held, line):
            made += net.points[hand_index(held[line])]
            continue
        _look(net, line, held[line], unseen)
        store(net.sums, _INBOX + line, _own(net, line, turn))
        store(net.sums, _RIVALRY + line, spread(0))
        for other in range(line - line % SIDE, line if line < 2 * SIDE else 0):
            if _is_open(held, other):
                rivalry = _rivalry(net, line, other)
                top += rivalry
                add(net.sums, _RIVALRY + line, rivalry)
                add(net.sums, _RIVALRY + other, rivalry)
    for cell in range(25):
        if empty >> cell & 1:
            for slot in range(net.through[cell, 4]):
                message = _message(net, cell, slot, -1)
                store(net.sums, _MESSAGE + 4 * cell + slot, message)
                add(net.sums, _INBOX + net.through[cell, slot], message)
    return top, made


@compiled
def centre(net: Network, pool: Any, turn: int) -> None:
    """Left uncentred, the pool pushes whole lanes of the top layer below zero for good."""
    store(net.sums, _POOL, (pool - load(net.habits, turn)) * spread(1 / MIX_DIVISOR))


@compiled
def mixed(net: Network, mix: int) -> Any:
    """The pool last centred, through the layer that starts at row `mix`."""
    even = odd = spread(0)  # two chains of additions run side by side
    for lane in range(0, LANES, 2):
        even += load(net.weights, mix + lane) * spread(net.sums[_POOL, lane])
        odd += load(net.weights, mix + lane + 1) * spread(net.sums[_POOL, lane + 1])
    return even + odd


@compiled
def unmixed(net: Network, mix: int, slope: Any) -> Any:
    """Add the slopes of that layer, and give the slope of the pool."""
    for lane in range(LANES):
        add(net.slopes, mix + lane, slope * spread(net.sums[_POOL, lane]))
        net.sums[_POOL_SLOPE, lane] = total(slope * load(net.weights, mix + lane))
    return load(net.sums, _POOL_SLOPE) * spread(1 / MIX_DIVISOR)


@compiled
def signed(net: Network, lanes: Any) -> Any:
    """Odd lanes count against."""
    return lanes * load(net.sums, _SIGNS)


@compiled
def output(net: Network, top: Any, turn: int) -> float:
    lanes = signed(net, relu(top)) + load(net.weights, BASE + turn)
    if _has_spares(net):
        for row in spare_base_rows(_spares(net), turn):
            lanes += load(net.weights, row)
    return float(net.unit * total(lanes))


@compiled
def survey_card(
    net: Network, held: Integers, empty: int, unseen: int, card: int
) -> tuple[Any, float]:
    """`survey`, and then what changes when each line takes the card."""
    sums = net.sums
    top, made = survey(net, held, empty, unseen)
    turn = _turn(net, unseen)
    for line in range(net.lines):
        for other in range(net.lines):
            store(sums, _CHANGE + _LINES * line + other, spread(0))
        rivalry = spread(0)
        if held[line].bit_count() < SIDE - 1:
            taker = line + WITH
            _look(net, taker, held[line] | card, unseen)
            store(sums, _INBOX + taker, _own(net, taker, turn))
            first = line - line % SIDE
            for other in range(first, first + SIDE if line < 2 * SIDE else 0):
                if other != line and _is_open(held, other):
                    rivalry += _rivalry(net, taker, other)
        store(sums, _RIVALRY + line + WITH, rivalry - load(sums, _RIVALRY + line))

    for cell in range(25):
        for taker in range(net.through[cell, 4] * (empty >> cell & 1)):
            line = net.through[cell, taker]
            if held[line].bit_count() < SIDE - 1:
                for slot in range(net.through[cell, 4]):
                    message = _message(net, cell, slot, taker)
                    if slot == taker:
                        store(sums, _MESSAGE_WITH + 4 * cell + slot, message)
                        add(sums, _INBOX + line + WITH, message)
                    else:
                        change = message - load(sums, _MESSAGE + 4 * cell + slot)
                        store(sums, _CHANGE + _LINES * line + net.through[cell, slot], change)
    return top, made


@compiled
def placed(
    net: Network, held: Integers, card: int, cell: int, top: Any, made: float, news: Any
) -> tuple[Any, Any, float]:
    """The pool, `top` and `made`, once the card is in the cell. Every line hears the `news`."""
    sums, pool, takers = net.sums, spread(0), 0
    for slot in range(net.through[cell, 4]):
        line = net.through[cell, slot]
        takers |= 1 << line
        top += load(sums, _RIVALRY + line + WITH)
        if held[line].bit_count() < SIDE - 1:
            gone = load(sums, _MESSAGE_WITH + 4 * cell + slot)
            pool += relu(load(sums, _INBOX + line + WITH) - gone + news)
        else:
            made += net.points[hand_index(held[line] | card)]
    for line in range(net.lines):
        if _is_open(held, line) and not takers >> line & 1:
            inbox = load(sums, _INBOX + line) + news
            for slot in range(net.through[cell, 4]):
                inbox += load(sums, _CHANGE + _LINES * net.through[cell, slot] + line)
            pool += relu(inbox)
    return pool, top, made


@compiled
def evaluate(
    net: Network, held: Integers, empty: int, unseen: int, card: int, values: Floats
) -> None:
    """Set `values` to the expected final total with the card in each empty cell."""
    top, made = survey_card(net, held, empty, unseen, card)
    turn = _turn(net, unseen)
    for cell in range(25):
        if empty >> cell & 1:
            pool, direct, points = placed(net, held, card, cell, top, made, spread(0))
            if empty.bit_count() > 1:
                centre(net, pool, turn)
                points += output(net, direct + mixed(net, mix_row(turn)), turn)
            values[cell] = points


@compiled
def pooled(net: Network, held: Integers, news: Any) -> Any:
    """The pool of the position last surveyed, once every line has heard the `news`."""
    pool = spread(0)
    for line in range(net.lines):
        if _is_open(held, line):
            add(net.sums, _INBOX + line, news)
            pool += relu(load(net.sums, _INBOX + line))
    return pool


@compiled
def worth(net: Network, held: Integers, empty: int, unseen: int) -> float:
    """The expected final total of a position with no card face up."""
    top, made = survey(net, held, empty, unseen)
    turn = _turn(net, unseen)
    centre(net, pooled(net, held, spread(0)), turn)
    return made + output(net, top + mixed(net, mix_row(turn)), turn)


@compiled
def learn(
    net: Network,
    held: Integers,
    empty: int,
    unseen: int,
    target: float,
    centring: float,
    weight: float,
) -> None:
    """Add to `slopes` the gradient of the squared error of a position's value."""
    top, made = survey(net, held, empty, unseen)
    pool, turn = pooled(net, held, spread(0)), _turn(net, unseen)
    add(net.habits, turn, (pool - load(net.habits, turn)) * spread(centring))
    centre(net, pool, turn)
    top += mixed(net, mix_row(turn))
    error = (made + output(net, top, turn) - target) / net.unit
    trace_back(net, held, empty, unseen, top, error * weight, spread(0))


@compiled
def trace_back(
    net: Network, held: Integers, empty: int, unseen: int, top: Any, error: float, pool_slope: Any
) -> Any:
    """Add the slopes for an error in the output, and one in the pool. Gives that of the news."""
    sums, slopes, at = net.sums, net.slopes, net.outlooks
    turn, news_slope = _turn(net, unseen), spread(0)
    add(slopes, BASE + turn, spread(error))
    top_slope = _back(net, _TOP_LAYER, top, signed(net, spread(error)), 0.01)
    add(slopes, GRID_TURN + turn, top_slope)
    for feature in range(STOCK_FEATURES):
        add(slopes, stock_row(feature, unseen), top_slope)
    if _has_spares(net):
        for row in spare_base_rows(_spares(net), turn):
            add(slopes, row, spread(error))
        for row in spare_grid_rows(_spares(net), turn):
            add(slopes, row, top_slope)
    pool_slope += unmixed(net, mix_row(turn), top_slope)

    # From here on, each line's three sums give way to their slopes.
    for line in range(net.lines):
        if _is_open(held, line):
            slope = _back(net, _LINE_LAYER, load(sums, _INBOX + line), pool_slope, 0.001)
            news_slope += slope
            add(slopes, LINE_TURN + turn, slope)
            add(slopes, kind_turn_row(at[line, 0], turn), slope)
            if _has_spares(net):
                for row in spare_line_rows(line_outlook(net, line), _spares(net), turn):
                    add(slopes, row, slope)
            store(sums, _VOICE + 3 * line + OWN, slope)
            store(sums, _VOICE + 3 * line + HEARD, spread(0))
            store(sums, _VOICE + 3 * line + SAID, spread(0))
            for other in range(line - line % SIDE, line if line < 2 * SIDE else 0):
                if _is_open(held, other):
                    for row in rival_rows(line_outlook(net, line), line_outlook(net, other)):
                        add(slopes, row, top_slope)
    for cell in range(25):
        for slot in range(net.through[cell, 4] * (empty >> cell & 1)):
            line = net.through[cell, slot]
            message = load(sums, _MESSAGE + 4 * cell + slot)
            slope = _back(net, _CELL_LAYER, message, load(sums, _VOICE + 3 * line + OWN), 0.0005)
            add(slopes, _cell_row(net, cell, -1), slope)
            add(sums, _VOICE + 3 * line + HEARD, slope)
            for other_slot in range(net.through[cell, 4]):
                if other_slot != slot:
                    other = net.through[cell, other_slot]
                    add(sums, _VOICE + 3 * other + SAID, slope)
                    for mine in range(7, 11):
                        if at[line, mine]:
                            for theirs in range(7, 11):
                                count = (at[line, mine] & at[other, theirs]).bit_count()
                                row = overlap_row(at[line, mine + 4], at[other, theirs + 4], count)
                                add(slopes, row * (count > 0), slope)
    for line in range(net.lines):
        if _is_open(held, line):
            for use in (OWN, HEARD, SAID):
                slope = load(sums, _VOICE + 3 * line + use)
                for row in line_outlook(net, line).rows:
                    add(slopes, row + use, slope)
    store(slopes, 0, spread(0))
    return news_slope
