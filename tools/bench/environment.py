"""Measure the batched environment's steps against those of Gymnasium's batched CartPole."""

import argparse
from statistics import median
from time import process_time
from typing import Any

import gymnasium
import numpy as np

ID = "poker_squares.gym:PokerSquares-v0"
GAMES, STEPS = 1024, 260
MEASURED: dict[str, dict[str, Any]] = {
    "box": {},
    "two-reserves": {"rules": "two-reserves"},
    "box, with features": {"observation": "features"},
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py bench environment", description=__doc__)
    parser.add_argument("--rounds", type=int, default=7, help="times to take each measure")
    rounds = range(parser.parse_args().rounds)
    for name, options in MEASURED.items():
        pairs = [(speed(ID, **options), speed("CartPole-v1")) for _ in rounds]
        ratio = median(ours / theirs for ours, theirs in pairs)
        steps = median(ours for ours, _ in pairs)
        print(f"{name}: {ratio:.2f} of CartPole, {steps:,.0f} steps a second")


def speed(id: str, **options: Any) -> float:
    """Steps a second in legal random play, with the deals of new games but without the choosing."""
    envs, chance = gymnasium.make_vec(id, GAMES, **options), np.random.default_rng(1)
    info, seconds = envs.reset(seed=1)[1], 0.0
    for _ in range(STEPS):
        mask = info.get("action_mask", np.ones((GAMES, 2)))
        actions = (mask * chance.random(mask.shape)).argmax(1)
        start = process_time()
        info = envs.step(actions)[4]
        seconds += process_time() - start
    return GAMES * STEPS / seconds


if __name__ == "__main__":
    main()
