"""Figures and sentences that hold only in some games are given only in those."""

import pytest

from poker_squares import Game
from poker_squares.core.cells import LETTERS
from poker_squares.links import Link
from poker_squares.records.record import Par
from tests.support.tab import Tab

pytestmark = pytest.mark.usefixtures("shallow_coach")

DEAL = "#rules=box&deal=42"


def hinted(link, cells):
    tab = Tab({"setting/goal": "win"}, link)
    tab.play(cells)
    tab.do("hint")
    tab.work(until=lambda: tab.message == "hint")
    return tab


def test_under_house_points_a_hint_ranks_the_moves_and_states_no_chance():
    tab = hinted("#rules=box.flush_12.win_70&deal=42", "AGM")
    tab.click("#ask")
    assert "%" not in str(tab.screen["table"]) + " ".join(tab.reply["say"])
    best, *rest = tab.game.advise(goal="win")
    marks = [tab.find(f"[data-cell={one.cell}]")["data-mark"] for one in (best, *rest)]
    ranks = [int(mark.removeprefix("No. ")) for mark in marks[1:]]
    assert (marks[0], ranks) == ("Best", sorted(ranks))
    assert ranks[-1] == len({one.win_chance for one in (best, *rest)})
    tab.do("cell", cell=rest[-1].cell)
    assert "should" in tab.find("#message").text
    assert "%" not in tab.find("#message").text


def test_under_house_points_the_exact_chance_of_the_last_cards_is_stated():
    tab = hinted("#rules=box.flush_12.win_70&deal=42", LETTERS[:21])
    assert tab.find("#goal").text == "0% to reach 70"


def test_a_reason_names_the_friends_score_when_that_is_played_for():
    friend = Game("box", 42)
    while not friend.is_over:
        friend = friend.play(friend.advise()[0].move)
    link = Link(friend.rules, 42, beat=Par.of(friend, friend.grid).cells)
    tab = hinted(f"#{link}", "A")
    tab.click("#ask")
    tab.do("cell", cell=tab.game.advise(goal="win")[-1].cell)
    assert f"reaches {friend.score.total + 1} more often" in tab.find("#message").text


@pytest.mark.parametrize(("rules", "is_final"), [("box", True), ("shuffle", False)])
def test_a_full_line_is_called_final_only_where_cards_stay(rules, is_final):
    tab = Tab({}, f"#rules={rules}&deal=42", is_new=True)
    tab.play("ABCDE")
    assert (tab.message, "final" in tab.find("#message").text) == ("prompt-line", is_final)


@pytest.mark.parametrize("cells", ["A", LETTERS])
def test_the_coach_is_promised_for_this_deal_only_when_it_will_play_it(cells):
    tab = Tab({}, DEAL)
    tab.play(cells)
    is_promised = "this deal" in tab.open("practice").one("#watch-coach").text
    tab.click("#watch-coach")
    is_played = Link.read(tab.sheet["opened"]["args"]["link"]).deal == 42
    assert is_promised == is_played == tab.game.is_over


def test_beside_a_verdict_stands_the_par_that_it_goes_by():
    tab = Tab({}, "#rules=american&deal=42")
    assert tab.find("#goal").text == "200 to win"
    tab.play(LETTERS)
    assert tab.find("#goal").text == "200 to win"
    tab.work()
    assert tab.find("#goal").text == f"200 to win · par {tab.record.par.total}"


@pytest.mark.parametrize("is_left", [False, True])
@pytest.mark.parametrize(
    ("panel", "part"),
    [
        ("ladder", "#rating"),
        ("practice", "#practise-more"),
        ("statistics", ".sheet-body"),
    ],
)
def test_an_open_panel_learns_of_a_review_that_ends(panel, part, is_left):
    tab = Tab({}, DEAL)
    tab.play(LETTERS)
    if is_left:
        tab.do("new_game")
    before = tab.open(panel).one(part).text
    tab.work()
    after = tab.body.one(part).text
    assert before != after == tab.open(panel).one(part).text


@pytest.mark.parametrize(
    ("site", "has_code"),
    [
        ("http://localhost:8000/", False),
        ("http://LOCALHOST/game.html", False),
        ("https://games.localhost/", False),
        ("http://127.0.1.1:80/", False),
        ("http://0.0.0.0:8000/", False),
        ("http://[::1]:8000/", False),
        ("http://[::]:8000/", False),
        ("http://192.168.1.5:8000/", True),
        ("https://localhost.example.org/", True),
        ("https://example.org/localhost/", True),
    ],
)
def test_the_caller_shows_a_code_only_for_an_address_that_a_phone_can_open(site, has_code):
    tab = Tab({}, site=site)
    tab.do("resume_calling")
    assert bool(tab.body.all("qr-code")) == has_code
    if not has_code:
        phone = Tab({})
        phone.do("open_typed", text=tab.find("#deal-code").text)
        assert "http" not in tab.body.text
        assert phone.game.deal == int(tab.sheet["opened"]["args"]["deal"])
