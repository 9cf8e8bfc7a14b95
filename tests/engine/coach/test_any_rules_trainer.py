"""The trainer of the coach for any rules."""

import numpy as np
import pytest

from poker_squares import RULES
from poker_squares.coach.network import weights
from poker_squares.coach.network.any_points import ADAPTER_ROWS, FINER, FIRST_LAYER, inputs
from poker_squares.coach.network.bitboard import CERTAIN, POINT, Bitboard
from poker_squares.coach.network.features import ROWS
from poker_squares.coach.network.selection import network_for as network_for_rules
from poker_squares.coach.network.spare_features import SPARE_ROWS
from poker_squares.coach.network.stakes import stakes
from poker_squares.coach.network.win import head_features
from poker_squares.coach.network.win.selection import win_network_for
from poker_squares.core.game import position_of
from poker_squares.steps import finish
from tests.support.games import at_random, odd_table
from tools.train.calibration import shipped_head
from tools.train.model.adapter import adapt, adapter_for, backpropagate_adapter
from tools.train.model.head import in_points, learn_chance, to_chance
from tools.train.model.lanes import zero_rows
from tools.train.model.points import network_for, position_value


@pytest.fixture(scope="module")
def shipped():
    return finish(weights.unpacked(weights.any_weights_file(), ADAPTER_ROWS))


def adapter_of(data):
    floats = zero_rows(ADAPTER_ROWS)
    floats[:] = (
        np.frombuffer(data, "<u2").reshape(floats.shape) - float(weights.OFFSET)
    ) / weights.SCALE
    floats[FIRST_LAYER:] /= FINER
    return adapter_for(floats, np.arange(1, SPARE_ROWS))


def valued(net, rules, now):
    """A position as the trainer holds it, and its value in points."""
    position = Bitboard.of(now.grid, rules, now.aside)
    spares, empty = position.spares(), sum(1 << cell for cell in position.empty)
    net.spare_state[:] = *spares[:3], *spares.layers, len(now.aside.discarded)
    held = np.array(
        [sum(1 << now.grid[c].number for c in line.cells if now.grid[c]) for line in rules.lines]
    )
    return held, empty, position_value(net, held, empty, position.obtainable)


@pytest.mark.parametrize(
    "rules",
    [
        odd_table(0, "discards"),
        odd_table(1, "aisleriot"),
        odd_table(3, "two-reserves"),
        RULES["two-reserves"],
    ],
    ids=str,
)
def test_the_trainer_and_the_coach_give_the_same_values_and_chances(rules):
    chances = []
    for length in range(1, 24):
        now = position_of(at_random(rules, length, length))
        position, coach = (
            Bitboard.of(now.grid, rules, now.aside),
            finish(network_for_rules(rules)),
        )
        theirs = coach.value(position) / POINT
        marked = rules.replace(win_mark=round(theirs + position.layout.floor / POINT) + length % 3)
        net, head = shipped_head(marked)
        held, empty, ours = valued(net, rules, now)
        assert theirs == pytest.approx(in_points(head, ours), abs=coach.unit / POINT)
        chance = finish(win_network_for(rules)).value(Bitboard.of(now.grid, marked, now.aside))
        chances.append(chance / CERTAIN)
        assert chances[-1] == pytest.approx(to_chance(net, head, held, empty, ours), abs=0.04)
    assert sum(0.1 < chance < 0.9 for chance in chances) > 15


def test_gradients_pass_back_through_the_adapter(shipped):
    adapter, net = adapter_of(shipped), network_for(RULES["box"], SPARE_ROWS)
    given, chance = np.array(inputs(stakes([*range(10)]).shares, False)), np.random.default_rng(1)
    gradients = chance.normal(0, 1, net.gradients.shape)
    gradients[0] = 0

    def loss():
        adapt(adapter, net, given)
        return float(np.sum(net.weights * gradients))

    loss()
    net.gradients[:] = gradients
    backpropagate_adapter(adapter, net, given)
    for rows in (slice(1, ROWS), slice(SPARE_ROWS, FIRST_LAYER), slice(FIRST_LAYER, None)):
        step = 1e-4 * np.sign(adapter.gradients[rows])
        before = loss()
        adapter.weights[rows] += step
        assert loss() - before == pytest.approx(np.sum(step * adapter.gradients[rows]), rel=0.05)
        adapter.weights[rows] -= step


def test_gradients_pass_back_through_the_head():
    rules = RULES["box"].replace(discards=2, win_mark=45)
    net, head = shipped_head(rules)
    head.weights[:] += np.random.default_rng(1).normal(0, 0.02, head.weights.shape)
    held, empty, value = valued(net, rules, position_of(at_random(rules, 1, 6)))
    learn_chance(net, head, held, empty, value, 1.0)
    first = head_features.RULES
    inputs_end, outputs = first + head_features.TO_HIDDEN, first + head_features.TO_SHIFT
    for rows in map(slice, (0, first, inputs_end, outputs), (first, inputs_end, outputs, None)):
        step = 1e-4 * np.sign(head.gradients[rows])
        before = to_chance(net, head, held, empty, value)
        head.weights[rows] -= step
        gain = np.log(to_chance(net, head, held, empty, value) / before)
        assert gain > 0
        assert gain == pytest.approx(np.sum(step * head.gradients[rows]), rel=0.1)
        head.weights[rows] += step
