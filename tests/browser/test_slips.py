"""Slips of the finger and odd browsers, which must lose nothing."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.games import DATA
from tests.support.kinds import HouseRules, until_stored
from tests.support.page import (
    DEAL,
    PHONE,
    cards,
    cell,
    expect_message,
    expect_note,
    from_menu,
    press,
    reload,
    settle,
    stored_games,
)

POSIX = 'Object.defineProperty(navigator, "languages", {value: ["en-US@posix"]})'


def test_both_samples_are_imported_whole_whatever_the_browsers_language(open_page):
    page, games = open_page(init_script=POSIX), []
    from_menu(page, "open-statistics")
    for name in ("format-1.json", "format-2.json"):
        sample = json.loads((DATA / name).read_text())
        games += sample["games"]
        page.set_input_files("#import-file", DATA / name)
        expect(page.locator("#note")).to_contain_text(f"Imported {len(sample['games'])} games.")
    expect(page.locator("[data-moment]").first).to_contain_text("2027")
    found = sorted(game["moves"] for game in stored_games(page) if game["moves"])
    assert found == sorted(game["moves"] for game in games)
    names = page.evaluate("localStorage['poker-squares:setting/house']")
    assert json.loads(names) == sample["house"]


def test_a_draft_comes_back_and_a_double_tap_removes_nothing(open_page):
    page = open_page(**PHONE)
    page.tap("#choose-game")
    page.tap("#open-house")
    page.fill("#house-title", "Friday")
    page.fill("#house-flush", "1,000,000")
    page.tap("#keep-rules")
    expect(page.locator("#house-flush[aria-invalid]")).to_be_focused()
    page.fill("#house-flush", "9")
    expect(page.locator("[aria-invalid]")).to_have_count(0)
    page.go_back()
    reload(page)
    page.tap("#choose-game")
    page.tap("#open-house")
    expect_note(page, "draft")
    expect(page.locator("#house-flush")).to_have_value("9")
    page.tap("#keep-rules")
    expect(page.locator("#title")).to_have_text("Friday")

    page.tap("#choose-game")
    page.click("#open-house")
    forget = page.locator("#forget-rules")
    forget.hover()
    forget.evaluate("node => node.style.visibility = 'hidden'")
    page.mouse.down()
    page.mouse.up()
    forget.evaluate("node => node.style.visibility = ''")  # it appears under the finger
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    page.fill("#house-pair", "x")  # which is answered after the tap would have been
    expect(page.locator("#house-pair[aria-invalid]")).to_be_visible()


def test_unanswered_typing_outlasts_esc_a_lost_worker_and_a_closed_tab(open_page):
    rules, page = HouseRules(), open_page()
    rules.open(page)
    page.workers[0].evaluate("onmessage = null")
    rules.work(page, 0)
    page.keyboard.press("Escape")
    with page.expect_worker():
        page.workers[0].evaluate("() => { setTimeout(() => { throw new Error('lost') }) }")
    until_stored(page, rules.mark(0))
    rules.leave(page)
    rules.open(page)
    rules.expect_work(page, 0)

    page.workers[-1].evaluate("onmessage = null")
    rules.work(page, 1)
    with page.expect_event("close"):
        page.close(run_before_unload=True)
    rules.expect_work(open_page(context=page.context), 1)


@pytest.mark.moving
def test_a_drag_only_asks_and_redo_and_the_look_outlast_a_reload(open_page):
    page = open_page(f"{DEAL}&lang=en&theme=dark")
    press(page, "ABC")
    page.keyboard.press("?")
    expect_message(page, "hint")
    page.click("#ask")
    page.locator("[data-face-up] .card").drag_to(cell(page, "Y"))
    expect_message(page, "asked")
    press(page, "ZZZ")
    from_menu(page, "open-settings")
    page.check("[name=theme][value=light]")
    page.select_option("#language", "de")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    reload(page)
    page.click("#redo")
    settle(page)
    assert list(cards(page)) == ["A"]
    expect(page.locator("html[lang=de][data-theme=light]")).to_be_attached()
