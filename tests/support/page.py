"""Reading and working the page in Playwright."""

import json
from pathlib import Path

from playwright.sync_api import expect

from poker_squares.core.cells import LETTERS
from tests.support.tab import TOLD_ALL

# Generous, since nothing here measures time and the machine may be busy.
expect.set_options(timeout=90_000)

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DEAL = "rules=box&deal=42"
FILL = """room => {
    localStorage.room = "x".repeat(room);
    for (let size = 1 << 22, count = 0; size; ) {
        try { localStorage[`filler${count++}`] = "x".repeat(size); } catch { size >>= 1; }
    }
    // What is too little for one more key may still hold a short word.
    while (true) {
        try { localStorage.room += "x"; } catch { break; }
    }
    localStorage.room = localStorage.room.slice(room);
}"""
_AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"


def planting(entries):
    """A script that stores texts before the page reads any, and waits as `whenConnected` does."""
    return f"""{{
        const plant = () => {{
            try {{ Object.assign(localStorage, {json.dumps(entries)}); }} catch {{}}
        }};
        if (location.protocol === "file:") requestAnimationFrame(plant);
        else plant();
    }}"""


def tell_all(page):
    """Spares a test the prompts and warnings that a new player gets."""
    page.add_init_script(planting({f"poker-squares:{k}": text for k, text in TOLD_ALL.items()}))


def run_python(page, code):
    """Runs code in the page's engine."""
    page.workers[-1].evaluate("code => pyodide.runPython(code)", code)


def keep_coach_shallow(page):
    """Looking ahead would keep a core busy."""
    wait_until_installed(page)
    run_python(page, "from poker_squares.coach.advice import EFFORTS")
    run_python(page, "EFFORTS['deep'] = EFFORTS['quick']")


def wait_until_installed(page):
    is_in = "pyodide.pyimport('poker_squares.installation').is_complete"
    page.workers[-1].evaluate(
        f"async () => {{ while (!{is_in}) await new Promise(go => setTimeout(go, 20)) }}"
    )


def cell(page, letter):
    return page.locator(f'[data-cell="{letter}"]')


def settle(page):
    """Returns once the engine has answered all earlier input: a panel opens after that."""
    page.evaluate("document.getElementById('open-menu').click()")
    expect(page.locator("html[data-state=ready] #menu")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("#menu")).to_be_hidden()


def press(page, keys):
    page.keyboard.type(keys.lower())
    settle(page)


def cards(page):
    """The board, as {letter: card}."""
    script = "cells => cells.map(({dataset}) => [dataset.cell, dataset.card])"
    return dict(page.eval_on_selector_all("[data-cell][data-card]", script))


def cards_of(game):
    return {letter: card for letter, card in zip(LETTERS, game.grid, strict=True) if card}


def follow(page, fragment):
    """Opens a link in the running page, which is quicker than loading it again."""
    page.evaluate(
        """fragment => new Promise(done => {
            addEventListener("hashchange", () => done(), {once: true});
            location.hash = fragment;
        })""",
        fragment,
    )


def reload(page):
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-state", "ready")


def from_menu(page, id):
    page.locator("#open-menu").click()
    page.locator(f"#{id}").click()


def switch(page, setting):
    from_menu(page, "open-settings")
    page.click(f"[name={setting}]")
    page.keyboard.press("Escape")
    settle(page)


def figure(page, id):
    return page.locator(f"dialog[open] [data-figure={id}] dd")


def expect_message(page, id):
    """What stands under the board."""
    expect(page.locator("#message")).to_have_attribute("data-id", id)


def expect_note(page, id):
    """What stands at the foot of the open panel."""
    expect(page.locator("#note")).to_have_attribute("data-id", id)


def stored_games(page):
    entries = page.evaluate("Object.entries(localStorage)")
    prefixes = ("poker-squares:game/", "poker-squares:daily/")
    return [json.loads(text) for key, text in entries if key.startswith(prefixes)]


def violations(page):
    """What axe-core finds against WCAG 2.2 AA."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.read_text(encoding="utf-8"))
    tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
    found = page.evaluate("tags => axe.run({runOnly: tags, preload: false})", tags)["violations"]
    return [
        (rule["id"], node["html"], node["failureSummary"])
        for rule in found
        for node in rule["nodes"]
    ]
