"""Train the coach by self-play, and write the weights that the wheel ships."""

import argparse
import sys
from pathlib import Path
from typing import NamedTuple

from poker_squares import RULES
from poker_squares.coach.weights import weights_file

from ..env import ToolError
from .course import mean_score, train, untrained
from .export import packed
from .selfplay import FINE, ROUGH, Method


class Stage(NamedTuple):
    method: Method
    games: int
    seed: int
    settle: bool = False


# The first stage's seed also gives the starting weights.
COURSES = {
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

_TEST_GAMES = 6_000
_TEST_SEED = 999
_LAST_SEED = 10**9


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py train", description=__doc__)
    add = parser.add_argument
    add("--rules", choices=COURSES, help="train for one rule set, rather than for each in turn")
    add("--out", type=Path, help="a folder to write to, instead of the engine's")
    add("--seed", type=int, default=0, help="added to each stage's seed (default: 0, as shipped)")
    add("--length", type=float, default=1, help="times the usual number of games")
    options = parser.parse_args()
    if not 0 <= options.seed <= _LAST_SEED:
        parser.error(f"--seed must be from 0 to {_LAST_SEED:,}")
    if not 0 < options.length <= 1000:
        parser.error("--length must be more than 0, and 1000 at most")
    if options.out and not options.out.is_dir():
        parser.error(f"{options.out} is not a folder")

    for name in [options.rules] if options.rules else COURSES:
        rules, stages = RULES[name], COURSES[name]
        net = untrained(rules, stages[0].seed + options.seed)
        for number, (method, games, seed, settle) in enumerate(stages, 1):
            title = f"{name}, stage {number} of {len(stages)}"
            length = max(1, round(games * options.length))
            train(net, method, length, seed + options.seed, title, settle)
        path = options.out / weights_file(rules).name if options.out else weights_file(rules)
        size = path.write_bytes(packed(net))
        score = mean_score(net, _TEST_GAMES, _TEST_SEED)
        print(f"{path}: {size:,} bytes, {score:.2f} points without search")


if __name__ == "__main__":
    try:
        main()
    except ToolError as error:
        sys.exit(f"build.py: {error}")
