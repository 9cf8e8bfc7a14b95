"""Learning from the network's own games: TD(lambda), with Adam."""

from typing import NamedTuple

import numpy as np

from poker_squares.coach.network.features import ALL_CARDS

from .compiled import compiled, entry_point
from .lanes import Table, load, root, spread, store
from .network import Floats, Integers, Network, evaluate, learn


class Method(NamedTuple):
    step: float
    """The largest, from which it falls to nothing."""
    batch: int
    """Games between changes to the weights."""
    trace: float
    """TD's lambda."""
    floor: float
    """Adam's epsilon, which steadies the rows that are seldom used."""
    centring: float
    """How fast the pool's running mean follows it."""
    thorough: bool
    """Whether each draw is averaged over a card of every rank. It takes seven times as long, but
    the targets then carry so little luck that they can look much further ahead."""


ROUGH = Method(0.003, 32, 0.4, 0.1, 0.01, thorough=False)
FINE = Method(0.0007, 8, 0.8, 0.02, 0.0, thorough=True)

_DECAY = 0.01

# Each move's targets assume the best move, so the moves played are free to wander. The noise
# is in British points.
_NOISE = 0.2
_UNTIDY_SHARE = 0.1
_BLUNDER_SHARE = 0.2


class Record(NamedTuple):
    """One game, turn by turn."""

    held: Integers
    """The cards of each line, before each turn and after the last."""
    empty: Integers
    unseen: Integers
    best: Floats
    """The value of the best cell; in a thorough game, its mean over the draws."""
    chosen: Floats
    noise: Floats
    values: Floats
    """Of each cell, on the turn being played."""


@entry_point
def seed(number: int) -> None:
    np.random.seed(number)


@entry_point
def practise(
    net: Network, method: Method, games: int, step: float, mean: Table, square: Table
) -> float:
    """Play some games and give their mean score. With a step of 0, play well and learn nothing."""
    held, empty, unseen = np.zeros((26, net.lines), np.int64), np.arange(25), np.arange(25)
    record = Record(held, empty, unseen, np.zeros(25), np.zeros(25), np.zeros(25), np.zeros(25))
    points = 0.0
    for game in range(1, games + 1):
        if step:
            plan_noise(record.noise)
        points += _play(net, record, method.thorough)
        if step:
            _study(net, record, method)
            if game % method.batch == 0:
                adam(net, step, method.floor, mean, square)
    return points / games


@compiled
def plan_noise(noise: Floats) -> None:
    """Some games start as a beginner's do, and some have one move made at random."""
    careless = np.random.randint(1, 22) if np.random.random() < _UNTIDY_SHARE else 0
    carelessness = 1 << np.random.randint(6)
    for turn in range(25):
        noise[turn] = carelessness if turn < careless else _NOISE
    if np.random.random() < _BLUNDER_SHARE:
        noise[np.random.randint(24)] = 1000


@compiled
def _play(net: Network, record: Record, thorough: bool) -> float:
    """Gives the score, less the luck that a thorough game can see."""
    held, values = record.held, record.values
    empty, unseen, luck = (1 << 25) - 1, ALL_CARDS, 0.0
    for turn in range(25):
        card = 0
        while not card & unseen:
            card = 1 << np.random.randint(52)
        others, share = 0.0, 1.0
        for rank in range(13 if thorough else 0):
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
        record.best[turn] = others + share * best
        luck += best - record.best[turn]
        choice, keenest = 0, -np.inf
        for cell in range(25):
            if empty >> cell & 1:
                whim = net.unit * record.noise[turn] * (np.random.random() + np.random.random())
                if values[cell] + whim > keenest:
                    choice, keenest = cell, values[cell] + whim
        empty ^= 1 << choice
        for line in range(net.lines):
            held[turn + 1, line] = held[turn, line]
        for slot in range(net.through[choice, 4]):
            held[turn + 1, net.through[choice, slot]] |= card
        record.empty[turn], record.unseen[turn] = empty, unseen
        record.chosen[turn] = values[choice]
    return float(record.chosen[24] - luck)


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
def _study(net: Network, record: Record, method: Method) -> None:
    target = record.best[24]
    for turn in range(23, -1, -1):
        learn(
            net,
            record.held[turn + 1],
            record.empty[turn],
            record.unseen[turn],
            target,
            method.centring,
            1.0,
        )
        target = record.best[turn] + method.trace * (target - record.chosen[turn])


@compiled
def adam(net: Network, step: float, floor: float, mean: Table, square: Table) -> None:
    for row in range(1, len(net.weights)):
        adam_row(net.weights, net.slopes, row, step, floor, mean, square)


@compiled
def adam_row(
    weights: Table, slopes: Table, row: int, step: float, floor: float, mean: Table, square: Table
) -> None:
    slope = load(slopes, row) + spread(1e-12)  # denormal numbers are slow
    first = load(mean, row) * spread(0.9) + slope * spread(0.1)
    second = load(square, row) * spread(0.998) + slope * slope * spread(0.002)
    move = first / (root(second) + spread(floor))
    store(weights, row, load(weights, row) * spread(1 - step * _DECAY) - move * spread(step))
    store(mean, row, first)
    store(square, row, second)
    store(slopes, row, spread(0))
