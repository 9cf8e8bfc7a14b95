"""The training loop for one preset's points, from random weights."""

import numpy as np
from tqdm import tqdm

from poker_squares import Rules
from poker_squares.coach.network.features import BASE, KIND_ROWS, LANES, MIX, ROWS
from poker_squares.coach.network.weights import SCALE
from tools.train.model.lanes import zero_rows
from tools.train.model.points import Network, network_for
from tools.train.selfplay.points import FINE, Hyperparameters, seed_random, self_play

_WARM_UP = (0.001, 0.03, 0.1, 0.3)
"""Shares of the learning rate in the first rounds, while Adam learns the gradients' size."""

_SETTLING = (0.4, 0.95)
"""The part of a stage in which weights take the values that their file can hold."""


def untrained(rules: Rules, seed: int) -> Network:
    net, rng = network_for(rules), np.random.default_rng(seed)
    net.weights[KIND_ROWS] = rng.normal(0, 0.3, (len(KIND_ROWS), LANES))
    net.weights[MIX:] = np.tile(rng.normal(0, 0.5, (LANES, LANES)), ((ROWS - MIX) // LANES, 1))
    net.weights[BASE:MIX] = np.linspace(70, 10, MIX - BASE)[:, None] / LANES  # start hopeful
    return net


def rate_share(done: int, rounds: int) -> float:
    left = 1 - done / rounds
    return float(_WARM_UP[done] if done < len(_WARM_UP) else left * left**0.5)


def train(
    net: Network, hyper: Hyperparameters, games: int, seed: int, title: str, settle: bool
) -> None:
    """With `settle`, the weights are rounded a few at a time, and the rest make up for it."""
    seed_random(seed)
    settles_at = np.random.default_rng(seed).uniform(*_SETTLING, net.weights.shape)
    mean, square = zero_rows(ROWS), zero_rows(ROWS)
    size = 50 * hyper.batch
    rounds, recent = -(-games // size), 0.0
    with tqdm(desc=title, total=rounds * size, unit=" games", unit_scale=True) as bar:
        for done in range(rounds):
            share = rate_share(done, rounds)
            settled = (settles_at < done / rounds) & settle
            rounded = np.rint(net.weights[settled] * SCALE) / SCALE
            score = self_play(net, hyper, size, hyper.rate * share, mean, square)
            net.weights[settled] = rounded
            recent += (score - recent) / min(done + 1, 10)
            bar.set_postfix_str(f"{recent:.1f} points while exploring", refresh=False)
            bar.update(size)


def mean_score(net: Network, games: int, seed: int) -> float:
    """The mean score without exploring or looking ahead, with most of the luck taken out."""
    seed_random(seed)
    return self_play(net, FINE, games, 0.0, zero_rows(0), zero_rows(0))
