"""The network that gives the chance of a mark under a preset's points, with its gradient.

This is `poker_squares.coach.network.win.full` in floating point.
"""

from typing import Any, NamedTuple

import numpy as np

from poker_squares import Hand, Rules
from poker_squares.coach.network.features import LANES
from poker_squares.coach.network.win.full_features import (
    LEAD,
    LEAD_DIVISOR,
    RISK_MIX,
    RISK_TURN,
    STEEPNESS,
    STEEPNESS_DIVISOR,
    TO_LINES,
    TO_TOP,
)
from poker_squares.coach.network.win.odds import ODDS_POWER
from poker_squares.core.cells import SIDE
from tools.train.model.compiled import (
    compiled,
    compiled_apart,
    hand_index,
    line_range,
    mark_rows,
    mix_row,
    prospects,
    stage,
)
from tools.train.model.lanes import add, broadcast, load, total, where_positive
from tools.train.model.points import (
    WITH_CARD,
    Floats,
    Integers,
    Network,
    after_placing,
    backpropagate,
    backpropagate_mix,
    centre,
    evaluate_card,
    evaluate_grid,
    line_outlook,
    mix_pool,
    output,
    pooled,
    relu,
    with_signs,
)

SOLVED = 3
"""With this many empty cells the chances are counted, as the coach counts them."""


class Goal(NamedTuple):
    """The mark, and room to work in."""

    mark: int
    points: Integers
    bounds: Integers
    """The least and the most that each line can score."""
    last: Integers
    """For each unseen card: what it scores in each of the last two cells, and the card itself."""


def goal_for(rules: Rules, mark: int) -> Goal:
    points = np.array([rules.points[hand] for hand in Hand], np.int64)
    return Goal(mark, points, np.zeros((2 * WITH_CARD, 2), np.int64), np.zeros((3, 52), np.int64))


@compiled
def _bound(net: Network, goal: Goal, line: int, cards: int) -> None:
    if cards.bit_count() == SIDE:
        least = most = goal.points[hand_index(cards)]
    else:
        least, most = line_range(prospects(cards, line_outlook(net, line)), goal.points)
    goal.bounds[line, 0], goal.bounds[line, 1] = least, most


@compiled
def _gaps(net: Network, goal: Goal, held: Integers) -> tuple[int, int]:
    """What the position last evaluated is short of the mark, and what it has to spare."""
    short, spare = goal.mark, -goal.mark
    for line in range(net.lines):
        _bound(net, goal, line, held[line])
        short -= goal.bounds[line, 0]
        spare += goal.bounds[line, 1]
    return short, spare


@compiled
def _sum(net: Network, rows: tuple[int, int, int, int], use: int) -> Any:
    lanes = broadcast(0)
    for row in rows:
        lanes += load(net.weights, row + use)
    return lanes


@compiled
def _risk(net: Network, rows: tuple[int, int, int, int], lead: float, turn: int) -> Any:
    """The layer that corrects the lead over the mark, before clipping."""
    lanes = _sum(net, rows, TO_TOP) + load(net.weights, RISK_TURN + turn)
    lanes += load(net.weights, LEAD + stage(turn)) * broadcast(lead / LEAD_DIVISOR)
    return lanes + mix_pool(net, RISK_MIX + stage(turn) * LANES)


@compiled
def _steepness(net: Network, turn: int) -> float:
    return float(total(load(net.weights, STEEPNESS + turn)) / STEEPNESS_DIVISOR)


@compiled
def chance_of(log_odds: float) -> float:
    within = min(max(log_odds, -ODDS_POWER), ODDS_POWER)
    odds = ((2 * ODDS_POWER + within) / (2 * ODDS_POWER - within)) ** ODDS_POWER
    return float(odds / (1 + odds))


@compiled_apart
def evaluate(
    net: Network, goal: Goal, held: Integers, empty: int, unseen: int, card: int, chances: Floats
) -> None:
    """Set `chances` to the chance of a win with the card in each empty cell."""
    top, made = evaluate_card(net, held, empty, unseen, card)
    turn = 52 - unseen.bit_count()
    steepness = _steepness(net, turn)
    was_short, had_spare = _gaps(net, goal, held)
    for line in range(net.lines):
        if held[line].bit_count() < SIDE:
            _bound(net, goal, line + WITH_CARD, held[line] | card)
    for cell in range(25):
        if not empty >> cell & 1:
            continue
        short, spare = was_short, had_spare
        for slot in range(net.through[cell, 4]):
            line = net.through[cell, slot]
            short -= goal.bounds[line + WITH_CARD, 0] - goal.bounds[line, 0]
            spare += goal.bounds[line + WITH_CARD, 1] - goal.bounds[line, 1]
        if short <= 0 or spare < 0:
            chances[cell] = short <= 0
        elif empty.bit_count() == SOLVED:
            chances[cell] = exact_chance(net, goal, held, empty, unseen, card, cell)
        else:
            rows = mark_rows(short, spare, turn, goal.points)
            mark_input = _sum(net, rows, TO_LINES)
            pool, direct, points = after_placing(net, held, card, cell, top, made, mark_input)
            centre(net, pool, turn)
            points += output(net, direct + mix_pool(net, mix_row(turn)), turn)
            lead = (points - goal.mark) / net.unit
            lead += total(with_signs(net, relu(_risk(net, rows, lead, turn))))
            chances[cell] = chance_of(steepness * lead)


@compiled
def _lines_through(net: Network, cell: int) -> int:
    lines = 0
    for slot in range(net.through[cell, 4]):
        lines |= 1 << net.through[cell, slot]
    return lines


@compiled
def exact_chance(
    net: Network, goal: Goal, held: Integers, empty: int, unseen: int, card: int, cell: int
) -> float:
    """The exact chance, when the card in this cell leaves two empty."""
    last, count = goal.last, unseen.bit_count()
    for at in range(count):
        last[0, at], last[1, at], last[2, at] = 0, 0, unseen & -unseen
        unseen &= unseen - 1
    empty ^= 1 << cell
    takers, first = _lines_through(net, cell), _lines_through(net, (~empty & empty - 1).bit_count())
    need, shared = goal.mark, 0
    for line in range(net.lines):
        cards = held[line] | card * (takers >> line & 1)
        if cards.bit_count() == SIDE:
            need -= goal.points[hand_index(cards)]
        elif cards.bit_count() == SIDE - 1:
            for at in range(count):
                last[first >> line & 1, at] += goal.points[hand_index(cards | last[2, at])]
        else:
            shared = cards
    wins = 0
    for at in range(count):
        one = other = 0
        for then in range(count):
            if then != at:
                both = (
                    goal.points[hand_index(shared | last[2, at] | last[2, then])] if shared else 0
                )
                one += last[0, at] + last[1, then] + both >= need
                other += last[1, at] + last[0, then] + both >= need
        wins += max(one, other)
    return wins / (count * (count - 1))


@compiled_apart
def learn(
    net: Network, goal: Goal, held: Integers, empty: int, unseen: int, target: float, weight: float
) -> None:
    """Add to `gradients` the gradient of the cross-entropy of an undecided position's chance.

    With no weight, add its pool to that turn's row of `gradients` instead.
    """
    top, made = evaluate_grid(net, held, empty, unseen)
    turn = 52 - unseen.bit_count()
    short, spare = _gaps(net, goal, held)
    rows = mark_rows(short, spare, turn, goal.points)
    pool = pooled(net, held, _sum(net, rows, TO_LINES))
    if not weight:
        add(net.gradients, turn, pool)
        return
    centre(net, pool, turn)
    top += mix_pool(net, mix_row(turn))
    lead = (made + output(net, top, turn) - goal.mark) / net.unit
    risk, steepness = _risk(net, rows, lead, turn), _steepness(net, turn)
    corrected = lead + total(with_signs(net, relu(risk)))
    error = weight * (chance_of(steepness * corrected) - target)

    add(net.gradients, STEEPNESS + turn, broadcast(error * corrected / STEEPNESS_DIVISOR))
    error *= steepness
    gradient = where_positive(risk, with_signs(net, broadcast(error)))
    add(net.gradients, RISK_TURN + turn, gradient)
    add(net.gradients, LEAD + stage(turn), gradient * broadcast(lead / LEAD_DIVISOR))
    error += total(gradient * load(net.weights, LEAD + stage(turn))) / LEAD_DIVISOR
    pool_gradient = backpropagate_mix(net, RISK_MIX + stage(turn) * LANES, gradient)
    mark_gradient = backpropagate(net, held, empty, unseen, top, error, pool_gradient)
    for row in rows:
        add(net.gradients, row + TO_TOP, gradient)
        add(net.gradients, row + TO_LINES, mark_gradient)
