"""Train the coach by self-play, and write the weights that the wheel ships."""

import argparse
import sys
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from poker_squares import RULES
from poker_squares.coach.advice import GOALS
from poker_squares.coach.network.any_points import ADAPTER_ROWS
from poker_squares.coach.network.features import ROWS
from poker_squares.coach.network.spare_features import SPARE_ROWS
from poker_squares.coach.network.weights import (
    ANY_MARK,
    ANY_POINTS,
    FOLDER,
    label,
    unpacked,
)
from poker_squares.coach.network.win.full_features import WIN_ROWS
from poker_squares.coach.network.win.head_features import HEAD_ROWS
from poker_squares.steps import finish
from tools.env import ToolError
from tools.train import schedules
from tools.train.export import packed, packed_head, packed_with_spares
from tools.train.loops import head, many_rules, points, win
from tools.train.loops.rule_samples import (
    american_with_spares,
    any_rules,
    mostly_house_rules,
    sample_of,
)
from tools.train.model.win import goal_for

S = TypeVar("S", schedules.Stage, schedules.WinStage)

_TEST_GAMES = 6_000
_TEST_SEED = 999
_LAST_SEED = 10**9
_NAMES = [*schedules.PRESETS, *schedules.MANY_RULES]
_SAMPLERS = {"spares": american_with_spares, "any": mostly_house_rules}
_ROWS = {"spares": SPARE_ROWS, "any": ADAPTER_ROWS}


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py train", description=__doc__)
    add = parser.add_argument
    add("--rules", choices=_NAMES, help="train one, rather than each in turn")
    add("--goal", choices=GOALS, help="train for one goal, rather than for points and then the win")
    add("--go-on", action="store_true", help="give finished weights their last stage again")
    add("--checkpoints", type=Path, help="a folder from which the longer runs can be resumed")
    add("--out", type=Path, default=FOLDER, help="a folder to write to, instead of the engine's")
    add("--seed", type=int, default=0, help="added to each stage's seed (default: 0)")
    add("--length", type=float, default=1, help="times the usual number of games")
    options = parser.parse_args()
    if not 0 <= options.seed <= _LAST_SEED:
        parser.error(f"--seed must be from 0 to {_LAST_SEED:,}")
    if not 0 < options.length <= 1000:
        parser.error("--length must be more than 0, and 1000 at most")
    for folder in (options.out, options.checkpoints):
        if folder and not folder.is_dir():
            parser.error(f"{folder} is not a folder")
    names = [options.rules] if options.rules else _NAMES
    if options.go_on and options.goal != "win" and schedules.PRESETS.keys() & names:
        parser.error("for points, --go-on needs --rules spares or --rules any")

    if (options.rules, options.goal) in (("spares", "win"), ("american", "win")):
        parser.error("one head serves these rules and any others; train it with --rules any")

    for name in names:
        if options.goal != "win" and name in schedules.PRESETS:
            train_preset(name, options)
        if options.goal != "win" and name in schedules.MANY_RULES:
            train_many_rules(name, options)
        if options.goal != "points" and name in schedules.FULL_WIN:
            train_full_win(name, options)
        if options.goal != "points" and name == "any":
            train_head(name, options)


def train_preset(name: str, options: argparse.Namespace) -> None:
    rules, stages = RULES[name], schedules.PRESETS[name]
    net = points.untrained(rules, stages[0].seed + options.seed)
    for stage, title, _ in _stages(name, stages, b"", options):
        points.train(net, stage.hyper, stage.games, stage.seed, title, stage.settle)
    _write(name, packed(net, label(rules)), options)
    print(f"{points.mean_score(net, _TEST_GAMES, _TEST_SEED):.2f} points without search")


def train_many_rules(name: str, options: argparse.Namespace) -> None:
    is_any = name == "any"
    if options.go_on:
        begin, start = many_rules.from_file, _read(name, _ROWS[name], options)
    elif is_any:
        begin, start = many_rules.for_any_points, _read("aisleriot", ROWS, options)
    else:
        begin, start = many_rules.for_spares, _read("american", ROWS, options)
    model = begin(start, 1 + options.seed)
    for stage, title, checkpoint in _stages(name, schedules.MANY_RULES[name], start, options):
        sampler = any_rules if is_any and not stage.house_rules else _SAMPLERS[name]
        many_rules.train(model, sampler, stage.hyper, stage.games, stage.seed, title, checkpoint)
    rules = RULES["box" if is_any else "discards"]
    trained_for = ANY_POINTS if is_any else label(rules)
    _write(name, packed_with_spares(model.ten, model.weights, trained_for), options)
    sample = sample_of(rules)
    score = many_rules.mean_score(model, sample, _TEST_GAMES, _TEST_SEED)
    print(f"{score:.2f} points in {rules} without search")


def train_full_win(name: str, options: argparse.Namespace) -> None:
    (marks, stages), file = schedules.FULL_WIN[name], f"{name}-win"
    rules = RULES[name]
    assert rules.mark
    goal, begin = goal_for(rules, rules.mark), win.from_file if options.go_on else win.from_points
    start = _read(file, WIN_ROWS, options) if options.go_on else _read(name, ROWS, options)
    net = begin(rules, goal, start, stages[0].seed + options.seed)
    for stage, title, checkpoint in _stages(file, stages, start, options):
        win.train(net, goal, marks, stage.games, stage.rate, stage.seed, title, checkpoint)
    _write(file, packed(net, label(rules, marks[0])), options)
    rate, error = win.win_rate(net, goal, _TEST_GAMES, _TEST_SEED)
    print(f"{100 * rate:.2f} ± {100 * error:.2f}% wins without search")


def train_head(name: str, options: argparse.Namespace) -> None:
    file, start, sources = f"{name}-win", b"", []
    for under, games in schedules.HEAD_GAMES.items():
        start += (weights := _read(under, _ROWS.get(under, ROWS), options))
        if under in _SAMPLERS:
            sources.append(head.Source(many_rules.as_shipped(weights), _SAMPLERS[under], games))
        else:
            sources.append(head.preset_source(RULES[under], weights, games))
    net = head.untrained(1 + options.seed)
    if options.go_on:
        net = head.from_file(weights := _read(file, HEAD_ROWS, options))
        start += weights
    for stage, title, checkpoint in _stages(file, schedules.HEAD, start, options):
        head.train(sources, net, stage.games, stage.rate, stage.seed, title, checkpoint)
    _write(file, packed_head(net.weights, ANY_MARK), options)


def _stages(
    name: str, stages: Sequence[S], start: bytes, options: argparse.Namespace
) -> Iterator[tuple[S, str, Path | None]]:
    """Each stage as the options would have it, with its title and its checkpoint."""
    stages = stages[-1:] if options.go_on else stages
    # A checkpoint's name holds all that led to it, so that no other run takes it up.
    run = f"{name}-{zlib.crc32(start):08x}"
    for number, stage in enumerate(stages, 1):
        games, seed = max(1, round(stage.games * options.length)), stage.seed + options.seed
        run += f"-{games}-{seed}"
        checkpoint = options.checkpoints and options.checkpoints / f"{run}.npz"
        title = f"{name}, stage {number} of {len(stages)}"
        yield stage._replace(games=games, seed=seed), title, checkpoint


def _read(name: str, rows: int, options: argparse.Namespace) -> bytes:
    """Weights from the folder being written to, or else the engine's."""
    path = options.out / f"{name}.weights"
    return finish(unpacked(path if path.exists() else FOLDER / path.name, rows))


def _write(name: str, data: bytes, options: argparse.Namespace) -> None:
    path = options.out / f"{name}.weights"
    print(f"{path}: {path.write_bytes(data):,} bytes")


if __name__ == "__main__":
    try:
        main()
    except ToolError as error:
        sys.exit(f"build.py: {error}")
