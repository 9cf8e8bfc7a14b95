"""A trained network as the file that `poker_squares.coach.network.weights` reads."""

import zlib

import numpy as np

from poker_squares.coach.network.any_points import FINER, FIRST_LAYER
from poker_squares.coach.network.features import BASE, GRID_TURN, LANES, MIX, ROWS, mix_row
from poker_squares.coach.network.spare_features import SPARE_BASE, SPARE_ROWS
from poker_squares.coach.network.weights import MIX_DIVISOR, OFFSET, SCALE
from poker_squares.coach.network.win import head_features
from poker_squares.coach.network.win.full_features import (
    RISK_MIX,
    RISK_TURN,
    STAGES,
    STEEPNESS,
    stage,
)
from tools.env import ToolError
from tools.train.model.lanes import Matrix
from tools.train.model.points import Floats, Network

_LARGEST_POOL = 0.9 * 2**16 / SCALE
"""The coach pools its lines in lanes of 16 bits. A pool is largest on the first turns, where it
strays little from its mean."""


def as_floats(unpacked: bytes) -> Floats:
    """The rows of a file that has been unpacked."""
    counts = np.frombuffer(unpacked, "<u2").reshape(-1, LANES).astype(np.float64)
    return (counts - OFFSET) / SCALE


def packed(net: Network, label: bytes) -> bytes:
    weights = _for_points(net, net.weights)
    if len(weights) > ROWS:
        weights[RISK_MIX:] = np.rint(weights[RISK_MIX:])
        for turn in range(BASE - GRID_TURN):
            mix = RISK_MIX + min(stage(turn), STAGES - 1) * LANES
            _fold_centring(net, weights, turn, RISK_TURN + turn, mix)
            _gather(weights, STEEPNESS + turn)
    return _file(weights, label)


def packed_with_spares(net: Network, trained: Matrix, label: bytes) -> bytes:
    """The file for weights that know spare cards, with the adapter's if they have one."""
    weights = _for_points(net, trained)
    for row in range(SPARE_BASE, SPARE_ROWS):
        _gather(weights, row)
    weights[FIRST_LAYER:] *= FINER
    return _file(weights, label)


def packed_head(weights: Matrix, label: bytes) -> bytes:
    """The file for a head that gives the chance of a win."""
    return _file(weights.astype(np.float64) * SCALE * head_features.FINER, label)


def _for_points(net: Network, trained: Matrix) -> Floats:
    if net.running_means.max() > _LARGEST_POOL:
        raise ToolError("this network's sums would overflow in the coach; try another --seed")
    weights = trained.astype(np.float64) * SCALE
    weights[MIX:ROWS] = np.rint(weights[MIX:ROWS])
    for turn in range(BASE - GRID_TURN):
        _fold_centring(net, weights, turn, GRID_TURN + turn, mix_row(turn))
        _gather(weights, BASE + turn)
    return weights


def _file(weights: Floats, label: bytes) -> bytes:
    pairs = (np.rint(weights) + OFFSET).astype("<u2").view(np.uint8).reshape(-1, 2)
    packer = zlib.compressobj(9, strategy=zlib.Z_FILTERED)
    return label + packer.compress(pairs.T.tobytes()) + packer.flush()


def _fold_centring(net: Network, weights: Floats, turn: int, row: int, mix: int) -> None:
    """The coach does not centre the pool, so the centring goes into the turn's own row."""
    for lane in range(LANES):
        weights[row] -= net.running_means[turn, lane] / MIX_DIVISOR * weights[mix + lane]


def _gather(weights: Floats, row: int) -> None:
    """Where only the sum of a row counts, one lane rounds better than all of them."""
    weights[row] = [weights[row].sum()] + [0] * (LANES - 1)
