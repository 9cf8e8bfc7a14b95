"""Train the coach by self-play, and write the weights that the wheel ships."""

import argparse
import sys
import zlib
from pathlib import Path
from typing import NamedTuple

from poker_squares import RULES
from poker_squares.coach.advice import GOALS
from poker_squares.coach.network.features import ROWS
from poker_squares.coach.network.weights import ANY_POINTS, FOLDER, label, unpacked, weights_file
from poker_squares.steps import finish
from tools.env import ToolError
from tools.train.export import packed, packed_with_spares
from tools.train.loops import many_rules, win
from tools.train.loops.points import mean_score, train, untrained
from tools.train.loops.rule_samples import RuleSample, american_with_spares, any_rules
from tools.train.model.win import goal_for
from tools.train.selfplay.points import FINE, ROUGH, Hyperparameters


class Stage(NamedTuple):
    hyper: Hyperparameters
    games: int
    seed: int
    settle: bool = False


# The first stage's seed also gives the starting weights.
SCHEDULES = {
    "box": (
        Stage(ROUGH, 1_500_000, 1),
        Stage(FINE._replace(step=0.001), 600_000, 2),
    ),
    "aisleriot": (
        Stage(ROUGH, 1_500_000, 2),
        Stage(ROUGH, 3_000_000, 3),
        Stage(FINE, 500_000, 4),
    ),
    "american": (
        Stage(ROUGH, 1_500_000, 3),
        Stage(FINE._replace(step=0.001), 600_000, 4),
        Stage(FINE._replace(step=0.0006, batch=16), 900_000, 5),
        Stage(FINE._replace(step=0.0004, batch=32), 700_000, 6, settle=True),
    ),
}

# For the win: the games, the largest step and the seed of each stage.
WIN_SCHEDULES = {
    "box": ((240_000, 0.0008, 1),),
    "aisleriot": ((12_000, 0.001, 2), (90_000, 0.0007, 3)),
    "american": ((24_000, 0.001, 3), (135_000, 0.0007, 4)),
}

# These start from a finished network, whose pool must keep the centre that it has.
_ONWARD = ROUGH._replace(centring=0.0)
WIDER_SCHEDULES = {
    "spares": (
        Stage(_ONWARD._replace(step=0.0015, batch=64), 2_000_000, 1),
        Stage(FINE._replace(step=0.0005, batch=16, trace=0.7), 110_000, 2),
    ),
    "any": (
        Stage(_ONWARD._replace(step=0.0015, batch=64, trace=0.3), 4_000_000, 1),
        Stage(FINE._replace(step=0.0005, batch=16, trace=0.7), 500_000, 2),
    ),
}

_TEST_GAMES = 6_000
_TEST_SEED = 999
_LAST_SEED = 10**9


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py train", description=__doc__)
    add = parser.add_argument
    add(
        "--rules",
        choices=[*SCHEDULES, *WIDER_SCHEDULES],
        help="train one, rather than each in turn",
    )
    add("--goal", choices=GOALS, help="train for one goal, rather than for points and then the win")
    add("--checkpoints", type=Path, help="a folder from which the longer runs can be resumed")
    add("--out", type=Path, help="a folder to write to, instead of the engine's")
    add("--seed", type=int, default=0, help="added to each stage's seed (default: 0, as shipped)")
    add("--length", type=float, default=1, help="times the usual number of games")
    options = parser.parse_args()
    if not 0 <= options.seed <= _LAST_SEED:
        parser.error(f"--seed must be from 0 to {_LAST_SEED:,}")
    if not 0 < options.length <= 1000:
        parser.error("--length must be more than 0, and 1000 at most")
    for folder in (options.out, options.checkpoints):
        if folder and not folder.is_dir():
            parser.error(f"{folder} is not a folder")

    for name in [options.rules] if options.rules else [*SCHEDULES, *WIDER_SCHEDULES]:
        if name in WIDER_SCHEDULES:
            if options.goal != "win":
                for_wider_rules(name, options)
            continue
        points = weights_file(RULES[name]) if options.goal == "win" else for_points(name, options)
        if options.goal != "points":
            for_the_win(name, points, options)


def for_points(name: str, options: argparse.Namespace) -> Path:
    rules, stages = RULES[name], SCHEDULES[name]
    net = untrained(rules, stages[0].seed + options.seed)
    for number, (hyper, games, seed, settle) in enumerate(stages, 1):
        title = f"{name}, stage {number} of {len(stages)}"
        length = max(1, round(games * options.length))
        train(net, hyper, length, seed + options.seed, title, settle)
    path: Path = (options.out or FOLDER) / f"{name}.weights"
    size = path.write_bytes(packed(net, label(rules)))
    score = mean_score(net, _TEST_GAMES, _TEST_SEED)
    print(f"{path}: {size:,} bytes, {score:.2f} points without search")
    return path


def for_wider_rules(name: str, options: argparse.Namespace) -> None:
    is_any, stages = name == "any", WIDER_SCHEDULES[name]
    start = finish(unpacked(weights_file(RULES["aisleriot" if is_any else "american"]), ROWS))
    begin = many_rules.for_any_points if is_any else many_rules.for_spares
    model, sample_rules = (
        begin(start, 1 + options.seed),
        any_rules if is_any else american_with_spares,
    )
    run = f"{name}-{zlib.crc32(start):08x}"
    for number, (hyper, games, seed, _) in enumerate(stages, 1):
        title = f"{name}, stage {number} of {len(stages)}"
        length = max(1, round(games * options.length))
        run += f"-{length}-{seed + options.seed}"
        checkpoint = options.checkpoints and options.checkpoints / f"{run}.npz"
        many_rules.train(model, sample_rules, hyper, length, seed + options.seed, title, checkpoint)
    path = (options.out or FOLDER) / f"{name}.weights"
    trained_for = ANY_POINTS if is_any else label(RULES["discards"])
    size = path.write_bytes(packed_with_spares(model.ten, model.weights, trained_for))
    rules = RULES["box" if is_any else "discards"]
    sample = RuleSample([*rules.points.values()], discards=rules.discards)
    score = many_rules.mean_score(model, sample, _TEST_GAMES, _TEST_SEED)
    print(f"{path}: {size:,} bytes, {score:.2f} points in {rules} without search")


def for_the_win(name: str, points: Path | None, options: argparse.Namespace) -> None:
    rules, stages = RULES[name], WIN_SCHEDULES[name]
    assert rules.mark
    goal, start = goal_for(rules, rules.mark), finish(unpacked(points, ROWS))
    net = win.from_points(rules, goal, start, stages[0][2] + options.seed)
    # A checkpoint's name holds all that led to it, so that no other run takes it up.
    run = f"{name}-{zlib.crc32(start):08x}"
    for number, (games, step, seed) in enumerate(stages, 1):
        title = f"{name} for the win, stage {number} of {len(stages)}"
        length = max(1, round(games * options.length))
        run += f"-{length}-{seed + options.seed}"
        checkpoint = options.checkpoints and options.checkpoints / f"{run}.npz"
        win.train(net, goal, length, step, seed + options.seed, title, checkpoint)
    path = (options.out or FOLDER) / f"{name}-win.weights"
    size = path.write_bytes(packed(net, label(rules, rules.mark)))
    rate, error = win.win_rate(net, goal, _TEST_GAMES, _TEST_SEED)
    print(f"{path}: {size:,} bytes, {100 * rate:.2f} ± {100 * error:.2f}% wins without search")


if __name__ == "__main__":
    try:
        main()
    except ToolError as error:
        sys.exit(f"build.py: {error}")
