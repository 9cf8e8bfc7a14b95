"""`poker_squares.coach.network.any_points` in floating point, with its gradient."""

from typing import NamedTuple

import numpy as np

from poker_squares.coach.network.any_points import (
    ADDED,
    EMBEDDING,
    FAMILY_COUNT,
    FIRST_LAYER,
    HIDDEN,
    INPUTS,
    PATTERNS,
    SECOND_LAYER,
    family,
)
from poker_squares.coach.network.features import LANES
from poker_squares.coach.network.spare_features import SPARE_ROWS
from tools.train.model.compiled import called
from tools.train.model.lanes import (
    Matrix,
    add,
    load,
    spread,
    store,
    total,
    where_positive,
    zero_rows,
)
from tools.train.model.points import Floats, Integers, Network, relu

_PARTS = HIDDEN // LANES
_EMBEDDED, _EMBEDDED_GRADIENT = _PARTS, _PARTS + 1


class Adapter(NamedTuple):
    """The weights of the file. They are adapted to each point system before it is played."""

    weights: Matrix
    gradients: Matrix
    families: Integers
    """The family of each row."""
    used_rows: Integers
    used_families: Integers
    """Most rows stand for what can never happen, and are passed over."""
    adjustments: Matrix
    adjustment_gradients: Matrix
    layers: Matrix


def adapter_for(weights: Matrix, used: Integers) -> Adapter:
    families = np.array([family(row) for row in range(SPARE_ROWS)])
    return Adapter(
        weights,
        zero_rows(len(weights)),
        families,
        used,
        np.setdiff1d(families[used], [-1]),
        zero_rows(FAMILY_COUNT),
        zero_rows(FAMILY_COUNT),
        zero_rows(_PARTS + 2),
    )


@called
def adapt(adapter: Adapter, net: Network, given: Floats) -> None:
    weights, layers = adapter.weights, adapter.layers
    embedded = spread(0)
    for part in range(_PARTS):
        lanes = spread(0)
        for index in range(INPUTS):
            lanes += load(weights, FIRST_LAYER + part * INPUTS + index) * spread(given[index])
        store(layers, part, relu(lanes))
        for lane in range(LANES):
            row = SECOND_LAYER + part * LANES + lane
            embedded += load(weights, row) * spread(layers[part, lane])
    store(layers, _EMBEDDED, embedded)
    for number in adapter.used_families:
        lanes = spread(number >= ADDED)
        for index in range(EMBEDDING):
            row = PATTERNS + number * EMBEDDING + index
            lanes += load(weights, row) * spread(layers[_EMBEDDED, index])
        store(adapter.adjustments, number, lanes)
    for row in adapter.used_rows:
        number, lanes = adapter.families[row], load(weights, row)
        if number >= ADDED:
            lanes = lanes * load(adapter.adjustments, number)
        elif number >= 0:
            lanes += load(adapter.adjustments, number)
        store(net.weights, row, lanes)


@called
def backpropagate_adapter(adapter: Adapter, net: Network, given: Floats) -> None:
    """Pass the network's gradients back to the weights from which it was last adapted."""
    weights, gradients, layers = adapter.weights, adapter.gradients, adapter.layers
    for row in adapter.used_rows:
        number, gradient = adapter.families[row], load(net.gradients, row)
        store(net.gradients, row, spread(0))
        if number >= ADDED:
            add(adapter.adjustment_gradients, number, gradient * load(weights, row))
            gradient = gradient * load(adapter.adjustments, number)
        elif number >= 0:
            add(adapter.adjustment_gradients, number, gradient)
        add(gradients, row, gradient)
    store(layers, _EMBEDDED_GRADIENT, spread(0))
    for number in adapter.used_families:
        gradient = load(adapter.adjustment_gradients, number)
        store(adapter.adjustment_gradients, number, spread(0))
        for index in range(EMBEDDING):
            row = PATTERNS + number * EMBEDDING + index
            add(gradients, row, gradient * spread(layers[_EMBEDDED, index]))
            layers[_EMBEDDED_GRADIENT, index] += total(gradient * load(weights, row))
    gradient = load(layers, _EMBEDDED_GRADIENT)
    for part in range(_PARTS):
        hidden = load(layers, part)
        for lane in range(LANES):
            row = SECOND_LAYER + part * LANES + lane
            add(gradients, row, gradient * spread(layers[part, lane]))
            layers[part, lane] = total(gradient * load(weights, row))
        back = where_positive(hidden, load(layers, part))
        for index in range(INPUTS):
            add(gradients, FIRST_LAYER + part * INPUTS + index, back * spread(given[index]))
