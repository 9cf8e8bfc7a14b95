"""The training loop for the head that gives the chance of any mark, over fixed networks.

Each game has a mark of its own, drawn about the total that is expected at the start.
"""

from collections.abc import Callable, Sequence
from math import gcd
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from poker_squares import RULES as PRESETS
from poker_squares import Hand, Rules
from poker_squares.coach.network.any_points import INPUTS, inputs
from poker_squares.coach.network.features import LANES
from poker_squares.coach.network.stakes import stakes
from poker_squares.coach.network.win.head_features import (
    BIASES,
    FINER,
    HEAD_ROWS,
    LEAD,
    PART_ROWS,
    RULES,
    RULES_INPUTS,
    SHIFT,
    TURN,
)
from tools.train.export import as_floats
from tools.train.loops.many_rules import Batch, Model, adapter_of, batch_of, of_preset
from tools.train.loops.points import rate_share
from tools.train.loops.rule_samples import RuleSample, sample_of
from tools.train.model.adam import adam_row
from tools.train.model.adapter import Adapter, adapt
from tools.train.model.compiled import entry_point
from tools.train.model.head import Head, in_points, new_head
from tools.train.model.lanes import Matrix, zero_rows
from tools.train.model.points import Floats, Integers
from tools.train.selfplay.points import plan_noise, seed_random
from tools.train.selfplay.spares import GameLog, learn_chances_from, new_log, play, starting_value

_GAMES_A_SAMPLE = 4
_TD_LAMBDA = 0.9
"""One head serves many networks and fits none exactly. With less, its errors add up over a game."""
_EPSILON = 0.005
_CARELESS_SHARE = 0.08
_ROUNDS_A_CHECKPOINT = 200

_MARKS = (-2.4, 0.2, 3.2)
"""The least, likeliest and most that a mark is over the expected total, in rough deviations."""


class Source(NamedTuple):
    """A network for points, the rules that it plays, and how many games it plays in each round."""

    model: Model
    sample_rules: Callable[[Random], RuleSample]
    games: int


class _Systems(NamedTuple):
    """What the head needs to know of some rule samples, with a row for each."""

    points: Integers
    rules: Floats
    scales: Floats
    deviations: Floats


def preset_source(rules: Rules, unpacked: bytes, games: int) -> Source:
    return Source(of_preset(rules, unpacked), lambda _: sample_of(rules), games)


def untrained(seed: int) -> Head:
    """A head that takes the lead for the log-odds, more steeply as the game goes on."""
    head, rng = new_head(), np.random.default_rng(seed)
    head.weights[TURN : TURN + 26] = rng.normal(0.3, 0.7, LANES)
    head.weights[LEAD:SHIFT] = rng.normal(0, 0.5, (2, LANES)).repeat((SHIFT - LEAD) // 2, 0)
    for first in range(RULES, HEAD_ROWS, PART_ROWS):
        head.weights[first : first + RULES_INPUTS] = _bent_at_presets(rng)
    head.weights[SHIFT:BIASES] = rng.normal(0, 0.1, (2, LANES)).repeat((BIASES - SHIFT) // 2, 0)
    head.weights[BIASES:RULES, 1] = np.log(0.14 * (28 / (28 - np.arange(26))) ** 0.4)
    return head


def _bent_at_presets(rng: np.random.Generator) -> Floats:
    """Weights for the rules whose lanes start to fire at a preset, where most house rules are."""
    rows = rng.normal(0, 0.4, (RULES_INPUTS, LANES))
    rows[: len(Hand)] *= 5
    for lane in range(LANES):
        shares = stakes([*PRESETS["box" if lane % 2 else "american"].points.values()]).shares
        rows[INPUTS - 1, lane] = -2 * (shares @ rows[: len(Hand), lane] + rows[INPUTS, lane])
    return rows


def from_file(unpacked: bytes) -> Head:
    head = new_head()
    head.weights[:] = as_floats(unpacked) / FINER
    return head


def train(
    sources: Sequence[Source],
    head: Head,
    games: int,
    rate: float,
    seed: int,
    title: str,
    checkpoint: Path | None = None,
) -> None:
    """Train, going on from any checkpoint to the same end as an unbroken run."""
    mean, square = zero_rows(HEAD_ROWS), zero_rows(HEAD_ROWS)
    size = sum(source.games for source in sources)
    kept, rounds, start = (head.weights, mean, square), -(-games // size), 0
    if checkpoint and checkpoint.exists():
        with np.load(checkpoint) as saved:
            start = int(saved["done"])
            for index, array in enumerate(kept):
                array[:] = saved[f"arr_{index}"]
    adapters, log = [adapter_of(source.model) for source in sources], new_log()
    for done in tqdm(range(start, rounds), title, rounds, initial=start, unit_scale=size):
        rng = Random(f"{seed}:{done}")
        seed_random(rng.getrandbits(32))
        for (model, sample_rules, count), adapter in zip(sources, adapters, strict=True):
            samples = [_whole(sample_rules(rng)) for _ in range(count // _GAMES_A_SAMPLE)]
            rules = batch_of(model, samples), _systems(model, samples)
            _self_play(model, adapter, head, log, *rules)
        _update_weights(head, rate * rate_share(done, rounds), mean, square)
        if checkpoint and (done + 1 == rounds or (done + 1) % _ROUNDS_A_CHECKPOINT == 0):
            np.savez(draft := checkpoint.with_suffix(".draft.npz"), *kept, done=done + 1)
            draft.replace(checkpoint)


def play_for(model: Model, head: Head, sample: RuleSample, mark: float) -> None:
    """Set a head to one point system, and to a mark that is counted from the lowest total."""
    systems = _systems(model, [sample])
    head.points[:], head.scales[:] = systems.points[0], systems.scales[0]
    head.rules[:] = systems.rules[0]
    head.mark[0] = -(-mark // head.scales[1]) * head.scales[1]


def _whole(sample: RuleSample) -> RuleSample:
    """Marks are reached in whole points, so points that were drawn as fractions are rounded."""
    if all(one == round(one) for one in sample.points):
        return sample
    scale = 60 / (max(sample.points) - min(sample.points))
    return sample._replace(points=[round(one * scale) for one in sample.points])


def _systems(model: Model, samples: Sequence[RuleSample]) -> _Systems:
    points, rules, scales, deviations = [], [], [], []
    for sample in samples:
        worst, lines = min(sample.points), 12 if sample.has_diagonals else 10
        points.append(whole := [round(one - worst) for one in sample.points])
        usual, unit, shares = stakes(whole)
        has_spares = sample.discards + sample.reserves > 0
        rules.append([*inputs(shares, sample.has_diagonals), model.is_adapted, has_spares])
        conversion = (unit, usual * lines) if model.is_adapted else (1, 0)
        unit = (unit or 1) if model.is_adapted else model.ten.unit
        scales.append([unit, gcd(*whole) or 1, *conversion])
        deviations.append(11 * unit * (1 + 0.06 * (sample.discards + 5 * sample.reserves)))
    return _Systems(
        np.array(points), np.array(rules), np.array(scales, np.float64), np.array(deviations)
    )


@entry_point
def _self_play(
    model: Model,
    adapter: Adapter,
    head: Head,
    log: GameLog,
    samples: Batch,
    systems: _Systems,
) -> None:
    for number in range(len(samples.points)):
        has_diagonals, discards, reserves = samples.extras[number]
        net = model.twelve if has_diagonals else model.ten
        for hand in range(len(net.points)):
            net.points[hand] = samples.points[number, hand]
            head.points[hand] = systems.points[number, hand]
        for index in range(len(head.rules)):
            head.rules[index] = systems.rules[number, index]
        for index in range(len(head.scales)):
            head.scales[index] = systems.scales[number, index]
        if model.is_adapted:
            adapt(adapter, net, samples.point_system[number])
        expected, between = (
            in_points(head, starting_value(net, log, discards, reserves)),
            head.scales[1],
        )
        for _ in range(_GAMES_A_SAMPLE):
            # Where rare hands decide, scores are far apart, and now and then so are the marks.
            deviation = systems.deviations[number] * (2.5 if np.random.random() < 0.15 else 1)
            mark = expected + deviation * np.random.triangular(_MARKS[0], _MARKS[1], _MARKS[2])
            steps = min(max(1.0, np.rint(mark / between)), net.lines * max(head.points) // between)
            head.mark[0] = steps * between
            plan_noise(log.noise)
            careless = np.random.randint(1, 21) if np.random.random() < _CARELESS_SHARE else 0
            turned = play(net, head, log, discards, reserves, False, careless)
            learn_chances_from(net, head, log, turned, _TD_LAMBDA)


@entry_point
def _update_weights(head: Head, rate: float, mean: Matrix, square: Matrix) -> None:
    for row in range(HEAD_ROWS):
        adam_row(head.weights, head.gradients, row, rate, _EPSILON, mean, square)
