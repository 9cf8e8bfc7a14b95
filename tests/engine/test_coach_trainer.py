import random

import numpy as np
import pytest

from poker_squares import RULES, Grid
from poker_squares.coach import weights
from poker_squares.coach.features import ROWS
from poker_squares.coach.network import Network
from poker_squares.coach.position import POINT, Position
from poker_squares.deals import dealt_cards
from poker_squares.work import finish
from tools.env import ToolError
from tools.train.course import train, untrained
from tools.train.export import packed
from tools.train.lanes import table
from tools.train.network import evaluate
from tools.train.selfplay import ROUGH, practise, seed


def trained(rules, games):
    net = untrained(rules, 1)
    seed(1)
    practise(net, ROUGH, games, ROUGH.step, table(ROWS), table(ROWS))
    return net


def test_training_is_repeatable_and_learns():
    box = RULES["box"]
    assert packed(trained(box, 64)) == packed(trained(box, 64))
    before, after = (
        practise(trained(box, n), ROUGH, 200, 0.0, table(0), table(0)) for n in (1, 3200)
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
    net.habits[1, 0] = 2**16 / weights.SCALE
    with pytest.raises(ToolError, match="overflow"):
        packed(net)


@pytest.mark.parametrize("name", ["aisleriot", "american"])
def test_the_trainer_and_the_coach_value_cells_alike(name, tmp_path, monkeypatch):
    rules = RULES[name]
    net = trained(rules, 320)
    # Weights in every row, and none lost to rounding, so that any slip shows.
    net.weights[1:] += np.random.default_rng(1).normal(0, 0.03, net.weights[1:].shape)
    net.weights[:] = np.rint(net.weights * weights.SCALE) / weights.SCALE
    (file := tmp_path / "new.weights").write_bytes(packed(net))
    monkeypatch.setattr(weights, "weights_file", lambda rules: file)
    coach = Network(rules, finish(weights.read_weights(rules)))

    for deal in range(1, 6):
        position, chance = Position.of(Grid(), rules), random.Random(deal)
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
