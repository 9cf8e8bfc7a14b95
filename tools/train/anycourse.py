"""Training over many rule sets at once: each few games have rules of their own."""

from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from poker_squares import RULES, Rules
from poker_squares.coach.network.any_points import (
    FIRST_LAYER,
    HIDDEN,
    MEASUREMENTS,
    PATTERNS,
    SECOND_LAYER,
    TAILOR_ROWS,
    inputs,
)
from poker_squares.coach.network.features import BASE, GRID_TURN, LANES, ROWS, mix_row
from poker_squares.coach.network.spare_features import SPARE_ROWS
from poker_squares.coach.network.stakes import stakes
from poker_squares.coach.network.weights import MIX_DIVISOR, OFFSET, SCALE

from .compiled import entry_point
from .course import step_share
from .lanes import Table, table
from .network import Floats, Integers, Network, network_for
from .selfplay import ROUGH, Method, adam_row, plan_noise, seed
from .spareplay import Diary, diary, play, study
from .tables import Lesson
from .tailoring import Tailor, cut, gather, tailor_for

_ROUND = 50
"""Batches between changes of the step."""
_GAMES_A_TABLE = 4
_ROUNDS_A_CHECKPOINT = 100
_STEADIEST = 30
"""In units. A table that pays more than this for a hand has noisy targets, which count for less."""


class Pupil(NamedTuple):
    ten: Network
    twelve: Network
    """With diagonals. It shares all its arrays but the lines."""
    weights: Table
    is_tailored: bool


class Lessons(NamedTuple):
    """A row for each."""

    points: Floats
    given: Floats
    extras: Integers
    """Whether there are diagonals, the discards and the reserves."""
    weights: Floats


def _pupil(net: Network, weights: Table, is_tailored: bool) -> Pupil:
    shapes = network_for(RULES["box"], 0), network_for(RULES["aisleriot"], 0)
    ten, twelve = (net._replace(lines=one.lines, through=one.through) for one in shapes)
    return Pupil(ten, twelve, weights, is_tailored)


def for_any_table(start: bytes, number: int) -> Pupil:
    """It starts from weights for British points, whose plan of straights is hard to find."""
    net, chance = _resumed(RULES["aisleriot"], start, number), np.random.default_rng(number)
    weights = table(TAILOR_ROWS)
    weights[:SPARE_ROWS] = net.weights
    weights[FIRST_LAYER:SECOND_LAYER] = chance.normal(0, 0.7, (SECOND_LAYER - FIRST_LAYER, LANES))
    weights[SECOND_LAYER:, :MEASUREMENTS] = chance.normal(0, 0.12, (HIDDEN, MEASUREMENTS))
    return _pupil(net, weights, True)


def for_spares(start: bytes, number: int) -> Pupil:
    """It starts from weights for American points."""
    net = _resumed(RULES["american"], start, number)
    return _pupil(net, net.weights, False)


def _resumed(rules: Rules, start: bytes, number: int) -> Network:
    """Find the mean pool of each turn, which a file does not keep, and undo what `packed` did."""
    net, game = network_for(rules, SPARE_ROWS), diary()
    net.weights[:ROWS] = (np.frombuffer(start, "<u2").reshape(-1, LANES) - float(OFFSET)) / SCALE
    probe = net._replace(habits=net.habits.copy(), slopes=table(SPARE_ROWS))
    seed(number)
    for games in range(1, _ROUND):
        steps = play(net, game, 0, 0, False)
        study(probe, game, steps, ROUGH._replace(centring=1 / games), 1.0)
    net.habits[:25] = probe.habits[:25]
    net.habits[0] = net.habits[1]
    net.weights[GRID_TURN] = net.weights[GRID_TURN + 1]
    net.weights[BASE] = net.weights[BASE + 1]
    for turn in range(25):
        mix = net.weights[mix_row(turn) :][:LANES]
        net.weights[GRID_TURN + turn] += net.habits[turn] / MIX_DIVISOR @ mix
    return net


def _lessons(pupil: Pupil, lessons: Sequence[Lesson]) -> Lessons:
    points, given = [], []
    for lesson in lessons:
        usual, unit, shares = stakes(lesson.points)
        if not pupil.is_tailored:
            usual, unit = 0, 1
        points.append([(one - usual) / (unit or 1) for one in lesson.points])
        given.append(inputs(shares, lesson.has_diagonals))
    in_units = np.array(points)
    largest = np.abs(np.array(given)[:, :10] * in_units).sum(axis=1) / pupil.ten.unit
    weights = _STEADIEST / np.maximum(largest, _STEADIEST) if pupil.is_tailored else largest**0
    return Lessons(in_units, np.array(given), np.array([one[1:] for one in lessons]), weights)


def _used(pupil: Pupil) -> Integers:
    """The rows that have ever had a slope."""
    used = pupil.weights[:SPARE_ROWS].any(axis=1) | pupil.ten.slopes.any(axis=1)
    return np.flatnonzero(used)


def _tailor(pupil: Pupil, before: Tailor | None = None) -> Tailor:
    if not before:
        return tailor_for(pupil.weights, _used(pupil))
    used = np.union1d(before.used_rows, np.flatnonzero(pupil.ten.slopes.any(axis=1)))
    return before._replace(used_rows=used, used_families=np.setdiff1d(before.families[used], [-1]))


def train(
    pupil: Pupil,
    teacher: Callable[[Random], Lesson],
    method: Method,
    games: int,
    number: int,
    title: str,
    checkpoint: Path | None = None,
) -> None:
    mean, square = table(len(pupil.weights)), table(len(pupil.weights))
    kept = pupil.weights, pupil.ten.habits, pupil.ten.slopes, mean, square
    size, each = _ROUND * method.batch, 1 if method.thorough else _GAMES_A_TABLE
    rounds, start = -(-games // size), 0
    if checkpoint and checkpoint.exists():
        saved = np.load(checkpoint)
        start = int(saved["done"])
        for index, array in enumerate(kept):
            array[:] = saved[f"arr_{index}"]
    tailor, game = _tailor(pupil), diary()
    for done in tqdm(range(start, rounds), title, rounds, initial=start, unit_scale=size):
        chance = Random(f"{number}:{done}")
        seed(chance.getrandbits(32))
        lessons = _lessons(pupil, [teacher(chance) for _ in range(size // each)])
        step = method.step * step_share(done, rounds)
        _practise(pupil, tailor, game, lessons, each, method, step, mean, square)
        tailor = _tailor(pupil, tailor)
        if checkpoint and (done + 1 == rounds or (done + 1) % _ROUNDS_A_CHECKPOINT == 0):
            draft = checkpoint.with_suffix(".draft.npz")
            np.savez(draft, *kept, done=done + 1)
            draft.replace(checkpoint)


def mean_score(pupil: Pupil, lesson: Lesson, games: int, number: int) -> float:
    """Without exploring or looking ahead."""
    seed(number)
    lessons, nothing = _lessons(pupil, [lesson]), table(0)
    method = Method(0.0, games, 0.0, 0.0, 0.0, thorough=False)
    score = _practise(pupil, _tailor(pupil), diary(), lessons, games, method, 0.0, nothing, nothing)
    usual, unit, _ = stakes(lesson.points)
    return (
        score * unit + usual * (12 if lesson.has_diagonals else 10) if pupil.is_tailored else score
    )


@entry_point
def _practise(
    pupil: Pupil,
    tailor: Tailor,
    game: Diary,
    lessons: Lessons,
    each: int,
    method: Method,
    step: float,
    mean: Table,
    square: Table,
) -> float:
    points = 0.0
    for number in range(len(lessons.points)):
        has_diagonals, discards, reserves = lessons.extras[number]
        net = pupil.twelve if has_diagonals else pupil.ten
        for hand in range(len(net.points)):
            net.points[hand] = lessons.points[number, hand]
        if pupil.is_tailored:
            cut(tailor, net, lessons.given[number])
        for _ in range(each):
            if step:
                plan_noise(game.noise)
            steps = play(net, game, discards, reserves, method.thorough)
            points += game.chosen[steps - 1]
            if step:
                study(net, game, steps, method, lessons.weights[number])
        if step and pupil.is_tailored:
            gather(tailor, net, lessons.given[number])
        if step and (number + 1) * each % method.batch == 0:
            _improve(pupil, tailor, step, method.floor, mean, square)
    return points / (each * len(lessons.points))


@entry_point
def _improve(
    pupil: Pupil, tailor: Tailor, step: float, floor: float, mean: Table, square: Table
) -> None:
    weights = pupil.weights
    slopes = tailor.slopes if pupil.is_tailored else pupil.ten.slopes
    for row in tailor.used_rows:
        adam_row(weights, slopes, row, step, floor, mean, square)
    if pupil.is_tailored:
        for number in tailor.used_families:
            first = PATTERNS + number * MEASUREMENTS
            for row in range(first, first + MEASUREMENTS):
                adam_row(weights, slopes, row, step / 3, floor, mean, square)
        # These move every other weight at once, and at a larger step can undo all that is learned.
        for row in range(FIRST_LAYER, TAILOR_ROWS):
            share = 0.5 if row < SECOND_LAYER else 0.1
            adam_row(weights, slopes, row, step * share, floor, mean, square)
