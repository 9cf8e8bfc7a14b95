import dataclasses
import io
import json
import pickle
import shutil
from fractions import Fraction
from functools import cache
from operator import itemgetter
from statistics import fmean

import pytest

import poker_squares as ps
from poker_squares import RULES, Advice, Game, Grid, advise
from poker_squares.cli import main
from poker_squares.coach import coaches, thinking_over
from poker_squares.coach.advice import rank_moves
from poker_squares.coach.network import weights
from poker_squares.coach.network.win.full import WinNetwork
from poker_squares.core.cards import DECK
from poker_squares.core.cells import CELLS
from poker_squares.core.game import with_card_turned
from poker_squares.core.hands import classify
from poker_squares.steps import finish
from tools.bench.chances import best_move

COACHED = ["box", "aisleriot", "american"]
coached = pytest.mark.parametrize("name", COACHED)
efforts = pytest.mark.parametrize("effort", ["quick", "deep"])

HOPELESS = "2C 9D 4S KH 7C  8H 3D QC 5S TD  JS 6C 2D 9H 4C  5D KC 8S 3H --  -- -- -- -- --"
WON = "AH KH QH JH TH  AS KS QS JS TS  AD KD QD JD TD  2C 7C -- -- --  3H -- -- -- --"


@cache
def played(name, deal, goal="win"):
    """A quick game before each of its cards is placed."""
    game, games = Game(name, deal), []
    while not game.is_over:
        games.append(game := with_card_turned(game))
        game = game.play(game.advise(goal=goal)[0].move)
    return games


def close_games(name, empty, count):
    """Positions whose result is still open."""
    games = (played(name, deal)[-empty] for deal in range(1, 500))
    close = (game for game in games if 0.01 < game.advise(goal="win")[0].win_chance < 0.99)
    return [next(close) for _ in range(count)]


def by_cell(choices):
    return {choice.cell: choice.win_chance for choice in choices}


hand_of = cache(classify)


def brute_force(game, cell):
    """The chance of a win with the card in that cell, by trying every card in every cell."""
    rules, mark = game.rules, game.rules.mark
    lines = [itemgetter(*(cell.number for cell in line.cells)) for line in rules.lines]

    def chance(cards, unseen):
        if all(cards):
            return sum(rules.points[hand_of(line(cards))] for line in lines) >= mark
        gaps = [at for at, held in enumerate(cards) if not held]
        best = [
            max(chance([*cards[:at], card, *cards[at + 1 :]], unseen - {card}) for at in gaps)
            for card in unseen
        ]
        return Fraction(sum(best), len(best))

    return chance(list(game.place(cell).grid), set(game.unseen))


@coached
@pytest.mark.parametrize("empty", [2, 3])
def test_the_endgame_is_exact(name, empty):
    for game in close_games(name, empty, 2):
        exact = {cell: brute_force(game, cell) for cell in game.grid.empty_cells}
        for goal in ("points", "win"):
            assert by_cell(game.advise(goal=goal)) == pytest.approx(exact, abs=1e-12)


def test_the_endgame_is_exact_with_four_cells():
    (game,) = close_games("aisleriot", 4, 1)
    best = game.advise(goal="win")[0]
    assert best.win_chance == pytest.approx(brute_force(game, best.cell), abs=1e-12)
    assert by_cell(game.advise("deep", "win")) == by_cell(game.advise(goal="win"))


@coached
def test_the_last_card_wins_or_loses(name):
    for deal in range(1, 13):
        game = played(name, deal)[-1]
        (only,) = game.advise(goal="win")
        assert only.win_chance == (game.play(only.move).score.total >= game.rules.mark)


@coached
@efforts
@pytest.mark.parametrize(("grid", "chance"), [(HOPELESS, 0), (WON, 1)])
def test_it_plays_for_points_once_the_result_is_settled(name, effort, grid, chance):
    choices = advise(grid, "7H", name, effort, "win")
    assert choices == advise(grid, "7H", name, effort)
    assert {choice.win_chance for choice in choices} == {chance}
    assert choices[0].expected > choices[-1].expected


@coached
@efforts
def test_every_cell_is_given_likeliest_first(name, effort):
    (game,) = close_games(name, 7, 1)
    choices = game.advise(effort, "win")
    assert sorted(choice.cell for choice in choices) == list(game.grid.empty_cells)
    assert choices == sorted(choices, key=lambda choice: (-choice.win_chance, -choice.expected))
    assert 0 <= choices[-1].win_chance < choices[0].win_chance < 1


def test_looking_ahead_gives_the_mean_chance_over_the_next_card():
    def contested(game):
        best, second, *_ = game.advise(goal="win")
        return best.win_chance * 0.9 < second.win_chance < best.win_chance

    # So early that there is no second round, which looks at a sample.
    game = next(filter(contested, played("box", 1)[6:11]))
    best = game.advise("deep", "win")[0]
    grid = game.play(best.move).grid
    after = [advise(grid, card, "box", goal="win")[0].win_chance for card in game.unseen]
    assert best.win_chance == pytest.approx(fmean(after), abs=1e-3)
    assert best.win_chance != by_cell(game.advise(goal="win"))[best.cell]
    assert len(list(rank_moves(grid, game.unseen[0], game.rules, "deep", "win"))) > 1


@pytest.mark.parametrize(
    ("name", "least"), [("box", 0.11), ("aisleriot", 0.12), ("american", 0.038)]
)
def test_the_weights_promise_a_strong_player_and_keep_their_word(name, least):
    firsts = [advise(Grid(), card, name, goal="win")[0].win_chance for card in DECK[::4]]
    assert fmean(firsts) > least
    # A chance is honest if it is the mean of the chances one card later.
    before, after = [], []
    for game in (played(name, deal)[turn] for deal in (1, 2, 3) for turn in (5, 11, 17)):
        best = game.advise(goal="win")[0]
        grid = game.play(best.move).grid
        before.append(best.win_chance)
        after.append(fmean(advise(grid, c, name, goal="win")[0].win_chance for c in game.unseen))
    assert fmean(before) == pytest.approx(fmean(after), rel=0.1)


def test_the_goals_agree_on_the_figures_and_not_always_on_the_cell():
    differ = 0
    for game in played("box", 1):
        for_points, for_win = game.advise(), game.advise(goal="win")
        assert set(for_points) == set(for_win)
        assert by_cell(for_points) == by_cell(for_win)
        differ += for_points[0].expected > for_win[0].expected
    assert differ


@coached
def test_the_benchmark_plays_as_the_coach_does(name):
    for game in [*played(name, 1), *played(name, 2)]:
        best = game.advise(goal="win")[0]
        assert best_move(game, "quick") == (best.move, best.win_chance)


def test_quick_advice_for_points_works_out_a_chance_only_if_asked(monkeypatch):
    asked, values = [], WinNetwork.values
    monkeypatch.setattr(WinNetwork, "values", lambda *given: asked.append(1) or values(*given))
    best = advise(Grid(), "QH")[0]
    assert not asked
    assert 0 < best.win_chance < 1
    assert asked


def test_advice_is_still_a_plain_value():
    best = advise(Grid(), "QH")[0]
    assert pickle.loads(pickle.dumps(best)).win_chance == best.win_chance
    assert dataclasses.astuple(best) == (best.move, best.cell, best.expected, best.win_chance)
    assert dataclasses.replace(best, expected=0).win_chance == best.win_chance
    assert Advice(best.cell, best.expected, best.win_chance) == best
    assert Advice(best.cell, best.expected) != best
    assert Advice(best.cell, best.expected).win_chance is None
    with pytest.raises(dataclasses.FrozenInstanceError):
        best.win_chance = 1


def test_turning_a_card_has_the_mean_chance_of_the_cards():
    game = close_games("aisleriot", 3, 1)[0]
    best = game.advise(goal="win")[0]
    (flip,) = game.play(best.move).advise(goal="win")
    assert flip.win_chance == pytest.approx(best.win_chance, abs=1e-12)


def test_with_no_mark_there_is_no_chance_and_no_playing_for_it():
    rules = RULES["aisleriot"].replace(win_mark=None)
    assert {choice.win_chance for choice in advise(Grid(), "QH", rules)} == {None}
    with pytest.raises(ps.IllegalMoveError, match="no mark to play for"):
        advise(Grid(), "QH", rules, goal="win")


ANY_RULES = ["box", "american", "touching", "discards", "two-reserves", "box.flush_20.pair_-2"]


@pytest.mark.parametrize("name", ANY_RULES)
def test_the_chance_falls_as_the_mark_rises(name):
    game = ps.Game(name, 1, "MG")
    expected = game.advise()[0].expected
    marks = [round(expected * share) for share in (-1, 0.1, 0.5, 0.8, 1, 1.2, 1.5, 2.5, 4, 20)]
    chances = [finish(thinking_over(game, "quick", "win", mark))[0].win_chance for mark in marks]
    assert chances[2:7] == sorted(set(chances[2:7]), reverse=True)
    assert (chances[0], chances[-1]) == (1, 0)
    assert chances[1] > 0.99
    assert 0.4 < chances[4] < 0.62
    assert max(chances[7:]) < 0.005


@pytest.mark.parametrize("name", ANY_RULES)
def test_it_gives_up_points_for_a_high_mark_long_before_the_end(name):
    game, given_up = ps.Game(name, 1), 0
    mark = round(1.3 * game.advise()[0].expected)
    while game.cards_left > 8:
        advice = finish(thinking_over(game, "quick", "win", mark))
        given_up += max(choice.expected for choice in advice) - advice[0].expected
        game = game.play(advice[0].move)
    assert given_up > 0


@pytest.mark.parametrize("name", ["touching", "one-reserve", "box.discards_1.win_60"])
def test_looking_ahead_for_the_win_keeps_every_move(name):
    game = ps.Game(name, 2, "MG")
    advice = game.advise("deep", "win")
    assert sorted(choice.move for choice in advice) == sorted(game.legal_moves())
    assert advice[0].win_chance == pytest.approx(game.advise(goal="win")[0].win_chance, rel=0.3)


def test_a_friend_s_score_is_a_mark_under_rules_that_have_none():
    game = ps.Game("aisleriot.win_none", 1).flip()
    assert not coaches(game.rules, "win")
    assert coaches(game.rules, "win", 60)
    theirs = ps.Game("aisleriot.win_60", 1).flip().advise(goal="win")
    assert by_cell(finish(thinking_over(game, "quick", "win", 60))) == by_cell(theirs)


def test_advice_on_spare_cards_can_be_sent_to_another_process():
    advice = ps.Game("one-reserve", 1, "4").advise()
    assert pickle.loads(pickle.dumps(advice)) == advice


def test_other_goals_are_refused():
    with pytest.raises(ps.NotationError, match="'glory' is not a goal"):
        advise(Grid(), "QH", goal="glory")


def test_weights_are_chosen_by_what_they_were_trained_for(tmp_path, monkeypatch):
    box, american = RULES["box"], RULES["american"]
    for mark in (99, 65):
        assert weights.full_win_file(box.replace(win_mark=mark)).name == "box-win.weights"
    assert weights.full_win_file(box.replace(win_mark=64)) is None
    assert weights.full_win_file(american) is None
    assert weights.full_win_file(box.replace(win_mark=70, discards=1)) is None
    shutil.copy(weights.weights_file(box), tmp_path / "american.weights")
    monkeypatch.setattr(weights, "FOLDER", tmp_path)
    assert weights.weights_file(box).name == "american.weights"
    assert weights.weights_file(american) is None


@pytest.fixture
def hint(monkeypatch, capsys):
    def run(grid, card, *options):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(str(grid).encode())))
        assert main(["hint", "-", card, "--effort", "quick", "--goal", "win", *options]) == 0
        return capsys.readouterr().out

    return run


def test_the_hint_command_shows_each_cell_s_cost_in_wins(hint):
    (game,) = close_games("box", 7, 1)
    best, *_, worst = choices = game.advise(goal="win")
    lines = hint(game.grid, game.card).splitlines()
    assert f"on {best.cell} " in lines[0]
    assert f"70 or more in {best.win_chance:.1%} of games" in lines[0]
    shown = dict(zip(CELLS, " ".join(lines[-7:-2]).split(), strict=True))
    assert shown[best.cell] == f"[{game.card}]"
    assert shown[worst.cell] == f"-{100 * (best.win_chance - worst.win_chance):.1f}"
    result = json.loads(hint(game.grid, game.card, "--json"))
    assert result["goal"] == "win"
    assert result["advice"] == [
        {"cell": choice.cell, "expected": choice.expected, "win_chance": choice.win_chance}
        for choice in choices
    ]


@pytest.mark.parametrize(
    ("rules", "is_stated"),
    [
        ("box.win_50", True),
        ("box.diagonals_on.win_60", True),
        ("american.win_150", True),
        ("american.win_110", False),
        ("touching.win_55", False),
        ("box.flush_6.win_60", False),
        ("two-reserves.discards_10", False),
    ],
)
def test_the_hint_command_states_a_chance_only_where_it_was_measured(hint, rules, is_stated):
    grid = Game("box", 42, "AGM").grid
    out = hint(grid, "AD", "--rules", rules)
    assert ("%" in out, "#2" in out) == (is_stated, not is_stated)
    result = json.loads(hint(grid, "AD", "--rules", rules, "--json"))
    assert result["rough_chances"] is not is_stated
    assert 0 < result["advice"][0]["win_chance"] < 1


@pytest.mark.parametrize(("grid", "verdict"), [(HOPELESS, "out of reach"), (WON, "certain")])
def test_the_hint_command_says_when_only_points_are_left(hint, grid, verdict):
    out = hint(grid, "7H")
    assert f"A total of 70 is {verdict}." in out
    assert out.endswith("in expected points.\n")
