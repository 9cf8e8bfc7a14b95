"""The lab's page as a student uses it: by keyboard, with files and links, offline, on a phone."""

from playwright.sync_api import expect

from poker_squares.lab.lessons import FIRST_LESSON
from tests.support.lab_page import LabPage
from tests.support.page import from_menu, violations
from tests.support.site import SITE, eventually, visit, wait_until_kept

TYPED = "def play(turn):\n    if turn.card:\n        return turn.legal_moves()[0]"
OVERFLOWS = """() => [document.documentElement, document.querySelector("#panel")]
    .some(node => node.scrollWidth > node.clientWidth)"""


def test_the_menu_leads_to_a_lab_that_the_game_never_fetches_and_that_works_offline(page, host):
    visit(page, host)
    wait_until_kept(page)
    assert [path for path, _ in host.sent if "lab" in path] == []
    from_menu(page, "open-company")
    with page.expect_popup() as opened:
        page.click("#open-lab")
    page.close()
    page = opened.value
    LabPage(page.evaluate)
    eventually(page, "() => navigator.serviceWorker.controller?.scriptURL.endsWith('lab-sw.js')")
    assert len(page.evaluate("caches.keys()")) == 2
    host.stop()
    page.context.set_offline(True)
    page.reload()
    assert LabPage(page.evaluate).run(games=1) == "done"
    assert page.url.startswith(f"{host.url}{SITE}lab.html")


def test_a_session_by_keyboard_with_a_file_and_a_link(page, dist, tmp_path):
    page.goto((dist / "poker-squares-lab.html").as_uri())
    lab = LabPage(page.evaluate)
    assert violations(page) == []
    page.focus("#delete")
    for key in ("Tab", "Control+a"):
        page.keyboard.press(key)
    page.keyboard.type("def play(turn):\nif turn.card:\nreturn turn.legal_moves()[0]")
    for key in ("Escape", "Tab"):
        page.keyboard.press(key)
    expect(page.locator("#run")).to_be_focused()
    expect(page.locator(".tok-keyword").first).to_have_text("def")

    page.fill("#name", "Mine")
    page.fill("#option-games", "2")
    page.focus(".cm-content")
    page.keyboard.press("Control+Enter")
    lab.wait("#level[data-complete]")
    expect(page.locator("#announcer")).to_contain_text("Mine averages")
    with page.expect_download() as download:
        page.click("#download")
    assert download.value.suggested_filename == "Mine.py"
    assert download.value.path().read_text() == TYPED

    page.set_viewport_size({"width": 360, "height": 640})
    page.select_option("#language", "de")
    page.click("#share")
    page.emulate_media(color_scheme="dark")
    for control in ("#tab-results", "#worst button", "#tab-reference", "#tab-lesson"):
        shown = page.locator("#panel section").get_attribute("id")
        page.locator(control).first.click()
        lab.wait("#link" if control == "#tab-results" else f"#panel section:not(#{shown})")
        assert (violations(page), page.evaluate(OVERFLOWS)) == ([], False)

    link = page.input_value("#link")
    (file := tmp_path / "first.py").write_text(FIRST_LESSON.start, encoding="utf-8-sig")
    page.set_input_files("#file", file)
    expect(page.locator("#name")).to_have_value("first")
    page.goto("about:blank")
    page.goto(link)
    lab.wait("[data-id=guest]")
    assert page.locator("#bot option").all_text_contents() == ["Mine", "Mine 2", "first"]
    assert page.locator(".cm-line").all_text_contents() == TYPED.splitlines()
    assert not lab.has("html[data-run]")
