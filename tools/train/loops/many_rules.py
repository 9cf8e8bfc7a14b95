"""The training loop over many rule sets at once: each few games have rules of their own."""

from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from poker_squares import RULES, Rules
from poker_squares.coach.network.any_points import (
    ADAPTER_ROWS,
    EMBEDDING,
    FINER,
    FIRST_LAYER,
    HIDDEN,
    PATTERNS,
    SECOND_LAYER,
    inputs,
)
from poker_squares.coach.network.features import BASE, GRID_TURN, LANES, ROWS, mix_row
from poker_squares.coach.network.spare_features import SPARE_ROWS
from poker_squares.coach.network.stakes import stakes
from poker_squares.coach.network.weights import MIX_DIVISOR
from tools.train.export import as_floats
from tools.train.loops.points import rate_share
from tools.train.loops.rule_samples import RuleSample
from tools.train.model.adam import adam_row
from tools.train.model.adapter import Adapter, adapt, adapter_for, backpropagate_adapter
from tools.train.model.compiled import entry_point
from tools.train.model.lanes import Matrix, zero_rows
from tools.train.model.points import Floats, Integers, Network, network_for
from tools.train.selfplay.points import ROUGH, Hyperparameters, plan_noise, seed_random
from tools.train.selfplay.spares import GameLog, learn_from, new_log, play

_ROUND = 50
"""Batches between changes of the learning rate."""
_GAMES_A_SAMPLE = 4
_ROUNDS_A_CHECKPOINT = 10
_CARELESS_SHARE = 0.16
"""Of games, those that start with moves made at random."""
_STEADIEST = 30
"""Points that pay more units than this for a hand give noisy targets, which count for less."""


class Model(NamedTuple):
    """The weights being trained, and a network for each shape of grid to play them with."""

    ten: Network
    """The network for the ten rows and columns."""
    twelve: Network
    """The network for rules with diagonals. It shares all its arrays but the lines."""
    weights: Matrix
    is_adapted: bool


class Batch(NamedTuple):
    """Some rule samples as arrays, with a row for each."""

    points: Floats
    point_system: Floats
    """The adapter's inputs, from `any_points.inputs`."""
    extras: Integers
    """Whether there are diagonals, the discards and the reserves."""
    weights: Floats
    """How much each sample's errors count."""


def _model(weights: Matrix) -> Model:
    is_adapted = len(weights) > SPARE_ROWS
    ten = network_for(RULES["box" if is_adapted else "american"], SPARE_ROWS)
    if not is_adapted:
        ten = ten._replace(weights=weights)
    diagonals = network_for(RULES["aisleriot"], 0)
    twelve = ten._replace(lines=diagonals.lines, through=diagonals.through)
    return Model(ten, twelve, weights, is_adapted)


def for_any_points(unpacked: bytes, seed: int) -> Model:
    """A model that starts from British points, whose plan of straights is hard to find."""
    weights, rng = zero_rows(ADAPTER_ROWS), np.random.default_rng(seed)
    weights[:ROWS] = _with_first_turn(unpacked)
    weights[FIRST_LAYER:SECOND_LAYER] = rng.normal(0, 0.7, (SECOND_LAYER - FIRST_LAYER, LANES))
    weights[SECOND_LAYER:, :EMBEDDING] = rng.normal(0, 0.12, (HIDDEN, EMBEDDING))
    return _centred(_model(weights), seed)


def for_spares(unpacked: bytes, seed: int) -> Model:
    """A model that starts from the weights for American points."""
    weights = zero_rows(SPARE_ROWS)
    weights[:ROWS] = _with_first_turn(unpacked)
    return _centred(_model(weights), seed)


def of_preset(rules: Rules, unpacked: bytes) -> Model:
    """A model that plays as the coach does with a preset's weights. It is not fit to be trained."""
    weights = zero_rows(SPARE_ROWS)
    weights[:ROWS] = _with_first_turn(unpacked)
    model, own = _model(weights), network_for(rules, 0)
    ten, twelve = (
        net._replace(points=own.points, unit=own.unit) for net in (model.ten, model.twelve)
    )
    return model._replace(ten=ten, twelve=twelve)


def from_file(unpacked: bytes, seed: int) -> Model:
    """A model that goes on from finished weights, for spare cards or for any points."""
    return _centred(as_shipped(unpacked), seed)


def as_shipped(unpacked: bytes) -> Model:
    """A model that plays as the coach does with these weights. It is not fit to be trained."""
    rows = as_floats(unpacked)
    weights = zero_rows(len(rows))
    weights[:] = rows
    weights[FIRST_LAYER:] /= FINER
    return _model(weights)


def _with_first_turn(unpacked: bytes) -> Floats:
    """Without spare cards no empty grid is ever valued, so it takes the next turn's rows."""
    weights = as_floats(unpacked)
    weights[GRID_TURN], weights[BASE] = weights[GRID_TURN + 1], weights[BASE + 1]
    return weights


def _centred(model: Model, seed: int) -> Model:
    """Find the mean pool of each turn, which a file does not keep, and undo what `packed` did."""
    net, log = model.ten, new_log()
    if model.is_adapted:
        adapt_to(model, RuleSample([*RULES["box"].points.values()]))
    probe = net._replace(running_means=net.running_means.copy(), gradients=zero_rows(SPARE_ROWS))
    seed_random(seed)
    for games in range(1, _ROUND):
        steps = play(net, None, log, 0, 0, False, 0)
        learn_from(probe, log, steps, ROUGH._replace(centring=1 / games), 1.0)
    net.running_means[:25] = probe.running_means[:25]
    net.running_means[0] = net.running_means[1]
    for turn in range(25):
        mix = model.weights[mix_row(turn) :][:LANES]
        model.weights[GRID_TURN + turn] += net.running_means[turn] / MIX_DIVISOR @ mix
    return model


def adapt_to(model: Model, sample: RuleSample) -> None:
    """Make an adapted model's networks play one point system."""
    batch = batch_of(model, [sample])
    model.ten.points[:] = batch.points[0]
    adapt(adapter_of(model), model.ten, batch.point_system[0])


def batch_of(model: Model, samples: Sequence[RuleSample]) -> Batch:
    points, point_system = [], []
    for sample in samples:
        usual, unit, shares = stakes(sample.points)
        if not model.is_adapted:
            usual, unit = 0, 1
        points.append([(one - usual) / (unit or 1) for one in sample.points])
        point_system.append(inputs(shares, sample.has_diagonals))
    in_units = np.array(points)
    largest = np.abs(np.array(point_system)[:, :10] * in_units).sum(axis=1) / model.ten.unit
    weights = _STEADIEST / np.maximum(largest, _STEADIEST) if model.is_adapted else largest**0
    return Batch(in_units, np.array(point_system), np.array([one[1:] for one in samples]), weights)


def _used(model: Model) -> Integers:
    """The rows that have ever had a gradient."""
    used = model.weights[:SPARE_ROWS].any(axis=1) | model.ten.gradients.any(axis=1)
    return np.flatnonzero(used)


def adapter_of(model: Model, before: Adapter | None = None) -> Adapter:
    if not before:
        return adapter_for(model.weights, _used(model))
    used = np.union1d(before.used_rows, np.flatnonzero(model.ten.gradients.any(axis=1)))
    return before._replace(used_rows=used, used_families=np.setdiff1d(before.families[used], [-1]))


def train(
    model: Model,
    sample_rules: Callable[[Random], RuleSample],
    hyper: Hyperparameters,
    games: int,
    seed: int,
    title: str,
    checkpoint: Path | None = None,
) -> None:
    mean, square = zero_rows(len(model.weights)), zero_rows(len(model.weights))
    kept = model.weights, model.ten.running_means, model.ten.gradients, mean, square
    size, each = _ROUND * hyper.batch, 1 if hyper.averages_draws else _GAMES_A_SAMPLE
    rounds, start = -(-games // size), 0
    if checkpoint and checkpoint.exists():
        saved = np.load(checkpoint)
        start = int(saved["done"])
        for index, array in enumerate(kept):
            array[:] = saved[f"arr_{index}"]
    adapter, game = adapter_of(model), new_log()
    for done in tqdm(range(start, rounds), title, rounds, initial=start, unit_scale=size):
        rng = Random(f"{seed}:{done}")
        seed_random(rng.getrandbits(32))
        samples = batch_of(model, [sample_rules(rng) for _ in range(size // each)])
        rate = hyper.rate * rate_share(done, rounds)
        _self_play(model, adapter, game, samples, each, hyper, rate, mean, square)
        adapter = adapter_of(model, adapter)
        if checkpoint and (done + 1 == rounds or (done + 1) % _ROUNDS_A_CHECKPOINT == 0):
            draft = checkpoint.with_suffix(".draft.npz")
            np.savez(draft, *kept, done=done + 1)
            draft.replace(checkpoint)


def mean_score(model: Model, sample: RuleSample, games: int, seed: int) -> float:
    """The mean score under these rules, without exploring or looking ahead."""
    seed_random(seed)
    samples, nothing = batch_of(model, [sample]), zero_rows(0)
    hyper = Hyperparameters(0.0, games, 0.0, 0.0, 0.0, averages_draws=False)
    score = _self_play(
        model, adapter_of(model), new_log(), samples, games, hyper, 0.0, nothing, nothing
    )
    usual, unit, _ = stakes(sample.points)
    return (
        score * unit + usual * (12 if sample.has_diagonals else 10) if model.is_adapted else score
    )


@entry_point
def _self_play(
    model: Model,
    adapter: Adapter,
    game: GameLog,
    samples: Batch,
    each: int,
    hyper: Hyperparameters,
    rate: float,
    mean: Matrix,
    square: Matrix,
) -> float:
    points = 0.0
    for number in range(len(samples.points)):
        has_diagonals, discards, reserves = samples.extras[number]
        net = model.twelve if has_diagonals else model.ten
        for hand in range(len(net.points)):
            net.points[hand] = samples.points[number, hand]
        if model.is_adapted:
            adapt(adapter, net, samples.point_system[number])
        for _ in range(each):
            careless = 0
            if rate:
                plan_noise(game.noise)
                if np.random.random() < _CARELESS_SHARE:
                    careless = np.random.randint(1, 21)
            steps = play(net, None, game, discards, reserves, hyper.averages_draws, careless)
            points += game.chosen[steps - 1]
            if rate:
                learn_from(net, game, steps, hyper, samples.weights[number])
        if rate and model.is_adapted:
            backpropagate_adapter(adapter, net, samples.point_system[number])
        if rate and (number + 1) * each % hyper.batch == 0:
            _update_weights(model, adapter, rate, hyper.epsilon, mean, square)
    return points / (each * len(samples.points))


@entry_point
def _update_weights(
    model: Model, adapter: Adapter, rate: float, epsilon: float, mean: Matrix, square: Matrix
) -> None:
    weights = model.weights
    gradients = adapter.gradients if model.is_adapted else model.ten.gradients
    for row in adapter.used_rows:
        adam_row(weights, gradients, row, rate, epsilon, mean, square)
    if model.is_adapted:
        for number in adapter.used_families:
            first = PATTERNS + number * EMBEDDING
            for row in range(first, first + EMBEDDING):
                adam_row(weights, gradients, row, rate / 3, epsilon, mean, square)
        # These move every other weight at once, and at a higher rate can undo all that is learned.
        for row in range(FIRST_LAYER, ADAPTER_ROWS):
            share = 0.5 if row < SECOND_LAYER else 0.1
            adam_row(weights, gradients, row, rate * share, epsilon, mean, square)
