"""Measure the lab against stock Pyodide and CPython, and each lesson against its goal."""

import argparse
import os
import platform
from collections.abc import Iterator
from statistics import median
from time import perf_counter

from playwright.sync_api import Page

import poker_squares as ps
from poker_squares.lab.lessons import FIRST_LESSON, LESSON_RULES, LESSONS
from poker_squares.matches.arena.results import Estimate
from poker_squares.matches.bot_side.loading import Source
from tools.built import built
from tools.chromium import launch_chromium
from tools.env import ROOT
from tools.pack.runtime import PYODIDE, fetch_micropip
from tools.serve import Host, files_in

from .page import HERE, megabytes, print_table, visit

GAMES = 100
PATIENCE_MS = 300_000
HANGS_ON_AN_ACE = """\
def play(turn):
    while turn.card == "AC" and turn.cards_left == 25:
        pass
    return turn.legal_moves()[0]
"""
"""Deal 1 begins with the ace of clubs, and deal 2 does not."""
TIME_A_RUN = """buttons => new Promise(resolve => {
    const root = document.documentElement, start = performance.now();
    new MutationObserver(() => root.dataset.run === "done" && resolve(performance.now() - start))
        .observe(root, {attributeFilter: ["data-run"]});
    for (const id of buttons) document.getElementById(id).click();
})"""
IS_WARM = """() => self.pyodide?.runPython(
    "import sys; hasattr(sys.modules.get('poker_squares.lab.sandbox'), 'handle')")"""


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py bench lab", description=__doc__)
    parser.add_argument("--rounds", type=int, default=7, help="times to take each measure")
    if (rounds := parser.parse_args().rounds) < 1:
        parser.error("--rounds must be 1 or more")

    dist = built()
    single, wheels = dist / "poker-squares-lab.html", [fetch_micropip(), next(dist.glob("*.whl"))]
    files = files_in(dist / "site", "/site/") | files_in(PYODIDE, "/stock/")
    files |= {f"/stock/{path.name}": path.read_bytes() for path in [*wheels, HERE / "stock.html"]}
    pairs: dict[str, list[tuple[float, float]]] = {}
    with launch_chromium() as browser, Host(files) as host:
        print(f"Chromium {browser.version}, {os.cpu_count()} cores, {platform.machine()}\n")
        query = "&".join(f"wheel={wheel.name}" for wheel in wheels)
        for _ in range(rounds):  # in turn, so that a change in the load falls on all alike
            with visit(browser, f"{host.url}/stock/stock.html?{query}") as page:
                stock = page.evaluate("probe.ready")
            with visit(browser, single.as_uri()) as page:
                from_file = page.evaluate("probe.ready")
            with visit(browser, f"{host.url}/site/lab.html") as page:
                for name, *pair in measures(page, stock, from_file):
                    pairs.setdefault(name, []).append((pair[0], pair[1]))

    lines = sum(len(path.read_bytes().splitlines()) for path in ROOT.glob("web/lab/*.js"))
    print_table(
        ("Measure", "Result"),
        ("The lab's own JavaScript", f"{lines} lines"),
        *((name, compared(times)) for name, times in pairs.items()),
        ("As one file", megabytes(single.stat().st_size)),
    )
    print_table(("Lesson", "Games", "As given", "Goal", "Solution"), *lessons())


def measures(page: Page, stock: float, from_file: float) -> Iterator[tuple[str, float, float]]:
    """Yield each measure's name, its milliseconds, and those of what it is set against."""
    page.set_default_timeout(PATIENCE_MS)
    start = page.evaluate("probe.ready")
    yield "Until Run can be pressed, hosted, against stock Pyodide", start, stock
    yield "The same from the single file", from_file, stock

    page.select_option("#option-opponent", "")
    page.click("summary")
    page.select_option("#option-limit", "30")
    wait_for_spares(page)
    before = perf_counter()
    ps.compete({"first": Source(FIRST_LESSON.start)}, LESSON_RULES, GAMES)
    native = 1000 * (perf_counter() - before)
    ours = page.evaluate(TIME_A_RUN, ["run"])
    yield f"{GAMES} games of the first bot, against CPython", ours, native

    page.fill(".cm-content", HANGS_ON_AN_ACE)
    page.fill("#option-games", "1")
    page.wait_for_selector("#level[data-complete]")
    wait_for_spares(page)
    page.click("#run")
    page.wait_for_selector("html[data-run=running]")
    page.fill("#option-deal", "2")
    again = page.evaluate(TIME_A_RUN, ["stop", "run"])
    yield "From Stop to the next run's first result, against the lab's start", again, start


def wait_for_spares(page: Page) -> None:
    """Wait as a student does who reads or types, until both spare sandboxes have started."""
    page.wait_for_selector("iframe + iframe")
    page.wait_for_timeout(2000)
    while not all(worker.evaluate(IS_WARM) for worker in page.workers[-2:]):
        page.wait_for_timeout(200)


def compared(times: list[tuple[float, float]]) -> str:
    ratios = [ours / theirs for ours, theirs in times]
    seconds = median(ours for ours, _ in times) / 1000
    return f"{median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f}), {seconds:.2f} s"


def lessons() -> Iterator[tuple[str, ...]]:
    for lesson in LESSONS.values():
        start, solution = (mean(code, lesson.games) for code in (lesson.start, lesson.solution))
        yield lesson.title, str(lesson.games), start, str(lesson.target), solution


def mean(code: str, games: int) -> str:
    rows = ps.compete({"bot": Source(code)}, LESSON_RULES, games).rows
    found = Estimate.of(int(str(row["total"])) for row in rows)
    return f"{found.mean:.1f} ± {found.error:.1f}"


if __name__ == "__main__":
    main()
