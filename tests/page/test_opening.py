"""Which game is on the table, and going back to the one before."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import poker_squares as ps
from poker_squares.core.cells import LETTERS
from poker_squares.core.winnable import winnable_deals
from tests.support.games import mangled
from tests.support.tab import Tab, moves_stored, stored

DEAL = "#rules=box&deal=42"


@pytest.mark.parametrize("link", ["", DEAL, "#rules=american", "?deal=42"])
def test_a_reload_and_a_new_tab_resume(link):
    tab = Tab({}, link)
    tab.play("ABC")
    before = tab.game
    tab.reload(link)
    assert tab.game == Tab(tab.store, link).game == before
    assert not tab.is_assisted


def test_a_finished_game_survives_a_reload_but_a_new_tab_starts_afresh():
    tab = Tab({}, DEAL)
    tab.play(LETTERS)
    assert tab.reply["pictures"] == {"tab/cache/picture:": [DEAL], "cache/picture:": []}
    tab.reload()
    assert tab.table["data-verdict"] == "over"
    assert Tab(tab.store).filled == ""


def test_new_games_and_links_can_be_taken_back_even_after_a_reload():
    tab = Tab({}, f"?from=mail{DEAL}&theme=dark")
    tab.play("AB")
    tab.do("new_game")
    assert tab.link == "?from=mail#theme=dark"
    skipped = tab.record
    tab.follow("#rules=american&deal=7")
    tab.reload()
    tab.do("undo")
    assert tab.record == skipped
    tab.do("undo")
    assert (tab.game.deal, tab.filled, tab.is_assisted) == (42, "AB", False)
    assert moves_stored(tab.store) == ["AB"]


def test_going_back_passes_over_a_game_that_is_gone():
    tab = Tab({}, DEAL)
    tab.play("A")
    tab.do("new_game")
    tab.play("B")
    gone = tab.key
    tab.do("new_game")
    del tab.store[gone]
    tab.do("go_back")
    assert tab.filled == "A"


@pytest.mark.parametrize("tomorrow", [False, True])
def test_going_back_to_an_untouched_daily_deal_finds_the_daily_deal(tomorrow):
    tab = Tab({})
    tab.do("daily")
    daily = tab.record
    tab.do("new_game")
    tab.today = "2027-01-16" if tomorrow else tab.today
    tab.reload()
    if tomorrow:  # which opens on its own deal
        tab.click("#go-back")
    tab.click("#go-back")
    assert tab.record == daily
    tab.play(LETTERS)
    assert tab.statistics()["streak"] == "1"


@pytest.mark.parametrize("link", ["#theme=dark", "#deal=7&moves=A", "#deal=x"])
def test_a_link_that_opens_no_game_leaves_a_finished_one_on_the_table(link):
    tab = Tab({}, DEAL)
    tab.play(LETTERS)
    tab.follow(link)
    assert tab.filled == LETTERS


@pytest.mark.parametrize("link", ["#deal=x", "#rules=<img src=x>", "#deal=1&moves=AA"])
def test_a_bad_link_says_why_and_offers_a_game(link):
    tab = Tab({}, link)
    assert tab.panel == "bad-link"
    tab.click("#bad-link-new")
    assert (tab.panel, tab.link) == (None, "")


@pytest.mark.parametrize(
    ("text", "rules", "deal"),
    [("42", "aisleriot", 42), ("american-shuffle deal 1,234", "american-shuffle", 1234)],
)
def test_a_typed_deal_takes_the_chosen_rules_unless_it_names_its_own(text, rules, deal):
    tab = Tab({})
    tab.open("games")
    tab.click("[value=aisleriot]", value="aisleriot")
    tab.click("#deal-text", value="forty-two")
    tab.click("#start-typed")
    assert tab.find("#note")["data-id"] == "not-a-deal"
    tab.click("#deal-text", value=text)
    tab.click("#start-typed")
    assert (tab.panel, tab.game) == (None, ps.Game(rules, deal))


def test_an_embed_keeps_its_new_game_when_its_host_page_reloads():
    tab = Tab({}, DEAL, slot="left")
    tab.do("new_game")
    tab.play("A")
    game = tab.game
    tab.reload(DEAL)
    assert tab.game == game


def test_two_embeds_on_one_deal_have_a_game_each():
    left = Tab({}, DEAL, slot="left")
    right = Tab(left.store, DEAL, slot="right")
    left.play("AB")
    for tab in (left, right):
        tab.reload()
    assert (left.filled, right.filled) == ("AB", "")
    assert Tab(left.store, DEAL, slot="late").filled == ""
    left.follow("#rules=box&deal=7")
    left.follow(DEAL)
    assert left.filled == "AB"


def test_an_embed_reports_each_of_its_own_moves_once():
    tab = Tab({}, DEAL, slot="left")
    tab.play("A")
    Tab(tab.store, DEAL, slot="left").play("B")  # the same page, in another tab
    tab.do("catch_up")
    tab.do("cell", cell="A")
    tab.play(LETTERS[2:])
    tab.do("catch_up")
    tab.open("result")
    assert [event["type"] for event in tab.events] == ["ready", *["move"] * 24, "gameover"]


def test_a_daily_belongs_to_the_day_it_began():
    tab = Tab({}, today="2027-01-14")
    tab.do("daily")
    tab.play("A")
    tab.today = "2027-01-15"
    tab.play(LETTERS[1:])
    assert (str(tab.record.daily), tab.statistics()["streak"]) == ("2027-01-14", "1")
    tab.do("daily")
    tab.play(LETTERS)
    tab.do("new_game")
    tab.do("daily")
    assert tab.game.is_over
    assert tab.open("games").one("#daily-note").text == "Box Poker · played · 2-day streak"
    assert tab.statistics("american")["streak"] == "0"


@pytest.mark.parametrize("winnable", [True, False])
def test_the_winnable_setting(winnable):
    tabs = [Tab({}, "#rules=shuffle", winnable=winnable) for _ in range(3)]
    assert {tab.game.deal in winnable_deals(ps.RULES["shuffle"]) for tab in tabs} == {winnable}


def test_changed_rules_play_from_a_link_and_are_stored_in_format_2(shallow_coach):
    tab = Tab({}, "#rules=american.nothing_-100.win_none&deal=42")
    tab.do("hint")
    assert (tab.message, tab.is_assisted) == ("thinking", False)
    tab.play(LETTERS)
    tab.work()
    tab.reload()
    assert (tab.message, tab.game.score.total < 0) == ("par", True)
    assert [game["format"] for game in stored(tab.store)] == [2]
    assert tab.statistics(str(tab.game.rules))["best"] == str(tab.game.score.total)
    result = tab.open("share").one("#shared-result").text
    friend = Tab({})
    friend.do("open_typed", text=result)
    assert friend.game == ps.Game(tab.game.rules, 42)


STORED = {
    "bookmark:": json.dumps(
        {"key": "game/42/a", "previous": ["rules=box&deal=7", "game/9/b", "{}"], "link": ""}
    ),
    "game/42/a": '{"format":1,"rules":"box","deal":42,"moves":"AB","started":5}',
    "cache/summary/game": "0123456789ab {}",
    "setting/theme": "dark",
}


@given(st.sampled_from(list(STORED)), st.sampled_from(["", DEAL]), st.data())
def test_the_page_starts_whatever_is_stored(key, link, data):
    tab = Tab(STORED | {key: data.draw(mangled(st.just(STORED[key])))}, link)
    assert tab.statistics()["played"] in ("0", "1")
    assert "screen" in tab.do("go_back")


@pytest.mark.parametrize(
    "link", ["#rules=box.flush_10&deal=daily", "#rules=shuffle&card=QH", "#deal=abc"]
)
@pytest.mark.parametrize("earlier", ["", "AB"])
def test_a_real_game_stands_behind_a_link_that_is_refused(link, earlier):
    store = {}
    if earlier:
        Tab(store, DEAL).play(earlier)
    tab = Tab(store, link)
    assert (tab.panel, tab.filled) == ("bad-link", earlier)
    tab.close()
    tab.play("Y")
    tab.reload()
    assert tab.filled == Tab(store).filled == earlier + "Y"


@pytest.mark.parametrize("slot", ["", "page#0"])
@pytest.mark.usefixtures("polyglot")
def test_the_players_choice_overrules_a_links_look_for_good(slot):
    tab = Tab({}, "#lang=en&theme=dark", slot=slot)
    tab.do("set", name="lang", value="de")
    tab.do("set", name="theme", value="light")
    tab.reload()
    assert (tab.screen["root"]["lang"], tab.screen["root"]["data-theme"]) == ("de", "light")
    tab.follow("#lang=fr")
    assert tab.screen["root"]["lang"] == "fr"


@pytest.mark.parametrize(
    ("languages", "tag"),
    [(["en-US@posix"], "en-US"), (["fr", "en_GB.UTF-8"], "en-GB"), (["en-*"], "en")],
)
def test_dates_are_given_a_well_formed_language_tag(languages, tag):
    tab = Tab({}, DEAL, languages=languages)
    tab.play("A")
    assert tab.open("statistics").one("[data-moment]")["lang"] == tag


def test_a_look_that_was_overruled_holds_again_when_it_is_asked_for_anew():
    tab = Tab({}, "#theme=dark", slot="page#0")
    tab.do("set", name="theme", value="light")
    tab.follow("#theme=auto")
    tab.follow("#theme=dark")
    assert tab.screen["root"]["data-theme"] == "dark"
