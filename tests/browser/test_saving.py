"""Nothing is lost: resuming, two tabs, failing storage, moving games, dailies and sharing."""

import contextlib
import re
from datetime import datetime

import pytest
from playwright.sync_api import Error, expect

from poker_squares.cells import LETTERS
from tests.support.games import DATA, played
from tests.support.page import (
    DEAL,
    cards,
    cards_of,
    figure,
    follow,
    from_menu,
    press,
    reload,
    settle,
    stored_games,
)
from tests.support.site import SITE, visit

BLOCKED = """for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError"); }});
}"""
FILL = """room => {
    localStorage.room = "x".repeat(room);
    for (let size = 1 << 22, count = 0; size; ) {
        try { localStorage[`filler${count++}`] = "x".repeat(size); } catch { size >>= 1; }
    }
    localStorage.room = "";
}"""


def moves_stored(page):
    return sorted(game["moves"] for game in stored_games(page))


def import_file(page, content):
    file = {"name": "games.json", "mimeType": "application/json", "buffer": content}
    page.locator("#import-file").set_input_files(file)
    return page.locator("#transfer-note")


def test_a_reload_and_a_killed_page_both_resume(open_page):
    page = open_page(DEAL)
    press(page, "ABC")
    reload(page)
    press(page, "D")
    with page.expect_event("crash"), contextlib.suppress(Error):
        page.goto("chrome://crash")
    again = open_page(DEAL, context=page.context)
    assert cards(again) == cards_of(played("box", 42, "ABCD"))
    expect(again.locator("#caption")).to_have_text("Deal 42")


def test_a_new_game_or_a_link_can_be_taken_back(open_page):
    page = open_page(DEAL)
    press(page, "AB")
    page.get_by_role("button", name="New game").click()
    settle(page)
    assert "deal" not in page.url
    reload(page)
    assert cards(page) == {}
    follow(page, "rules=american&deal=7")
    page.get_by_role("button", name="Go back").click()
    press(page, "Z")
    assert cards(page) == cards_of(played("box", 42, "AB"))
    expect(page.locator("#caption")).to_have_text("Deal 42")


def test_undo_and_redo_by_key_and_by_button(open_page):
    page = open_page(DEAL)
    press(page, "ABCZ")
    page.get_by_role("button", name="Undo").click()
    page.keyboard.press("Shift+Z")
    settle(page)
    assert list(cards(page)) == ["A", "B"]
    page.get_by_role("button", name="Redo").click()
    press(page, LETTERS[3:])
    from_menu(page, "Statistics")
    expect(figure(page, "Played")).to_have_text("0")
    page.get_by_label("Which games").select_option("Assisted")
    expect(figure(page, "Best")).to_have_text(str(played("box", 42).score.total))


def test_two_tabs_keep_their_own_games(open_page):
    first = open_page(DEAL)
    press(first, "A")
    second = open_page(context=first.context)
    press(second, "B")
    first.wait_for_function("""() => Object.values(localStorage).join().includes('"AB"')""")
    press(first, "C")
    expect(first.locator("#message")).to_contain_text("Both are kept")
    second.get_by_role("button", name="New game").click()
    press(second, "Y")
    for page, letters in [(first, "AC"), (second, "Y")]:
        reload(page)
        assert "".join(cards(page)) == letters
    assert moves_stored(first) == ["AB", "AC", "Y"]


def test_blocked_storage_gets_one_notice(open_page):
    page = open_page(DEAL, init_script=BLOCKED)
    expect(page.locator("#message")).to_contain_text("games are not saved")
    press(page, "A")
    expect(page.locator("#message")).to_be_empty()
    press(page, LETTERS[1:])
    from_menu(page, "Statistics")
    expect(figure(page, "Played")).to_have_text("1")


def test_full_storage_refuses_an_import_whole_and_saves_once_there_is_room(open_page):
    page = open_page(DEAL)
    page.evaluate(FILL, 300)
    from_menu(page, "Statistics")
    before = page.evaluate("({...localStorage})")
    note = import_file(page, (DATA / "format-1.json").read_bytes())
    expect(note).to_contain_text("Nothing was imported")
    assert page.evaluate("({...localStorage})") == before
    page.keyboard.press("Escape")

    page.evaluate("localStorage.room = 'x'.repeat(300)")
    page.keyboard.type(LETTERS[:20])
    expect(page.locator("#announcer")).to_contain_text("on T")
    settle(page)
    assert moves_stored(page) != [LETTERS[:20]]
    page.evaluate("delete localStorage.room")
    press(page, "U")
    assert moves_stored(page) == [LETTERS[:21]]


def test_a_damaged_record_is_set_aside_and_a_newer_one_kept(open_page):
    page = open_page("deal=7")
    press(page, LETTERS)
    follow(page, DEAL)
    press(page, "A")
    key = next(key for key in page.evaluate("Object.keys(localStorage)") if "game/42/" in key)
    planted = {key: '{"format":1,"rul', "poker-squares:game/42/new": '{"format":9}'}
    page.evaluate("planted => void Object.assign(localStorage, planted)", planted)
    reload(page)
    expect(page.locator("#message")).to_contain_text("A damaged saved game was set aside")
    from_menu(page, "Statistics")
    expect(figure(page, "Played")).to_have_text("1")
    expect(page.locator("#report")).to_contain_text(
        "Damaged or newer games, kept in every export: 2"
    )
    kept = page.evaluate("({...localStorage})")
    assert kept[key.replace(":game/", ":damaged/game/")] == planted[key]
    assert kept["poker-squares:game/42/new"] == '{"format":9}'


def test_import_export_and_history(open_page):
    page = open_page()
    sample = (DATA / "format-1.json").read_text()
    from_menu(page, "Statistics")
    resaved = sample.replace("\n", "\r\n").encode("utf-16")
    expect(import_file(page, resaved)).to_have_text("Imported 5 games.")
    before = page.evaluate("({...localStorage})")
    expect(import_file(page, sample.encode())).to_contain_text("Already here: 5 games.")
    expect(import_file(page, sample[:300].encode())).to_contain_text("cut short")
    expect(import_file(page, bytes(20_000_001))).to_contain_text("limit of 20 MB")
    assert page.evaluate("({...localStorage})") == before
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    assert download.value.path().read_text() == sample

    expect(figure(page, "Against par")).to_have_text(f"−{60 - played('box', 42).score.total}.0")
    page.get_by_role("button", name="Replay").click()
    for _ in range(3):
        page.get_by_role("button", name="Next").click()
        page.wait_for_function("() => !document.getAnimations().length")
    expect(page.locator("#replay-text")).to_have_text("Move 3 of 25")
    expect(page.locator('#replay [data-letter="C"]')).to_have_attribute("data-shows", "5D")


@pytest.mark.parametrize(
    ("eve", "midnight", "next_night"),
    [
        # The clocks go forward, so the second day has 23 hours; and back, so it has 25.
        ("2027-03-13T23:59-05:00", "2027-03-14T00:01-05:00", "2027-03-15T00:01-04:00"),
        ("2027-11-06T23:59-04:00", "2027-11-07T23:30-05:00", "2027-11-08T00:01-05:00"),
    ],
)
def test_the_daily_deal_follows_the_calendar(open_page, eve, midnight, next_night):
    page = open_page(timezone_id="America/New_York")

    def begin_daily(moment):
        page.clock.set_fixed_time(datetime.fromisoformat(moment))
        page.locator("#choose-game").click()
        page.get_by_role("button", name="Daily deal").click()
        expect(page.locator("#caption")).to_have_text(f"Daily {moment[:10]}")

    begin_daily(eve)
    page.clock.set_fixed_time(datetime.fromisoformat(midnight))
    press(page, LETTERS)
    expect(page.locator("#caption")).to_have_text(f"Daily {eve[:10]}")
    for moment in (midnight, next_night):
        begin_daily(moment)
        press(page, LETTERS)
    from_menu(page, "Statistics")
    expect(figure(page, "Daily streak")).to_have_text("3")
    assert len({game["deal"] for game in stored_games(page)}) == 3


def test_what_is_shared_from_a_local_file_works_for_a_friend(open_page):
    page = open_page(DEAL)
    press(page, LETTERS)
    from_menu(page, "Share")
    expect(page.locator("#share textarea")).to_have_count(3)
    result, deal, replay = (box.input_value() for box in page.locator("#share textarea").all())
    assert f"{played('box', 42).score.total} points" in result
    assert deal == "Poker Squares: Box Poker, deal 42"
    assert not re.search(r"file:|\.html|\b[2-9TJQKA][CDHS]\b", result + replay)
    page.get_by_role("button", name="Copy").first.click()
    expect(page.locator("#share")).to_contain_text("Copied.")

    friend = open_page()
    friend.locator("#choose-game").click()
    friend.get_by_label("Deal number").fill(replay)
    friend.keyboard.press("Enter")
    expect(friend.locator("#replay-text")).to_have_text("Move 0 of 25")
    friend.get_by_role("button", name="Try this deal").click()
    expect(friend.locator("#caption")).to_have_text("Deal 42")


def test_a_replay_link_from_the_hosted_site_plays_move_by_move(page, host):
    visit(page, host)
    press(page, LETTERS)
    from_menu(page, "Share")
    link = f"{host.url}{SITE}#{DEAL}"
    expect(page.get_by_role("textbox", name="A link to this deal")).to_have_value(link)
    expect(page.get_by_role("textbox", name="A replay link")).to_have_value(
        f"{link}&moves={LETTERS}"
    )
    follow(page, f"{DEAL}&moves={LETTERS}")
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator('#replay [data-letter="B"]')).to_have_attribute("data-shows", "9H")
