"""A trained network as the file that `poker_squares.coach.weights` reads."""

import zlib

import numpy as np

from poker_squares.coach.features import BASE, GRID_TURN, LANES, MIX, mix_row
from poker_squares.coach.weights import MIX_DIVISOR, OFFSET, SCALE

from ..env import ToolError
from .network import Network

_LARGEST_POOL = 0.9 * 2**16 / SCALE
"""The coach pools its lines in lanes of 16 bits. A pool is largest on the first turns, where it
strays little from its mean."""


def packed(net: Network) -> bytes:
    if net.habits.max() > _LARGEST_POOL:
        raise ToolError("this network's sums would overflow in the coach; try another --seed")
    weights = net.weights.astype(np.float64) * SCALE
    weights[MIX:] = np.rint(weights[MIX:])
    for turn in range(BASE - GRID_TURN):
        # The coach does not centre the pool, so the centring goes into each turn's own row.
        for lane in range(LANES):
            centre = net.habits[turn, lane] / MIX_DIVISOR
            weights[GRID_TURN + turn] -= centre * weights[mix_row(turn) + lane]
        # Only the sum of a base row counts, and one lane rounds better than all of them.
        weights[BASE + turn] = [weights[BASE + turn].sum()] + [0] * (LANES - 1)
    pairs = (np.rint(weights) + OFFSET).astype("<u2").view(np.uint8).reshape(-1, 2)
    packer = zlib.compressobj(9, strategy=zlib.Z_FILTERED)
    return packer.compress(pairs.T.tobytes()) + packer.flush()
