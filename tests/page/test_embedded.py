"""What only an embed does."""

import json

import pytest

from poker_squares.core.cells import LETTERS
from poker_squares.core.game import replayed
from poker_squares.steps import finish
from poker_squares.teaching.review import review
from tests.support.games import played
from tests.support.tab import Tab, stored

pytestmark = pytest.mark.usefixtures("shallow_coach")


def test_an_embed_tells_how_a_game_ended_and_later_its_par():
    tab = Tab({}, "#rules=box&deal=42", slot="page#0")
    tab.play(LETTERS)
    tab.do("new_game")
    tab.work()
    moves, (ended, result) = tab.events[1:-2], tab.events[-2:]
    (game,) = [game for game in stored(tab.store) if game["deal"] == 42]
    assert ended == {
        "type": "gameover",
        "detail": {**moves[-1]["detail"], "won": False, "assisted": False},
    }
    more = {"par": game["par"], "accuracy": game["accuracy"]}
    assert result == {"type": "result", "detail": ended["detail"] | more}
    assert json.dumps(tab.events).count('"result"') == 1


@pytest.mark.parametrize(("cell", "verdict"), [("K", "right"), ("Y", "wrong")])
def test_a_position_in_an_embed_is_a_puzzle(cell, verdict):
    grid = "4D 3H 5D AD 2H 8C 9H JC 7C -- -- -- 5H 7S 6D -- -- JD AH QC -- -- JS 7D --"
    tab = Tab({}, f"#grid={grid.replace(' ', '+')}&card=8H", slot="page#0")
    tab.work()
    assert (tab.message, tab.table.all("[data-heat]")) == ("puzzle", [])
    tab.do("cell", cell="A")
    assert tab.message == "cell-taken"
    tab.do("cell", cell=cell)
    tab.work()
    assert (tab.message, tab.card) == (verdict, "8H")
    assert tab.table.one("[data-heat=best]")["data-cell"] == "K"
    assert stored(tab.store) == []
    answers = [event["detail"] for event in tab.events if event["type"] == "answer"]
    assert [(one["cell"], one["right"]) for one in answers] == [(cell, verdict == "right")]
    tab.click("#ask")
    tab.play(tab.game.grid.empty_cells)
    assert [event["type"] for event in tab.events] == ["ready", "answer", *["move"] * 8, "gameover"]


def test_a_posed_game_ends_as_assisted_and_has_a_result():
    grid = "+".join(str(played("box", 42, LETTERS[:20]).grid).split())
    tab = Tab({}, f"#grid={grid}", slot="page#0")
    coach = replayed(tab.game, [])
    tab.play(LETTERS[20:])
    game = tab.game
    tab.do("new_game")
    tab.work()
    while not coach.is_over:
        coach = coach.play(coach.advise()[0].move)
    ended, result = tab.events[-2:]
    assert (ended["type"], ended["detail"]["assisted"]) == ("gameover", True)
    more = {"par": coach.score.total, "accuracy": finish(review(game)).accuracy}
    assert result == {"type": "result", "detail": ended["detail"] | more}


def test_a_card_that_is_kept_or_thrown_away_is_a_move():
    tab = Tab({}, "#rules=one-reserve.discards_1&deal=42", slot="page#0")
    tab.click("#keep-1")
    tab.click("#discard")
    assert [event["type"] for event in tab.events] == ["ready", "move", "move"]


@pytest.mark.parametrize(
    ("link", "id"),
    [("#deal=abc", "not-a-deal"), ("#deal=1&share=javascript%3Aalert(1)", "not-an-address")],
)
def test_attributes_that_cannot_work_are_reported_each_time(link, id):
    tab = Tab({}, link, slot="page#0")
    tab.follow(link)
    assert [event["detail"]["id"] for event in tab.events if event["type"] == "error"] == [id, id]


def test_share_links_to_the_owners_page_and_a_replay_opens_at_its_end():
    owner = "&share=https%3A%2F%2Fexample.org%2Fpost%3Fp%3D1%23top"
    tab = Tab({}, f"#deal=42&moves={LETTERS}&step=end&name=Ann{owner}", slot="page#0")
    assert (len(tab.body.all("[data-shows]")), "Ann" in tab.find("#replay-caption").text) == (
        25,
        True,
    )
    assert (
        tab.open("share").one("#shared-deal").text.startswith("https://example.org/post?p=1#rules=")
    )
