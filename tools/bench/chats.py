"""Measure how the time to read a pasted chat grows with its length and with its results."""

import argparse
import os
import platform
import random
from statistics import median

from playwright.sync_api import Browser

from poker_squares.core.cells import LETTERS
from poker_squares.core.rules import DEFAULT_RULES
from poker_squares.links import Link
from poker_squares.links.chats import MAX_CHAT
from tools.built import built
from tools.chromium import launch_chromium

from .history import ready
from .page import print_table

CHATS = {
    "50 results on 50 deals": (50, 50, 0),
    "The same among 900,000 characters of talk": (50, 50, MAX_CHAT * 9 // 10),
    "100 results on one deal": (100, 1, 0),
    "400 results on one deal": (400, 1, 0),
    "1,600 results on one deal": (1600, 1, 0),
}
"""How many results, on how many deals, with how much else."""
READ = """() => new Promise(resolve => {
    const start = performance.now();
    new MutationObserver(() => {
        const isRead = document.querySelector("[data-id=chat-read]");
        if (isRead && !document.querySelector("[aria-busy]")) resolve(performance.now() - start);
    }).observe(document, {attributes: true, childList: true, subtree: true});
    document.getElementById("read-chat").click();
})"""


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py bench chats", description=__doc__)
    parser.add_argument("--rounds", type=int, default=3, help="pastes of each chat")
    rounds, url = max(1, parser.parse_args().rounds), (built() / "poker-squares.html").as_uri()
    with launch_chromium() as browser:
        print(f"Chromium {browser.version}, {os.cpu_count()} cores, {platform.machine()}\n")
        # In turn, so that load falls on all alike.
        times = [[paste(browser, url, chat(*one)) for one in CHATS.values()] for _ in range(rounds)]
    plain, long, *many = map(median, zip(*times, strict=True))
    ratios = [1, long / plain, *(taken / many[0] for taken in many)]
    rows = zip(CHATS, (plain, long, *many), ratios, strict=True)
    print_table(
        ("chat", "time", "ratio"), *((name, f"{ms:,.0f} ms", f"{by:.1f}") for name, ms, by in rows)
    )


def chat(results: int, deals: int, talk: int) -> str:
    chance, lines = random.Random(results), []
    for number in range(results):
        cells = "".join(chance.sample(LETTERS, len(LETTERS)))
        link = Link(DEFAULT_RULES, 1 + number % deals, beat=cells, name=f"Friend {number}")
        words = "Bo: so close, well done!\n" * (talk // results // 25)
        lines.append(f"{words}Beat it: https://example.org/#{link}")
    return "\n".join(lines)


def paste(browser: Browser, url: str, text: str) -> float:
    """Milliseconds from the press of the button until the results are shown."""
    with browser.new_context() as profile, ready(profile, url) as page:
        for id in ("open-menu", "open-company", "open-friends"):
            page.locator(f"#{id}").dispatch_event("click")
        page.locator("#chat").evaluate("(box, text) => { box.value = text }", text)
        page.locator("#chat").dispatch_event("input")
        page.wait_for_selector("#read-chat.primary")
        taken: float = page.evaluate(READ)
        return taken


if __name__ == "__main__":
    main()
