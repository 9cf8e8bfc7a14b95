"""Learning the chance of a win from the network's own games: TD(lambda), with a replay buffer.

Most games are lost long before they end, and teach nothing from there on. So each turn values a
card of every rank, which gives its target, and play goes on with one that favours the lucky cards.
"""

from typing import NamedTuple

import numpy as np

from poker_squares.coach.network.features import ALL_CARDS
from tools.train.model.adam import adam
from tools.train.model.compiled import compiled, entry_point
from tools.train.model.lanes import Matrix
from tools.train.model.points import Floats, Integers, Network
from tools.train.model.win import SOLVED, Goal, evaluate, learn
from tools.train.selfplay.points import plan_noise

_TURNS = 26 - SOLVED
_TD_LAMBDA = 0.7
_REPLAYS = 4
"""Times that a position is learned from. Playing it costs as much as a dozen."""
_BATCH = 256
_EPSILON = 0.02
_ERROR_SCALE = 50
"""Makes the gradients about as large as they are for points."""
_NOISE_SCALE = 0.3
"""From `plan_noise`'s points to a share of the chance."""

_OWN_MARK_SHARE = 0.35
"""The other games are played for any of the marks that the network is to serve."""

_KEPT_SHARE = 0.65
_KEPT_MOVES = 7
"""Openings are dear and much alike, so most games keep a few moves of the game before."""


class ReplayBuffer(NamedTuple):
    """Recent positions, in a ring."""

    positions: Integers
    """The cards of each line, then the mark, the empty cells and the unseen cards."""
    targets: Floats
    """The target and its weight."""
    stored: Integers
    """How many positions have been stored so far."""


def buffer_for(net: Network, size: int = 40_000) -> ReplayBuffer:
    positions = np.zeros((size, net.lines + 3), np.int64)
    return ReplayBuffer(positions, np.zeros((size, 2)), np.zeros(1, np.int64))


class _GameLog(NamedTuple):
    positions: Integers
    """The position before each turn, in the form that `ReplayBuffer` holds."""
    mean: Floats
    """The best cell's chance, averaged over the draws."""
    chosen: Floats
    importance: Floats
    """How much likelier the card was in a fair draw."""
    noise: Floats
    cards: Integers
    """The card tried of each rank."""
    chances: Floats
    """The chance of a win with each of those cards in each cell."""
    preference: Floats


@entry_point
def play(
    net: Network,
    goal: Goal,
    marks: tuple[int, int],
    buffer: ReplayBuffer,
    games: int,
    exploring: bool,
) -> Floats:
    """Gives an estimate of the win rate from each game, which is unbiased unless `exploring`."""
    positions = np.zeros((_TURNS + 1, net.lines + 3), np.int64)
    positions[0, -2], positions[0, -1] = (1 << 25) - 1, ALL_CARDS
    game = _GameLog(
        positions,
        np.zeros(25),
        np.zeros(25),
        np.zeros(25),
        np.zeros(25),
        np.zeros(13, np.int64),
        np.zeros((13, 25)),
        np.zeros(13),
    )
    rates, end = np.zeros(games), 0
    for number in range(games):
        first = 0
        if exploring:
            plan_noise(game.noise)
            if end > _KEPT_MOVES and np.random.random() < _KEPT_SHARE:
                first = np.random.randint(1, _KEPT_MOVES + 1)
        if not first:
            is_other = exploring and np.random.random() > _OWN_MARK_SHARE
            positions[:, -3] = np.random.randint(marks[0], marks[1] + 1) if is_other else goal.mark
        for end in range(first, _TURNS):
            _turn(net, _with_mark(goal, positions[0, -3]), game, end)
            if not 0 < game.chosen[end] < 1:
                break
        target = game.chosen[end]
        for turn in range(end, first - 1, -1):
            surprise = game.importance[turn] * (target - game.chosen[turn])
            target = game.mean[turn] + (_TD_LAMBDA if exploring else 1) * surprise
            if exploring and turn:
                at = buffer.stored[0] % len(buffer.positions)
                for index in range(net.lines + 3):
                    buffer.positions[at, index] = positions[turn, index]
                buffer.targets[at, 0] = target
                buffer.targets[at, 1] = _ERROR_SCALE / _visit_rate(game.chosen[turn - 1])
                buffer.stored[0] += 1
        rates[number] = target
    return rates


@entry_point  # it returns arrays, whose references must be counted
def _with_mark(goal: Goal, mark: int) -> Goal:
    return Goal(mark, goal.points, goal.bounds, goal.last)


@compiled
def _visit_rate(chance: float) -> float:
    """How much more often than is fair a position is visited: about its chance to the 3/4."""
    root = np.sqrt(chance + 0.003)
    return float(root * np.sqrt(root))


@compiled
def _nth_card(cards: int, index: int) -> int:
    rest = cards
    for _ in range(index):
        rest &= rest - 1
    return rest & -rest


@compiled
def _turn(net: Network, goal: Goal, game: _GameLog, turn: int) -> None:
    held, after = game.positions[turn], game.positions[turn + 1]
    empty, unseen = held[-2], held[-1]
    shift, mean, preference = np.random.randint(12), 0.0, 0.0
    for rank in range(13):
        alike = unseen & 15 << 4 * rank
        count, game.preference[rank] = alike.bit_count(), 0
        if count:
            # The suits take turns, which evens out their luck.
            game.cards[rank] = card = _nth_card(alike, (rank + shift) % count)
            evaluate(net, goal, held, empty, unseen ^ card, card, game.chances[rank])
            best = 0.0
            for cell in range(25):
                best = max(best, game.chances[rank, cell] * (empty >> cell & 1))
            mean += best * count / (52 - turn)
            game.preference[rank] = _visit_rate(best) * count
            preference += game.preference[rank]

    drawn, left = 0, np.random.random() * preference
    for rank in range(13):
        if game.preference[rank] and left >= 0:
            drawn, left = rank, left - game.preference[rank]
    fair = (unseen >> 4 * drawn & 15).bit_count() / (52 - turn)
    choice, highest = 0, -1.0
    for cell in range(25):
        if empty >> cell & 1:
            jitter = (
                1 + _NOISE_SCALE * game.noise[turn] * (np.random.random() + np.random.random()) / 4
            )
            noisy = game.chances[drawn, cell] * jitter**4
            if noisy > highest:
                choice, highest = cell, noisy
    game.mean[turn], game.chosen[turn] = mean, game.chances[drawn, choice]
    game.importance[turn] = fair * preference / game.preference[drawn]
    for line in range(net.lines):
        after[line] = held[line]
    for slot in range(net.through[choice, 4]):
        after[net.through[choice, slot]] |= game.cards[drawn]
    after[-2], after[-1] = empty ^ 1 << choice, unseen ^ game.cards[drawn]


@entry_point
def learn_from(
    net: Network,
    goal: Goal,
    buffer: ReplayBuffer,
    fresh: int,
    rate: float,
    mean: Matrix,
    square: Matrix,
) -> None:
    """Learn from the buffer, for as long as `fresh` new positions deserve."""
    for _ in range(-(-fresh * _REPLAYS // _BATCH)):
        for _ in range(_BATCH):
            at = np.random.randint(min(buffer.stored[0], len(buffer.positions)))
            held, target = buffer.positions[at], buffer.targets[at]
            learn(net, _with_mark(goal, held[-3]), held, held[-2], held[-1], target[0], target[1])
        adam(net, rate, _EPSILON, mean, square)
