"""The trainer of the coach for any rules."""

import numpy as np
import pytest

from poker_squares import RULES
from poker_squares.coach.network import weights
from poker_squares.coach.network.any_points import ADAPTER_ROWS, FINER, FIRST_LAYER, inputs
from poker_squares.coach.network.bitboard import POINT, Position
from poker_squares.coach.network.features import ROWS
from poker_squares.coach.network.selection import adapted
from poker_squares.coach.network.spare_features import SPARE_ROWS
from poker_squares.coach.network.stakes import stakes
from poker_squares.core.game import position_of
from poker_squares.steps import finish
from tests.support.games import at_random, odd_table
from tools.train.model.adapter import adapt, adapter_for, backpropagate_adapter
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


@pytest.mark.parametrize(
    "rules",
    [odd_table(0, "discards"), odd_table(1, "aisleriot"), odd_table(3, "two-reserves")],
    ids=str,
)
def test_the_trainer_and_the_coach_value_positions_alike(shipped, rules):
    usual, unit, shares = stakes([*rules.points.values()])
    net = network_for(RULES["aisleriot" if rules.diagonals else "box"], SPARE_ROWS)
    net.points[:] = (np.array([*rules.points.values()]) - usual) / unit
    adapt(adapter_of(shipped), net, np.array(inputs(shares, rules.diagonals)))
    coach = adapted(rules, shipped)
    for length in range(1, 24):
        now = position_of(at_random(rules, length, length))
        position = Position.of(now.grid, rules, now.aside)
        spares, placed = position.spares(), 25 - len(position.empty)
        unseen = position.unseen | spares.tops
        net.spare_state[:] = *spares, 52 - unseen.bit_count() - placed
        held = [
            sum(1 << now.grid[c].number for c in line.cells if now.grid[c]) for line in rules.lines
        ]
        ours = position_value(
            net, np.array(held), sum(1 << cell for cell in position.empty), unseen
        )
        theirs = (coach.value(position) + position.layout.floor) / POINT
        assert (theirs - usual * len(rules.lines)) / unit == pytest.approx(ours, abs=1)


def test_slopes_pass_back_through_the_tailor(shipped):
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
