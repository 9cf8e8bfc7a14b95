"""Every view, on the smallest screens and in large type: nothing is cut off or spills sideways."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from poker_squares.core.cells import LETTERS
from tests.support.page import PHONE, expect_message, follow, press, run_python
from tests.support.tab import PANELS
from tools.messages import FOLDER

LONGEST = 9007199254740991
BUSIEST = "touching.nothing_-128.pair_-128.diagonals_on.discards_10.reserves_2"
WIDEST_NAME = "WWWW " * 6
SCREENS = {
    (320, 568): (16, 32),
    (360, 640): (24,),
    (568, 320): (32,),
    (640, 280): (16,),
    (1280, 800): (16, 32),
}
"""The sizes of type to try, by a window's width and height."""
LARGE_TYPE = 24
PHONES = {size: fonts for size, fonts in SCREENS.items() if size[0] <= 360}
EVERYWHERE = ("en", "de")
"""German has the longest words. The other languages are tried on upright phones alone."""

# Each piece of text and each control must lie within the window's width, within whatever clips
# it, and within its own button.
FAULTS = """() => {
    const root = document.querySelector("dialog[open]") ?? document.querySelector("#table");
    const faults = [document.documentElement, ...root.querySelectorAll(".sheet-body, .side")]
        .filter(node => node.scrollWidth > node.clientWidth)
        .map(node => `${node.className || "the page"} scrolls sideways`);
    const check = (node, box, name) => {
        if (!box.width || node.closest(".unseen") || !node.checkVisibility()) return;
        if (box.left < -1 || box.right > document.documentElement.clientWidth + 1)
            faults.push(`${name} leaves the window`);
        for (let outer = node; outer && outer !== root.parentElement; outer = outer.parentElement) {
            const {overflowY, display} = getComputedStyle(outer);
            if (overflowY === "auto") return;
            const holds = overflowY !== "visible" || outer.matches("button:not(.line), dd, td, th");
            if (!holds || display === "contents" || outer.closest("svg")) continue;
            const room = outer.getBoundingClientRect();
            if (box.left < room.left - 1 || box.right > room.right + 1 || box.top > room.bottom)
                faults.push(`${name} overflows ${outer.id || outer.className}`);
        }
    };
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (const range = new Range(); texts.nextNode(); ) {
        const text = texts.currentNode;
        if (!text.data.trim() || text.parentElement.closest("textarea, option")) continue;
        range.selectNode(text);
        check(text.parentElement, range.getBoundingClientRect(), text.data);
    }
    for (const node of root.querySelectorAll("button, select, input, textarea, .cell, .card"))
        check(node, node.getBoundingClientRect(), node.id || node.className);
    const body = root.querySelector(".sheet-body");
    if (body && body.clientHeight < Math.min(100, body.scrollHeight)) faults.push("no room");
    return faults;
}"""

SCROLLS = """() => !document.querySelector("dialog[open]")
    && document.documentElement.scrollHeight > innerHeight + 1 ? ["the table scrolls"] : []"""
TOOLS_OFF_SCREEN = """() => [...document.querySelectorAll(".tools button")]
    .filter(node => node.getBoundingClientRect().bottom > innerHeight + 1)
    .map(node => `${node.id} is below the edge`)"""
LABELS_OVERLAP = """() => {
    const boxes = [...document.querySelectorAll("#board [data-way=column] .worth")].map(node => {
        const range = new Range();
        range.selectNodeContents(node);
        return range.getBoundingClientRect();
    });
    const overlaps = (box, n) => n && box.left < boxes[n - 1].right - 1;
    return boxes.some(overlaps) ? ["labels overlap"] : [];
}"""
HINT_HIDDEN = """() => {
    const hint = document.querySelector("#message[data-id=hint]")?.getBoundingClientRect();
    const tools = document.querySelector(".tools").getBoundingClientRect();
    return hint?.bottom > tools.top + 1 ? ["the hint is behind the tools"] : [];
}"""
SPLIT_WORDS = r"""() => {
    const root = document.querySelector("dialog[open]") ?? document.querySelector("#table");
    const faults = [];
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (const range = new Range(); texts.nextNode(); ) {
        const text = texts.currentNode, parent = text.parentElement;
        const isName = parent.closest("h1, h2, h3, button, label, th, dt");
        if (!isName || parent.closest(".unseen")) continue;
        for (const word of text.data.matchAll(/\p{L}{2,}/gu)) {
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            if (new Set([...range.getClientRects()].map(box => box.top)).size > 1)
                faults.push(`${word[0]} is split`);
        }
    }
    return faults;
}"""


@contextmanager
def work_held(page):
    """Keeps panels as they look while the coach and the solver are still working."""
    run_python(page, "from poker_squares.page.state.task import Task")
    run_python(page, "step, Task.step = Task.step, lambda task, exchange: None")
    yield
    run_python(page, "Task.step = step")


@pytest.mark.parametrize("language", ["en", *(path.stem for path in sorted(FOLDER.glob("*.po")))])
def test_every_view_fits_or_scrolls_downward(open_page, language):
    link = f"rules=american-shuffle&deal={LONGEST}"
    page = open_page(link, locale=language, **PHONE)
    expect(page.locator("html")).to_have_attribute("lang", language)
    faults, seen = [], set()
    # Only the layout is judged, and painting each of its sizes would take as long again.
    page.evaluate("document.documentElement.style.opacity = 0")

    def sweep(name):
        seen.add(name)
        may_scroll = str(LONGEST) in page.url  # since such a number takes lines of its own
        for (width, height), fonts in (SCREENS if language in EVERYWHERE else PHONES).items():
            page.set_viewport_size({"width": width, "height": height})
            for font in fonts:
                checks = [FAULTS, SPLIT_WORDS, TOOLS_OFF_SCREEN] if font <= LARGE_TYPE else [FAULTS]
                checks += [LABELS_OVERLAP] + [HINT_HIDDEN] * (height >= 568)
                checks += [SCROLLS] if font == 16 and height >= 568 and not may_scroll else []
                found = page.evaluate(f"""() => {{
                    document.documentElement.style.fontSize = "{font}px";
                    return [{",".join(checks)}].flatMap(check => check());
                }}""")
                if found:
                    faults.append(f"{name}, {width}x{height}, {font} px type: {found[:3]}")

    def panel(name, *clicks, then_close=True):
        for id in clicks:
            page.locator(f"#{id}").dispatch_event("click")
        expect(page.locator(f"#{name} .sheet-body:not([aria-busy])")).to_be_visible()
        sweep(name)
        if then_close:
            page.keyboard.press("Escape")

    page.keyboard.press("?")
    expect_message(page, "hint")
    sweep("a swap hint")
    page.locator("#finish").dispatch_event("click")
    expect_message(page, "par")
    sweep("a finished puzzle")
    panel("games", "choose-game")
    panel("menu", "open-menu")
    for name in ("statistics", "share", "settings", "help", "calendar"):
        panel(name, "open-menu", f"open-{name}")
    follow(page, f"rules=american-shuffle&deal={LONGEST}&moves=ab")
    panel("replay")

    follow(page, "rules=shuffle&deal=daily")
    press(page, " A B")
    sweep("dealing")
    panel("stock", "open-stock")
    follow(page, "rules=aisleriot&deal=daily")
    press(page, " A G ")
    page.keyboard.press("?")
    panel("warning", then_close=False)
    page.locator("#agree").dispatch_event("click")
    expect_message(page, "hint")
    sweep("a hint")
    page.locator("[data-line=diagonal-1]").dispatch_event("click")
    expect(page.locator("#waiting")).to_be_visible()
    sweep("a draw")
    panel("seen", "open-seen")
    panel("chart", "open-chart")
    panel("practice", "open-menu", "open-practice", then_close=False)
    panel("lesson", "lesson-straights", then_close=False)
    panel("exercise", "lesson-start")
    panel("pose", "open-menu", "open-practice", "set-up", then_close=False)
    page.set_viewport_size({"width": 1280, "height": 800})
    page.evaluate("document.documentElement.style.fontSize = '16px'")
    expect(page.locator("#pose-analyse")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    follow(page, "deal=" + "x" * 60)
    panel("bad-link")

    follow(page, f"rules={BUSIEST}&deal={LONGEST}")
    press(page, "M-----4444455")
    page.keyboard.press("?")
    expect_message(page, "hint")
    sweep("every pile")
    for rules, keys in (("discards", f"-{LETTERS}"), ("two-reserves", "M445")):
        follow(page, f"rules={rules}&deal=3")
        press(page, keys)
        sweep(rules)
    panel("house", "choose-game", "open-house")

    follow(page, f"rules=box&deal={LONGEST}&beat={LETTERS[::-1]}")
    with work_held(page):
        press(page, LETTERS)
        page.locator("#open-result").dispatch_event("click")
        expect(page.locator("#result .pending")).to_have_count(1)
        sweep("a result that waits")
        page.locator("#open-review").dispatch_event("click")
        expect(page.locator("#review progress")).to_be_visible()
        sweep("a review that waits")
        page.keyboard.press("Escape")
    page.locator("#open-result").dispatch_event("click")
    expect(page.locator("#result .grids figure:not(:has(.pending))")).to_have_count(3)
    page.locator("#result-more").evaluate("fold => fold.open = true")
    panel("result", then_close=False)
    panel("review", "open-review", then_close=False)
    panel("review", "review-worst")
    sweep("a finished game")

    follow(page, f"rules=box&deal={LONGEST}&name={WIDEST_NAME}&beat={LETTERS[::-1]}")
    panel("result", then_close=False)
    panel("standings", "open-standings", then_close=False)
    panel("friends", "to-friends", then_close=False)
    page.locator("#friends .friend").dispatch_event("click")
    panel("friend")
    panel("picture", "open-menu", "open-share", "open-picture")
    panel("company", "offer-company", then_close=False)
    panel("ladder", "open-ladder")
    follow(page, "rules=two-reserves&deal=4&vs=6")
    press(page, "M445")
    sweep("an opponent")
    panel("opponent", "open-opponent")
    panel("caller", "open-menu", "open-company", "open-caller", "call-next", then_close=False)
    panel("blank-grids", "open-blank-grids")
    panel("party-setup", "open-menu", "open-company", "open-party", "add-seat", then_close=False)
    page.fill("#seat-name-0", WIDEST_NAME)
    panel("party", "start-party", then_close=False)
    page.locator("#party-ready").dispatch_event("click")
    expect(page.locator("#party-board")).to_be_visible()
    sweep("a party’s turn")
    assert not faults, "\n".join(faults)
    # That one opens only on a site that has moved, and hosts/test_moving.py looks at it there.
    assert seen >= {name.replace("_", "-") for name in PANELS} - {"moved"}
