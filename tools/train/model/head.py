"""The head that turns an expected total into the chance of any mark, with its gradient.

This is `poker_squares.coach.network.win.head` in floating point.
"""

from typing import Any, NamedTuple

import numpy as np

from poker_squares.coach.network.any_points import INPUTS
from poker_squares.coach.network.features import LANES
from poker_squares.coach.network.win.head_features import (
    BIASES,
    HEAD_ROWS,
    LEAD,
    ONE,
    PART_ROWS,
    POINT_SYSTEM,
    RULES,
    RULES_INPUTS,
    RULES_PARTS,
    SHIFT,
    SHIFT_DIVISOR,
    STEEPNESS,
    STEEPNESS_DIVISOR,
    STEEPNESS_POWER,
    TO_COME,
    TO_HIDDEN,
    TO_SHIFT,
    TO_STEEPNESS,
)
from poker_squares.core.cells import SIDE
from tools.train.model.compiled import (
    compiled,
    compiled_apart,
    gain_factors,
    gap_rows,
    grid_rows,
    hand_index,
    hand_row,
    head_stage,
    lead_factor,
    line_range,
    prospects,
    rules_rows,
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
from tools.train.model.points import (
    WITH_CARD,
    Floats,
    Integers,
    Network,
    line_outlook,
    relu,
    spares_of,
)
from tools.train.model.win import SOLVED, Goal, chance_of, exact_chance

_HIDDEN = 2 * WITH_CARD
"""The row of `Head.sums` that follows those of the lines."""
_RULES = _HIDDEN + 1
"""From this row on, the parts of the layer for the rules."""
_GRADIENT = _RULES + RULES_PARTS


class Head(NamedTuple):
    """The head's weights and gradients, the rules and mark being played, and room to work in."""

    weights: Matrix
    gradients: Matrix
    points: Integers
    """Of each hand, over those of the worst."""
    rules: Floats
    """The inputs that `head_features.RULES_INPUTS` counts."""
    scales: Floats
    """The unit in points, the step between totals, and what turns a network's value into points:
    a factor, and then a number to add."""
    mark: Integers
    biases: Floats
    """What the shift and the steepness start from."""
    sums: Matrix
    bounds: Integers
    last: Integers
    """For each unseen card: what it scores in each of the last two cells, and the card itself."""


def new_head() -> Head:
    points, mark, bounds, last = (
        np.zeros(shape, np.int64) for shape in (10, 1, (2 * WITH_CARD, 2), (3, 52))
    )
    weights, gradients, sums = map(zero_rows, (HEAD_ROWS, HEAD_ROWS, _GRADIENT + 1))
    rules, scales, biases = map(np.zeros, (RULES_INPUTS, 4, 2))
    return Head(weights, gradients, points, rules, scales, mark, biases, sums, bounds, last)


@compiled
def in_points(head: Head, value: float) -> float:
    """A value of the network for points, as points over the lowest total that the rules allow."""
    return float(value * head.scales[2] + head.scales[3])


@compiled_apart
def _sum_line(net: Network, head: Head, line: int, cards: int, is_learning: bool) -> None:
    """Note a line's bounds and its input to the hidden layer, or else add its rows' gradients."""
    lanes = broadcast(0)
    if cards.bit_count() == SIDE:
        least = most = head.points[hand_index(cards)]
    else:
        outlook = line_outlook(net, line)
        hands, now = prospects(cards, outlook), -1
        least, most = line_range(hands, head.points)
        for hand in range(9, -1, -1):
            if hands[hand]:
                now = hand if now < 0 else now
                gain = int(np.floor(16 * (head.points[hand] - head.points[now]) / head.scales[0]))
                row = hand_row(outlook.shape, hand, hands[hand])
                for factor in gain_factors(gain):
                    if is_learning:
                        add(head.gradients, row, load(head.sums, _HIDDEN) * broadcast(factor / ONE))
                    else:
                        lanes += load(head.weights, row) * broadcast(factor / ONE)
                    row += 1
    store(head.sums, line, lanes)
    head.bounds[line, 0], head.bounds[line, 1] = least, most


@compiled_apart
def _sum_rules(net: Network, head: Head, turn: int) -> None:
    """Set the biases, and leave in `sums` what the layer for the rules adds to the hidden one."""
    weights, at, hidden = head.weights, head_stage(turn), broadcast(0)
    head.biases[0], head.biases[1] = weights[BIASES + turn, 0], weights[BIASES + turn, 1]
    for part in range(RULES_PARTS):
        first, lanes = RULES + part * PART_ROWS, broadcast(0)
        for row in rules_rows(spares_of(net).cards, spares_of(net).reserves):
            lanes += load(weights, first + row)
        for index in range(RULES_INPUTS):
            lanes += load(weights, first + index) * broadcast(head.rules[index])
        fired = relu(lanes)
        store(head.sums, _RULES + part, fired)
        head.biases[0] += total(fired * load(weights, first + TO_SHIFT + at)) / SHIFT_DIVISOR
        steep = total(fired * load(weights, first + TO_STEEPNESS + at))
        head.biases[1] += steep / STEEPNESS_DIVISOR
        for lane in range(LANES):
            factor = broadcast(head.sums[_RULES + part, lane])
            hidden += load(weights, first + TO_HIDDEN + lane) * factor
    store(head.sums, _HIDDEN, hidden)


@compiled_apart
def _learn_rules(net: Network, head: Head, turn: int, by_shift: float, by_steep: float) -> None:
    """Add the gradients of the layer for the rules. That of the hidden layer is in `sums`."""
    weights, gradients, sums, at = head.weights, head.gradients, head.sums, head_stage(turn)
    to_shift, to_hidden = broadcast(by_shift / SHIFT_DIVISOR), load(sums, _HIDDEN)
    to_steep = broadcast(by_steep / STEEPNESS_DIVISOR)
    gradients[BIASES + turn, 0] += by_shift
    gradients[BIASES + turn, 1] += by_steep
    for part in range(RULES_PARTS):
        first, fired = RULES + part * PART_ROWS, load(sums, _RULES + part)
        add(gradients, first + TO_SHIFT + at, fired * to_shift)
        add(gradients, first + TO_STEEPNESS + at, fired * to_steep)
        for lane in range(LANES):
            row = first + TO_HIDDEN + lane
            add(gradients, row, to_hidden * broadcast(sums[_RULES + part, lane]))
            sums[_GRADIENT, lane] = total(to_hidden * load(weights, row))
        back = load(sums, _GRADIENT) + load(weights, first + TO_SHIFT + at) * to_shift
        back = where_positive(fired, back + load(weights, first + TO_STEEPNESS + at) * to_steep)
        for row in rules_rows(spares_of(net).cards, spares_of(net).reserves):
            add(gradients, first + row, back)
        for index in range(RULES_INPUTS):
            add(gradients, first + index, back * broadcast(head.rules[index]))


@compiled
def _sum_grid(net: Network, head: Head, held: Integers, turn: int) -> tuple[Any, int, int]:
    """The hidden layer's input from the grid last evaluated, and its least and most totals."""
    _sum_rules(net, head, turn)
    hidden, least, most = load(head.sums, _HIDDEN), 0, 0
    for line in range(net.lines):
        _sum_line(net, head, line, held[line], False)
        hidden += load(head.sums, line)
        least += head.bounds[line, 0]
        most += head.bounds[line, 1]
    for row in grid_rows(turn, spares_of(net).cards, spares_of(net).reserves):
        hidden += load(head.weights, row)
    for index in range(INPUTS):
        row = POINT_SYSTEM + head_stage(turn) * INPUTS + index
        hidden += load(head.weights, row) * broadcast(head.rules[index])
    return hidden, least, most


@compiled
def _against_mark(
    head: Head, value: float, least: int, most: int, turn: int
) -> tuple[float, tuple[int, int], float, float]:
    """The lead in units, the gaps' rows, and the factors for the lead and what is to come."""
    unit, mark = head.scales[0], head.mark[0]
    value = min(max(in_points(head, value), least), most)
    lead = (value - mark + head.scales[1] / 2) / unit
    rows = gap_rows(turn, int(2 * (mark - least) / unit), int(2 * (most - mark) / unit))
    return lead, rows, lead_factor(16 * lead) / ONE, lead_factor(8 * (value - least) / unit) / ONE


@compiled
def _chance(
    head: Head, value: float, hidden: Any, least: int, most: int, turn: int
) -> tuple[float, float, float]:
    """The chance, the shifted lead and the steepness. The hidden layer is left in `sums`."""
    if least >= head.mark[0] or most < head.mark[0]:
        return 1.0 if least >= head.mark[0] else 0.0, 0.0, 0.0
    weights, at = head.weights, head_stage(turn)
    lead, rows, by_lead, by_rest = _against_mark(head, value, least, most, turn)
    hidden += load(weights, rows[0]) + load(weights, rows[1])
    hidden += load(weights, LEAD + at) * broadcast(by_lead)
    fired = relu(hidden + load(weights, TO_COME + at) * broadcast(by_rest))
    store(head.sums, _HIDDEN, fired)
    lead += total(fired * load(weights, SHIFT + at)) / SHIFT_DIVISOR + head.biases[0]
    steep = total(fired * load(weights, STEEPNESS + at)) / STEEPNESS_DIVISOR
    steep = min(max(steep + head.biases[1], -STEEPNESS_POWER), STEEPNESS_POWER)
    steepness = ((2 * STEEPNESS_POWER + steep) / (2 * STEEPNESS_POWER - steep)) ** STEEPNESS_POWER
    return chance_of(lead * steepness), lead, steepness


@compiled_apart
def to_chances(
    net: Network, head: Head, held: Integers, empty: int, unseen: int, card: int, values: Floats
) -> None:
    """Turn the values that `points.evaluate` has just given into chances."""
    turn, spares = 26 - empty.bit_count(), spares_of(net)
    is_counted = empty.bit_count() == SOLVED and spares.cards + spares.reserves == 0
    grid, grid_least, grid_most = _sum_grid(net, head, held, turn)
    for line in range(net.lines):
        if held[line].bit_count() < SIDE:
            _sum_line(net, head, line + WITH_CARD, held[line] | card, False)
    for cell in range(25):
        if empty >> cell & 1:
            hidden, least, most = grid, grid_least, grid_most
            for slot in range(net.through[cell, 4]):
                line = net.through[cell, slot]
                hidden += load(head.sums, line + WITH_CARD) - load(head.sums, line)
                least += head.bounds[line + WITH_CARD, 0] - head.bounds[line, 0]
                most += head.bounds[line + WITH_CARD, 1] - head.bounds[line, 1]
            if is_counted and least < head.mark[0] <= most:
                goal = Goal(head.mark[0], head.points, head.bounds, head.last)
                values[cell] = exact_chance(net, goal, held, empty, unseen, card, cell)
            else:
                values[cell] = _chance(head, values[cell], hidden, least, most, turn)[0]


@compiled_apart
def to_chance(net: Network, head: Head, held: Integers, empty: int, value: float) -> float:
    """Turn the value that `points.position_value` has just given into a chance."""
    turn = 25 - empty.bit_count()
    hidden, least, most = _sum_grid(net, head, held, turn)
    return _chance(head, value, hidden, least, most, turn)[0]


@compiled_apart
def learn_chance(
    net: Network, head: Head, held: Integers, empty: int, value: float, target: float
) -> None:
    """Add the gradient of the cross-entropy, for the position that has just been given `value`."""
    turn, gradients = 25 - empty.bit_count(), head.gradients
    hidden, least, most = _sum_grid(net, head, held, turn)
    chance, shifted, steepness = _chance(head, value, hidden, least, most, turn)
    if not steepness:
        return
    at, fired = head_stage(turn), load(head.sums, _HIDDEN)
    by_shift = (chance - target) * steepness
    by_steep = by_shift * min(max(shifted, -8 / steepness), 8 / steepness)
    to_shift, to_steep = (
        broadcast(by_shift / SHIFT_DIVISOR),
        broadcast(by_steep / STEEPNESS_DIVISOR),
    )
    add(gradients, SHIFT + at, fired * to_shift)
    add(gradients, STEEPNESS + at, fired * to_steep)
    back = load(head.weights, SHIFT + at) * to_shift + load(head.weights, STEEPNESS + at) * to_steep
    back = where_positive(fired, back)
    store(head.sums, _HIDDEN, back)
    _learn_rules(net, head, turn, by_shift, by_steep)

    _, rows, by_lead, by_rest = _against_mark(head, value, least, most, turn)
    for row in rows + grid_rows(turn, spares_of(net).cards, spares_of(net).reserves):
        add(gradients, row, back)
    add(gradients, LEAD + at, back * broadcast(by_lead))
    add(gradients, TO_COME + at, back * broadcast(by_rest))
    for index in range(INPUTS):
        add(
            gradients,
            POINT_SYSTEM + at * INPUTS + index,
            back * broadcast(head.rules[index]),
        )
    for line in range(net.lines):
        _sum_line(net, head, line, held[line], True)
