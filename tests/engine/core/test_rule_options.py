"""Reading rules as the page prints them and as people type them, and bounds on their totals."""

import random

import pytest

import poker_squares as ps
from poker_squares.core.cards import DECK
from poker_squares.core.notation.numbers import read_whole_number
from poker_squares.core.rules import OPTIONS, as_rules, score_range
from poker_squares.core.rules.editing import edited, features
from tests.support.games import HIGHEST

ROYAL = "TC JC AC QC KC  TD JD AD QD KD  5S 6S 9S 7S 8S  TH JH AH QH KH  TS JS AS QS KS"
NOTHING = "KC 3H JC QS 8S  QH 4C TH JH 9S  8D 5C AH KD QD  7H QC KS 5D JS  2H 8H 5H 6H 7C"


@pytest.mark.parametrize(
    ("texts", "number"),
    [
        (["1000", "1,000", "1.000", "1 000", "1\u202f000", "1\xa0000", " +1’000 "], 1000),
        (["-5", "−5", "– 5"], -5),
        (["−12.000"], -12_000),
        (["", "-", "1.5", "1,00", "0.500", "1,000.000", "1e3", "--5", "²", "9" * 5000], None),
    ],
)
def test_whole_numbers_are_read_as_they_are_printed(texts, number):
    assert {read_whole_number(text) for text in texts} == {number}


@pytest.mark.parametrize("option", OPTIONS, ids=lambda option: option.name)
def test_everything_about_an_option_follows_from_its_declaration(option):
    value, typed = (True, "on") if option.kind == "switch" else (option.most, f"{option.most:,}")
    box = ps.RULES["box"]
    rules = box.replace(**{option.name: value})
    assert getattr(rules, option.name) == value
    assert rules == as_rules(f"box.{option.term(value)}") == edited(box, {option.name: typed})
    assert features(rules) == [option.sentence(value)]
    assert rules.replace(**{option.name: option.off}) == edited(rules, {option.name: "0"}).replace(
        win_mark=None
    )
    with pytest.raises(ps.NotationError) as refusal:
        box.replace(**{option.name: option.most + 1})
    assert refusal.value.field == option.name


def test_a_rule_sets_own_points_can_be_overridden_under_any_spelling():
    box = ps.RULES["box"]
    assert str(box.replace(points=box.points | {"two_pair": 4})) == "box.two-pair_4"


def test_an_unknown_option_is_a_mistake_in_the_call():
    with pytest.raises(TypeError, match="'jokers' is not an option"):
        ps.RULES["box"].replace(jokers=2)


def test_rule_text_takes_the_printed_minus_and_nellers_names():
    assert str(as_rules("box.high-card_−2.one_pair_2")) == "box.pair_2.nothing_-2"
    assert ps.RULES["box"].replace(points={"High Card": -2}).points[ps.Hand.NOTHING] == -2


@pytest.mark.parametrize(
    ("text", "field"),
    [
        ("american.full-house_30.full_house_20", "full-house"),
        ("american.pair_3.one-pair_3", "pair"),
        ("box.moving_on.MOVING_off", "cards_move"),
    ],
)
def test_nothing_may_be_given_twice(text, field):
    with pytest.raises(ps.NotationError, match="given twice") as refusal:
        as_rules(text)
    assert refusal.value.field == field


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ({"flush": "1,001"}, "flush"),
        ({"two-pair": ""}, "two-pair"),
        ({"win_mark": "many"}, "win_mark"),
        ({"reserves": "3"}, "reserves"),
        ({"cards_move": "on", "touching": "on"}, "touching"),
        ({"cards_move": "on", "reserves": "1"}, "reserves"),
    ],
)
def test_an_error_names_the_faulty_field(fields, field):
    with pytest.raises(ps.NotationError) as refusal:
        edited(ps.RULES["box"], fields)
    assert refusal.value.field == field


@pytest.mark.parametrize(
    "text",
    [
        "  A B C D E\n1 QH · · · ·\n2 · · · · ·\n3 · · · · ·\n4 · · · · ·\n5 · · · · 2C",
        "Poker Squares · Box Poker · my game · today\nQH" + " ·" * 23 + " 2C",
    ],
)
def test_a_dot_is_an_empty_cell(text):
    assert ps.Grid(text) == ps.Grid(["QH", *[None] * 23, "2C"])


@pytest.mark.parametrize(
    ("rules", "grid", "most"),
    [
        ("box", HIGHEST, 230),
        ("aisleriot", HIGHEST, 254),
        ("american", ROYAL, 725),
        ("american.diagonals_on", ROYAL, 755),
        ("maverick", ROYAL, 5),
    ],
)
def test_grids_reach_both_bounds_under_the_presets_points(rules, grid, most):
    reached = ps.score(NOTHING, rules).total, ps.score(grid, rules).total
    assert score_range(as_rules(rules)) == reached == (0, most)


def test_no_grid_is_outside_the_bounds_under_any_points():
    chance = random.Random(1)
    grids = [HIGHEST, ROYAL, NOTHING, DECK[:25], *(chance.sample(DECK[:28], 25) for _ in range(9))]
    grids = [*map(ps.Grid, grids)]
    for _ in range(150):
        points = {hand: chance.choice((-50, 0, 0, 1, 50)) for hand in ps.Hand}
        rules = ps.RULES[chance.choice(("box", "aisleriot", "maverick"))].replace(points=points)
        least, most = score_range(rules)
        assert all(least <= ps.score(grid, rules).total <= most for grid in grids)


def test_rules_with_a_mark_that_no_grid_reaches_still_open():
    assert as_rules("box.win_290").win_mark == 290
