"""Visiting the hosted site in Playwright."""

from playwright.sync_api import expect

from .page import DEAL

SITE = "/games/poker%20squares/"
INDEX = SITE + "index.html"
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const next = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(next.state)) {
        await new Promise(done => next.addEventListener("statechange", done, {once: true}));
    }
    return next.state;
}"""


def reaches(page, state):
    """Waits until a page or frame has settled in this state, and returns its message."""
    page.locator("html[data-state=ready], html[data-state=failed]").wait_for(state="attached")
    message = page.locator("#boot-message").text_content()
    assert page.locator("html").get_attribute("data-state") == state, message
    return message


def visit(page, host, state="ready"):
    page.goto("about:blank")  # or going to the same address would not load it again
    page.goto(f"{host.url}{SITE}#{DEAL}")
    return reaches(page, state)


def wait_until_kept(page):
    page.wait_for_function("() => navigator.serviceWorker.controller")


def eventually(page, script, argument=None):
    """Polls an async function, whose promise Playwright's own waiting would take for true."""
    while not page.evaluate(script, argument):
        assert page.evaluate("performance.now()") < 120_000, script
        page.wait_for_timeout(100)


def placed(page):
    return page.locator("[data-cell][data-card]")


def place(page, letter):
    """Places the face-up card by a click, and checks that it lands."""
    card = page.locator("[data-face-up]").get_attribute("data-card")
    cell = page.locator(f'[data-cell="{letter}"]')
    cell.click()
    expect(cell).to_have_attribute("data-card", card, timeout=60_000)


def crash_worker(page):
    """Returns once the page has met the dead worker and started another."""
    (worker,) = page.workers
    with page.expect_worker():
        with worker.expect_event("close"):
            worker.evaluate("() => { setTimeout(() => { throw new Error('lost') }) }")
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")  # a request
    reaches(page, "ready")


def asset(host, name):
    return next(path for path in host.files if path.startswith(f"{SITE}assets/{name}."))
