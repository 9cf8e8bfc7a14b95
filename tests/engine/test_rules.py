import copy
import pickle
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import poker_squares as ps
from poker_squares.rules import as_rules
from tests.support.games import HIGHEST, played, rule_sets

AMERICAN = ps.RULES["american"]


class Integer:
    """Like one of NumPy's."""

    def __index__(self):
        return 42


def test_the_presets_are_as_the_manual_has_them():
    british, american = [30, 30, 16, 10, 5, 12, 6, 3, 1, 0], [100, 75, 50, 25, 20, 15, 10, 5, 2, 0]
    assert {
        name: (len(rules.lines), list(rules.points.values()), rules.win_mark, rules.cards_move)
        for name, rules in ps.RULES.items()
    } == {
        "box": (10, british, None, False),
        "aisleriot": (12, british, 75, False),
        "shuffle": (12, british, 120, True),
        "american": (10, american, 200, False),
        "american-shuffle": (10, american, 200, True),
    }


def test_hands_not_named_keep_their_points():
    rules = AMERICAN.replace(points={"flush": 10, ps.Hand.TWO_PAIR: -3}, win_mark=150)
    assert str(rules) == rules.name == "american.flush_10.two-pair_-3.win_150"
    assert rules.points == AMERICAN.points | {"flush": 10, "two pair": -3}
    assert (AMERICAN.points["flush"], AMERICAN.win_mark) == (20, 200)
    assert rules.replace(points={"pair": 1}).win_mark == 150
    assert rules.replace(win_mark=None).win_mark is None


def test_changed_rules_play_and_score():
    rules = AMERICAN.replace(points={"nothing": -1, "pair": 30}, win_mark=100)
    game, usual = played(str(rules), 42), played(AMERICAN, 42)
    assert game.grid == usual.grid
    assert game.score.total == sum(rules.points[line.hand] for line in usual.score.lines) > 100
    assert (game.is_won, usual.is_won) == (True, False)
    assert ps.score(HIGHEST, "box.straight-flush_0").total == 80


@given(rule_sets)
def test_a_rule_set_is_a_value_whose_text_round_trips(rules):
    text = str(rules)
    assert re.fullmatch(r"[a-z][-._a-z0-9]*[a-z0-9]", text)
    copies = [as_rules(text), as_rules(text.upper()), pickle.loads(pickle.dumps(rules))]
    assert {rules, *copies, copy.deepcopy(rules)} == {rules}
    assert rules != rules.replace(points={"pair": rules.points["pair"] + 1})


def test_rules_that_equal_a_preset_are_that_preset():
    box = ps.RULES["box"]
    assert AMERICAN.replace(points=box.points, win_mark=None) is box
    assert ps.Game("box.pair_1").rules is box
    assert copy.deepcopy(box) is box
    assert (box.mark, box.replace(points={"pair": 2}).mark) == (70, None)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"points": {"flash": 1}}, "'flash' is not a hand"),
        ({"points": {"flush": 1.5}}, "flush must be a whole number"),
        ({"points": {"flush": True}}, "flush must be a whole number"),
        ({"points": {"flush": 1001}}, "from -1,000 to 1,000, not '1001'"),
        ({"points": {"flush": -1001}}, "from -1,000 to 1,000, not '-1001'"),
        ({"points": [1, 2]}, "in a dict"),
        ({"win_mark": "high"}, "win_mark must be a whole number"),
    ],
)
def test_a_bad_change_is_named(changes, cause):
    with pytest.raises(ps.NotationError, match=cause):
        AMERICAN.replace(**changes)


@pytest.mark.parametrize(
    "text", ["box.", "box.flush", "box.flush_x", "box.flush_none", "box.win_1.win_2", "box._1"]
)
def test_a_bad_text_is_refused(text):
    with pytest.raises(ps.NotationError, match="is not a change of rules"):
        ps.Game(text)


def test_any_kind_of_integer_is_taken():
    game = ps.Game(AMERICAN.replace(points={"flush": Integer()}, win_mark=Integer()), Integer())
    assert (game.deal, type(game.deal)) == (42, int)
    assert str(game.rules) == "american.flush_42.win_42"


def test_the_coach_gives_no_advice_meant_for_other_points():
    with pytest.raises(ps.IllegalMoveError, match="no coach for the points of american"):
        ps.Game("american.flush_10", 1).advise()
    same_points = ps.Game("american.win_150", 1).advise()[0]
    assert same_points.expected == ps.Game("american", 1).advise()[0].expected


@given(st.sampled_from(["nothing", "pair"]), st.sampled_from([-1, -5]))
def test_the_solver_claims_no_proof_where_its_bounds_do_not_hold(hand, points):
    assert not ps.arrange(HIGHEST, ps.RULES["box"].replace(points={hand: points})).is_proven
