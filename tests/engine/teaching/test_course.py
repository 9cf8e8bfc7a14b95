"""The lessons agree with the coach, and cover every habit."""

import pytest

from poker_squares import RULES, opponent
from poker_squares.teaching.course import AMERICAN, BRITISH, LESSONS, course, lesson_for
from poker_squares.teaching.habits.likings import possible
from poker_squares.teaching.puzzles import Difficulty, puzzles


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=[*LESSONS])
def test_a_lesson_is_whole_and_the_coach_agrees_with_it(lesson):
    advice = lesson.pictured.advise()
    assert lesson.picture.move in [one.move for one in advice if one.expected == advice[0].expected]
    assert lesson.text.count(". ") == 1
    assert opponent(lesson.opponent)
    levels = [[*Difficulty].index(one.level) for one in lesson.positions]
    assert len(levels) == 5
    assert levels == sorted(levels)
    for position in lesson.positions:
        assert position.game.rules == lesson.rules
        assert position.game.advise()[0].move in position.answers


def test_no_position_comes_twice_and_most_keep_a_puzzles_progress():
    ids = [one.id for lesson in LESSONS.values() for one in lesson.positions]
    assert len({*ids}) == len(ids)
    assert len({*ids} & {one.id for one in puzzles()}) > len(ids) / 2


def test_the_points_choose_the_course():
    assert course(RULES["touching"]) == BRITISH
    assert course(RULES["one-reserve"]) == AMERICAN
    assert course(RULES["shuffle"]) == ()


@pytest.mark.parametrize("rules", [RULES["box"].replace(discards=2), RULES["discards"]], ids=str)
def test_every_habit_has_a_lesson(rules):
    assert all(lesson_for(habit, rules) for habit in possible(rules))
