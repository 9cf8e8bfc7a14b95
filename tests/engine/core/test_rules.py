import copy
import pickle
import re

import pytest
from hypothesis import given

import poker_squares as ps
from poker_squares.core.rules import as_rules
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
        "discards": (10, american, 220, False),
        "one-reserve": (10, american, 230, False),
        "two-reserves": (10, american, 290, False),
        "touching": (10, british, 70, False),
        "maverick": (5, [1] * 6 + [0] * 4, 5, True),
    }
    spares = {name: (r.discards, r.reserves, r.touching) for name, r in ps.RULES.items()}
    assert {name: fields for name, fields in spares.items() if any(fields)} == {
        "discards": (5, 0, False),
        "one-reserve": (0, 1, False),
        "two-reserves": (0, 2, False),
        "touching": (0, 0, True),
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
        ({"discards": 11}, "discards must be a whole number from 0 to 10"),
        ({"reserves": -1}, "reserves must be a whole number from 0 to 2"),
        ({"touching": "no"}, "touching must be True or False"),
        ({"cards_move": True, "touching": True}, "cards that can move need not touch"),
        ({"cards_move": True, "reserves": 1}, "cards that can move have no discards or reserves"),
        ({"win_mark": "high"}, "win_mark must be a whole number"),
    ],
)
def test_a_bad_change_is_named(changes, cause):
    with pytest.raises(ps.NotationError, match=cause):
        AMERICAN.replace(**changes)


@pytest.mark.parametrize(
    "text",
    [
        "box.",
        "box.flush",
        "box.flush_x",
        "box.flush_none",
        "box.win_1.win_2",
        "box._1",
        "box.touching_1",
        "box.discards_on",
    ],
)
def test_a_bad_text_is_refused(text):
    with pytest.raises(ps.NotationError, match=r"is not a change of rules|is given twice"):
        ps.Game(text)


def test_any_kind_of_integer_is_taken():
    game = ps.Game(AMERICAN.replace(points={"flush": Integer()}, win_mark=Integer()), Integer())
    assert (game.deal, type(game.deal)) == (42, int)
    assert str(game.rules) == "american.flush_42.win_42"


def test_every_field_has_its_word_in_the_text():
    rules = AMERICAN.replace(
        points={"flush": 10}, diagonals=True, discards=2, reserves=2, touching=True
    )
    assert str(rules) == "american.flush_10.diagonals_on.discards_2.reserves_2.touching_on"
    assert as_rules("shuffle.moving_off.win_75") is ps.RULES["aisleriot"]
    assert as_rules("american-shuffle.moving_off") is AMERICAN
    assert str(ps.RULES["box"].replace(cards_move=True)) == "box.moving_on"


@pytest.mark.parametrize("text", ["maverick.diagonals_on", "maverick.moving_off"])
def test_rows_alone_need_moving_cards_and_no_diagonals(text):
    with pytest.raises(ps.NotationError, match="only rows"):
        as_rules(text)


def test_another_mark_changes_no_advice_and_other_points_do():
    usual = ps.Game("american", 1).advise()[0].expected
    assert ps.Game("american.win_150", 1).advise()[0].expected == usual
    assert ps.Game("american.flush_10", 1).advise()[0].expected < usual - 5
