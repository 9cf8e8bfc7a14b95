"""Everyone can play: keyboard, screen reader, colour blindness, zoom and still motion."""

import re
from io import BytesIO
from itertools import combinations
from math import dist

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from poker_squares.core.cells import LETTERS
from tests.support.page import (
    DEAL,
    PHONE,
    cards,
    cell,
    expect_message,
    follow,
    from_menu,
    press,
    switch,
    violations,
)

# Full colour blindness of each kind, in linear RGB (Machado, Oliveira and Fernandes, 2009).
VISIONS = {
    "protan": [(0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)],
    "deutan": [(0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)],
    "tritan": [(1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)],
}


def test_a_whole_game_by_arrows_and_enter(open_page):
    page = open_page(DEAL)
    for key in ["ArrowUp"] * 3 + ["Home"]:
        page.keyboard.press(key)
    expect(cell(page, "A")).to_be_focused()
    expect(cell(page, "A")).to_have_css("outline-style", "solid")
    for _ in range(5):
        for key in ["Enter", "ArrowRight"] * 5 + ["Home", "ArrowDown"]:
            page.keyboard.press(key)
    expect(page.locator("#verdict")).to_be_visible()
    for _ in range(8):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.id") == "open-result":
            break
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog", name="Results")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("#open-result")).to_be_focused()


def test_what_a_screen_reader_is_told(open_page):
    page = open_page(DEAL)
    said = page.get_by_role("log").locator("p").last
    expect(said).to_contain_text("Your card: four of diamonds.")
    press(page, "AB")
    expect(said).to_have_text("Nine of hearts on B. Your card: five of diamonds.")
    press(page, "CDE")
    expect(said).to_contain_text("Row 1: nothing, 0 points.")
    grid = page.get_by_role("grid", name="Board")
    expect(grid.get_by_role("row")).to_have_count(5)
    expect(grid.get_by_role("gridcell", name="M, row 3, column 3, empty")).to_be_visible()
    grid.get_by_role("gridcell", name="B, row 1, column 2, nine of hearts").focus()
    page.keyboard.press("2")
    expect(said).to_contain_text(
        "Column 2: nothing so far. Nine of hearts, empty, empty, empty, empty."
    )
    page.keyboard.press("0")
    expect(said).to_have_text("Face-up card: three of hearts. 20 left. Total 0.")

    expect(page.get_by_role("cell", name=re.compile(", seen$"))).to_have_count(6)
    expect(page.get_by_role("cell", name=re.compile(", unseen$"))).to_have_count(46)

    # An open dialog makes the table's log inert, so it has one of its own.
    follow(page, f"{DEAL}&moves=ABC")
    page.click("#replay-next")
    expect(page.locator("dialog[open] [role=log]")).to_have_text("Four of diamonds on A.")
    page.keyboard.press("Escape")
    switch(page, "shortcuts")
    press(page, "Y")
    assert "Y" not in cards(page)


@pytest.mark.parametrize(
    "device",
    [{"color_scheme": "light", **PHONE}, {"color_scheme": "dark"}],
    ids=["light phone", "dark desktop"],
)
def test_axe_finds_nothing_in_any_view(open_page, device):
    page = open_page("rules=aisleriot&deal=42", reduced_motion="reduce", **device)

    def check(view=None):
        if view:
            expect(page.locator(f"#{view}")).to_be_visible()
        assert violations(page) == [], view
        page.keyboard.press("Escape")

    press(page, "".join(f" {letter}" for letter in LETTERS[:12]) + " A")
    check()
    page.keyboard.press("?")
    expect(page.locator("[data-heat=best]")).to_be_visible()
    check()
    for button, view in [("open-seen", "seen"), ("open-chart", "chart"), ("choose-game", "games")]:
        page.locator(f"#{button}").dispatch_event("click")
        check(view)
    follow(page, "rules=american-shuffle&deal=1")
    switch(page, "four_colour")
    press(page, "A")
    check()
    page.locator("#finish").click()
    expect_message(page, "par")
    check()
    page.locator("#open-result").click()
    check("result")
    page.locator("#open-menu").click()
    check("menu")
    for view in ("help", "settings", "share"):
        from_menu(page, f"open-{view}")
        check(view)
    from_menu(page, "open-statistics")
    check("history")
    follow(page, f"{DEAL}&moves=ABC")
    check("replay")
    follow(page, "deal=x")
    check("bad-link")


def test_the_four_colours_differ_for_every_kind_of_colour_blindness(open_page):
    page = open_page("rules=american-shuffle&deal=42")
    switch(page, "four_colour")
    style = "card => getComputedStyle(card).backgroundColor"
    faces = [page.locator(f"#board .suit-{suit}").first.evaluate(style) for suit in "CDHS"]
    linear = [[(int(part) / 255) ** 2.2 for part in re.findall(r"\d+", face)] for face in faces]
    for vision, matrix in VISIONS.items():
        mixed = [[sum(map(float.__mul__, row, face)) for row in matrix] for face in linear]
        seen = [[255 * min(1, max(0, part)) ** (1 / 2.2) for part in face] for face in mixed]
        assert min(dist(*pair) for pair in combinations(seen, 2)) > 70, vision


def test_forced_colours_and_reduced_motion(open_page):
    count = "window.moved = 0; Element.prototype.animate = () => { window.moved++; };"
    page = open_page(DEAL, init_script=count, forced_colors="active", reduced_motion="reduce")
    press(page, "AA")
    assert page.evaluate("window.moved") == 0
    expect(cell(page, "A").locator(".card")).to_have_css("color", "rgb(192, 32, 43)")
    expect(cell(page, "B")).to_have_css("border-top-style", "solid")
    page.emulate_media(reduced_motion="no-preference")
    press(page, "B")
    assert page.evaluate("window.moved") > 0


def test_a_browsers_forced_dark_mode_leaves_the_cards_alone(open_page):
    page = open_page(
        "rules=american-shuffle&deal=42&theme=light", reduced_motion="reduce", color_scheme="dark"
    )
    expect(page.locator("#message")).to_contain_text("Best")  # after which nothing changes
    usual = page.locator("#board").screenshot()
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert page.locator("#board").screenshot() == usual
    expect(page.locator("meta[name=darkreader-lock]")).to_be_attached()


def test_printing_gives_the_board_and_the_open_result_dark_on_white(open_page):
    page = open_page("rules=american-shuffle&deal=42&theme=dark")
    page.click("#finish")
    page.click("#open-result")
    expect(page.locator("#best-grid .board")).to_be_attached()
    page.emulate_media(media="print")
    for selector in ("#title", "#result"):
        expect(page.locator(selector)).to_have_css("color", "rgb(20, 48, 42)")
    text = "".join(sheet.extract_text() for sheet in PdfReader(BytesIO(page.pdf())).pages)
    for selector in ("#caption", "#result-par", "#result tbody tr:nth-child(10) th"):
        assert page.text_content(selector)[1:] in " ".join(text.split())
    assert len(re.findall("[AJQK]", text)) > 3 * sum(
        card[0] in "AJQK" for card in cards(page).values()
    )
    board, sheet = (page.locator(one).bounding_box() for one in ("#board", "#result"))
    assert 200 < board["y"] + board["height"] <= sheet["y"]
