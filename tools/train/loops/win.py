"""The training loop for the chance of a win, which starts from the network for points."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from poker_squares import Rules
from poker_squares.coach.network.features import GRID_TURN, LANES, ROWS, mix_row
from poker_squares.coach.network.weights import MIX_DIVISOR, SCALE
from poker_squares.coach.network.win.full_features import (
    LEAD,
    LEAD_DIVISOR,
    RISK_MIX,
    RISK_TURN,
    STAGES,
    STEEPNESS,
    STEEPNESS_DIVISOR,
    WIN_ROWS,
    stage,
)
from tools.train.export import as_floats
from tools.train.model.lanes import zero_rows
from tools.train.model.points import Network, network_for
from tools.train.model.win import Goal, learn
from tools.train.selfplay.points import seed_random
from tools.train.selfplay.win import buffer_for, learn_from, play

ROUND = 100
"""Games between spells of learning."""
_WARM_UP = 20
"""Rounds in which the learning rate grows, while Adam learns how large the gradients are."""
_SETTLING = (0.75, 0.98)
"""The part of a stage in which weights take the values that their file can hold."""
ROUNDS_A_CHECKPOINT = 100


def from_points(rules: Rules, goal: Goal, weights: bytes, seed: int) -> Network:
    """A network that plays as these weights for points do, and takes its lead for the log-odds."""
    net, rng = network_for(rules, WIN_ROWS), np.random.default_rng(seed)
    net.weights[:ROWS] = as_floats(weights)
    steepness = 0.14 * np.sqrt(30 / (30 - np.arange(26)))
    net.weights[STEEPNESS:LEAD] = steepness[:, None] * STEEPNESS_DIVISOR / LANES
    # Lanes are added and subtracted in turn, so twins cancel until learning parts them.
    gradients, bends = rng.normal(0, 0.4, LANES // 2), rng.uniform(-22, 8, LANES // 2)
    net.weights[LEAD:RISK_MIX] = gradients.repeat(2)
    net.weights[RISK_TURN:STEEPNESS] = (-gradients * bends / LEAD_DIVISOR).repeat(2)
    net.weights[RISK_MIX:] = np.tile(
        rng.normal(0, 0.5, (LANES, LANES // 2)).repeat(2, 1), (STAGES, 1)
    )
    _recentre(net, goal, seed)
    return net


def from_file(rules: Rules, goal: Goal, weights: bytes, seed: int) -> Network:
    """A network that goes on from finished weights for the win."""
    net = network_for(rules, WIN_ROWS)
    net.weights[:] = as_floats(weights)
    _recentre(net, goal, seed)
    for turn in range(26):
        mix = net.weights[RISK_MIX + min(stage(turn), STAGES - 1) * LANES :][:LANES]
        net.weights[RISK_TURN + turn] += net.running_means[turn] / MIX_DIVISOR @ mix
    return net


def _recentre(net: Network, goal: Goal, seed: int) -> None:
    """Find the mean pool of each turn, which a file does not keep, and undo what `packed` did."""
    seed_random(seed)
    buffer = buffer_for(net)
    play(net, goal, (goal.mark, goal.mark), buffer, ROUND, True)
    positions = buffer.positions[: buffer.stored[0]]
    for held in positions:
        learn(net, goal, held, held[-2], held[-1], 0.0, 0.0)
    counts = np.bincount(52 - np.bitwise_count(positions[:, -1]))
    for turn in np.flatnonzero(counts).tolist():
        net.running_means[turn] = net.gradients[turn] / counts[turn]
        for lane in range(LANES):
            centre = net.running_means[turn, lane] / MIX_DIVISOR
            net.weights[GRID_TURN + turn] += centre * net.weights[mix_row(turn) + lane]
    net.gradients[:] = 0


def train(
    net: Network,
    goal: Goal,
    marks: tuple[int, int],
    games: int,
    rate: float,
    seed: int,
    title: str,
    checkpoint: Path | None = None,
) -> None:
    """Train, going on from any checkpoint to the same end as an unbroken run."""
    buffer, mean, square = buffer_for(net), zero_rows(WIN_ROWS), zero_rows(WIN_ROWS)
    done = np.zeros(1, np.int64)
    state: list[NDArray[Any]] = [net.weights, net.running_means, mean, square, *buffer, done]
    if checkpoint and checkpoint.exists():
        with np.load(checkpoint) as saved:
            for array, stored in zip(state, saved.values(), strict=True):
                array[:] = stored
    settles_at = np.random.default_rng(seed).uniform(*_SETTLING, net.weights.shape)
    rounds = -(-games // ROUND)
    for at in tqdm(
        range(done[0], rounds), title, rounds, initial=done[0], unit_scale=ROUND, unit=" games"
    ):
        seed_random((seed * 1_000_003 + at) % 2**32)
        before = buffer.stored[0]
        play(net, goal, marks, buffer, ROUND, True)
        share = min(1, (at + 1) / _WARM_UP) * (1 - at / rounds)
        settled = np.flatnonzero(settles_at < at / rounds)
        rounded = np.rint(net.weights.take(settled) * SCALE) / SCALE
        learn_from(net, goal, buffer, buffer.stored[0] - before, rate * share, mean, square)
        net.weights.put(settled, rounded)
        done[0] = at + 1
        if checkpoint and (done[0] % ROUNDS_A_CHECKPOINT == 0 or done[0] == rounds):
            np.savez(unfinished := checkpoint.with_suffix(".new.npz"), *state)
            unfinished.replace(checkpoint)


def win_rate(net: Network, goal: Goal, games: int, seed: int) -> tuple[float, float]:
    """The share of games won without exploring or looking ahead, and its standard error."""
    seed_random(seed)
    rates = play(net, goal, (goal.mark, goal.mark), buffer_for(net, 1), games, False)
    return float(rates.mean()), float(rates.std() / games**0.5)
