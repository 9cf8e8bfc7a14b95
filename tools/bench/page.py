"""Measure the built page against stock Pyodide, and print its tables for docs/benchmarks.md."""

import argparse
import os
import platform
import string
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser, Page

from poker_squares.records.record import LEVELS
from tools.built import built
from tools.chromium import launch_chromium
from tools.env import ROOT
from tools.pack.runtime import PYODIDE, fetch_micropip
from tools.serve import Host, Reply, files_in

HERE = Path(__file__).parent
CELLS = string.ascii_lowercase[:25]
TIMED_GAMES = 10
KEY_PAUSE_MS = 200  # a quick player
EAGER_PAUSE_MS = 30
STEADY_PAUSE_MS = 2000
PACED_GAMES = 2
UNTIL_PAR = """() => new Promise(resolve => {
    const start = performance.now();
    const timer = setInterval(() => {
        const deal = `/${new URLSearchParams(location.hash).get("deal")}/`;
        const texts = Object.keys(localStorage).map(key => key.includes(deal) && localStorage[key]);
        if (!texts.some(text => /"par".*"accuracy"/.test(text))) return;
        clearInterval(timer);
        resolve(performance.now() - start);
    }, 10);
})"""
DEEP_EVERY = 30
"""The coach looks ahead in one of so many games. In all of them, that would take hours."""
SET_EFFORT = """
from poker_squares.coach.advice import EFFORTS
DEEP = globals().get("DEEP") or EFFORTS["deep"]
EFFORTS["deep"] = {}
"""
FETCHED_BY_READY = """performance.getEntriesByType("resource")
    .filter(one => one.startTime < probe.ready - 50).map(one => new URL(one.name).pathname)"""
FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
PYTHON_MEMORY = """[
    pyodide.runPython("import gc; gc.collect(); len(gc.get_objects()) + gc.get_freeze_count()"),
    pyodide._module.HEAP8.length,
]"""


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py bench page", description=__doc__)
    parser.add_argument("--rounds", type=int, default=9, help="cold starts of each page")
    parser.add_argument("--memory", type=int, metavar="GAMES", help="measure only the memory")
    parser.add_argument("--start", action="store_true", help="measure only the start")
    options = parser.parse_args()
    if options.rounds < 1 or (options.memory is not None and options.memory < 2):
        parser.error("--rounds must be 1 or more, and --memory 2 or more")

    dist = built()
    wheels = [fetch_micropip(), next(dist.glob("*.whl"))]
    files = files_in(dist / "site", "/site/") | files_in(PYODIDE, "/stock/")
    files |= {f"/stock/{path.name}": path.read_bytes() for path in [*wheels, HERE / "stock.html"]}

    with launch_chromium() as browser, Host(files) as host:
        host.tamper = cache_for_ten_minutes
        query = "&".join(f"wheel={wheel.name}" for wheel in wheels)
        urls = {
            "Stock Pyodide": f"{host.url}/stock/stock.html?{query}",
            "Hosted": f"{host.url}/site/",
            "Single file": (dist / "poker-squares.html").as_uri(),
        }
        print(f"Chromium {browser.version}, {os.cpu_count()} cores, {platform.machine()}\n")
        if options.memory:
            with visit(browser, urls["Hosted"]) as page:
                print_table(*memory_over(page, options.memory))
            return
        rows = [
            *start_up(browser, urls, options.rounds),
            *first_visit(browser, host),
            ("Single file", megabytes((dist / "poker-squares.html").stat().st_size)),
        ]
        if options.start:
            print_table(("Measure", "Result"), *rows)
            return
        with visit(browser, urls["Hosted"]) as page:
            rows.append(wait_for_par(page))
        with visit(browser, urls["Hosted"]) as page:
            play(page, range(1, TIMED_GAMES + 1), KEY_PAUSE_MS)
            rows.append(key_latency(page))
        rows.append(opponent_latency(browser, urls["Hosted"]))
    print_table(("Measure", "Result"), *rows, *script_lines())


def cache_for_ten_minutes(_path: str, reply: Reply) -> None:
    reply.headers["Cache-Control"] = "max-age=600"  # as GitHub Pages does


@contextmanager
def visit(browser: Browser, url: str) -> Iterator[Page]:
    """A first visit: a new profile in a new process, with nothing cached or compiled."""
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        page = context.new_page()
        page.add_init_script(path=HERE / "probe.js")
        page.wait_for_timeout(1000)  # for the browser to finish opening its window
        # Any other way of waiting would have Playwright run its own script in the page.
        with page.expect_console_message(lambda message: message.text == "ready", timeout=120_000):
            page.goto(url)
        yield page


def start_up(browser: Browser, urls: dict[str, str], rounds: int) -> Iterator[tuple[str, str]]:
    ready: dict[str, list[float]] = {name: [] for name in urls}
    painted, waits = [], []
    for _ in range(rounds):  # in turn, so that a change in the machine's load falls on all alike
        for name, url in urls.items():
            with visit(browser, url) as page:
                ready[name].append(page.evaluate("probe.ready"))
                if name == "Hosted":
                    waits.append(longest_wait(page))
                    painted.append(page.evaluate(FIRST_PAINT))

    stock = ready.pop("Stock Pyodide")
    yield "Until a card can be placed: stock Pyodide", f"{median(stock) / 1000:.2f} s"
    for name, times in ready.items():
        ratios = [ours / theirs for ours, theirs in zip(times, stock, strict=True)]
        against = f"{median(ratios):.2f} of stock ({min(ratios):.2f} to {max(ratios):.2f})"
        yield (
            f"Until a card can be placed: {name.lower()}",
            f"{median(times) / 1000:.2f} s, {against}",
        )
    shares = [wait / whole for wait, whole in zip(waits, stock, strict=True)]
    against = f"{median(shares):.2f} of stock's start ({min(shares):.2f} to {max(shares):.2f})"
    yield "The longest wait for a key in the first seconds", f"{median(waits):.0f} ms, {against}"
    yield "Board visible, hosted", f"{median(painted):.0f} ms"


def longest_wait(page: Page) -> float:
    """Play a game at once, each key as soon as the last card is drawn, while the wheel comes in."""
    for count, cell in enumerate(CELLS[:-1], 1):
        page.keyboard.press(cell)
        while page.evaluate("probe.latencies.length") < count:
            page.wait_for_timeout(10)
        page.wait_for_timeout(EAGER_PAUSE_MS)
    return float(max(page.evaluate("probe.latencies")))


def first_visit(browser: Browser, host: Host) -> Iterator[tuple[str, str]]:
    """The bytes that the host sends until a card can be placed, and until it works offline."""
    host.sent.clear()
    with visit(browser, f"{host.url}/site/") as page:
        page.wait_for_function("() => navigator.serviceWorker.controller")
        early = set(page.evaluate(FETCHED_BY_READY))
    sizes = [(path.endswith("/index.html") or path in early, size) for path, size in host.sent]
    yield (
        "Hosted download, until a card can be placed",
        megabytes(sum(n for was, n in sizes if was)),
    )
    yield "Hosted download, first visit", megabytes(sum(size for _, size in sizes))


def play(page: Page, deals: range, pause_ms: int = 0, more: str = "") -> None:
    for deal in deals:
        page.evaluate("link => { location.hash = link }", f"rules=box&deal={deal}{more}")
        page.wait_for_function("() => !document.querySelector('[data-cell][data-card]')")
        for cell in CELLS:
            page.keyboard.press(cell, delay=pause_ms)
            if pause_ms:
                page.wait_for_selector(f"[data-cell={cell.upper()}][data-card]")
        page.locator("[data-cell=Y][data-card]").wait_for()
        page.keyboard.press("Escape")


def wait_for_par(page: Page) -> tuple[str, str]:
    waits = []
    for deal in range(1, PACED_GAMES + 1):
        page.evaluate("deal => { location.hash = `rules=box&deal=${deal}` }", deal)
        for cell in CELLS:
            page.wait_for_timeout(STEADY_PAUSE_MS)
            page.keyboard.press(cell)
        waits.append(page.evaluate(UNTIL_PAR))
    return "Last card to par and accuracy", f"{max(waits):.0f} ms at most, in {PACED_GAMES} games"


def key_latency(page: Page) -> tuple[str, str]:
    times = page.evaluate("probe.latencies")
    result = (
        f"{median(times):.0f} ms median, {quantiles(times, n=20)[-1]:.0f} ms at the 95th percentile"
    )
    return "Key press to card drawn", result


def opponent_latency(browser: Browser, url: str) -> tuple[str, str]:
    """Games alone and beside each level in turn, so that the machine's load falls on both alike."""
    alone: list[float] = []
    beside: list[float] = []
    with visit(browser, url) as page:
        for level in range(1, LEVELS + 1):
            for deal, times, more in ((level, alone, ""), (LEVELS + level, beside, f"&vs={level}")):
                play(page, range(deal, deal + 1), KEY_PAUSE_MS, more)
                times += page.evaluate("probe.latencies.splice(0)")
    ratios = (
        median(beside) / median(alone),
        quantiles(beside, n=10)[-1] / quantiles(alone, n=10)[-1],
    )
    result = "{:.2f} at the median, {:.2f} at the 90th percentile".format(*ratios)
    return "Key press to card drawn with an opponent, against without", result


def script_lines() -> Iterator[tuple[str, str]]:
    web = ROOT / "web"
    lines = {path: len(path.read_text("utf-8").splitlines()) for path in web.rglob("*.js")}
    glue = sum(lines[path] for path in [web / "main.js", *web.glob("ui/*.js")])
    yield "Lines of JavaScript in `web/main.js` and `web/ui/`", f"{glue:,}"
    yield "Lines of JavaScript in all of `web/`", f"{sum(lines.values()):,}"


def memory_over(page: Page, games: int) -> list[tuple[str, ...]]:
    """Play and review games in one page, and tabulate the memory halfway and at the end."""
    used = []
    page.set_viewport_size({"width": 360, "height": 640})
    page.emulate_media(reduced_motion="reduce")
    for deal in range(1, games + 1):
        effort = "DEEP" if deal % DEEP_EVERY == 1 else 'EFFORTS["quick"]'
        page.workers[0].evaluate("code => pyodide.runPython(code)", SET_EFFORT.format(effort))
        play(page, range(deal, deal + 1))
        page.evaluate(UNTIL_PAR)
        for id in ("open-result", "open-review"):
            page.locator(f"#{id}").dispatch_event("click")
        page.locator("#review-next").wait_for(timeout=120_000)  # a handle would keep the nodes
        page.keyboard.press("Escape")
        if deal in (games // 2, games):
            used.append(memory_in_use(page))
            print(f"After {deal} games: {used[-1]}", file=sys.stderr)
    heading = ("Memory", f"After {games // 2} games", f"After {games}")
    return [heading, *((name, early, used[1][name]) for name, early in used[0].items())]


def memory_in_use(page: Page) -> dict[str, str]:
    page.evaluate("probe.latencies = []")
    devtools = page.context.new_cdp_session(page)
    devtools.send("HeapProfiler.collectGarbage")
    objects, heap = page.workers[0].evaluate(PYTHON_MEMORY)
    return {
        "WebAssembly memory": megabytes(heap),
        "Python objects": f"{objects:,}",
        "The page's JavaScript heap": megabytes(devtools.send("Runtime.getHeapUsage")["usedSize"]),
        "DOM nodes": f"{devtools.send('Memory.getDOMCounters')['nodes']:,}",
    }


def megabytes(size: int) -> str:
    return f"{size / 1e6:.2f} MB"


def print_table(heading: tuple[str, ...], *rows: tuple[str, ...]) -> None:
    for row in (heading, ("---",) * len(heading), *rows):
        print(f"| {' | '.join(row)} |")
    print()


if __name__ == "__main__":
    main()
