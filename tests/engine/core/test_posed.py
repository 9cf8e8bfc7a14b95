"""Games that start from a position, with its discards and reserves."""

import pickle
import random

import pytest

import poker_squares as ps
from poker_squares.core.game import is_posed, pose_of, position_of

TWO_CARDS = "QH QS" + " --" * 23


def seen(game):
    hidden = position_of(game).face_down
    return game.grid, game.card, game.discarded, game.reserves, game.unseen, hidden


@pytest.mark.parametrize("rules", [*ps.RULES, "aisleriot.discards_2.reserves_2.touching_on"])
@pytest.mark.parametrize("seed", range(3))
def test_a_pose_goes_on_as_the_game_that_it_came_from(rules, seed):
    chance, game = random.Random(seed), ps.Game(rules, 3)
    posed = pose_of(game)
    while not game.is_over and len(game.moves) < 90:
        moves = game.legal_moves()
        move = chance.choice(moves[-3:] if chance.random() < 0.4 else moves)
        game, posed = game.play(move), posed.play(move)
        assert seen(posed) == seen(game)
        posed = pose_of(posed)
        assert seen(posed) == seen(game)


def test_advice_on_a_pose_remembers_the_discards():
    game = ps.Game("discards", 3, "ABCD33333")
    assert pose_of(game).advise() == game.advise()
    assert pose_of(game).advise()[0].move == "E"


def test_discards_and_reserves_are_part_of_a_games_identity():
    rules = "two-reserves.discards_2"
    game = ps.Game(rules, 3, discarded="2c, 3♦", reserves=[[], "4H 5H"])
    assert is_posed(game)
    assert game == ps.Game(rules, 3, discarded=["2C", "3D"], reserves=["", ("4H", "5H")])
    assert game != ps.Game(rules, 3, discarded="2C 3D", reserves=["4H 5H"])
    assert ps.Game(rules, 3, discarded=[], reserves=[[], []]) == ps.Game(rules, 3)
    later = game.play("7A")
    assert (later.grid["A"], later.undo()) == ("5H", game)
    assert pickle.loads(pickle.dumps(later)) == later
    assert "discarded=('2C', '3D'), reserves=((), ('4H', '5H'))" in repr(later)


@pytest.mark.parametrize(
    ("rules", "pose", "cause"),
    [
        ("box", {"discarded": "2C"}, "no-discards"),
        ("box", {"reserves": ["2C"]}, "no-reserve"),
        ("one-reserve", {"reserves": ["2C", "3C"]}, "no-reserve"),
        ("one-reserve", {"reserves": "2C 3C 4C 5C 6C 7C"}, "reserve-full"),
        ("discards", {"discarded": "2C 3C 4C 5C 6C 7C"}, "too-many-discards"),
        ("discards", {"discarded": "2C 2C"}, "repeated-card"),
        ("discards", {"discarded": "QH", "grid": TWO_CARDS}, "repeated-card"),
        ("discards", {"discarded": "QH", "card": "QH"}, "repeated-card"),
        ("two-reserves", {"reserves": ["2C", "2C"]}, "repeated-card"),
        ("discards", {"discarded": "2C 1X"}, "not-a-card"),
    ],
)
def test_an_impossible_pose_is_refused_with_its_cause(rules, pose, cause):
    with pytest.raises(ps.PokerSquaresError) as refusal:
        ps.Game(rules, 1, **pose)
    assert refusal.value.id == cause


def test_a_grid_whose_cards_do_not_touch_can_still_be_posed():
    game = ps.Game("touching", 1, grid="QH" + " --" * 23 + " QS")
    assert game.legal_moves() == [*"BFGSTX"]
