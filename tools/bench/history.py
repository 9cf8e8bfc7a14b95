"""Measure the page with 0, 1,000 and 10,000 games stored, for docs/saved-games.md."""

import argparse
import os
import platform
import random
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from statistics import median

from playwright.sync_api import BrowserContext, Page

from poker_squares.core.cells import LETTERS
from poker_squares.core.game import Game
from poker_squares.core.moves import FINISH, FLIP
from poker_squares.core.rules import RULES, Rules, Turning
from poker_squares.page.storage import new_key
from poker_squares.records.record import Par, Record
from tools.built import built
from tools.chromium import launch_chromium

from .page import HERE, play, print_table

SIZES = (0, 1_000, 10_000)
SWAPS = 20
OPEN_STATISTICS = """() => new Promise(resolve => {
    const start = performance.now();
    new MutationObserver((_changes, observer) => {
        if (!document.querySelector("#report .figures")) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    }).observe(document, {childList: true, subtree: true});
    document.getElementById("open-statistics").click();
})"""


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py bench history", description=__doc__)
    parser.add_argument("--rounds", type=int, default=7, help="visits at each size")
    parser.add_argument("--rules", choices=RULES, default="box", help="of the stored games")
    options = parser.parse_args()
    rounds, rules = max(1, options.rounds), RULES[options.rules]
    url = (built() / "poker-squares.html").as_uri()
    times: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    with launch_chromium() as browser, ExitStack() as stack:
        print(f"Chromium {browser.version}, {os.cpu_count()} cores, {platform.machine()}\n")
        profiles = {size: stack.enter_context(browser.new_context()) for size in SIZES}
        for size, profile in profiles.items():
            fill(profile, url, size, rules)
        for number in range(1, rounds + 1):  # in turn, so that load falls on all sizes alike
            for size, profile in profiles.items():
                for name, taken in visit(profile, f"{url}#rules={rules}", number).items():
                    times[name][size].append(taken)
    rows = [(name, *compared(by_size)) for name, by_size in times.items()]
    print_table(("Games stored", *(f"{size:,}" for size in SIZES)), *rows)


def fill(profile: BrowserContext, url: str, games: int, rules: Rules) -> None:
    """Every game is finished, with a par, and under the one rule set."""
    chance = random.Random(games)
    entries = {}
    for number in range(games):
        game = Game(rules, 10**6 + number, random_moves(rules, chance))
        record = Record(game, 1_700_000_000_000 + number * 600_000, par=Par(54, LETTERS))
        entries[f"poker-squares:{new_key(record)}"] = record.to_text()
    with profile.new_page() as page:
        page.goto(url, wait_until="commit")
        page.evaluate("entries => void Object.assign(localStorage, entries)", entries)


def random_moves(rules: Rules, chance: random.Random) -> str:
    flip = FLIP if rules.turning is Turning.BY_STOCK else ""
    moves = [flip + cell for cell in chance.sample(LETTERS, len(LETTERS))]
    if rules.turning is Turning.ALL_AT_START:
        moves = []
    if rules.cards_move:
        moves += ["".join(chance.sample(LETTERS.lower(), 2)) for _ in range(SWAPS)] + [FINISH]
    return "".join(moves)


@contextmanager
def ready(profile: BrowserContext, url: str) -> Iterator[Page]:
    with profile.new_page() as page:
        page.add_init_script(path=HERE / "probe.js")
        page.goto(url)
        page.wait_for_function("() => probe.ready", polling=250, timeout=120_000)
        yield page


def open_statistics(page: Page) -> float:
    """Milliseconds, for a player who goes there a second after the page is ready."""
    page.click("#open-menu")
    page.wait_for_selector("#open-statistics")
    page.wait_for_timeout(1000)
    taken: float = page.evaluate(OPEN_STATISTICS)
    page.keyboard.press("Escape")
    return taken


def visit(profile: BrowserContext, url: str, deal: int) -> dict[str, float]:
    with ready(profile, url) as page:
        statistics = open_statistics(page)
        play(page, range(deal, deal + 1))
        return {
            "Until a card can be placed": page.evaluate("probe.ready"),
            "Key press to card drawn": median(page.evaluate("probe.latencies")),
            "Statistics open": statistics,
        }


def compared(by_size: dict[int, list[float]]) -> list[str]:
    """Each size's median, and its ratio to that with nothing stored."""
    empty, *others = (median(by_size[size]) for size in SIZES)
    return [f"{empty:.0f} ms", *(f"{taken:.0f} ms ({taken / empty:.2f}×)" for taken in others)]


if __name__ == "__main__":
    main()
