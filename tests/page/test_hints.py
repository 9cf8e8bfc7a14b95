"""Where more than one card can be played: hints, the player's next tap, and drills."""

import json

import pytest

from poker_squares import Game
from poker_squares.coach.advice import Advice
from poker_squares.core.moves import read_moves
from poker_squares.core.names import any_card
from poker_squares.page.state import analysis
from poker_squares.page.state.analysis import Aim
from tests.support.tab import Tab

pytestmark = pytest.mark.usefixtures("shallow_coach")


def press(tab, keys):
    for key in keys:
        action = (tab.sheet or tab.screen)["keys"][key]
        tab.do(action["do"], **action["args"])


def hinted(tab):
    tab.do("hint")
    tab.work(until=lambda: tab.message == "hint")


def costs_are_for(node):
    return {cell["data-mark-for"] for cell in node.all(".cell") if cell["data-mark"]}


@pytest.fixture
def tab(monkeypatch):
    """The 5♣ is up, the reserves offer the Q♦ and the 10♣, and the queen to N is best."""

    def advise(game, _aim):
        yield
        return [
            Advice(move, 150.0 + 3 * (move == "6N"))
            for move in sorted(game.legal_moves(), key=lambda move: move != "6N")
        ]

    monkeypatch.setattr(analysis, "advise", advise)
    tab = Tab({}, "#rules=two-reserves&deal=77")
    press(tab, "A4G45M5B4XEK5")
    return tab


@pytest.mark.parametrize(
    ("before", "after", "card"),
    [("", "6", "QD"), ("", "", "5C"), ("7", "", "TC"), ("6", "", "QD"), ("", "?", "5C")],
)
def test_a_hint_leaves_the_next_tap_as_it_was(tab, before, after, card):
    press(tab, before)
    hinted(tab)
    press(tab, f"{after}N")
    assert tab.game.grid["N"] == card


def test_a_hint_for_a_reserves_card_marks_the_pile_and_the_cell_with_that_card(tab):
    hinted(tab)
    assert (costs_are_for(tab.table), tab.find("[data-cell=N]")["data-heat"]) == ({"Q♦"}, "best")
    assert tab.find("#reserve-1")["data-heat"] == "best"


def test_each_cost_names_the_card_that_a_tap_would_place(tab):
    hinted(tab)
    press(tab, "/")
    assert costs_are_for(tab.table) == {"5♣"}
    assert "five of clubs" in tab.find("[data-cell=N]")["aria-label"]
    assert tab.table.one("[data-heat=best]")["id"] == "reserve-1"
    press(tab, "7")
    assert costs_are_for(tab.table) == {"10♣"}
    press(tab, "/")
    assert tab.find("#message").text.startswith("Put the ten of clubs back first. Best: the queen")
    press(tab, "6")
    assert (costs_are_for(tab.table), tab.find("[data-cell=N]")["data-heat"]) == ({"Q♦"}, "best")
    assert tab.find("#message").text.startswith("Best: the queen")


@pytest.mark.parametrize(
    "rules", ["box", "aisleriot", "touching", "discards", "two-reserves", "box.pair_-5"]
)
def test_a_hint_is_one_move_and_one_short_reason_with_the_costs_behind_why_not(rules):
    tab = Tab({}, f"#rules={rules}&deal=9", auto_turn=True)
    while not tab.game.is_over:
        hinted(tab)
        text, marked = tab.find("#message").text, tab.table.all("[data-mark]")
        assert {node["data-heat"] for node in marked if node["data-mark"]} == {"best"}
        assert len([node for node in marked if node["data-cell"] and node["data-mark"]]) <= 1
        assert (text.count("."), len(text) < 110) == (2, True), text
        assert not tab.table.all("[data-effect]")
        best = tab.session.state.analysis.advice(tab.game, Aim("points", tab.game.rules.mark))[0]
        if not tab.game.moves:
            tab.click("#ask")
            assert len(tab.table.all("[data-mark]")) >= 25
            tab.click("#ask")
        press(tab, best.move.replace("3", "-"))


def test_a_hint_leaves_a_card_picked_up_where_cards_move():
    tab = Tab({}, "#rules=american-shuffle&deal=42")
    hinted(tab)
    other = next(one["data-cell"] for one in tab.table.all(".cell") if not one["data-heat"])
    tab.do("hint")
    press(tab, other)
    hinted(tab)
    assert tab.table.one("[aria-selected]")["data-cell"] == other
    assert "back first. Swap" in tab.find("#message").text


def test_a_hint_does_not_turn_a_puzzles_answer_into_a_move():
    tab = Tab({}, f"#grid=QH+QS{'+--' * 23}&card=QD", slot="page#0")
    tab.do("hint")
    assert (tab.message, tab.find("#hint")["aria-disabled"]) == ("unanswered", "true")
    press(tab, "C")
    tab.work()
    assert (tab.filled, tab.events[-1]["type"]) == ("AB", "answer")


def drill(moves, rules="two-reserves"):
    """A tab that poses the position after these moves as a mistake."""
    game = Game(rules, 77, moves)
    record = {"format": 2, "rules": rules, "deal": 77, "started": 5, "accuracy": 0}
    rest = "".join(game.grid.empty_cells)
    record |= {"moves": moves + rest, "mistakes": [len(read_moves(moves))]}
    tab = Tab({"game/77/a": json.dumps(record)})
    tab.open("practice")
    tab.click("#practise-more")
    return tab, game


def test_the_worst_moves_become_drills_whatever_their_kind():
    tab = Tab({}, "#rules=one-reserve&deal=77")
    game = tab.game
    while not game.is_over:  # as the coach would, but never using the reserve
        game = game.play(next(one.move for one in game.advise() if one.move.kind == "place"))
    press(tab, game.moves)
    tab.work()
    assert tab.record.review.mistakes
    tab.open("practice")
    tab.click("#practise-more")
    tab.click("#exercise-keep-1")
    assert tab.find("#exercise-text")["data-result"] == "right"
    assert tab.open("practice").one("#practise-more")["data-solved"] == 1


def test_a_drill_is_answered_with_a_reserves_card():
    tab, game = drill("A4G45M5B4XEK5")
    best = game.advise()[0].move
    assert best.kind == "take"
    tab.click(f"#exercise-reserve-{best.reserve + 1}")
    tab.click("#exercise-keep-1")
    assert tab.find("#note")["data-id"] == "reserve-to-grid-only"
    tab.click(f"[data-letter={best.target}]")
    assert tab.find("#exercise-text")["data-result"] == "right"
    assert costs_are_for(tab.body) == {any_card(game.reserves[best.reserve][-1:])}
    press(tab, "67"[best.reserve])
    assert (costs_are_for(tab.body), tab.game.moves) == ({"5♣"}, "")

    tab, _game = drill("A4G45M5B4XEK5")
    press(tab, best.target)  # the right cell, with the wrong card
    assert tab.find("#exercise-text")["data-result"] == "wrong"


@pytest.mark.parametrize(
    ("key", "refusal"),
    [("A", "cell-taken"), ("-", "no-discards-left"), ("4", "reserve-full"), ("7", "reserve-empty")],
)
def test_a_move_that_is_not_allowed_is_no_answer(key, refusal):
    tab, _game = drill("A344444", "two-reserves.discards_1")
    press(tab, key)
    assert (tab.find("#note")["data-id"], tab.find("#exercise-text")["data-result"]) == (
        refusal,
        None,
    )
    assert not any(key.startswith("practice/") for key in tab.store)
