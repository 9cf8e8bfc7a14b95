"""Measure what a move of the coach costs in Chromium, and check it against CPython's."""

import argparse
import json
import platform
from pathlib import Path
from statistics import fmean, quantiles

from playwright.sync_api import Page

from poker_squares import RULES, Game, advise
from poker_squares.coach import coaches

from ..chromium import launch_chromium
from ..env import NODE_MODULES, ROOT
from ..serve import Host, files_in

START = """async (files) => {
    const { loadPyodide } = await import("./pyodide.mjs");
    window.pyodide = await loadPyodide();
    for (const file of files) {
        pyodide.FS.mkdirTree(file.replace(/[^/]*$/, ""));
        pyodide.FS.writeFile(file, new Uint8Array(await (await fetch(file)).arrayBuffer()));
    }
}"""

THINK = """
import json, sys
from time import perf_counter
sys.path.insert(0, "/engine")
from poker_squares import Game
from poker_squares.coach import thinking

def prepare(rules, deal, moves, effort):
    global work
    game = Game(rules, deal, moves)
    work = thinking(game.grid, game.card, game.rules, effort)

def think():
    slices = []
    while True:
        start = perf_counter()
        try:
            next(work)
        except StopIteration as done:
            best = done.value[0]
            return json.dumps([best.cell, best.expected, [*slices, perf_counter() - start]])
        slices.append(perf_counter() - start)
"""


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py bench coach", description=__doc__)
    parser.add_argument("--games", type=int, default=3, help="for each rule set and effort")
    options = parser.parse_args()
    if options.games < 1:
        parser.error("--games must be 1 or more")

    engine = files_in(ROOT / "engine", "/engine/")
    engine = {path: data for path, data in engine.items() if Path(path).suffix != ".pyc"}
    files = files_in(NODE_MODULES / "pyodide") | engine | {"/index.html": b"<!doctype html>"}
    with launch_chromium() as browser, Host(files) as host:
        page = browser.new_page()
        page.goto(host.url)
        page.evaluate(START, list(engine))
        python(page, THINK)
        print(f"Chromium {browser.version}, {platform.machine()}. Times in ms.\n")
        print("| rules | effort | mean move | longest move | median slice | 99% of slices |")
        print("|---|---|--:|--:|--:|--:|")
        for name in (name for name, rules in RULES.items() if coaches(rules)):
            for effort in ("deep", "quick"):
                moves, slices = measure(page, name, effort, options.games)
                cuts = quantiles(slices, n=100, method="inclusive")
                figures = (
                    f"{1000 * time:.1f}" for time in (fmean(moves), max(moves), cuts[49], cuts[98])
                )
                print(f"| {name} | {effort} | {' | '.join(figures)} |", flush=True)


def python(page: Page, code: str) -> str:
    return str(page.evaluate("code => pyodide.runPython(code)", code))


def measure(page: Page, rules: str, effort: str, games: int) -> tuple[list[float], list[float]]:
    """Processor time for each move, and clock time between yields."""
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable")

    def processor_time() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(float(metric["value"]) for metric in metrics if metric["name"] == "ThreadTime")

    moves, slices = [], []
    first = 1 if effort == "deep" else 1 + games  # so that no effort finds the other's work cached
    for deal in range(first, first + games):
        game = Game(rules, deal)
        while not game.is_over:
            game = game if game.card else game.flip()
            python(page, f"prepare{rules, deal, game.moves, effort}")
            start = processor_time()
            cell, expected, times = json.loads(python(page, "think()"))
            moves.append(processor_time() - start)
            slices += times
            if deal == first:
                best = advise(game.grid, game.card or "", rules, effort)[0]
                if (best.cell, best.expected) != (cell, expected):
                    raise SystemExit(f"Chromium and CPython disagree on {game}")
            game = game.place(cell)
    return moves, slices


if __name__ == "__main__":
    main()
