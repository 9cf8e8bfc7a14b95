"""The adapter that fits one set of weights to any point system, with its gradient.

This is `poker_squares.coach.network.any_points` in floating point.
"""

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
from tools.train.model.compiled import compiled_apart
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


@compiled_apart
def adapt(adapter: Adapter, net: Network, point_system: Floats) -> None:
    weights, layers = adapter.weights, adapter.layers
    embedded = broadcast(0)
    for part in range(_PARTS):
        lanes = broadcast(0)
        for index in range(INPUTS):
            lanes += load(weights, FIRST_LAYER + part * INPUTS + index) * broadcast(
                point_system[index]
            )
        store(layers, part, relu(lanes))
        for lane in range(LANES):
            row = SECOND_LAYER + part * LANES + lane
            embedded += load(weights, row) * broadcast(layers[part, lane])
    store(layers, _EMBEDDED, embedded)
    for group in adapter.used_families:
        lanes = broadcast(group >= ADDED)
        for index in range(EMBEDDING):
            row = PATTERNS + group * EMBEDDING + index
            lanes += load(weights, row) * broadcast(layers[_EMBEDDED, index])
        store(adapter.adjustments, group, lanes)
    for row in adapter.used_rows:
        group, lanes = adapter.families[row], load(weights, row)
        if group >= ADDED:
            lanes = lanes * load(adapter.adjustments, group)
        elif group >= 0:
            lanes += load(adapter.adjustments, group)
        store(net.weights, row, lanes)


@compiled_apart
def backpropagate_adapter(adapter: Adapter, net: Network, point_system: Floats) -> None:
    """Pass the network's gradients back to the weights from which it was last adapted."""
    weights, gradients, layers = adapter.weights, adapter.gradients, adapter.layers
    for row in adapter.used_rows:
        group, gradient = adapter.families[row], load(net.gradients, row)
        store(net.gradients, row, broadcast(0))
        if group >= ADDED:
            add(adapter.adjustment_gradients, group, gradient * load(weights, row))
            gradient = gradient * load(adapter.adjustments, group)
        elif group >= 0:
            add(adapter.adjustment_gradients, group, gradient)
        add(gradients, row, gradient)
    store(layers, _EMBEDDED_GRADIENT, broadcast(0))
    for group in adapter.used_families:
        gradient = load(adapter.adjustment_gradients, group)
        store(adapter.adjustment_gradients, group, broadcast(0))
        for index in range(EMBEDDING):
            row = PATTERNS + group * EMBEDDING + index
            add(gradients, row, gradient * broadcast(layers[_EMBEDDED, index]))
            layers[_EMBEDDED_GRADIENT, index] += total(gradient * load(weights, row))
    gradient = load(layers, _EMBEDDED_GRADIENT)
    for part in range(_PARTS):
        hidden = load(layers, part)
        for lane in range(LANES):
            row = SECOND_LAYER + part * LANES + lane
            add(gradients, row, gradient * broadcast(layers[part, lane]))
            layers[part, lane] = total(gradient * load(weights, row))
        back = where_positive(hidden, load(layers, part))
        for index in range(INPUTS):
            add(
                gradients,
                FIRST_LAYER + part * INPUTS + index,
                back * broadcast(point_system[index]),
            )
