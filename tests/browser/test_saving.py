"""Nothing is lost: resuming, two tabs, failing storage, moving games, dailies and sharing."""

import contextlib
import json
import re
from datetime import datetime

import pytest
from playwright.sync_api import Error, expect

from poker_squares.core.cells import LETTERS
from tests.support.games import DATA, played
from tests.support.page import (
    DEAL,
    FILL,
    cards,
    cards_of,
    cell,
    expect_message,
    expect_note,
    figure,
    follow,
    from_menu,
    keep_coach_shallow,
    planting,
    press,
    reload,
    settle,
    stored_games,
)
from tests.support.site import SITE, visit
from tests.support.tab import TOLD_ALL
from tools.env import ROOT

BLOCKED = """for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError"); }});
}"""


def moves_stored(page):
    return sorted(game["moves"] for game in stored_games(page))


def kept(page):
    """All that is stored, but for what can be worked out again."""
    return {
        k: text for k, text in page.evaluate("({...localStorage})").items() if ":cache/" not in k
    }


def import_file(page, content):
    file = {"name": "games.json", "mimeType": "application/json", "buffer": content}
    page.locator("#import-file").set_input_files(file)
    return page.locator("#note")


def test_a_killed_page_resumes(open_page):
    page = open_page(DEAL)
    press(page, "ABCD")
    with page.expect_event("crash"), contextlib.suppress(Error):
        page.goto("chrome://crash")
    again = open_page(DEAL, context=page.context)
    assert cards(again) == cards_of(played("box", 42, "ABCD"))
    expect(again.locator("#caption")).to_have_text("Deal 42")


def test_a_new_game_or_a_link_can_be_taken_back(open_page):
    page = open_page(DEAL)
    press(page, "AB")
    page.click("#new-game")
    settle(page)
    assert "deal" not in page.url
    follow(page, "rules=american&amp;deal=7")
    expect(page.locator("#title")).to_have_text("American")
    page.click("#go-back")
    press(page, "Z")
    assert cards(page) == cards_of(played("box", 42, "AB"))


def test_undo_and_redo_by_key_and_by_button(open_page):
    page = open_page(DEAL)
    press(page, "ABCZ")
    page.locator("#undo").click()
    page.keyboard.press("Shift+Z")
    settle(page)
    assert list(cards(page)) == ["A", "B"]
    page.locator("#redo").click()
    press(page, LETTERS[3:])
    from_menu(page, "open-statistics")
    expect(figure(page, "played")).to_have_text("0")
    page.select_option("#statistics-kind", "assisted")
    expect(figure(page, "best")).to_have_text(str(played("box", 42).score.total))


def test_two_tabs_keep_their_own_games(open_page):
    first = open_page(DEAL)
    press(first, "A")
    second = open_page(context=first.context)
    press(second, "B")
    first.wait_for_function("""() => Object.values(localStorage).join().includes('"AB"')""")
    press(first, "C")
    expect_message(first, "forked")
    second.locator("#new-game").click()
    press(second, "Y")
    for page, letters in [(first, "AC"), (second, "Y")]:
        reload(page)
        assert "".join(cards(page)) == letters
    assert moves_stored(first) == ["AB", "AC", "Y"]


def test_a_local_file_leaves_storage_alone_until_its_first_frame(open_page):
    watch = """requestAnimationFrame(() => { window.isDrawing = true; });
        window.touches = [];
        for (const name of ["localStorage", "sessionStorage"]) {
            const {get} = Object.getOwnPropertyDescriptor(window, name);
            Object.defineProperty(window, name, {get() {
                touches.push(Boolean(window.isDrawing));
                return get.call(window);
            }});
        }"""
    page = open_page(DEAL, init_script=watch, is_new=True)
    assert set(page.evaluate("touches")) == {True}


def test_blocked_storage_is_told_of_and_the_game_goes_on(open_page):
    page = open_page(DEAL, init_script=BLOCKED)
    press(page, "A")
    expect_message(page, "prompt-lines")
    expect(page.locator("#table [data-id=not-saved]")).to_be_visible()
    press(page, LETTERS[1:])
    from_menu(page, "open-statistics")
    expect(figure(page, "played")).to_have_text("1")


def test_full_storage_refuses_an_import_whole_and_saves_once_there_is_room(open_page):
    page = open_page(DEAL)
    page.evaluate("delete localStorage['poker-squares:cache/picture:']")
    page.evaluate(FILL, 300)
    from_menu(page, "open-statistics")
    before = kept(page)
    import_file(page, (DATA / "format-1.json").read_bytes())
    expect_note(page, "storage-full")
    assert kept(page) == before
    page.keyboard.press("Escape")

    press(page, "A")  # which also makes the bookmark shorter
    page.evaluate(f"""() => {{
        for (const key in localStorage) if (/:cache/.test(key)) delete localStorage[key];
        ({FILL})(300);
        localStorage.room = "x".repeat(300);
    }}""")
    page.keyboard.type(LETTERS[1:20])
    expect(page.locator("#announcer")).to_contain_text("on T")
    settle(page)
    assert moves_stored(page) != [LETTERS[:20]]
    page.evaluate("delete localStorage.room")
    press(page, "U")
    assert moves_stored(page) == [LETTERS[:21]]


def test_a_file_that_is_no_export_is_refused_and_any_unicode_is_read(open_page):
    page, sample = open_page(), (DATA / "format-2.json").read_text()
    from_menu(page, "open-statistics")
    for content, id in [
        ((ROOT / "web/icons/icon-192.png").read_bytes(), "not-text"),
        (sample.encode("utf-32"), "imported"),
        (sample.replace("table", "tablé").encode("cp1252"), "not-text"),
    ]:
        import_file(page, content)
        expect_note(page, id)


def test_what_is_cached_gives_way_to_a_game(open_page):
    page = open_page(DEAL)
    page.evaluate(FILL, 0)
    press(page, LETTERS)
    assert moves_stored(page) == [LETTERS]


def test_the_first_releases_storage_opens_and_a_damaged_record_is_set_aside(open_page):
    first = json.loads((DATA / "first-release/storage.json").read_bytes())["localStorage"]
    planted = {f"poker-squares:{key}": text for key, text in first.items()}
    planted["poker-squares:game/16/cut"] = '{"format":1,"rul'
    page = open_page("deal=16", init_script=planting(planted))
    assert list(cards(page)) == ["X", "Y"]
    expect(page.locator("html")).to_have_attribute("data-deck", "four-colour")
    from_menu(page, "open-statistics")
    expect(figure(page, "played")).to_have_text("2")
    planted["poker-squares:damaged/game/16/cut"] = planted.pop("poker-squares:game/16/cut")
    after = kept(page)
    assert after.keys() - {f"poker-squares:{key}" for key in TOLD_ALL} == planted.keys()
    # A finished game may have gained its review by now.
    assert all(after[key].startswith(text.removesuffix("}")) for key, text in planted.items())


def test_a_whole_game_is_exported_and_imported_on_another_profile(open_page):
    asked = "navigator.storage.persist = async () => { window.asked = true }"
    page = open_page(DEAL, init_script=asked)
    press(page, LETTERS[:-1])
    assert not page.evaluate("window.asked")
    press(page, "Y")
    assert page.evaluate("window.asked")
    from_menu(page, "open-statistics")
    with page.expect_download() as download:
        page.click("#export")
    other = open_page()
    from_menu(other, "open-statistics")
    with other.expect_file_chooser() as chooser:
        other.click("#import")
    chooser.value.set_files(download.value.path())
    expect(figure(other, "played")).to_have_text("1")
    other.click(".resume")
    expect(other.locator("#verdict")).to_be_visible()
    assert cards(other) == cards_of(played("box", 42))


def test_a_returning_players_cards_are_there_at_first_paint_but_not_yet_playable(open_page):
    page = open_page(DEAL)
    press(page, "ABC")
    page.add_init_script(
        """// Observers of size are told after a frame's callbacks, and before it is painted.
        requestAnimationFrame(() => new ResizeObserver(() => {
            window.first ??= document.querySelectorAll("[data-cell][data-card]").length;
        }).observe(document.documentElement));
        const compile = WebAssembly.compile;
        WebAssembly.compile = async (bytes) => {
            await new Promise(resume => Object.assign(window, {resume}));
            return compile(bytes);
        };"""
    )
    page.reload()
    page.wait_for_function("() => window.resume && 'first' in window")
    assert page.evaluate("window.first") == 3
    expect(page.locator("html")).to_have_attribute("data-state", "loading")
    expect(cell(page, "A")).to_have_css("opacity", "0.42")
    page.keyboard.type("dz")
    cell(page, "E").click()
    page.click("#new-game")
    from_menu(page, "open-help")
    page.click(".notices summary")
    expect(page.locator(".notices pre")).to_contain_text("Mozilla Public License")
    page.evaluate("resume()")
    expect(page.locator("html")).to_have_attribute("data-state", "ready")
    expect(page.locator(".notices pre")).to_be_visible()
    assert cards(page) == cards_of(played("box", 42, "ABC"))

    page.evaluate("history.replaceState(null, '', '#deal=7')")
    page.reload()
    assert cards(page) == {}


def test_import_export_and_history(open_page):
    page = open_page()
    sample = (DATA / "format-1.json").read_text()
    from_menu(page, "open-statistics")
    resaved = sample.replace("\n", "\r\n").encode("utf-16")
    expect(import_file(page, resaved)).to_have_text("Imported 5 games.")
    before = kept(page)
    expect(import_file(page, sample.encode())).to_contain_text("Already here: 5 games.")
    expect(import_file(page, sample[:300].encode())).to_contain_text("cut short")
    expect(import_file(page, bytes(20_000_001))).to_contain_text("limit of 20 MB")
    assert kept(page) == before
    with page.expect_download() as download:
        page.locator("#export").click()
    assert download.value.path().read_text() == sample

    expect(figure(page, "against-par")).to_have_text(f"−{60 - played('box', 42).score.total}.0")
    for control in (".resume", "#open-result", "#result-more summary", "#open-replay"):
        page.locator(control).dispatch_event("click")
    for _ in range(3):
        page.locator("#replay-next").click()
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
    page = open_page(wait=False, timezone_id="America/New_York")
    # Before the page starts, since this clock cannot stop a timer that the real one has set.
    page.clock.set_fixed_time(datetime.fromisoformat(eve))
    reload(page)
    keep_coach_shallow(page)

    def expect_day(moment):
        day = datetime.fromisoformat(moment)
        expect(page.locator("#caption")).to_have_text(f"Daily {day:%b} {day.day}, {day.year}")

    def begin_daily(moment):
        page.clock.set_fixed_time(datetime.fromisoformat(moment))
        page.locator("#choose-game").click()
        page.locator("#start-daily").click()
        expect_day(moment)

    begin_daily(eve)
    press(page, "A")
    page.clock.set_fixed_time(datetime.fromisoformat(midnight))
    press(page, LETTERS[1:])
    expect_day(eve)
    for moment in (midnight, next_night):
        begin_daily(moment)
        press(page, LETTERS)
    from_menu(page, "open-statistics")
    expect(figure(page, "streak")).to_have_text("3")
    assert len({game["deal"] for game in stored_games(page)}) == 3


def test_what_is_shared_from_a_local_file_works_for_a_friend(open_page):
    page = open_page(DEAL)
    press(page, LETTERS)
    from_menu(page, "open-share")
    result = page.locator("#share textarea").input_value()
    assert f"{played('box', 42).score.total} points" in result
    assert not re.search(r"file:|\.html|\b[2-9TJQKA][CDHS]\b", result)
    page.locator("[data-copies]").first.click()
    expect_note(page, "copied")

    friend = open_page()
    friend.locator("#choose-game").click()
    friend.locator("#deal-text").fill(result.splitlines()[-1])
    friend.keyboard.press("Enter")
    expect(friend.locator("#caption")).to_have_text("Deal 42")


def test_a_replay_link_from_the_hosted_site_plays_move_by_move(page, host):
    visit(page, host)
    keep_coach_shallow(page)
    press(page, LETTERS)
    from_menu(page, "open-share")
    link = f"{host.url}{SITE}#{DEAL}"
    assert f"{link}&beat=" in page.locator("#shared-result").input_value()
    follow(page, f"{DEAL}&moves={LETTERS}")
    page.locator("#replay-play").click()
    expect(page.locator('#replay [data-letter="B"]')).to_have_attribute("data-shows", "9H")
