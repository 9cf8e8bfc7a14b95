"""Learning a preset's expected total from the network's own games: TD(lambda), with Adam."""

from typing import NamedTuple

import numpy as np

from poker_squares.coach.network.features import ALL_CARDS
from tools.train.model.adam import adam
from tools.train.model.compiled import compiled, entry_point
from tools.train.model.lanes import Matrix
from tools.train.model.points import Floats, Integers, Network, evaluate, learn


class Hyperparameters(NamedTuple):
    rate: float
    """The highest learning rate, from which it falls to nothing."""
    batch: int
    """Games between changes to the weights."""
    td_lambda: float
    """How much of a position's target comes from later turns rather than the next, from 0 to 1."""
    epsilon: float
    """Adam's epsilon, which steadies the rows that are seldom used."""
    centring: float
    """How fast the pool's running mean follows it."""
    averages_draws: bool
    """Whether each draw is averaged over a card of every rank. It takes seven times as long, but
    the targets then carry so little luck that they can look much further ahead."""


ROUGH = Hyperparameters(0.003, 32, 0.4, 0.1, 0.01, averages_draws=False)
FINE = Hyperparameters(0.0007, 8, 0.8, 0.02, 0.0, averages_draws=True)


# Each move's targets assume the best move, so the moves played are free to wander. The noise
# is in British points.
_NOISE = 0.2
_CARELESS_SHARE = 0.1
_BLUNDER_SHARE = 0.2


class GameLog(NamedTuple):
    """One game, turn by turn."""

    held: Integers
    """The cards of each line, before each turn and after the last."""
    empty: Integers
    unseen: Integers
    best: Floats
    """The value of the best cell; where draws are averaged, its mean over them."""
    chosen: Floats
    noise: Floats
    values: Floats
    """The value of each cell, on the turn being played."""


@entry_point
def seed_random(seed: int) -> None:
    np.random.seed(seed)


@entry_point
def self_play(
    net: Network, hyper: Hyperparameters, games: int, rate: float, mean: Matrix, square: Matrix
) -> float:
    """Play some games and give their mean score. With a rate of 0, play well and learn nothing."""
    held, empty, unseen = np.zeros((26, net.lines), np.int64), np.arange(25), np.arange(25)
    log = GameLog(held, empty, unseen, np.zeros(25), np.zeros(25), np.zeros(25), np.zeros(25))
    points = 0.0
    for game in range(1, games + 1):
        if rate:
            plan_noise(log.noise)
        points += _play(net, log, hyper.averages_draws)
        if rate:
            _learn_from(net, log, hyper)
            if game % hyper.batch == 0:
                adam(net, rate, hyper.epsilon, mean, square)
    return points / games


@compiled
def plan_noise(noise: Floats) -> None:
    """Some games start as a beginner's do, and some have one move made at random."""
    careless = np.random.randint(1, 22) if np.random.random() < _CARELESS_SHARE else 0
    carelessness = 1 << np.random.randint(6)
    for turn in range(25):
        noise[turn] = carelessness if turn < careless else _NOISE
    if np.random.random() < _BLUNDER_SHARE:
        noise[np.random.randint(24)] = 1000


@compiled
def _play(net: Network, log: GameLog, averages_draws: bool) -> float:
    """Play a game and give its score, less its luck if the draws are averaged."""
    held, values = log.held, log.values
    empty, unseen, luck = (1 << 25) - 1, ALL_CARDS, 0.0
    for turn in range(25):
        card = 0
        while not card & unseen:
            card = 1 << np.random.randint(52)
        others, share = 0.0, 1.0
        for rank in range(13 if averages_draws else 0):
            alike = unseen & 15 << 4 * rank
            if alike & card:
                share = alike.bit_count() / (52 - turn)
            elif alike:
                other = 0
                while not other & alike:
                    other = 1 << 4 * rank + np.random.randint(4)
                value = _best(net, held[turn], empty, unseen ^ other, other, values)
                others += value * alike.bit_count() / (52 - turn)
        unseen ^= card
        best = _best(net, held[turn], empty, unseen, card, values)
        log.best[turn] = others + share * best
        luck += best - log.best[turn]
        choice, highest = 0, -np.inf
        for cell in range(25):
            if empty >> cell & 1:
                jitter = net.unit * log.noise[turn] * (np.random.random() + np.random.random())
                if values[cell] + jitter > highest:
                    choice, highest = cell, values[cell] + jitter
        empty ^= 1 << choice
        for line in range(net.lines):
            held[turn + 1, line] = held[turn, line]
        for slot in range(net.through[choice, 4]):
            held[turn + 1, net.through[choice, slot]] |= card
        log.empty[turn], log.unseen[turn] = empty, unseen
        log.chosen[turn] = values[choice]
    return float(log.chosen[24] - luck)


@compiled
def _best(
    net: Network, held: Integers, empty: int, unseen: int, card: int, values: Floats
) -> float:
    evaluate(net, held, empty, unseen, card, values)
    best = -np.inf
    for cell in range(25):
        if empty >> cell & 1:
            best = max(best, values[cell])
    return best


@compiled
def _learn_from(net: Network, log: GameLog, hyper: Hyperparameters) -> None:
    target = log.best[24]
    for turn in range(23, -1, -1):
        learn(
            net,
            log.held[turn + 1],
            log.empty[turn],
            log.unseen[turn],
            target,
            hyper.centring,
            1.0,
        )
        target = log.best[turn] + hyper.td_lambda * (target - log.chosen[turn])
