"""From random weights to a trained network."""

import numpy as np
from tqdm import tqdm

from poker_squares import Rules
from poker_squares.coach.network.features import BASE, KIND_ROWS, LANES, MIX, ROWS
from poker_squares.coach.network.weights import SCALE

from .lanes import table
from .network import Network, network_for
from .selfplay import FINE, Method, practise, seed

_WARM_UP = (0.001, 0.03, 0.1, 0.3)
"""Shares of the step in the first rounds, while Adam learns how large the slopes are."""

_SETTLING = (0.4, 0.95)
"""The part of a stage in which weights take the values that their file can hold."""


def untrained(rules: Rules, number: int) -> Network:
    net, chance = network_for(rules), np.random.default_rng(number)
    net.weights[KIND_ROWS] = chance.normal(0, 0.3, (len(KIND_ROWS), LANES))
    net.weights[MIX:] = np.tile(chance.normal(0, 0.5, (LANES, LANES)), ((ROWS - MIX) // LANES, 1))
    net.weights[BASE:MIX] = np.linspace(70, 10, MIX - BASE)[:, None] / LANES  # start hopeful
    return net


def step_share(done: int, rounds: int) -> float:
    left = 1 - done / rounds
    return float(_WARM_UP[done] if done < len(_WARM_UP) else left * left**0.5)


def train(net: Network, method: Method, games: int, number: int, title: str, settle: bool) -> None:
    """With `settle`, the weights are rounded a few at a time, and the rest make up for it."""
    seed(number)
    settles_at = np.random.default_rng(number).uniform(*_SETTLING, net.weights.shape)
    mean, square = table(ROWS), table(ROWS)
    size = 50 * method.batch
    rounds, recent = -(-games // size), 0.0
    with tqdm(desc=title, total=rounds * size, unit=" games", unit_scale=True) as bar:
        for done in range(rounds):
            share = step_share(done, rounds)
            settled = (settles_at < done / rounds) & settle
            rounded = np.rint(net.weights[settled] * SCALE) / SCALE
            score = practise(net, method, size, method.step * share, mean, square)
            net.weights[settled] = rounded
            recent += (score - recent) / min(done + 1, 10)
            bar.set_postfix_str(f"{recent:.1f} points while exploring", refresh=False)
            bar.update(size)


def mean_score(net: Network, games: int, number: int) -> float:
    """Without exploring or looking ahead, and with most of the luck taken out."""
    seed(number)
    return practise(net, FINE, games, 0.0, table(0), table(0))
