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
