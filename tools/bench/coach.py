"""Measure what a move of the coach costs in Chromium, and check it against CPython's."""

import argparse
import platform
from itertools import product
from statistics import fmean, quantiles

from poker_squares import RULES, Game
from poker_squares.coach import coaches
from poker_squares.coach.advice import GOALS

from .support.in_chromium import InChromium, in_chromium
from .support.players import played_out
from .support.thinking import think

HOUSE = "box.flush_20.pair_-2.win_100"


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py bench coach", description=__doc__)
    parser.add_argument("--games", type=int, default=5, help="for each row of the table")
    games = parser.parse_args().games
    if games < 1:
        parser.error("--games must be 1 or more")

    with in_chromium() as chromium:
        print(f"Chromium {chromium.version}, {platform.machine()}. Times in ms.\n")
        print("| rules | effort | goal | first move | mean | longest | slice | 99% of slices |")
        print("|---|---|---|--:|--:|--:|--:|--:|")
        for name in [*(name for name, rules in RULES.items() if coaches(rules)), HOUSE]:
            # Each row has its own deals, so that it does not find another's work cached.
            for row, (goal, effort) in enumerate(product(GOALS, ("deep", "quick"))):
                deals = range(1 + row * games, 1 + (row + 1) * games)
                moves, slices = measure(chromium, name, effort, goal, deals)
                cuts = quantiles(slices, n=100, method="inclusive")
                times = (moves[0], fmean(moves), max(moves), cuts[49], cuts[98])
                figures = " | ".join(f"{1000 * time:.1f}" for time in times)
                print(f"| `{name}` | `{effort}` | `{goal}` | {figures} |", flush=True)


def measure(
    chromium: InChromium, rules: str, effort: str, goal: str, deals: range
) -> tuple[list[float], list[float]]:
    """The seconds that each move took, and each slice of one."""
    moves: list[float] = []
    slices: list[float] = []

    def timed(game: Game) -> str:
        move, expected, chance, times = chromium.call(
            think, rules, game.deal, game.moves, effort, goal
        )
        moves.append(sum(times))
        slices.extend(times)
        if game.deal == deals[0]:
            best = game.advise(effort, goal)[0]
            if (best.move, best.expected, best.win_chance) != (move, expected, chance):
                raise SystemExit(f"Chromium and CPython disagree on {game}")
        return str(move)

    for deal in deals:
        played_out(Game(rules, deal), timed)
    return moves, slices


if __name__ == "__main__":
    main()
