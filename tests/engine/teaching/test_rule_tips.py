import pytest

from poker_squares import RULES
from poker_squares.core.rules import as_rules
from poker_squares.teaching.rule_tips import pointers


def tips(text):
    return pointers(as_rules(text), has_tips=False)


def test_a_hand_that_costs_is_never_one_to_play_for():
    found = tips("box.pair_-20.two-pair_-1")
    assert "pair" in found["shunned"]
    assert "two pair" not in found["sought"]


def test_the_tip_for_discards_names_no_hand_that_may_not_pay():
    assert "flush" not in tips("discards.flush_-5")["discards"]


@pytest.mark.parametrize(("name", "is_given"), [("box", False), ("discards", True)])
def test_the_coachs_mean_is_given_where_the_strategy_does_not_give_it(name, is_given):
    assert ("scores" in pointers(RULES[name], has_tips=True)) == is_given
