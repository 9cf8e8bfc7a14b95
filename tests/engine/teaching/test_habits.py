"""Naming a player's habits."""

import json
from functools import cache

import pytest

import poker_squares as ps
from poker_squares.steps import finish
from poker_squares.teaching.habits import costs, evidence, shown_by, weigh, wording
from poker_squares.teaching.habits.likings import possible
from tools.bench.support.planted import Planted
from tools.bench.support.players import at_random, coach, played, played_out
from tools.bench.support.rules_of_thumb import FOUR_SUITS

BOX = ps.RULES["box"]
SUITS = ps.Game("box", 974877690, "AGMCLQXUWVHSBIJYRFTEPKNOD")


@cache
def planted(rules, habit, strength):
    return [Planted({habit: strength}).game(ps.RULES[rules], deal) for deal in (1, 2, 3)]


def turned(game):
    cells = map(ps.Cell, game.moves)
    moves = "".join(ps.Cell((cell.column, cell.row)) for cell in cells)
    return ps.Game(game.rules, game.deal, moves)


def test_one_game_of_matching_suits_gives_a_whole_card():
    (habit,) = ps.habits([SUITS])
    assert habit.id == "flushes"
    assert habit.headline().endswith("That cost about 12 points.")
    assert habit.headline(of_bot=True).startswith("The bot ")
    assert "straights one way" in habit.cure
    worst = habit.examples[0]
    before = worst.before(SUITS)
    assert SUITS.moves.startswith(before.moves + worst.move)
    assert before.advise()[0].move == worst.better


@pytest.mark.parametrize(
    ("rules", "habit", "strength"),
    [("box", "hurry", 2), ("american", "straights", 2), ("discards", "wasting", 3)],
)
def test_a_planted_habit_is_named_first(rules, habit, strength):
    assert ps.habits(iter(planted(rules, habit, strength)))[0].id == habit


def test_the_direction_of_building_does_not_matter():
    first, second, third = planted("box", "hurry", 2)
    found, again = ps.habits([first, second, third]), ps.habits([turned(first), second, third])
    assert [one.id for one in found] == [one.id for one in again]
    assert found[0].cost == pytest.approx(again[0].cost, abs=0.1)


def test_nothing_is_named_without_a_pattern():
    assert ps.habits([]) == []
    assert ps.habits([played_out(ps.Game("box", 1), coach)]) == []
    assert ps.habits(played(at_random, BOX, deal) for deal in (1, 2, 3)) == []


def test_chasing_flushes_is_a_fault_only_where_they_do_not_pay():
    british, american = (
        [one.id for one in ps.habits(played(FOUR_SUITS, rules, deal) for deal in (1, 2, 3))]
        for rules in (BOX, ps.RULES["american"])
    )
    assert british[0] == "flushes"
    assert "flushes" not in american


def test_stored_evidence_gives_the_same_answers():
    text = json.dumps(finish(evidence(SUITS)))
    stored = json.loads(text)
    assert len(text) < 2000
    assert weigh([stored], BOX) == ps.habits([SUITS])
    assert costs([stored], ["flushes"]) == {"flushes": ps.habits([SUITS])[0].cost}
    assert costs([], ["flushes"]) == {"flushes": 0}
    assert [shown_by(stored, at) for at in (0, 7)] == [None, "flushes"]


@pytest.mark.parametrize("rules", ["aisleriot.reserves_1", "touching", "box.flush_0.straight_0"])
def test_any_rules_where_cards_stay_will_do(rules):
    game = ps.Game(rules, 1)
    while not game.is_over:  # also takes a reserve's card before the next is turned
        moves = [move for move in game.legal_moves() if move.reserve is not None]
        game = game.play((moves or game.legal_moves())[0])
    for habit in ps.habits([SUITS, game]):
        worst = habit.examples[0]
        assert worst.better in worst.before([SUITS, game][worst.game]).legal_moves()
    for id in possible(game.rules):
        assert wording.name(id)
        assert wording.cure(id, game.rules)
        assert "3" in wording.deed(id, 3, 0, of_bot=False)


@pytest.mark.parametrize(
    ("games", "words"),
    [
        ([ps.Game("box", 1)], "finished"),
        ([ps.Game("shuffle", 1).deal_rest().finish()], "can move"),
        (["box"], "expected a game, not str"),
        (SUITS, "expected a list of games, not Game"),
    ],
)
def test_what_cannot_be_judged_is_refused(games, words):
    with pytest.raises(ps.PokerSquaresError, match=words):
        ps.habits(games)
