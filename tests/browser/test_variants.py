"""A whole game of every preset, and the controls that only the variants have."""

from playwright.sync_api import expect

import poker_squares as ps
from poker_squares.core.deals import dealt_cards
from tests.support.games import at_random
from tests.support.page import PHONE, cards, cards_of, cell, follow, reload, settle, violations

KEYS = {"0": " ", "3": "-"}
BUTTONS = {"1": "#deal-rest", "2": "#finish"}


def test_a_whole_game_of_every_preset_is_played_by_keys(open_page):
    page = open_page()
    for rules in ps.RULES:
        game = at_random(rules, 42)
        follow(page, f"rules={rules}&deal=42")
        for sign in game.moves:
            if sign in BUTTONS:
                page.click(BUTTONS[sign])
            else:
                page.keyboard.press(KEYS.get(sign, sign.lower()))
        expect(page.locator("#verdict")).to_be_visible()
        expect(page.locator("[data-total]")).to_have_text(str(game.score.total))
        assert cards(page) == cards_of(game), rules


def test_piles_take_taps_and_drags_and_house_rules_are_made_on_a_phone(open_page):
    page, dealt = open_page(**PHONE), dealt_cards(42)
    page.tap("#choose-game")
    page.tap("#more-games summary")
    page.tap("[name=rules][value=two-reserves]")
    assert violations(page) == []
    page.tap("#open-house")
    page.fill("#house-flush", "-7")
    page.fill("#house-title", "<i>Ours</i>")
    page.select_option("#house-discards", "1")
    page.tap("#house-cards_move")
    expect(page.locator("#house-fault")).to_have_attribute("data-id", "senseless-rules")
    assert violations(page) == []
    page.tap("#house-cards_move")
    page.tap("#keep-rules")
    expect(page.locator("#title")).to_have_text("<i>Ours</i>")

    follow(page, "rules=two-reserves.flush_-7.discards_1&deal=42")
    expect(page.locator("[data-face-up]")).to_have_attribute("data-card", dealt[0])
    page.tap("#discard")
    page.tap("#keep-1")
    settle(page)
    page.locator("[data-face-up] .card").drag_to(page.locator("#reserve-2"))
    page.locator("#reserve-2 [data-drag] .card").drag_to(cell(page, "Y"))
    page.tap("#reserve-1")
    cell(page, "A").tap()
    expect(cell(page, "A")).to_have_attribute("data-card", dealt[1])
    page.keyboard.press("4")
    page.keyboard.press("?")
    expect(page.locator("#message")).to_have_attribute("data-id", "hint")
    assert violations(page) == []
    reload(page)
    assert cards(page) == {"A": dealt[1], "Y": dealt[2]}
    expect(page.locator("#title")).to_have_text("<i>Ours</i>")
