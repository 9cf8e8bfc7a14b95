from statistics import fmean

import pytest

from poker_squares import RULES, Game, Hand, advise
from poker_squares.steps import finish
from poker_squares.teaching.grades import Grade, accuracy, grade
from poker_squares.teaching.review import review
from tests.support.lines import positions
from tools.bench.support.players import at_random, played, quick
from tools.bench.support.rules_of_thumb import DOCS_BOT, FOUR_SUITS, good_player

BOX = RULES["box"]


def test_grades_are_scaled_to_the_table():
    costs = [0.05, 0.3, 1, 2, 4]
    tenfold = BOX.replace(points={hand: 10 * BOX.points[hand] + 7 for hand in Hand})
    assert [grade(cost, BOX) for cost in costs] == list(Grade)
    assert [grade(10 * cost, tenfold) for cost in costs] == list(Grade)
    assert grade(4, RULES["american"]) is Grade.MISTAKE
    assert grade(0, BOX.replace(points=dict.fromkeys(Hand, 0))) is Grade.BEST


def test_accuracy_runs_from_0_to_100_and_forgives_the_size_of_a_blunder():
    def with_one(cost):
        return accuracy([cost, *[0] * 24], BOX)

    assert 100 == with_one(0) > with_one(0.11) > with_one(1) > with_one(3) == with_one(30)
    assert accuracy([50] * 25, BOX) == 0


def test_the_quick_coach_is_graded_best_by_the_deep_one():
    for deal in range(1, 30):
        grid, card = list(positions(BOX, deal))[18]
        game = Game(BOX, deal, grid=grid, card=card)
        while not game.is_over:
            game = game.place(quick(game.grid, game.card, BOX))
        result = finish(review(game))
        assert ({step.grade for step in result.steps}, result.accuracy) == ({Grade.BEST}, 100)
        if any(grade(step.cost, BOX) is not Grade.BEST for step in result.steps):
            return
    pytest.fail("the two efforts never differed, so this showed nothing")


def test_a_step_holds_its_position_and_advice():
    for step in finish(review(played(DOCS_BOT, BOX, 1), "quick")).steps:
        assert list(step.advice) == advise(step.game.grid, step.game.card, BOX)
        assert (step.best, step.grade) == (step.advice[0].cell, grade(step.cost, BOX))


def test_better_players_are_more_accurate():
    means = [
        fmean(finish(review(played(bot, BOX, deal), "quick")).accuracy for deal in range(1, 5))
        for bot in (at_random, DOCS_BOT, FOUR_SUITS, good_player(BOX))
    ]
    assert means == sorted(means)
    assert means[0] < 10 < 70 < means[-1] < 100


@pytest.mark.parametrize("name", ["box", "aisleriot"])
def test_a_posed_game_is_reviewed_from_its_position(name):
    grid, card = list(positions(RULES[name], 1))[19]
    game = Game(name, 9, grid=grid, card=card)
    while not game.is_over:
        game = (game if game.card else game.flip()).place(game.grid.empty_cells[0])
    result = finish(review(game, "quick"))
    assert (len(result.steps), result.steps[0].game.grid, result.steps[0].luck) == (6, grid, 0)
    assert result.average + result.luck + result.decisions == game.score.total


def test_a_game_posed_by_its_card_alone_starts_from_that_card():
    game = Game(BOX, 9, card="AS")
    while not game.is_over:
        game = game.place(game.grid.empty_cells[0])
    assert finish(review(game, "quick")).steps[0].luck == 0


def test_the_worst_move_is_the_costliest_and_perfect_play_has_none():
    result = finish(review(played(DOCS_BOT, BOX, 1), "quick"))
    assert result.steps[result.worst].cost == max(step.cost for step in result.steps)
    assert finish(review(played(quick, BOX, 1), "quick")).worst is None


def test_random_play_is_weak_even_with_100_added_to_every_hand():
    rules = BOX.replace(points={hand: points + 100 for hand, points in BOX.points.items()})
    assert finish(review(played(at_random, rules, 1), "quick")).accuracy < 45
