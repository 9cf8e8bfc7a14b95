"""The network that gives a position's expected total, with its gradient.

This is `poker_squares.coach.network.points` in floating point. That module explains the layers.
"""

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
from tools.train.model.compiled import (
    cell_row,
    compiled,
    hand_index,
    kind_turn_row,
    mix_row,
    outlook,
    overlap_row,
    reserve_line_rows,
    rival_rows,
    spare_base_rows,
    spare_grid_rows,
    spare_line_rows,
    stock_row,
)
from tools.train.model.lanes import (
    Matrix,
    add,
    broadcast,
    load,
    store,
    total,
    where_positive,
    zero_rows,
)

Integers = NDArray[np.int64]
Floats = NDArray[np.float64]

_LINES = 12
WITH_CARD = _LINES
"""Added to a line's number, it names that line with the face-up card in it."""

# The rows of `Network.sums`.
_LINE_SUMS = 0  # each line's three sums
_INBOX = _LINE_SUMS + 3 * 2 * _LINES  # all that reaches each line
_RIVALRY = _INBOX + 2 * _LINES
_MESSAGE = _RIVALRY + 2 * _LINES  # from each cell to each line through it
_MESSAGE_WITH = _MESSAGE + 4 * 25  # from each cell to a line that has taken the card
_CHANGE = _MESSAGE_WITH + 4 * 25  # in what reaches one line when another takes the card
_POOL = _CHANGE + _LINES * _LINES
_POOL_GRADIENT = _POOL + 1
_SIGNS = _POOL_GRADIENT + 1
_SUMS = _SIGNS + 1

# The rows of `Network.running_means`: the pool at each turn, and then
# how often each lane fires in the three layers.
_TOP_LAYER, _LINE_LAYER, _CELL_LAYER = range(26, 29)


class Network(NamedTuple):
    """A network's weights and gradients, its rule set as arrays, and room to work in."""

    weights: Matrix
    gradients: Matrix
    running_means: Matrix
    points: Floats
    unit: float
    """Points for one unit of output, so that one learning rate suits every point system."""
    lines: int
    through: Integers
    """For each cell, the lines through it, and last their number."""
    sums: Matrix
    outlooks: Integers
    spare_state: Integers
    """The fields of `Spares`, and then how many seen cards are neither on the grid nor piled."""


def network_for(rules: Rules, rows: int = ROWS) -> Network:
    through = np.zeros((len(CELLS), 5), np.int64)
    for cell in CELLS:
        lines = [number for number, line in enumerate(rules.lines) if cell in line.cells]
        through[cell.number, : len(lines)] = lines
        through[cell.number, -1] = len(lines)
    sums = zero_rows(_SUMS)
    sums[_SIGNS] = np.resize([1, -1], LANES)
    points = np.array([rules.points[hand] for hand in Hand], np.float64)
    unit = rules.points[Hand.FULL_HOUSE] / 10
    running_means = zero_rows(_CELL_LAYER + 1)
    running_means[_TOP_LAYER:] = 0.5
    outlooks = np.zeros((2 * _LINES, 20), np.int64)
    count, spare_state = len(rules.lines), np.zeros(9, np.int64)
    return Network(
        zero_rows(rows),
        zero_rows(rows),
        running_means,
        points,
        unit,
        count,
        through,
        sums,
        outlooks,
        spare_state,
    )


@compiled
def relu(lanes: Any) -> Any:
    return where_positive(lanes, lanes)


@compiled
def _turn(net: Network, unseen: int) -> int:
    """How many cards have been placed."""
    return int(52 - unseen.bit_count() - net.spare_state[8])


@compiled
def spares_of(net: Network) -> Spares:
    at = net.spare_state
    return Spares(at[0], at[1], at[2], (at[3], at[4], at[5], at[6], at[7]))


@compiled
def _has_spares(net: Network) -> bool:
    return bool(net.spare_state[0] | net.spare_state[1])


@compiled
def _relu_gradient(net: Network, layer: int, inputs: Any, gradient: Any, nudge: float) -> Any:
    """The gradient before clipping. A lane that has all but stopped firing is nudged awake."""
    firing = load(net.running_means, layer)
    add(net.running_means, layer, (where_positive(inputs, broadcast(1)) - firing) * broadcast(1e-4))
    return where_positive(inputs, gradient) - where_positive(
        broadcast(0.04) - firing, broadcast(nudge)
    )


@compiled
def _own(net: Network, line: int, turn: int) -> Any:
    """What a line's inbox holds before any message."""
    own = load(net.sums, _LINE_SUMS + 3 * line + OWN) + load(net.weights, LINE_TURN + turn)
    if _has_spares(net):
        for row in spare_line_rows(line_outlook(net, line), spares_of(net), turn):
            own += load(net.weights, row)
    if spares_of(net).reserves:
        for row in reserve_line_rows(line_outlook(net, line), spares_of(net), turn):
            own += load(net.weights, row)
    return own + load(net.weights, kind_turn_row(net.outlooks[line, 0], turn))


@compiled
def _describe_line(net: Network, line: int, held: int, unseen: int) -> None:
    """Note a line's outlook, and sum its rows."""
    seen = outlook(held, unseen, int(line % WITH_CARD >= 2 * SIDE))
    rest = (seen.shape, seen.matches, seen.straight, seen.flush, seen.hopes)
    for index, number in enumerate(seen.rows + seen.wants + seen.roles + rest):
        net.outlooks[line, index] = number
    for use in (OWN, HEARD, SAID):
        lanes = broadcast(0)
        for row in seen.rows:
            lanes += load(net.weights, row + use)
        store(net.sums, _LINE_SUMS + 3 * line + use, lanes)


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
    return int(net.through[cell, slot]) + WITH_CARD * (slot == taker)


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
    lanes += load(net.sums, _LINE_SUMS + 3 * line + HEARD)
    at = net.outlooks
    for other_slot in range(net.through[cell, 4]):
        if other_slot != slot:
            other = _line_at(net, cell, other_slot, taker)
            lanes += load(net.sums, _LINE_SUMS + 3 * other + SAID)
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
def evaluate_grid(net: Network, held: Integers, empty: int, unseen: int) -> tuple[Any, float]:
    """Fill the inboxes. Gives what reaches the top layer directly, and the points made."""
    turn = _turn(net, unseen)
    top = load(net.weights, GRID_TURN + turn)
    for feature in range(STOCK_FEATURES):
        top += load(net.weights, stock_row(feature, unseen))
    if _has_spares(net):
        for row in spare_grid_rows(spares_of(net), turn):
            top += load(net.weights, row)
    made = 0.0
    for line in range(net.lines):
        if not _is_open(held, line):
            made += net.points[hand_index(held[line])]
            continue
        _describe_line(net, line, held[line], unseen)
        store(net.sums, _INBOX + line, _own(net, line, turn))
        store(net.sums, _RIVALRY + line, broadcast(0))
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
    store(net.sums, _POOL, (pool - load(net.running_means, turn)) * broadcast(1 / MIX_DIVISOR))


@compiled
def mix_pool(net: Network, mix: int) -> Any:
    """The pool last centred, through the layer that starts at row `mix`."""
    even = odd = broadcast(0)  # two chains of additions run side by side
    for lane in range(0, LANES, 2):
        even += load(net.weights, mix + lane) * broadcast(net.sums[_POOL, lane])
        odd += load(net.weights, mix + lane + 1) * broadcast(net.sums[_POOL, lane + 1])
    return even + odd


@compiled
def backpropagate_mix(net: Network, mix: int, gradient: Any) -> Any:
    """Add the gradients of the layer that starts at row `mix`, and give that of the pool."""
    for lane in range(LANES):
        add(net.gradients, mix + lane, gradient * broadcast(net.sums[_POOL, lane]))
        net.sums[_POOL_GRADIENT, lane] = total(gradient * load(net.weights, mix + lane))
    return load(net.sums, _POOL_GRADIENT) * broadcast(1 / MIX_DIVISOR)


@compiled
def with_signs(net: Network, lanes: Any) -> Any:
    """Odd lanes count against."""
    return lanes * load(net.sums, _SIGNS)


@compiled
def output(net: Network, top: Any, turn: int) -> float:
    lanes = with_signs(net, relu(top)) + load(net.weights, BASE + turn)
    if _has_spares(net):
        for row in spare_base_rows(spares_of(net), turn):
            lanes += load(net.weights, row)
    return float(net.unit * total(lanes))


@compiled
def evaluate_card(
    net: Network, held: Integers, empty: int, unseen: int, card: int
) -> tuple[Any, float]:
    """Evaluate the grid, and then what changes when each line takes the card."""
    sums = net.sums
    top, made = evaluate_grid(net, held, empty, unseen)
    turn = _turn(net, unseen)
    for line in range(net.lines):
        for other in range(net.lines):
            store(sums, _CHANGE + _LINES * line + other, broadcast(0))
        rivalry = broadcast(0)
        if held[line].bit_count() < SIDE - 1:
            taker = line + WITH_CARD
            _describe_line(net, taker, held[line] | card, unseen)
            store(sums, _INBOX + taker, _own(net, taker, turn))
            first = line - line % SIDE
            for other in range(first, first + SIDE if line < 2 * SIDE else 0):
                if other != line and _is_open(held, other):
                    rivalry += _rivalry(net, taker, other)
        store(sums, _RIVALRY + line + WITH_CARD, rivalry - load(sums, _RIVALRY + line))

    for cell in range(25):
        for taker in range(net.through[cell, 4] * (empty >> cell & 1)):
            line = net.through[cell, taker]
            if held[line].bit_count() < SIDE - 1:
                for slot in range(net.through[cell, 4]):
                    message = _message(net, cell, slot, taker)
                    if slot == taker:
                        store(sums, _MESSAGE_WITH + 4 * cell + slot, message)
                        add(sums, _INBOX + line + WITH_CARD, message)
                    else:
                        change = message - load(sums, _MESSAGE + 4 * cell + slot)
                        store(sums, _CHANGE + _LINES * line + net.through[cell, slot], change)
    return top, made


@compiled
def after_placing(
    net: Network, held: Integers, card: int, cell: int, top: Any, made: float, mark_input: Any
) -> tuple[Any, Any, float]:
    """The pool, `top` and `made`, once the card is in the cell. All lines get `mark_input`."""
    sums, pool, takers = net.sums, broadcast(0), 0
    for slot in range(net.through[cell, 4]):
        line = net.through[cell, slot]
        takers |= 1 << line
        top += load(sums, _RIVALRY + line + WITH_CARD)
        if held[line].bit_count() < SIDE - 1:
            gone = load(sums, _MESSAGE_WITH + 4 * cell + slot)
            pool += relu(load(sums, _INBOX + line + WITH_CARD) - gone + mark_input)
        else:
            made += net.points[hand_index(held[line] | card)]
    for line in range(net.lines):
        if _is_open(held, line) and not takers >> line & 1:
            inbox = load(sums, _INBOX + line) + mark_input
            for slot in range(net.through[cell, 4]):
                inbox += load(sums, _CHANGE + _LINES * net.through[cell, slot] + line)
            pool += relu(inbox)
    return pool, top, made


@compiled
def evaluate(
    net: Network, held: Integers, empty: int, unseen: int, card: int, values: Floats
) -> None:
    """Set `values` to the expected final total with the card in each empty cell."""
    top, made = evaluate_card(net, held, empty, unseen, card)
    turn = _turn(net, unseen)
    for cell in range(25):
        if empty >> cell & 1:
            pool, direct, points = after_placing(net, held, card, cell, top, made, broadcast(0))
            if empty.bit_count() > 1:
                centre(net, pool, turn)
                points += output(net, direct + mix_pool(net, mix_row(turn)), turn)
            values[cell] = points


@compiled
def pooled(net: Network, held: Integers, mark_input: Any) -> Any:
    """The pool of the position last evaluated, with `mark_input` added to every line."""
    pool = broadcast(0)
    for line in range(net.lines):
        if _is_open(held, line):
            add(net.sums, _INBOX + line, mark_input)
            pool += relu(load(net.sums, _INBOX + line))
    return pool


@compiled
def position_value(net: Network, held: Integers, empty: int, unseen: int) -> float:
    """The expected final total of a position with no card face up."""
    top, made = evaluate_grid(net, held, empty, unseen)
    turn = _turn(net, unseen)
    centre(net, pooled(net, held, broadcast(0)), turn)
    return made + output(net, top + mix_pool(net, mix_row(turn)), turn)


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
    """Add to `gradients` the gradient of the squared error of a position's value."""
    top, made = evaluate_grid(net, held, empty, unseen)
    pool, turn = pooled(net, held, broadcast(0)), _turn(net, unseen)
    add(net.running_means, turn, (pool - load(net.running_means, turn)) * broadcast(centring))
    centre(net, pool, turn)
    top += mix_pool(net, mix_row(turn))
    error = (made + output(net, top, turn) - target) / net.unit
    backpropagate(net, held, empty, unseen, top, error * weight, broadcast(0))


@compiled
def backpropagate(
    net: Network,
    held: Integers,
    empty: int,
    unseen: int,
    top: Any,
    error: float,
    pool_gradient: Any,
) -> Any:
    """Add the gradients for errors in the output and the pool. Gives that of the mark's input."""
    sums, gradients, at = net.sums, net.gradients, net.outlooks
    turn, mark_gradient = _turn(net, unseen), broadcast(0)
    add(gradients, BASE + turn, broadcast(error))
    top_gradient = _relu_gradient(net, _TOP_LAYER, top, with_signs(net, broadcast(error)), 0.01)
    add(gradients, GRID_TURN + turn, top_gradient)
    for feature in range(STOCK_FEATURES):
        add(gradients, stock_row(feature, unseen), top_gradient)
    if _has_spares(net):
        for row in spare_base_rows(spares_of(net), turn):
            add(gradients, row, broadcast(error))
        for row in spare_grid_rows(spares_of(net), turn):
            add(gradients, row, top_gradient)
    pool_gradient += backpropagate_mix(net, mix_row(turn), top_gradient)

    # From here on, each line's three sums give way to their gradients.
    for line in range(net.lines):
        if _is_open(held, line):
            gradient = _relu_gradient(
                net, _LINE_LAYER, load(sums, _INBOX + line), pool_gradient, 0.001
            )
            mark_gradient += gradient
            add(gradients, LINE_TURN + turn, gradient)
            add(gradients, kind_turn_row(at[line, 0], turn), gradient)
            if _has_spares(net):
                for row in spare_line_rows(line_outlook(net, line), spares_of(net), turn):
                    add(gradients, row, gradient)
            if spares_of(net).reserves:
                for row in reserve_line_rows(line_outlook(net, line), spares_of(net), turn):
                    add(gradients, row, gradient)
            store(sums, _LINE_SUMS + 3 * line + OWN, gradient)
            store(sums, _LINE_SUMS + 3 * line + HEARD, broadcast(0))
            store(sums, _LINE_SUMS + 3 * line + SAID, broadcast(0))
            for other in range(line - line % SIDE, line if line < 2 * SIDE else 0):
                if _is_open(held, other):
                    for row in rival_rows(line_outlook(net, line), line_outlook(net, other)):
                        add(gradients, row, top_gradient)
    for cell in range(25):
        for slot in range(net.through[cell, 4] * (empty >> cell & 1)):
            line = net.through[cell, slot]
            message = load(sums, _MESSAGE + 4 * cell + slot)
            gradient = _relu_gradient(
                net, _CELL_LAYER, message, load(sums, _LINE_SUMS + 3 * line + OWN), 0.0005
            )
            add(gradients, _cell_row(net, cell, -1), gradient)
            add(sums, _LINE_SUMS + 3 * line + HEARD, gradient)
            for other_slot in range(net.through[cell, 4]):
                if other_slot != slot:
                    other = net.through[cell, other_slot]
                    add(sums, _LINE_SUMS + 3 * other + SAID, gradient)
                    for mine in range(7, 11):
                        if at[line, mine]:
                            for theirs in range(7, 11):
                                count = (at[line, mine] & at[other, theirs]).bit_count()
                                row = overlap_row(at[line, mine + 4], at[other, theirs + 4], count)
                                add(gradients, row * (count > 0), gradient)
    for line in range(net.lines):
        if _is_open(held, line):
            for use in (OWN, HEARD, SAID):
                gradient = load(sums, _LINE_SUMS + 3 * line + use)
                for row in line_outlook(net, line).rows:
                    add(gradients, row + use, gradient)
    store(gradients, 0, broadcast(0))
    return mark_gradient
