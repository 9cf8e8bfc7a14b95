"""The daily deal on the table and in the calendar, and results passed on to friends."""

from datetime import date
from itertools import count

import pytest

from poker_squares import RULES, Game
from poker_squares.core.cells import LETTERS
from poker_squares.records.daily import daily_deal
from tests.support.games import played
from tests.support.tab import Tab, stored, wait

pytestmark = pytest.mark.usefixtures("shallow_coach")

SITE = "https://example.org/game/"
BOX = "#rules=box&deal=42"


def deal_of(day, rules="box"):
    return daily_deal(RULES[rules], date(2027, 1, day))


def offer(tab):
    chip = tab.find("#today")
    return chip["data-today"], chip["data-streak"]


def go_to(tab, day):
    tab.today = f"2027-01-{day:02}"
    wait(minutes=120)
    tab.do("tick")


def play_day(tab, day):
    go_to(tab, day)
    tab.click("#today")
    tab.play(LETTERS)


def coach_cells(deal):
    game = Game("box", deal)
    while not game.is_over:
        game = game.play(game.advise()[0].move)
    return game.moves


def test_the_table_offers_today_then_shows_its_result_and_the_wait():
    tab = Tab({}, BOX)
    assert offer(tab) == ("open", 0)
    tab.click("#today")
    assert (tab.game.deal, offer(tab)) == (deal_of(15), ("playing", 0))
    tab.play(LETTERS)
    tab.work()
    result = f"Today: {tab.game.score.total}, par {tab.record.par.total} Next in 5 h 20 min"
    tab.do("new_game")
    for one in (tab, Tab(tab.store)):
        assert offer(one) == ("played", 1)
        assert one.find("#today").text.endswith(result)


def test_midnight_offers_the_new_deal_and_leaves_the_game_in_hand():
    tab = Tab({}, "#deal=daily")
    tab.play("ABC")
    go_to(tab, 16)
    assert (offer(tab), tab.filled) == (("open", 0), "ABC")
    tab.reload()
    assert tab.filled == "ABC"
    tab.play(LETTERS[3:])
    assert offer(tab) == ("open", 1)
    tab.reload()
    assert (tab.game.deal, offer(tab)) == (deal_of(16), ("playing", 1))


@pytest.mark.parametrize("slot", ["", "embed"])
def test_a_daily_link_in_a_new_tab_is_that_days(slot):
    store = {}
    Tab(store, "#rules=shuffle&deal=daily", slot=slot).play("A")
    again = Tab(store, "#rules=shuffle&deal=daily", slot=slot)
    assert (again.game.deal, again.filled) == (deal_of(15, "shuffle"), "A")
    later = Tab(store, "#rules=shuffle&deal=daily", today="2027-01-19", slot=slot)
    assert (later.game.deal, later.filled) == (deal_of(19, "shuffle"), "")
    later.click("#go-back")
    assert later.filled == "A"


def test_daily_can_be_typed():
    tab = Tab({}, BOX)
    tab.do("open_typed", text="American daily")
    assert (tab.game.deal, tab.record.daily) == (deal_of(15, "american"), date(2027, 1, 15))


@pytest.mark.parametrize(("begun", "woken"), [("", 16), ("", 19), ("ABC", 17)])
def test_a_daily_deal_left_lying_does_not_count_later(begun, woken):
    tab = Tab({}, "#deal=daily")
    tab.play(begun)
    go_to(tab, woken)
    assert tab.message == "missed-day"
    tab.play(LETTERS[len(begun) :])
    assert tab.game.deal == deal_of(15)
    assert tab.statistics()["longest-streak"] == "0"


def test_a_missed_day_is_played_from_the_calendar_and_mends_no_streak():
    tab = Tab({}, BOX)
    for day in (12, 14, 15):
        play_day(tab, day)
    tab.work()
    tab.click("#today")
    assert tab.find("[data-day=2027-01-15]").one("b").text == str(tab.game.score.total)
    assert not tab.body.all("[data-day=2027-01-16]")
    tab.click("[data-day=2027-01-13]")
    assert (tab.game.deal, tab.message) == (deal_of(13), "missed-day")
    tab.play(LETTERS)
    assert offer(tab) == ("played", 2)
    days = {
        day["data-day"][-2:]: day["data-result"] for day in tab.open("calendar").all("[data-day]")
    }
    assert [days[day] for day in ("11", "12", "13")] == ["unplayed", "won", "late"]
    tab.click("[data-day=2027-01-13]")
    assert (tab.game.is_over, len(stored(tab.store))) == (True, 4)


def test_the_calendar_turns_back_through_the_months_but_not_past_today():
    tab = Tab({}, BOX)
    tab.open("calendar")
    tab.click("#month-after")
    assert len(tab.body.all("[data-day]")) == 15
    tab.click("#month-before")
    assert [day["data-day"] for day in tab.body.all("[data-day]")][::30] == [
        "2026-12-01",
        "2026-12-31",
    ]


def test_a_result_leads_with_how_well_it_was_played():
    tab = Tab({}, "#rules=box&deal=41")
    tab.play(LETTERS)
    assert not tab.open("result").all("#personal-best")
    tab.follow(BOX)
    tab.play(coach_cells(42))
    tab.work()
    total, body = tab.game.score.total, tab.open("result")
    tiles = {tile["data-figure"]: tile.one("dd").text for tile in body.all("[data-figure]")}
    assert (tiles.pop("level")[1], tiles) == ("?", {"score": str(total), "par": str(total)})
    assert tab.find("#verdict").text == "You matched the coach!"
    assert body.all("#personal-best")


def test_equalling_a_score_is_no_personal_best():
    tab = Tab({}, BOX)
    tab.play(LETTERS)
    deal = next(n for n in count(43) if played("box", n).score.total == tab.game.score.total)
    tab.follow(f"#deal={deal}")
    tab.play(LETTERS)
    assert not tab.open("result").all("#personal-best")


def test_an_assisted_game_is_no_personal_best():
    tab = Tab({}, "#rules=box&deal=41")
    tab.play(LETTERS)
    tab.follow(BOX)
    tab.play("A")
    tab.do("undo")
    tab.play(coach_cells(42))
    assert not tab.open("result").all("#personal-best")


def test_one_next_step_stands_out():
    def step():
        tab.play(LETTERS)
        return tab.open("result").one(".primary")["id"]

    tab = Tab({}, BOX)
    assert step() == "next-daily"
    tab.click("#next-daily")
    assert step() == "open-review"
    tab.click("#next-game")
    assert step() == "next-game"


@pytest.mark.parametrize("site", [SITE, "file:///p"])
def test_a_shared_result_spoils_no_card_and_dares_a_friend(site):
    tab = Tab({}, BOX, site=site)
    tab.play(coach_cells(42))
    tab.work()
    text = tab.open("share").one("#shared-result").text
    total = tab.game.score.total
    assert text.splitlines()[1:7] == [
        f"{total} points · beat 7 of 8 animals · par {total}",
        *["🟩" * 5] * 5,
    ]
    assert not [card for card in tab.game.grid if card in text]

    friend = Tab({})
    friend.do("open_typed", text=text)
    assert (friend.game.deal, friend.message, friend.is_assisted) == (42, "rival", False)
    friend.play(LETTERS[:9])
    friend.reload()
    assert friend.find("#goal").text == f"{total} to beat"
    assert len(friend.table.one("#board").all(".card")) == 9
    friend.play(LETTERS[9:])
    theirs = friend.open("result").one("#rival-grid").all("[data-shows]")
    assert [cell["data-shows"] for cell in theirs] == [*tab.game.grid]
    friend.do("new_game")
    assert "to beat" not in friend.find("#goal").text


def test_a_friend_who_has_played_already_sees_both_at_once():
    store = {}
    Tab(store, BOX).play(LETTERS)
    tab = Tab(store, f"{BOX}&beat={LETTERS[::-1].lower()}).")
    assert (tab.panel, len(stored(store))) == ("result", 1)
    assert tab.body.all("#rival-grid")


def test_a_spoiled_dare_still_opens_its_deal_and_says_so():
    tab = Tab({}, f"{BOX}&beat=ABCDEF")
    assert (tab.game.deal, tab.message) == (42, "damaged-result")


def test_the_side_catches_up_after_a_move():
    tab = Tab({}, BOX)
    tab.play("AFB")
    tab.send("work")
    side = tab.find("#side")
    assert len(side.all(".gone")) == 4


def test_tomorrows_deal_from_a_friend_further_east_counts_for_tomorrow():
    tab = Tab({}, f"#deal={deal_of(16)}&beat={LETTERS[::-1]}")
    tab.play(LETTERS)
    go_to(tab, 16)
    assert offer(tab) == ("played", 1)


def test_following_ones_own_link_makes_no_rival():
    tab = Tab({}, BOX)
    tab.play(LETTERS)
    tab.follow(f"{BOX}&beat={LETTERS}")
    assert (tab.panel, tab.body.all("#rival-grid")) == ("result", [])


def test_an_assisted_daily_deal_says_so():
    tab = Tab({}, "#deal=daily")
    tab.play("A")
    tab.do("undo")
    tab.click("#agree")
    tab.play(LETTERS)
    assert "assisted" in tab.find("#today").text
    assert "assisted" in tab.open("calendar").one("[aria-current]").text


@pytest.mark.parametrize("elsewhere", [False, True])
def test_a_days_finished_game_stands_for_it_though_another_was_begun_first(elsewhere):
    tab = Tab({}, "#deal=daily")
    tab.play("AB")
    other = Tab({}, "#deal=daily") if elsewhere else tab
    if not elsewhere:
        tab.do("again", agreed="again")
    other.play(LETTERS[::-1])
    tab.import_text(other.export())
    assert tab.find("#today")["data-today"] == "played"
    assert tab.open("calendar").one("[aria-current]")["data-result"] in ("played", "made-par")


def test_a_link_to_todays_deal_keeps_its_score_to_beat():
    assert Tab({}, f"#deal=daily&beat={LETTERS}").find("#goal").text.endswith(" to beat")


def test_a_result_is_not_offered_until_it_is_whole():
    tab = Tab({}, "#deal=daily")
    tab.play(LETTERS)
    tab.send("open", panel="share")
    assert (len(tab.body.all("#result-pending")), tab.body.all("#shared-result")) == (1, [])
    tab.do("tick")
    result = tab.find("#shared-result").text
    assert ("par" in result, "🟥" in result, "⬜" in result) == (True, True, False)


def test_one_daily_deal_is_featured_and_a_day_caught_up_keeps_its_date():
    tab = Tab({}, "#rules=american&deal=1")
    tab.click("#today")
    assert tab.game.deal == deal_of(15)
    tab.open("calendar", rules="american")
    tab.click("[data-day=2027-01-12]")
    tab.play("A")
    tab.reload()
    assert (tab.game.deal, tab.find("#caption").text) == (
        deal_of(12, "american"),
        "Daily 12 Jan 2027",
    )
