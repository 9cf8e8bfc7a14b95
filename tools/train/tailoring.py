"""`poker_squares.coach.network.any_points` in floating point, with its gradient."""

from typing import NamedTuple

import numpy as np

from poker_squares.coach.network.any_points import (
    ADDED,
    FAMILY_COUNT,
    FIRST_LAYER,
    HIDDEN,
    INPUTS,
    MEASUREMENTS,
    PATTERNS,
    SECOND_LAYER,
    family,
)
from poker_squares.coach.network.features import LANES
from poker_squares.coach.network.spare_features import SPARE_ROWS

from .compiled import called
from .lanes import Table, add, load, spread, store, table, total, where_positive
from .network import Floats, Integers, Network, relu

_PARTS = HIDDEN // LANES
_MEASURED, _MEASURED_SLOPE = _PARTS, _PARTS + 1


class Tailor(NamedTuple):
    """The weights of the file. Those of the network that plays are cut from them for each table."""

    weights: Table
    slopes: Table
    families: Integers
    """Of each row."""
    used_rows: Integers
    used_families: Integers
    """Most rows stand for what can never happen, and are passed over."""
    alterations: Table
    alteration_slopes: Table
    layers: Table


def tailor_for(weights: Table, used: Integers) -> Tailor:
    families = np.array([family(row) for row in range(SPARE_ROWS)])
    return Tailor(
        weights,
        table(len(weights)),
        families,
        used,
        np.setdiff1d(families[used], [-1]),
        table(FAMILY_COUNT),
        table(FAMILY_COUNT),
        table(_PARTS + 2),
    )


@called
def cut(tailor: Tailor, net: Network, given: Floats) -> None:
    weights, layers = tailor.weights, tailor.layers
    measured = spread(0)
    for part in range(_PARTS):
        lanes = spread(0)
        for index in range(INPUTS):
            lanes += load(weights, FIRST_LAYER + part * INPUTS + index) * spread(given[index])
        store(layers, part, relu(lanes))
        for lane in range(LANES):
            row = SECOND_LAYER + part * LANES + lane
            measured += load(weights, row) * spread(layers[part, lane])
    store(layers, _MEASURED, measured)
    for number in tailor.used_families:
        lanes = spread(number >= ADDED)
        for index in range(MEASUREMENTS):
            row = PATTERNS + number * MEASUREMENTS + index
            lanes += load(weights, row) * spread(layers[_MEASURED, index])
        store(tailor.alterations, number, lanes)
    for row in tailor.used_rows:
        number, lanes = tailor.families[row], load(weights, row)
        if number >= ADDED:
            lanes = lanes * load(tailor.alterations, number)
        elif number >= 0:
            lanes += load(tailor.alterations, number)
        store(net.weights, row, lanes)


@called
def gather(tailor: Tailor, net: Network, given: Floats) -> None:
    """Pass the network's slopes back to the weights from which it was last cut."""
    weights, slopes, layers = tailor.weights, tailor.slopes, tailor.layers
    for row in tailor.used_rows:
        number, slope = tailor.families[row], load(net.slopes, row)
        store(net.slopes, row, spread(0))
        if number >= ADDED:
            add(tailor.alteration_slopes, number, slope * load(weights, row))
            slope = slope * load(tailor.alterations, number)
        elif number >= 0:
            add(tailor.alteration_slopes, number, slope)
        add(slopes, row, slope)
    store(layers, _MEASURED_SLOPE, spread(0))
    for number in tailor.used_families:
        slope = load(tailor.alteration_slopes, number)
        store(tailor.alteration_slopes, number, spread(0))
        for index in range(MEASUREMENTS):
            row = PATTERNS + number * MEASUREMENTS + index
            add(slopes, row, slope * spread(layers[_MEASURED, index]))
            layers[_MEASURED_SLOPE, index] += total(slope * load(weights, row))
    slope = load(layers, _MEASURED_SLOPE)
    for part in range(_PARTS):
        hidden = load(layers, part)
        for lane in range(LANES):
            row = SECOND_LAYER + part * LANES + lane
            add(slopes, row, slope * spread(layers[part, lane]))
            layers[part, lane] = total(slope * load(weights, row))
        back = where_positive(hidden, load(layers, part))
        for index in range(INPUTS):
            add(slopes, FIRST_LAYER + part * INPUTS + index, back * spread(given[index]))
