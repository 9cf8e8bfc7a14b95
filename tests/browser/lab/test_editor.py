"""The editor with code as students bring it, in one page that stays open from test to test."""

import pytest
from playwright.sync_api import expect

from poker_squares import Game
from tests.support.lab_page import LabPage
from tests.support.page import violations

BOT = "def play(turn):\n>for cell in turn.grid.empty_cells:\n>>if cell.row == 0:\n>>>return cell"
DROP = """async (node, files) => {
    const dataTransfer = new DataTransfer();
    for (const name in files) dataTransfer.items.add(new File([files[name]], name));
    node.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
}"""


@pytest.fixture(scope="module")
def opened(browser, dist):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((dist / "poker-squares-lab.html").as_uri())
        yield page, LabPage(page.evaluate)


@pytest.fixture
def page(opened):
    return opened[0]


@pytest.fixture
def lab(opened):
    return opened[1]


def indented(margin):
    return BOT.replace(">", margin)


def code_of(page):
    with page.expect_download() as download:
        page.evaluate("document.getElementById('download').click()")
    return download.value.path().read_text("utf-8")


def add_lines(page):
    """One after each of the first three lines, as a student would."""
    page.focus(".cm-content")
    for line in (2, 1, 0):
        for key in ("Control+Home", *["ArrowDown"] * line, "End", "Enter"):
            page.keyboard.press(key)
        page.keyboard.type("x = 1")


def assert_it_plays(code):
    exec(code, names := {})
    assert (code.count("x = 1"), names["play"](Game("box", 1).as_turn())) == (3, "A")


@pytest.mark.parametrize("margin", ["\t", "  ", "\xa0 \xa0 ", "\u200b   "], ids=ascii)
def test_pasted_code_goes_on_working_when_lines_are_added(page, lab, margin):
    lab.type(indented(margin))
    add_lines(page)
    assert_it_plays(code_of(page))


def test_each_function_keeps_its_own_indentation(page, lab):
    lab.type(f"{indented('  ')}\n\ndef other():\n    return 1")
    page.keyboard.type("\nreturn 2")
    add_lines(page)
    assert_it_plays(code := code_of(page))
    assert code.endswith("\n    return 1\n    return 2")


def test_dropped_files_open_as_bots_and_one_with_tabs_goes_on_working(page, lab):
    lab.type("# mine")
    own = page.input_value("#bot")
    page.locator(".cm-content").evaluate(DROP, {"tabs.py": indented("\t")})
    expect(page.locator("#name")).to_have_value("tabs")
    add_lines(page)
    assert_it_plays(code := code_of(page))
    assert "  " not in code
    page.locator("#panel").evaluate(DROP, {"one.py": "1", "two.py": "2"})
    expect(page.locator("#bot option", has_text="one")).to_have_count(1)
    expect(page.locator("#bot option", has_text="two")).to_have_count(1)
    page.select_option("#bot", own)
    assert code_of(page) == "# mine"


def test_no_character_is_invisible(page, lab):
    lab.follow_link_to("a\xa0b\u2003c\u200bd\u202ee\u3164f\u2060g\th i")
    assert page.locator(".cm-specialChar").count() == 6
    assert page.locator(".cm-tab").count() == 1


def test_it_completes_a_turns_names_and_finds_text(page, lab):
    lab.type("x = ")
    page.keyboard.type("turn.le")
    expect(page.locator(".cm-completionLabel").first).to_have_text("legal_moves")
    page.wait_for_timeout(100)  # CodeMirror takes no key from a list that has only just opened
    page.keyboard.press("Tab")
    page.keyboard.type("\nturn.card", delay=60)
    page.wait_for_timeout(300)
    page.keyboard.type("\ny")
    assert code_of(page) == "x = turn.legal_moves\nturn.card\ny"
    page.click("#find")
    expect(page.locator(".cm-search [name=search]")).to_be_focused()
    page.keyboard.type("turn")
    expect(page.locator(".cm-searchMatch")).to_have_count(2)
    assert violations(page) == []
    page.keyboard.press("Escape")
    expect(page.locator(".cm-search")).to_have_count(0)


def test_tab_leaves_after_escape_with_a_selection_and_after_a_wait(page, lab):
    lab.type("x = 1")
    for key in ("Control+a", "Escape"):
        page.keyboard.press(key)
    page.wait_for_timeout(2100)  # which is longer than CodeMirror itself allows
    page.keyboard.press("Tab")
    expect(page.locator("#run")).to_be_focused()
    for key in ("Shift+Tab", "Tab"):
        page.keyboard.press(key)
    assert code_of(page) == "    x = 1"


def test_an_errors_mark_follows_its_line(page, lab):
    lab.type("def play(turn):\n    return 1 / 0")
    lab.run(games=1, opponent="")
    page.focus(".cm-content")
    page.keyboard.press("Control+Home")
    page.keyboard.type("import math\n\n")
    lab.wait("#failure[data-line='4']")
    expect(page.locator(".cm-line:has(.cm-lintRange)")).to_have_text("    return 1 / 0")


def test_the_name_shown_is_the_bots_real_name(page, lab):
    for real in ("Twin", "Twin 2"):
        lab.click("#new")
        lab.settle()
        page.fill("#name", "  Twin")
        page.keyboard.press("Enter")
        expect(page.locator("#name")).to_have_value(real)
        expect(page.locator("#bot option:checked")).to_have_text(real)


def test_typing_outlasts_the_loss_of_the_labs_worker(page, lab):
    (engine,) = (worker for worker in page.workers if worker.evaluate("name") != "sandbox")
    engine.evaluate("onmessage = null")
    lab.type(indented("   "))
    with page.expect_worker():
        engine.evaluate("() => { setTimeout(() => { throw new Error('lost') }) }")
    assert lab.run(games=2) == "done"
    assert code_of(page) == indented("   ")
    assert page.locator(".cm-line").all_text_contents() == indented("   ").splitlines()
