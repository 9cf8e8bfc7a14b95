"""The caller's screen in a room, and the browser's Back on the analysis board."""

from playwright.sync_api import expect

from tests.support.page import DEAL, cards, cell, press, settle

# A headless browser has no screen, and refuses the real lock.
WAKE_LOCK = """
    window.locks = [];
    const request = async () => {
        const lock = {released: false, release: async () => { lock.released = true; }};
        locks.push(lock);
        return lock;
    };
    Object.defineProperty(navigator, "wakeLock", {value: {request}});
"""
HELD = "count => locks.filter(lock => !lock.released).length === count"
LONG_RULES = "two-reserves.flush_9.pair_-1.straight_40.two-pair_9.discards_2.diagonals_on"


def choose(page, *ids):
    """A real click so soon after the last, and so near it, would be dropped as a double tap."""
    for id in ids:
        page.locator(f"#{id}").dispatch_event("click")


def test_the_caller_covers_nothing_obeys_any_clicker_and_keeps_the_screen_on(open_page):
    page = open_page(f"rules={LONG_RULES}", init_script=WAKE_LOCK)
    assert page.evaluate(HELD, 0)
    choose(page, "open-menu", "open-company", "open-caller")
    expect(page.locator("#call-next")).to_be_visible()
    for width, height in ((320, 480), (640, 360), (800, 600), (1024, 576), (1280, 720)):
        page.set_viewport_size({"width": width, "height": height})
        buttons = page.locator(".calling .actions").bounding_box()
        assert buttons["y"] + buttons["height"] <= height
        for words in page.locator(".calling p").all():
            box = words.bounding_box()
            assert any(
                box[at] + box[size] <= buttons[at] or buttons[at] + buttons[size] <= box[at]
                for at, size in (("x", "width"), ("y", "height"))
            ), (width, words.text_content())

    count = page.locator("#called-count")
    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp"):
        page.keyboard.press(key)
    expect(count).to_contain_text("Card 3 ")
    page.click("#call-back")
    expect(count).to_contain_text("Card 2 ")
    page.keyboard.press("Space")
    expect(count).to_contain_text("Card 3 ")
    page.focus("#call-back")  # whoever tabs to it does mean it
    page.keyboard.press("Space")
    expect(count).to_contain_text("Card 2 ")

    page.wait_for_function(HELD, arg=1)
    # As the browser does, when the tab is hidden and shown again.
    page.evaluate("locks[0].release(); document.dispatchEvent(new Event('visibilitychange'))")
    page.wait_for_function(HELD, arg=1)
    page.keyboard.press("Escape")
    page.wait_for_function(HELD, arg=0)
    assert page.evaluate("locks.length") == 2


def back(page):
    """Presses Back, and waits for the page to have put its step in the history again."""
    page.evaluate("""() => new Promise(done => {
        addEventListener("popstate", ({state}) => state === "panel" && done());
        history.back();
    })""")


def test_back_leaves_the_analysis_board_a_step_at_a_time(open_page):
    page = open_page(DEAL)
    posed = page.locator("[data-posed]")
    press(page, "AB")
    choose(page, "open-menu", "open-practice", "set-up", "pose-analyse")
    expect(posed).to_have_count(1)
    press(page, "C")
    choose(page, "open-chart")
    expect(page.locator("#chart")).to_be_visible()
    back(page)
    expect(page.locator("#chart")).to_be_hidden()
    settle(page)
    assert ([*cards(page)], "grid=" in page.url) == (["A", "B", "C"], True)
    back(page)
    expect(posed).to_have_count(0)
    settle(page)
    assert ([*cards(page)], "grid=" in page.url) == (["A", "B"], False)

    press(page, "CDEFGHIJKLMNOPQRSTUVWXY")
    choose(page, "open-result", "open-review", "review-worst", "review-analyse")
    expect(posed).to_have_count(1)
    back(page)
    expect(page.locator("#review")).to_be_visible()
    page.go_back()
    expect(page.locator("#review")).to_be_hidden()
    expect(cell(page, "Y")).to_have_attribute("data-card", "4C")
    page.go_back()
    expect(page).to_have_url("about:blank")
