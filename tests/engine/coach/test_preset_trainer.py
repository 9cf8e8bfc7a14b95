import random

import numpy as np
import pytest

from poker_squares import RULES, Grid
from poker_squares.coach.network import weights
from poker_squares.coach.network.bitboard import CERTAIN, POINT, Bitboard
from poker_squares.coach.network.features import ROWS
from poker_squares.coach.network.points import Network
from poker_squares.coach.network.selection import unit_of
from poker_squares.coach.network.win.full import WinNetwork
from poker_squares.coach.network.win.full_features import WIN_ROWS
from poker_squares.core.deals import dealt_cards
from poker_squares.steps import finish
from tools.env import ToolError
from tools.train.export import packed
from tools.train.loops import win
from tools.train.loops.points import train, untrained
from tools.train.model import win as chances
from tools.train.model.lanes import zero_rows
from tools.train.model.points import evaluate
from tools.train.selfplay.points import ROUGH, seed_random, self_play


def trained(rules, games):
    net = untrained(rules, 1)
    seed_random(1)
    self_play(net, ROUGH, games, ROUGH.rate, zero_rows(ROWS), zero_rows(ROWS))
    return net


def test_training_is_repeatable_and_learns():
    box = RULES["box"]
    assert packed(trained(box, 64), b"") == packed(trained(box, 64), b"")
    before, after = (
        self_play(trained(box, n), ROUGH, 200, 0.0, zero_rows(0), zero_rows(0)) for n in (1, 3200)
    )
    assert after > before + 5


def test_settling_leaves_nearly_every_weight_rounded():
    def share_rounded(settle):
        net = untrained(RULES["box"], 1)
        train(net, ROUGH._replace(batch=1), 1000, 1, "test", settle)
        counts = net.weights[np.abs(net.weights) > 1 / weights.SCALE] * weights.SCALE
        return np.mean(counts == np.rint(counts))

    assert share_rounded(settle=False) < 0.01
    assert share_rounded(settle=True) > 0.9


def test_a_network_that_would_overflow_is_not_written():
    net = untrained(RULES["box"], 1)
    net.running_means[1, 0] = 2**16 / weights.SCALE
    with pytest.raises(ToolError, match="overflow"):
        packed(net, b"")


@pytest.mark.parametrize("name", ["aisleriot", "american"])
def test_the_trainer_and_the_coach_value_cells_alike(name, tmp_path):
    rules = RULES[name]
    net = trained(rules, 320)
    # Weights in every row, and none lost to rounding, so that any slip shows.
    net.weights[1:] += np.random.default_rng(1).normal(0, 0.03, net.weights[1:].shape)
    net.weights[:] = np.rint(net.weights * weights.SCALE) / weights.SCALE
    (file := tmp_path / "new.weights").write_bytes(packed(net, weights.label(rules)))
    coach = Network(rules, weights.rows_of(finish(weights.unpacked(file, ROWS))), unit_of(rules))

    for deal in range(1, 6):
        position, chance = Bitboard.of(Grid(), rules), random.Random(deal)
        held, values = np.zeros(len(rules.lines), np.int64), np.zeros(25)
        for card in (1 << card.number for card in dealt_cards(deal)[:-1]):
            empty = sum(1 << cell for cell in position.empty)
            evaluate(net, held, empty, position.unseen ^ card, card, values)
            theirs = np.array(coach.values(position, card)) / POINT
            made = [position.after(card, cell).made / POINT for cell in position.empty]
            ours = np.maximum(values[list(position.empty)], made)
            assert theirs == pytest.approx(ours, abs=0.1 * net.unit)
            cell = chance.choice(position.empty)
            held[list(position.layout.through[cell])] |= card
            position = position.after(card, cell)


def starting(rules):
    goal = chances.goal_for(rules, rules.mark)
    return win.from_points(
        rules, goal, finish(weights.unpacked(weights.weights_file(rules), ROWS)), 1
    ), goal


def test_training_for_the_win_goes_on_from_a_checkpoint(tmp_path, monkeypatch):
    box, checkpoint = RULES["box"], tmp_path / "run.npz"
    monkeypatch.setattr(win, "ROUND", 10)
    monkeypatch.setattr(win, "ROUNDS_A_CHECKPOINT", 2)
    whole, goal = starting(box)
    start = whole.weights.copy()
    win.train(whole, goal, (65, 91), 50, 0.01, 1, "test")
    assert not np.array_equal(whole.weights, start)

    rounds, play = [], win.play

    def stopped_once(*arguments):
        rounds.append(play(*arguments))
        if len(rounds) == 4:
            raise KeyboardInterrupt

    broken, resumed = starting(box)[0], starting(box)[0]
    monkeypatch.setattr(win, "play", stopped_once)
    with pytest.raises(KeyboardInterrupt):
        win.train(broken, goal, (65, 91), 50, 0.01, 1, "test", checkpoint)
    win.train(resumed, goal, (65, 91), 50, 0.01, 1, "test", checkpoint)
    assert len(rounds) == 4 + 3
    assert packed(resumed, b"") == packed(whole, b"")


@pytest.mark.parametrize("name", ["aisleriot", "american"])
def test_the_trainer_and_the_coach_give_the_same_chances(name, tmp_path):
    rules = RULES[name]
    net, goal = starting(rules)
    net.weights[1:] += np.random.default_rng(1).normal(0, 0.03, net.weights[1:].shape)
    net.weights[:] = np.rint(net.weights * weights.SCALE) / weights.SCALE
    (file := tmp_path / "new.weights").write_bytes(packed(net, weights.label(rules, rules.mark)))
    # A mark that such noisy weights can reach, so that the last moves matter too.
    goal = goal._replace(mark=rules.mark * 6 // 10)
    coach = WinNetwork(rules, finish(weights.unpacked(file, WIN_ROWS)))

    undecided = set()
    for deal in range(1, 13):
        position = Bitboard.of(Grid(), rules.replace(win_mark=goal.mark))
        held, values = np.zeros(len(rules.lines), np.int64), np.zeros(25)
        for card in (1 << card.number for card in dealt_cards(deal)[:-3]):
            empty = sum(1 << cell for cell in position.empty)
            chances.evaluate(net, goal, held, empty, position.unseen ^ card, card, values)
            theirs = np.array(coach.values(position, card)) / CERTAIN
            assert theirs == pytest.approx(values[list(position.empty)], rel=0.03)
            if 0 < theirs.max() < 1:
                undecided.add(len(position.empty))
            cell = position.empty[theirs.argmax()]
            held[list(position.layout.through[cell])] |= card
            position = position.after(card, cell)
    assert undecided == set(range(4, 26))
