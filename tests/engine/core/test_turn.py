"""Turns, play-outs, and the conveniences for a bot."""

import pickle
import random
from statistics import fmean, variance

import numpy as np
import pytest

import poker_squares as ps
from poker_squares.core.game import pose_of
from poker_squares.core.moves import as_move
from tests.support.games import HIGHEST

# One card, the eight of clubs, is worth much on A alone. Its fate decides the mean.
LATE = "-- 9C TC JC QC  -- -- 2D 3H 5S  -- -- 7D 9H KS  2H 4D 6S 8H TD  3S 5D 7H 9S JD"


def by_loop(turn):
    while not turn.is_over:
        turn = turn.play(random.choice(turn.legal_moves()))
    return turn.score.total


@pytest.mark.parametrize(
    ("rules", "pose"),
    [
        ("american", {"card": "8C"}),
        ("american.touching_on", {"card": "8C"}),
        ("discards", {"card": "8C", "discarded": "AS AD AH KD"}),
        ("two-reserves", {"card": "8C", "reserves": ["AS AD AH KD 4S"]}),
        ("two-reserves.touching_on", {"card": "AS", "reserves": ["8C AD AH", "KC"]}),
        ("aisleriot.reserves_1.straight-flush_100", {"reserves": ["8C"]}),
    ],
)
def test_a_play_out_has_the_odds_of_a_loop_of_random_moves(rules, pose):
    random.seed(1)
    turn = ps.Game(rules, 1, grid=LATE, **pose).as_turn()
    fast, slow = [turn.play_out() for _ in range(8_000)], [by_loop(turn) for _ in range(1_500)]
    error = (variance(fast) / len(fast) + variance(slow) / len(slow)) ** 0.5
    assert abs(fmean(fast) - fmean(slow)) < 3.5 * error


@pytest.mark.parametrize("rules", ps.RULES)
def test_seeding_repeats_a_play_out(rules):
    turn, runs = ps.Game(rules, 1).as_turn(), []
    for _ in range(2):
        random.seed(5)
        runs.append([turn.play_out() for _ in range(5)])
    assert runs[0] == runs[1]


def test_a_finished_game_plays_out_to_its_total():
    assert ps.Game(grid=HIGHEST).as_turn().play_out() == 230


@pytest.mark.parametrize("rules", ["box", "aisleriot"])
def test_a_bot_may_answer_with_a_move_a_cell_or_a_pair(rules):
    def first(turn):
        assert turn.card
        return turn.grid.empty_cells[0]

    totals = set()
    for form in (ps.Move, str.lower, lambda cell: (cell.row, cell.column)):
        random.seed(2)
        totals.add(ps.Game(rules, 1).as_turn().play_out(lambda turn, f=form: f(first(turn))))
    assert len(totals) == 1
    with pytest.raises(ps.NotationError, match="not NoneType"):
        ps.Game(rules, 1).as_turn().play_out(lambda turn: None)


def test_an_opponent_can_play_a_turn_out():
    turn = ps.Game("box", 1, grid=HIGHEST.replace("8H", "--"), card="8H").as_turn()
    assert turn.play_out(ps.opponent(level=3)) == 230


def test_a_turn_holds_no_trace_of_the_deal():
    game = pose_of(ps.Game("discards", 1, "A3"))
    other = ps.Game("discards", 2, grid=game.grid, card=game.card, discarded=game.discarded)
    assert game.place("B").card != other.place("B").card
    assert pickle.dumps(game.as_turn()) == pickle.dumps(other.as_turn())


def test_cells_by_row_and_column():
    game = ps.Game("box", 1)
    assert game.place((0, 1)) == game.place("B")
    assert game.place((0, 1)).grid[0, 1] == game.card
    assert ps.Cell(np.int64(4), np.uint8(3)) is ps.Cell("X")
    assert as_move(np.array([1, 0])) == as_move([1, 0]) == "F"
    for pair in ((-1, 0), (0, 5), (0.0, 1), (True, 0), ("A", "B")):
        with pytest.raises(ps.NotationError, match="a whole number from 0 to 4"):
            game.grid[pair]


def test_naming_a_hand():
    assert ps.hand("QH QS 2C 2D 9H") is ps.Hand.TWO_PAIR
    assert ps.hand(["QH", None, "QS"]) is ps.Hand.PAIR
    assert ps.hand("2H\n3H\n4H\n5H\n6H") is ps.Hand.STRAIGHT_FLUSH
    assert ps.hand("QH") is ps.hand("2H 3H 4H 5H") is ps.Hand.NOTHING
    for cards in ("", "2H 3H 4H 5H 6H 7H", "QH QH", "QH 1X"):
        with pytest.raises(ps.NotationError):
            ps.hand(cards)
