"""The table as a newcomer and a daily player meet it: prompts, warnings, the clock and Back."""

from datetime import date, datetime

import pytest
from playwright.sync_api import expect

from poker_squares import RULES
from poker_squares.core.cells import LETTERS
from poker_squares.records.daily import daily_deal
from tests.support.page import (
    DEAL,
    PHONE,
    cards,
    cell,
    expect_message,
    follow,
    from_menu,
    press,
    settle,
    stored_games,
    switch,
    violations,
)
from tests.support.site import SITE

PLACES = """() => [...document.querySelectorAll("[data-cell], .tools button, #new-game, #today")]
    .filter(node => node.checkVisibility())
    .map(node => [node.dataset.cell ?? node.id, node.getBoundingClientRect()])
    .map(([name, {x, y}]) => [name === "open-result" ? "hint" : name, [x, y].map(Math.round)])"""


def test_a_first_game_teaches_and_moves_no_control(open_page):
    page = open_page(DEAL, is_new=True, **PHONE)
    places = dict(page.evaluate(PLACES))

    def expect_still(message):
        expect_message(page, message)
        assert dict(page.evaluate(PLACES)).items() <= places.items()

    expect_still("prompt-place")
    cell(page, "A").tap()
    expect_still("prompt-lines")
    assert violations(page) == []

    page.locator("#hint").tap()
    expect_still("hint")
    page.keyboard.type(LETTERS[1:].lower())
    expect(page.locator("#open-result")).to_be_visible()
    assert dict(page.evaluate(PLACES)) == places


def test_a_double_tap_on_hint_does_not_answer_a_daily_deals_warning(open_page):
    page = open_page("deal=daily", **PHONE)
    hint = page.locator("#hint").bounding_box()
    x, y = hint["x"] + 9, hint["y"] + 9
    page.touchscreen.tap(x, y)
    expect(page.locator("#agree")).to_be_focused()
    page.locator("#agree").dispatch_event("click", {"detail": 2, "clientX": x, "clientY": y})
    assert violations(page) == []
    expect(page.locator("#warning")).to_be_visible()
    page.keyboard.press("Enter")
    expect_message(page, "hint")


def test_on_a_phone_the_stock_is_tapped_where_its_card_comes_up(open_page):
    page = open_page("rules=aisleriot&deal=42", **PHONE)
    page.locator("[data-stock]").tap()
    expect(page.locator("[data-face-up]")).to_have_attribute("data-card", "4D")


def test_a_tab_left_open_finds_the_new_day(open_page):
    page = open_page(wait=False, timezone_id="Pacific/Auckland")
    page.clock.install(time=datetime.fromisoformat("2027-01-15T23:40+13:00"))
    page.goto(f"{page.url}?deal=daily")
    today = page.locator("#today")
    expect(today).to_have_attribute("data-today", "playing")
    press(page, LETTERS)
    expect(today).to_contain_text("Next in")
    page.click("#new-game")
    press(page, "M")
    for minutes, streak in ((30, "1"), (3 * 24 * 60, "0")):
        page.clock.fast_forward(minutes * 60_000)
        expect(today).to_have_attribute("data-streak", streak)
        expect(today).to_have_attribute("data-today", "open")
        assert list(cards(page)) == ["M"]
    today.click()
    expect(today).to_have_attribute("data-today", "playing")
    dailies = {game["daily"]: game["deal"] for game in stored_games(page) if "daily" in game}
    days = date(2027, 1, 15), date(2027, 1, 19)
    assert dailies == {str(day): daily_deal(RULES["box"], day) for day in days}
    today.click()
    expect(page.locator("[data-day='2027-01-15']")).to_have_attribute("data-result", "played")
    assert violations(page) == []


def test_the_share_sheet_takes_a_dare_to_a_friend(page, host):
    page.add_init_script("navigator.share = async ({text}) => { window.shared = text; }")
    page.goto(f"{host.url}{SITE}#rules=american-shuffle&deal=42")
    expect(page.locator("html")).to_have_attribute("data-state", "ready")
    page.click("#finish")
    expect_message(page, "par")
    from_menu(page, "open-share")
    page.click("#send-result")
    text = page.wait_for_function("() => window.shared").json_value()
    assert text.splitlines()[1:3] == ["15 points · par 177", "⬜" * 10]
    assert text.endswith(f"/#rules=american-shuffle&deal=42&beat={LETTERS}")
    follow(page, f"rules=american-shuffle&deal=42&beat={LETTERS[::-1]}")
    expect(page.locator("#rival-grid .card")).to_have_count(25)
    assert violations(page) == []


def test_back_closes_a_panel_before_it_leaves(open_page):
    page = open_page(DEAL)
    press(page, "A")
    from_menu(page, "open-help")
    expect(page.locator("#help")).to_be_visible()
    page.go_back()
    expect(page.locator("#help")).to_be_hidden()

    # The address loses its deal while the panels' step is on top, and Back must not bring it again.
    page.click("#choose-game")
    page.click("#start-random")
    expect(page.locator("[data-cell][data-card]")).to_have_count(0)
    page.click("#open-chart")
    expect(page.locator("#chart")).to_be_visible()
    page.go_back()
    expect(page.locator("#chart")).to_be_hidden()
    settle(page)
    assert (cards(page), "#" in page.url) == ({}, False)
    page.go_back()
    expect(page).to_have_url("about:blank")


@pytest.mark.moving
def test_a_hand_cheers_and_chimes_while_the_total_is_already_right(open_page):
    listen = """
        window.heard = 0;
        OscillatorNode.prototype.start = () => window.heard++;
        OscillatorNode.prototype.stop = () => {};
        const {animate} = Element.prototype;
        Element.prototype.animate = function (...given) {
            if (this.id === "score") window.counting = this.textContent;
            return animate.apply(this, given);
        };
        new MutationObserver(() => {
            const cheering = document.querySelectorAll(".cell[data-cheer='4']");
            window.cheered = Math.max(window.cheered ?? 0, cheering.length);
        }).observe(document, {subtree: true, attributeFilter: ["data-cheer", "data-card"]});"""
    page = open_page("rules=box&deal=245", init_script=listen)
    press(page, "YASBCD")
    page.wait_for_function("() => window.cheered === 4")
    assert page.evaluate("[window.counting, window.heard]") == ["16", 0]
    switch(page, "sound")
    press(page, "F")
    assert page.evaluate("window.heard") == 1
