"""The coach under any rules. Its strength is for the arena to measure; these are floors."""

import random
from itertools import permutations
from statistics import fmean

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import poker_squares as ps
from poker_squares.coach import thinking_over
from poker_squares.core.game import with_card_turned
from poker_squares.steps import finish
from poker_squares.teaching.grades import Grade
from poker_squares.teaching.review import review
from tests.support.games import at_random, odd_table, rule_sets


def coached(rules, deal, until=0):
    game = with_card_turned(ps.Game(rules, deal))
    while game.cards_left > until:
        game = with_card_turned(game.play(game.advise()[0].move))
    return game


def table(*points):
    return ps.RULES["box"].replace(points=dict(zip(reversed(ps.Hand), points, strict=True)))


@pytest.mark.parametrize(
    ("rules", "floor"),
    [
        (table(-40, 75, -90, 20, 110, -15, 60, -120, 5, 100), 600),
        (table(1, -1, 1, -1, -1, 1, 1, -1, 1, -1), 7.5),
        (table(0, 0, 0, 0, 0, 0, 1, 0, 0, 0), 1.3),
        (table(-1, -9, -9, -9, -9, -9, -9, -9, -9, -9), -19),
        ("discards", 135),
        ("two-reserves", 165),
        ("touching", 47),
    ],
    ids=str,
)
def test_it_plays_far_better_than_chance(rules, floor):
    assert fmean(coached(rules, deal).score.total for deal in range(1, 21)) > floor


@settings(max_examples=40)
@given(rule_sets, st.integers(1, 10**6), st.integers(0, 60), st.sampled_from(["points", "win"]))
def test_every_legal_move_is_valued(rules, deal, length, goal):
    game = at_random(rules, deal, length)
    assume(not (rules.cards_move or game.is_over))
    goal = "points" if rules.mark is None else goal
    advice = game.advise(goal=goal)
    assert sorted(choice.move for choice in advice) == sorted(game.legal_moves())
    if not game.card:
        return
    least = len(rules.lines) * min(rules.points.values())
    assert all(choice.expected >= least for choice in advice)
    assert all((choice.win_chance is None) == (rules.mark is None) for choice in advice)
    assert all(0 <= (choice.win_chance or 0) <= 1 for choice in advice)


@pytest.mark.parametrize("rules", ["discards", "two-reserves", "box.pair_-3.discards_1"])
def test_the_stock_has_no_say_in_the_advice(rules):
    games = (ps.Game(rules, deal, grid="QH QS" + " --" * 23, card="2C") for deal in (1, 2))
    one, other = ([(c.move, c.expected) for c in game.advise("deep")] for game in games)
    assert one == other


def best_total(game):
    """By trying every card and cell. For two empty cells."""
    totals = {}
    for first, last in permutations(game.grid.empty_cells):
        ends = [
            ps.score(
                [
                    {first: game.card, last: card}.get(c, game.grid[c])
                    for c in "ABCDEFGHIJKLMNOPQRSTUVWXY"
                ],
                game.rules,
            ).total
            for card in game.unseen
        ]
        totals[first] = fmean(ends), fmean(end >= game.rules.mark for end in ends)
    return totals


@pytest.mark.parametrize("seed", range(9))
def test_the_endgame_is_exact_under_odd_tables(seed):
    rules = odd_table(seed, "aisleriot" if seed % 2 else "box")
    game = coached(rules, seed + 1, until=2)
    mark = round(game.advise()[0].expected)
    game = ps.Game(rules.replace(win_mark=mark), game.deal, game.moves)
    found = {one.cell: (one.expected, one.win_chance) for one in game.advise()}
    for cell, figures in best_total(game).items():
        assert found[cell] == pytest.approx(figures, abs=1e-4)


def test_adding_to_every_hand_or_scaling_all_changes_no_choice():
    points = [random.Random(n).randint(-40, 40) for n in range(10)]
    tables = [table(*points), table(*(p + 50 for p in points)), table(*(2 * p for p in points))]
    assert len({coached(rules, 3, until=15).moves for rules in tables}) == 1


def test_a_table_that_pays_the_same_for_everything_is_no_trouble():
    assert {one.expected for one in ps.Game(table(*[3] * 10), 1).advise("deep")} == {30}


@pytest.mark.parametrize("rules", ["discards", "aisleriot.reserves_1", "touching.nothing_-2"])
def test_a_review_adds_up_under_any_rules(rules):
    game = at_random(rules, 5)
    found = finish(review(game, "quick"))
    assert found.average + found.luck + found.decisions == pytest.approx(game.score.total)
    assert "".join(step.move for step in found.steps) == game.moves.replace("0", "")
    assert found.accuracy < 30
    assert {step.grade for step in finish(review(coached(rules, 5), "quick")).steps} == {Grade.BEST}


def test_looking_ahead_keeps_every_move_and_gives_way():
    game = coached("two-reserves", 2, until=6)
    work, slices = thinking_over(game), 0
    for _ in thinking_over(ps.Game("two-reserves", 2, "45")):
        slices += 1
    assert slices > 2
    assert sorted(choice.move for choice in finish(work)) == sorted(game.legal_moves())
