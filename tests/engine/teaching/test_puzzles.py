import random
from collections import Counter
from dataclasses import replace

from poker_squares import RULES, Card, Game, Grid, advise
from poker_squares.teaching.puzzles import FILE, Difficulty, Puzzle, puzzles, read, write
from tools import puzzles as tool


def test_there_are_enough_of_each_kind_from_easy_to_hard():
    kinds = Counter((str(puzzle.rules), puzzle.level) for puzzle in puzzles())
    assert (len(kinds), len({puzzle.id for puzzle in puzzles()})) == (9, len(puzzles()))
    assert min(kinds.values()) * 9 >= 300
    levels = [list(Difficulty).index(puzzle.level) for puzzle in puzzles()]
    assert levels == sorted(levels)
    assert FILE.stat().st_size < 30_000


def test_an_id_depends_on_the_position_alone():
    puzzle = Puzzle(RULES["box"], Grid("QH " + "-- " * 24), Card("2C"), (), Difficulty.EASY)
    assert puzzle.id == replace(puzzle, level=Difficulty.HARD).id == "aac89830"
    assert puzzle.id != replace(puzzle, rules=RULES["american"]).id


def test_each_can_be_played_and_has_its_level():
    for puzzle in puzzles():
        rules, grid, card = puzzle.rules, puzzle.grid, puzzle.card
        assert Game(rules, 1, grid=str(grid), card=card).place(puzzle.answers[0])
        assert read(write(puzzle)) == puzzle
        assert len(grid.empty_cells) >= 3 * len(puzzle.answers)
        assert tool.level_of(grid, card, rules, puzzle.answers) is puzzle.level


def test_the_pages_advice_gives_the_answers_clearly():
    for puzzle in random.Random(1).sample(puzzles(), 45):
        advice = advise(puzzle.grid, puzzle.card, puzzle.rules, "deep")
        count = len(puzzle.answers)
        assert {choice.cell for choice in advice[:count]} == set(puzzle.answers)
        assert advice[count - 1].expected - advice[count].expected > 0.6


def test_the_deeper_search_confirms_a_right_answer_and_no_other():
    for puzzle in random.Random(2).sample(puzzles(), 1):
        assert tool.confirmed_margin(puzzle) >= tool.CONFIRMED
        second = advise(puzzle.grid, puzzle.card, puzzle.rules)[len(puzzle.answers)]
        assert not tool.confirmed_margin(replace(puzzle, answers=(second.cell,)))
