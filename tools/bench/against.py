"""Measure this checkout beside another that has been built, such as the last release."""

import argparse
import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from poker_squares import RULES
from tools.built import built
from tools.chromium import launch_chromium
from tools.env import ROOT

from . import history
from .page import KEY_PAUSE_MS, play, print_table, visit

# Only what every release has, and whole games: dealt, played at random and scored.
RANDOM_GAMES = """
import random, time, poker_squares as ps
random.seed(1)
start = time.process_time()
for deal in range(1, 3001):
    game = ps.Game("box", deal)
    for cell in random.sample("ABCDEFGHIJKLMNOPQRSTUVWXY", 25):
        game = game.place(cell)
    game.score.total
print(3000 / (time.process_time() - start))
"""
SLOW_PAUSE_MS = 500  # by when the last card has come to rest, and the coach is thinking
STORED_GAMES = 10_000

Row = tuple[str, str, str, str]


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py bench against", description=__doc__)
    parser.add_argument("other", type=Path, help="the other checkout's folder")
    parser.add_argument("--rounds", type=int, default=5, help="of each measure, on each side")
    parser.add_argument("--only", choices=("games", "keys", "statistics"))
    options = parser.parse_args()
    other, rounds = options.other.resolve(), max(1, options.rounds)
    pages = [dist / "poker-squares.html" for dist in (other / "dist", built())]
    if not pages[0].is_file():
        parser.error(f"{pages[0]} is missing; run `python3 build.py` in that checkout")
    roots, urls = [other, ROOT], [page.as_uri() for page in pages]

    rows = [row("Lines of JavaScript glue", [[glue_lines(root)] for root in roots])]
    if options.only in (None, "games"):
        speeds = in_turn(rounds, lambda side, _: games_a_second(roots[side]))
        rows.append(row("Random games a second", speeds))
    with launch_chromium() as browser:
        if options.only in (None, "keys"):
            rows += [keys(browser, urls, rounds, pause) for pause in (KEY_PAUSE_MS, SLOW_PAUSE_MS)]
        if options.only in (None, "statistics"):
            rows += statistics(browser, urls, rounds)
    print_table(("Measure", "The other", "This", "Ratio"), *rows)


def in_turn(rounds: int, measure: Callable[[int, int], float]) -> list[list[float]]:
    """The sides take turns, so that a change in the machine's load falls on both alike."""
    pairs = [[measure(side, number) for side in (0, 1)] for number in range(1, rounds + 1)]
    return [list(side) for side in zip(*pairs, strict=True)]


def row(name: str, sides: list[list[float]]) -> Row:
    ratio = median(ours / theirs for theirs, ours in zip(*sides, strict=True))
    return name, f"{median(sides[0]):,.0f}", f"{median(sides[1]):,.0f}", f"{ratio:.2f}"


def glue_lines(root: Path) -> int:
    files = [f for f in root.glob("web/**/*.js") if f.parent.name not in ("runtime", "embed")]
    return sum(len(file.read_bytes().splitlines()) for file in files)


def games_a_second(root: Path) -> float:
    env = {**os.environ, "PYTHONPATH": str(root / "engine")}
    return float(subprocess.check_output([sys.executable, "-c", RANDOM_GAMES], env=env))


def keys(browser: Browser, urls: list[str], rounds: int, pause_ms: int) -> Row:
    def measure(side: int, number: int) -> float:
        with visit(browser, urls[side]) as page:
            games = 2 if pause_ms == KEY_PAUSE_MS else 1
            play(page, range(2 * number, 2 * number + games), pause_ms)
            return float(median(page.evaluate("probe.latencies")))

    return row(f"Key press to card drawn, {pause_ms} ms between keys, ms", in_turn(rounds, measure))


def statistics(browser: Browser, urls: list[str], rounds: int) -> list[Row]:
    with ExitStack() as stack:
        profiles = [stack.enter_context(browser.new_context()) for _ in urls]
        for profile, url in zip(profiles, urls, strict=True):
            history.fill(profile, url, STORED_GAMES, RULES["shuffle"])

        def measure(side: int, _number: int) -> float:
            with history.ready(profiles[side], f"{urls[side]}#rules=shuffle") as page:
                return history.open_statistics(page)

        name = f"Statistics of {STORED_GAMES:,} shuffle games, ms"
        first = in_turn(1, measure)
        return [row(name, in_turn(rounds, measure)), row("The same, with no summary yet", first)]


if __name__ == "__main__":
    main()
