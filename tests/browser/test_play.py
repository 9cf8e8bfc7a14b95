"""Whole games, and bad input, in the single file with no network."""

import re
import time

import pytest
from playwright.sync_api import expect

import poker_squares as ps
from poker_squares.core.cells import LETTERS
from poker_squares.core.deals import dealt_cards
from tests.support.games import PINNED_DEALS, played
from tests.support.page import (
    DEAL,
    PHONE,
    cards,
    cards_of,
    cell,
    expect_message,
    follow,
    press,
    settle,
    switch,
)

# A deal, and cells for its cards that make a winning total.
WINS = {
    "aisleriot": (7, "GFIYWQRMLVDXBOCUHKNASPJTE"),
    "american": (2, "TCBPVIAQGUFOLYHMRWJDNXKES"),
}


def expect_end(page, game, verdict):
    expect(page.locator("#screen")).to_have_attribute("data-verdict", verdict)
    expect(page.locator("#verdict")).to_be_visible()
    expect(page.locator("[data-total]")).to_have_text(str(game.score.total))
    assert cards(page) == cards_of(game)
    ends = page.locator("#board .line .unseen").all_text_contents()
    for end, line in zip(ends, game.score.lines, strict=True):
        assert f"{line.hand}, {line.points} point" in end
    assert page.locator("#board .line b").all_inner_texts() == [
        str(line.points) for line in game.score.lines
    ]


@pytest.mark.moving
def test_box_poker_by_fast_typing_on_each_pinned_deal(open_page):
    page = open_page()
    for deal, dealt in PINNED_DEALS.items():
        follow(page, f"rules=box&deal={deal}")
        page.keyboard.type(LETTERS.lower())
        expect(page.locator("#caption")).to_have_text(f"Deal {deal}")
        expect_end(page, played("box", deal), "over")
        assert " ".join(cards(page).values()) == dealt


def test_american_won_and_lost_by_tapping(open_page):
    page = open_page("rules=american&deal=1", **PHONE)
    for letter in LETTERS:
        cell(page, letter).tap()
    expect_end(page, played("american", 1), "lost")
    deal, cells = WINS["american"]
    follow(page, f"rules=american&deal={deal}")
    page.keyboard.type(cells)
    expect_end(page, played("american", deal, cells), "won")


@pytest.mark.moving
def test_diagonals_with_the_stock(open_page):
    deal, cells = WINS["aisleriot"]
    page = open_page(f"rules=aisleriot&deal={deal}")
    face_up = page.locator("[data-face-up]")
    press(page, "A")
    expect_message(page, "no-card-up")
    page.locator("[data-stock]").click()
    expect(face_up).to_have_attribute("data-card", dealt_cards(deal)[0])
    press(page, " ")
    expect_message(page, "card-up")
    press(page, " ".join(cells[:5]))
    expect(page.locator("#cards-left")).to_have_text("20")
    assert face_up.get_attribute("data-card") is None
    switch(page, "auto_turn")
    page.keyboard.type(cells[5:])
    expect_end(page, played("aisleriot", deal, cells), "won")


def test_shuffle_tells_of_120_and_goes_on_until_finish(open_page):
    deal, cells = WINS["aisleriot"]
    page = open_page(f"rules=shuffle&deal={deal}")
    press(page, "".join(f" {letter}" for letter in cells))
    expect_message(page, "reached")
    press(page, "AB")
    expect_message(page, "swap")
    press(page, "BA")
    page.locator("#finish").click()
    expect_end(page, played("shuffle", deal, cells), "won")


def test_shuffle_moves_by_drag_by_clicks_and_by_letters(open_page):
    page = open_page("rules=shuffle&deal=42")
    press(page, " A B ")
    cell(page, "A").drag_to(cell(page, "M"))
    cell(page, "B").click()
    cell(page, "M").click()
    press(page, "BY")
    press(page, "M")  # picked up, and then thought better of
    page.locator("[data-face-up]").drag_to(cell(page, "C"))
    settle(page)
    assert cards(page) == {"C": "5D", "M": "9H", "Y": "4D"}
    page.locator("#deal-rest").click()
    cell(page, "C").drag_to(cell(page, "Y"))
    page.locator("#finish").click()
    game = played("shuffle", 42, "YMC").deal_rest().move("C", "Y").finish()
    expect_end(page, game, "lost")


@pytest.mark.moving
def test_american_shuffle_by_a_finger(open_page):
    page = open_page("rules=american-shuffle&deal=42", **PHONE)
    touch = page.context.new_cdp_session(page)
    # A flick, a frame to each cell. It must not swallow the tap that follows.
    phases, start = ["touchStart", *["touchMove"] * 4, "touchEnd"], time.time()
    for frame, (phase, letter) in enumerate(zip(phases, "AGMSYY", strict=True)):
        box = cell(page, letter).bounding_box()
        points = [] if phase == "touchEnd" else [{"x": box["x"] + 20, "y": box["y"] + 20}]
        event = {"type": phase, "touchPoints": points, "timestamp": start + frame / 60}
        touch.send("Input.dispatchTouchEvent", event)
    expect(cell(page, "Y")).to_have_attribute("data-card", "4D")
    page.locator("#finish").tap()
    game = ps.Game("american-shuffle", 42).move("A", "Y").finish()
    expect_end(page, game, "lost")


def test_line_ends_light_their_cards_and_hold_back_open_points(open_page):
    page = open_page("rules=aisleriot&deal=42")
    press(page, " A B C D E F G H")
    open_row = page.locator('#board [data-line="row-2"] .worth')
    full_row = page.locator('#board [data-line="row-1"] .worth')
    press(page, " I")
    expect(open_row).to_have_text("+1Pair")
    expect(full_row).to_have_text("0Nothing")
    expect(page.locator("[data-total]")).to_have_text("0")
    page.locator('#board [data-line="diagonal-2"]').hover()
    lit = page.eval_on_selector_all("[data-lit]", "cells => cells.map(cell => cell.dataset.cell)")
    assert lit == list("EIMQU")


def test_bad_input_loses_nothing(open_page):
    page = open_page(DEAL)

    def key(**fields):
        event = {"bubbles": True, "cancelable": True, **fields}
        script = "event => document.body.dispatchEvent(new KeyboardEvent('keydown', event))"
        return page.evaluate(script, event)

    press(page, "AA")
    expect_message(page, "cell-taken")
    for modifier in ("ctrlKey", "altKey", "metaKey"):
        assert key(key="b", code="KeyB", **{modifier: True}), "the browser's key was taken"
    key(key="C", code="KeyC")  # Caps Lock
    key(key="в", code="KeyD")  # Russian
    key(key=";", code="KeyQ")  # Greek
    key(key="e", code="KeyK")  # another Latin layout
    key(key=",", code="KeyM")  # AZERTY
    key(key="f", code="KeyF", repeat=True)
    key(key="é", code="KeyW")  # BÉPO
    key(key=".", code="KeyV")
    key(key="ש", code="KeyH")  # Hebrew
    key(key="'", code="KeyW")
    key(key="ı", code="KeyI")  # Turkish
    key(key="«", code="KeyX")
    cell(page, "G").dblclick()
    settle(page)
    assert cards(page) == cards_of(played("box", 42, "ACDQEHWG"))

    follow(page, "rules=shuffle&deal=1")
    page.locator("[data-stock]").dblclick()
    cell(page, "A").dblclick()
    page.keyboard.press("Space")
    for _ in range(3):
        page.keyboard.down("b")
    page.keyboard.up("b")
    settle(page)
    assert list(cards(page)) == ["A", "B"]
    expect(page.locator("[aria-selected]")).to_have_count(0)


def test_a_bad_link_is_named_as_text(open_page):
    page = open_page("rules=<img src=x>")
    expect(page.get_by_role("dialog")).to_contain_text("'<img src=x>' is not a rule set")
    page.locator("#bad-link-new").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    press(page, "M")
    assert list(cards(page)) == ["M"]


def test_choosing_a_rule_set_and_a_deal(open_page):
    page = open_page()
    page.locator("#choose-game").click()
    page.check("[value=aisleriot]")
    page.locator("#deal-text").fill("forty-two")
    page.keyboard.press("Enter")
    expect(page.locator("#note")).to_contain_text("'forty-two' is not a deal number")
    page.locator("#deal-text").fill("42")
    page.keyboard.press("Enter")
    expect(page.locator("#title")).to_have_text("Diagonals")
    press(page, " A")
    assert cards(page) == {"A": "4D"}
    page.locator("#new-game").click()
    press(page, " ")
    expect(page.locator("#caption")).not_to_have_text("Deal 42")
    expect(page.locator("[data-face-up]")).to_have_attribute("data-card", re.compile(".."))


def test_a_second_click_or_key_does_not_fall_on_the_next_game(open_page):
    page = open_page(DEAL, **PHONE)
    press(page, "AB")
    page.locator("#choose-game").click()
    expect(page.locator("#games")).to_be_visible()
    box = page.locator("#start-daily").bounding_box()
    page.mouse.click(box["x"] + 30, box["y"] + 10)
    expect(page.locator("#games")).to_be_hidden()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    settle(page)
    assert cards(page) == {}
    page.locator("#undo").dblclick()
    settle(page)
    assert list(cards(page)) == ["A", "B"]
    cell(page, "C").click()
    cell(page, "D").hover()  # a touch screen may count a quick tap so far away as the second
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    settle(page)
    assert list(cards(page)) == ["A", "B", "C", "D"]

    follow(page, "rules=aisleriot&deal=1")
    page.locator("#new-game").press("Enter")
    expect(page.locator("#table")).to_be_focused()
    page.keyboard.press("Space")
    expect(page.locator("[data-face-up] .card")).to_be_visible()


def test_everything_fits_on_every_screen(open_page):
    page = open_page()
    measure = """() => ({
        overflow: [
            document.documentElement.scrollWidth - innerWidth,
            document.documentElement.scrollHeight - innerHeight,
        ],
        boxes: [...document.querySelectorAll(".cell, button, [data-face-up], [data-total]")]
            .filter(node => node.checkVisibility())
            .map(n => ({name: n.id || n.className, ...n.getBoundingClientRect().toJSON()})),
    })"""
    for fragment, keys in [(DEAL, "ABCDE"), ("rules=shuffle&deal=7", " A G M S Y ")]:
        follow(page, fragment)
        press(page, keys)
        for width, height in [
            (360, 640),
            (320, 568),
            (640, 360),
            (568, 320),
            (768, 1024),
            (1280, 800),
        ]:
            page.set_viewport_size({"width": width, "height": height})
            found = page.evaluate(measure)
            assert found["overflow"] == [0, 0], (width, height)
            for box in found["boxes"]:
                assert 0 <= box["left"] < box["right"] <= width, (width, height, box)
                assert 0 <= box["top"] < box["bottom"] <= height, (width, height, box)
                assert box["name"] != "cell" or min(box["width"], box["height"]) >= 44
            tops = {box["name"]: box["top"] for box in found["boxes"]}
            assert tops["undo"] - tops["new-game"] > height / 2
