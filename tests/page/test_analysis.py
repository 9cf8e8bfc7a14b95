"""The analysis board: posing a position whole, and coming back from it."""

import pytest

import poker_squares as ps
from poker_squares.core.cells import LETTERS
from poker_squares.links import Link
from tests.support.games import HIGHEST, played
from tests.support.tab import Tab, wait

pytestmark = pytest.mark.usefixtures("shallow_coach")

ROWS = HIGHEST.replace("8H", "--").replace("7C", "--")


def marks(tab):
    tab.work()
    return {node["aria-label"] for node in tab.table.all("[data-heat]")}


def finished(link="#rules=box&deal=42"):
    tab = Tab({}, link)
    tab.play(LETTERS)
    tab.work()
    return tab


def test_text_that_was_not_read_is_analysed_and_bad_text_is_kept():
    tab = Tab({})
    tab.do("set_up")
    tab.click("#pose-text", value=ROWS + " 2C")
    tab.click("#pose-analyse")
    assert (tab.find("#note")["class"], tab.find("#pose-text").text) == ("fault", ROWS + " 2C")
    tab.click("#pose-text", value=ROWS)
    tab.click("#pose-analyse")
    assert tab.game.grid == ps.Grid(ROWS)


def test_a_card_tapped_after_pasting_lies_on_the_pasted_grid():
    tab = Tab({})
    tab.do("set_up")
    tab.click("#pose-text", value="2C" + " --" * 24)
    tab.do("adjust", name="place", value="M")
    tab.do("put", card="KS")
    tab.click("#pose-analyse")
    assert tab.game.grid == ps.Grid("2C" + " --" * 11 + " KS" + " --" * 12)


def test_a_position_that_was_begun_outlasts_a_reload_and_clearing():
    tab = Tab({}, "#rules=one-reserve&deal=1")
    tab.do("set_up")
    for place, card in [("M", "QH"), ("reserve1", "2C"), ("reserve1", "3C"), ("card", "9S")]:
        tab.do("adjust", name="place", value=place)
        tab.do("put", card=card)
    tab.reload()
    tab.do("set_up")
    tab.click("#pose-clear")
    tab.click("#note-undo")
    tab.click("#pose-analyse")
    assert (tab.game.grid["M"], tab.game.reserves, tab.card) == ("QH", (("2C", "3C"),), "9S")
    assert not [key for key in tab.store if key.startswith("draft/")]


@pytest.mark.parametrize(
    ("rules", "moves", "goal"),
    [
        ("discards", "ABCD33333", "points"),
        ("two-reserves", "A545B", "points"),
        ("box", "AGM", "win"),
    ],
)
def test_a_position_gets_the_hints_advice_on_the_board_and_for_a_friend(rules, moves, goal):
    tab = Tab({}, f"#rules={rules}&deal=3")
    tab.do("set", name="goal", value=goal)
    for move in moves:
        tab.do("drag", cell=move)
    tab.do("hint")
    tab.do("ask")
    hinted = marks(tab)
    tab.do("set_up")
    tab.click("#pose-analyse")
    link = tab.open("share").one("#shared-position").text
    friend = Tab({"setting/goal": "points" if goal == "win" else "win"}, link)
    assert marks(tab) == marks(friend) == marks(Tab(friend.store, friend.link)) == hinted


def test_the_coach_plays_a_posed_position_on():
    tab = Tab({}, f"#{Link(ps.RULES['box'], grid=ps.Grid(ROWS), card=ps.Card('8H'))}")
    tab.do("watch_coach")
    tab.end_pause()
    assert tab.body.one("[data-letter=A]")["data-shows"] == "8H"
    assert not [key for key in tab.store if key.startswith("watched/")]


def test_done_goes_back_to_the_worst_move_of_a_review_or_to_a_puzzle():
    tab = finished("#rules=discards&deal=42")
    tab.open("review")
    tab.click("#review-worst")
    assert tab.find("#review-move")["data-move"] > 0
    for analyse in ("#review-analyse", "#exercise-analyse"):
        before = tab.body.text
        tab.click(analyse)
        assert (tab.panel, bool(tab.table["data-posed"])) == (None, True)
        tab.click("#leave-pose")
        assert tab.body.text == before
        tab.do("practise", name="ranks")
        tab.click(f"[data-letter={tab.body.all('[data-target]')[0]['data-letter']}]")


def test_a_mistake_that_a_second_try_inherits_is_not_posed_again():
    tab = finished()
    mistakes = tab.record.review.mistakes
    tab.open("practice")
    for _ in mistakes:
        tab.do("practise", name="more")
        tab.do("answer", cell=tab.body.all("[data-target]")[0]["data-letter"])
    tab.do("again", decisions="24")
    tab.play("Y")
    tab.work()
    tab.open("practice")
    tab.click("#practise-more")
    assert tab.record.review.mistakes == mistakes
    assert "-" not in tab.sheet["opened"]["args"]["run"]  # only puzzles are left
    wait(minutes=10)
    tab.do("practise", name="more")
    assert sum("-" in id for id in tab.sheet["opened"]["args"]["run"].split()) == 3


@pytest.mark.parametrize("link", ["#deal=daily", "#deal=7"])
def test_analysing_the_game_in_hand_makes_it_assisted(link):
    tab = Tab({}, link)
    tab.play("ABCD")
    tab.do("set_up")
    tab.click("#pose-analyse")
    if "daily" in link:
        tab.click("#agree")
    tab.work()
    assert Tab(dict(tab.store)).is_assisted
    tab.click("#leave-pose")
    assert (tab.filled, tab.is_assisted) == ("ABCD", True)


def test_analysing_other_cards_leaves_the_game_in_hand_unassisted():
    tab = Tab({}, "#deal=7")
    tab.play("ABCD")
    tab.follow(f"#{Link.to_position(played('box', 8, 'ABCD'))}")
    tab.work()
    tab.click("#leave-pose")
    assert (tab.filled, tab.is_assisted) == ("ABCD", False)


def test_a_position_outlasts_a_refused_link_and_a_reload():
    tab = Tab({}, "#card=QH")
    posed = tab.game
    tab.follow("#deal=abc")
    assert tab.panel == "bad-link"
    tab.reload()
    assert tab.game == posed
