"""Playing with somebody, in the browser: a match, a party, a chain of links, and a room."""

import io
import json

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

import poker_squares as ps
from poker_squares.core.cells import LETTERS
from tests.support.games import played
from tests.support.page import (
    DEAL,
    PHONE,
    cards,
    expect_message,
    follow,
    press,
    reload,
    stored_games,
    violations,
)

WIDE = {"width": 1280, "height": 800}


def choose(page, *ids):
    """A real click so soon after the last, and so near it, would be dropped as a double tap."""
    for id in ids:
        page.locator(f"#{id}").dispatch_event("click")


def company(page, id):
    choose(page, "open-menu", "open-company", id)


def ranking(page):
    """Each line of the standings, with single spaces."""
    return [" ".join(row.split()) for row in page.locator("[data-place]").all_inner_texts()]


def shown(page, selector):
    script = "cells => cells.map(({dataset}) => [dataset.letter, dataset.shows])"
    return dict(page.eval_on_selector_all(f"{selector} [data-shows]", script))


def test_a_match_against_an_opponent(open_page):
    theirs, bot = ps.Game("box", 42), ps.opponent(4)
    while not theirs.is_over:
        theirs = theirs.play(bot(theirs.as_turn()))

    page = open_page(DEAL, **PHONE)
    company(page, "open-ladder")
    expect(page.locator("[data-suggested]")).to_be_visible()
    choose(page, "level-4")
    expect_message(page, "opponent")
    press(page, LETTERS[:9])
    expect(page.locator("#opponent-side [data-shows]")).to_have_count(9)
    expect(page.locator("#opponent-side")).to_be_hidden()
    expect(page.locator("#score")).to_be_in_viewport()
    expect(page.locator("#opponent-score")).to_be_in_viewport()
    page.tap("#open-opponent")
    expect(page.locator("#opponent .board")).to_be_visible()
    assert shown(page, "#opponent") == {cell: theirs.grid[cell] for cell in theirs.moves[:9]}
    page.keyboard.press("Escape")

    page.set_viewport_size(WIDE)
    expect(page.locator("#opponent-side .board")).to_be_in_viewport(ratio=1)
    assert (len(cards(page)), violations(page)) == (9, [])
    press(page, LETTERS[9:])
    expect(page.locator("#verdict")).to_have_text("Flamingo wins")
    choose(page, "open-result")
    expect(page.locator("#turning-points li")).to_have_count(3)
    assert [*shown(page, "#opponent-grid").values()] == [*theirs.grid]
    page.keyboard.press("Escape")
    choose(page, "offer-company")
    choose(page, "open-ladder")
    expect(page.locator("#level-4 .record")).to_have_text("Won 0, tied 0, lost 1")
    assert "assisted" not in stored_games(page)[0]


def test_three_players_pass_a_phone(open_page):
    page = open_page(DEAL, **PHONE)
    company(page, "open-party")
    choose(page, "add-seat")
    page.fill("#seat-name-0", "Ann")
    page.fill("#seat-name-1", "<i>Bo</i>")
    page.select_option("#seat-kind-2", "8")
    choose(page, "start-party")
    orders = {"Ann": LETTERS, "<i>Bo</i>": "AFKPUBGLQVCHMRWDINSXEJOYT"}
    for count in range(25):
        for name, cells in orders.items():
            expect(page.locator("#party-next")).to_have_text(f"Pass to {name}")
            if (count, name) == (1, "<i>Bo</i>"):
                reload(page)
                expect(page.locator("#party-next")).to_have_text(f"Pass to {name}")
            if not count:  # by touch, and with the pause after a move
                assert page.locator("#party .card").count() == 0
                choose(page, "party-ready")
                expect(page.locator("#sheet-title")).to_have_text(f"{name}’s turn")
                assert shown(page, "#party") == {}
                page.tap(f"#party [data-letter={cells[0]}]", position={"x": 5, "y": 5})
                continue
            choose(page, "party-ready")
            page.locator(f"#party [data-letter={cells[count]}]").dispatch_event("click")
            page.wait_for_selector("#party-undo")
            page.evaluate("document.getElementById('party-pass')?.click()")
    expect(page.locator("#party figure")).to_have_count(3)
    assert violations(page) == []
    ((deal, moves),) = json.loads(page.evaluate("localStorage['poker-squares:party']"))["deals"]
    totals = {name: played("box", deal, cells).score.total for name, cells in orders.items()}
    totals["Owl"] = ps.Game("box", deal, moves[2]).score.total
    assert {row.partition(" ")[2] for row in ranking(page)} == {
        f"{k} {n}" for k, n in totals.items()
    }
    assert [game["moves"] for game in stored_games(page)] == [""]
    choose(page, "party-deal")
    expect(page.locator("#party-next")).to_have_text("Pass to Ann")


def test_a_chain_of_links_through_three_fresh_browsers(open_page):
    grids = {
        "Ann": "AUBCDVFWGKLMNPQRHSXTEIJOY",
        "Zoë 🃏": "AFKPUBGLQVCHMRWDINSXEJOYT",
        "Cy": LETTERS,
    }
    totals = {name: played("box", 42, cells).score.total for name, cells in grids.items()}
    assert totals["Ann"] > totals["Zoë 🃏"] > totals["Cy"]
    link, pages = DEAL, []
    for name, cells in grids.items():
        pages.append(page := open_page(link, is_new=True, **PHONE))
        if name != "Ann":
            expect_message(page, "rival")
            expect(page.locator("#message")).to_contain_text(
                f"with {totals['Ann']}" if pages[2:] else "Ann scored"
            )
        press(page, cells)
        choose(page, "open-menu", "open-share")
        page.fill("#own-name", name)
        box = page.locator("#shared-result")
        expect(box).to_contain_text("&name=")
        if name != "Ann":
            expect(page.locator("#verdict")).to_have_text("Ann wins")
            page.keyboard.press("Escape")
            choose(page, "open-result")
            choose(page, "open-standings")
            box = page.locator("#shared-standings")
        text = box.input_value()
        link = text.rpartition("#")[2]
        if name != "Ann":
            page.close()

    ann = pages[0]
    ann.keyboard.press("Escape")
    company(ann, "open-friends")
    ann.fill("#chat", f"Cy: look!\n{text}\nCy: again\n{text}")
    choose(ann, "read-chat")
    expect(ann.locator("#standings figure")).to_have_count(3)
    names = ["You", "Zoë 🃏", "Cy"]
    lines = [
        f"{n} {name} {total}" for n, name, total in zip("123", names, totals.values(), strict=True)
    ]
    assert (ranking(ann), violations(ann)) == (lines, [])
    follow(ann, link)
    expect(ann.locator("#result .headline")).to_have_text("You beat your friends!")
    ann.locator("#result-more").evaluate("fold => fold.open = true")
    assert ranking(ann) == lines

    choose(ann, "share-result")
    choose(ann, "open-picture", "picture-cards")
    expect(ann.locator("#result-picture [data-shows]")).to_have_count(25)
    with ann.expect_download() as download:
        ann.click("#save-picture")
    picture = Image.open(download.value.path()).convert("RGB")
    # The middle of the suit on the first card, which is a diamond.
    assert (picture.size, picture.getpixel((234, 554))) == ((1080, 1520), (0xC0, 0x20, 0x2B))


def test_the_callers_code_is_drawn_offline_and_opens_the_deal(page, dist):
    page.set_viewport_size(WIDE)
    site = "https://cards.example/game.html"  # since a page on this machine shows no code
    page.route(site, lambda route: route.fulfill(path=dist / "poker-squares.html"))
    page.goto(f"{site}#rules=box.flush_10&house=Gran%E2%80%99s")
    expect(page.locator("html")).to_have_attribute("data-state", "ready")
    page.context.set_offline(True)
    assert not page.evaluate("Boolean(customElements.get('qr-code'))")
    company(page, "open-caller")
    expect(page.locator("qr-code canvas")).to_be_visible()
    page.keyboard.press("Space")
    expect(page.locator("#called-count")).to_have_text("Card 1 of 25")
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(page.screenshot())))
    card = page.get_attribute("#called-card", "data-shows")
    assert violations(page) == []

    choose(page, "open-blank-grids")
    page.evaluate("() => { window.print = () => { window.hasPrinted = true; }; }")
    choose(page, "print-grids")
    assert page.evaluate("hasPrinted")
    assert (
        page.pdf(format="Letter", margin={"top": "1cm", "bottom": "1cm"}).count(b"/Type /Page\n")
        == 1
    )

    address, _, link = code.text.partition("#")
    assert (address, "house=Gran" in link) == (site, True)
    follow(page, link)
    expect(page.locator("[data-face-up]")).to_have_attribute("data-card", card)
