"""Self-play with discards and reserves, of which there may also be none.

Given a head, the values of moves are chances of a win. Given None, they are points.
"""

from typing import NamedTuple

import numpy as np

from poker_squares.coach.network.features import ALL_CARDS
from poker_squares.coach.search.spare_moves import DIGS_TO_THE_BOTTOM
from poker_squares.core.rules import RESERVE_DEPTH
from tools.train.model.compiled import compiled, compiled_apart
from tools.train.model.head import Head, learn_chance, to_chance, to_chances
from tools.train.model.points import Floats, Integers, Network, evaluate, learn, position_value
from tools.train.model.win import SOLVED
from tools.train.selfplay.points import Hyperparameters

# A state is a row of integers: the cards of each line, and then these. A pile has six bits for each
# card, its top one lowest.
_EMPTY, _UNSEEN, _DISCARDS, _RESERVES, _PILES = range(12, 17)
_WIDTH = _PILES + 2

# A move is the number of a cell, or one of these plus the number of a reserve.
_DISCARD, _PILE, _TAKE = 25, 26, 28
_MOVES = _TAKE + 2

_AT_RANDOM = 1e6
"""Noise that drowns every value."""

_NOISE_SCALE = 0.15
"""From `plan_noise`'s points to log-odds."""

_MOST_CARDS = 45
_TRYING, _TAKING = _MOST_CARDS + 1, _MOST_CARDS + 2


class GameLog(NamedTuple):
    """One game, card by card."""

    states: Integers
    """Before each card and after the last, and then two to work in."""
    best: Floats
    chosen: Floats
    targets: Floats
    """What to learn. Play leaves here the `best`, with whatever a take then turned out to add."""
    noise: Floats
    values: Floats
    """The value of each move."""
    later: Floats
    """The value of each move, after a card has been taken from a reserve."""
    cells: Integers
    """Where the top card of each reserve would go."""


def new_log() -> GameLog:
    steps = _MOST_CARDS + 3
    states, cells = np.zeros((steps, _WIDTH), np.int64), np.zeros(2, np.int64)
    best, chosen, targets = np.zeros((3, steps))
    noise, values, later = map(np.zeros, (25, _MOVES, _MOVES))
    return GameLog(states, best, chosen, targets, noise, values, later, cells)


@compiled
def _top(pile: int) -> int:
    return 1 << (pile & 63) >> 1


@compiled
def _height(pile: int) -> int:
    height = 0
    while pile >> 6 * height:
        height += 1
    return height


@compiled
def _copy(source: Integers, target: Integers) -> None:
    for index in range(_WIDTH):
        target[index] = source[index]


@compiled
def _set_spares(net: Network, state: Integers, in_hand: int) -> int:
    """Tell the network of the spare cards. Gives the cards that it is to take as unseen."""
    piled = 0
    for depth in range(RESERVE_DEPTH):
        layer = _top(state[_PILES] >> 6 * depth) | _top(state[_PILES + 1] >> 6 * depth)
        net.spare_state[3 + depth] = layer
        piled |= layer
    unseen = state[_UNSEEN] | piled
    net.spare_state[0] = state[_DISCARDS] + RESERVE_DEPTH * state[_RESERVES] - piled.bit_count()
    net.spare_state[1], net.spare_state[2] = state[_RESERVES], piled
    net.spare_state[8] = 52 - unseen.bit_count() - (25 - state[_EMPTY].bit_count()) - in_hand
    return int(unseen)


@compiled
def _make(net: Network, state: Integers, move: int, card: int) -> None:
    if move < _DISCARD:
        state[_EMPTY] ^= 1 << move
        for slot in range(net.through[move, 4]):
            state[net.through[move, slot]] |= card
    elif move == _DISCARD:
        state[_DISCARDS] -= 1
    else:
        at = _PILES + move - _PILE
        state[at] = state[at] << 6 | (card - 1).bit_count() + 1


@compiled
def _best_move(values: Floats, count: int, noise: float) -> int:
    choice, highest = 0, -np.inf
    for move in range(count):
        if values[move] > -np.inf:
            jitter = noise * (np.random.random() + np.random.random()) if noise else 0.0
            if values[move] + jitter > highest:
                choice, highest = move, values[move] + jitter
    return choice


@compiled_apart
def _placings(net: Network, head: Head | None, state: Integers, card: int, values: Floats) -> None:
    for move in range(_MOVES):
        values[move] = -np.inf
    unseen = _set_spares(net, state, 1)
    evaluate(net, state, state[_EMPTY], unseen, card, values)
    if head is not None:
        to_chances(net, head, state, state[_EMPTY], unseen, card, values)


@compiled_apart
def _own_moves(
    net: Network, head: Head | None, state: Integers, card: int, values: Floats, trying: Integers
) -> None:
    """Value all that can be done with the face-up card."""
    _placings(net, head, state, card, values)
    for move in range(_DISCARD, _PILE + state[_RESERVES]):
        if state[_DISCARDS] if move == _DISCARD else _has_room(state, move - _PILE):
            _copy(state, trying)
            _make(net, trying, move, card)
            values[move] = _value(net, trying)
            if head is not None:
                values[move] = to_chance(net, head, trying, trying[_EMPTY], values[move])


@compiled
def _has_room(state: Integers, reserve: int) -> int:
    return int(_height(state[_PILES + reserve]) < RESERVE_DEPTH)


@compiled_apart
def _moves(net: Network, head: Head | None, log: GameLog, state: Integers, card: int) -> float:
    """Value every move, and give the best.

    It digs as `poker_squares.coach.search.spare_moves` does, but no further for a straight flush.
    """
    trying, taking, later = log.states[_TRYING], log.states[_TAKING], log.later
    _own_moves(net, head, state, card, log.values, trying)
    for reserve in range(state[_RESERVES]):
        _copy(state, taking)
        while taking[_PILES + reserve] and taking[_EMPTY]:
            top = _top(taking[_PILES + reserve])
            taking[_PILES + reserve] >>= 6
            _copy(taking, trying)
            _make(net, trying, _PILE + reserve, card)
            _placings(net, head, trying, top, later)
            cell = _best_move(later, _DISCARD, 0.0)
            if taking[_EMPTY] == state[_EMPTY]:
                log.cells[reserve] = cell
            if later[cell] > log.values[_TAKE + reserve]:
                log.values[_TAKE + reserve] = later[cell]
            elif state[_EMPTY].bit_count() > DIGS_TO_THE_BOTTOM:
                break
            _make(net, taking, cell, top)
    return float(log.values[_best_move(log.values, _MOVES, 0.0)])


@compiled
def _careless_move(values: Floats, aside_share: float) -> int:
    """A move at random, which sets the card aside about so often if that is allowed."""
    move = _best_move(values, _MOVES, _AT_RANDOM)
    if np.random.random() < aside_share:
        for _ in range(6):
            aside = np.random.randint(_DISCARD, _TAKE)
            if values[aside] > -np.inf:
                return aside
    return move


@compiled
def _drawn(cards: int, first: int, count: int) -> int:
    card = 0
    while not card & cards:
        card = 1 << first + np.random.randint(count)
    return card


@compiled
def _start(state: Integers, discards: int, reserves: int) -> None:
    for index in range(_WIDTH):
        state[index] = 0
    state[_EMPTY], state[_UNSEEN] = (1 << 25) - 1, ALL_CARDS
    state[_DISCARDS], state[_RESERVES] = discards, reserves


@compiled
def cards_placed(log: GameLog, step: int) -> int:
    """How many cells were filled when so many cards had been dealt with."""
    return int(25 - log.states[step, _EMPTY].bit_count())


@compiled_apart
def _value(net: Network, state: Integers) -> float:
    return position_value(net, state, state[_EMPTY], _set_spares(net, state, 0))


@compiled
def starting_value(net: Network, log: GameLog, discards: int, reserves: int) -> float:
    """The total to expect before the first card."""
    _start(log.states[0], discards, reserves)
    return _value(net, log.states[0])


@compiled_apart
def play(
    net: Network,
    head: Head | None,
    log: GameLog,
    discards: int,
    reserves: int,
    averages_draws: bool,
    careless: int,
) -> int:
    """Play a game, and give the number of cards turned. The score is the last that was `chosen`.

    The first `careless` cards are played at random, and often set aside for no reason.
    """
    aside_share = min(1.0, 1.3 * np.random.random())
    state, step = log.states[0], 0
    _start(state, discards, reserves)
    while state[_EMPTY]:
        unseen, state = state[_UNSEEN], log.states[step + 1]
        _copy(log.states[step], state)
        card, others, share = _drawn(unseen, 0, 52), 0.0, 1.0
        for rank in range(13 if averages_draws else 0):
            alike = unseen & 15 << 4 * rank
            if alike & card:
                share = alike.bit_count() / (52 - step)
            elif alike:
                other = _drawn(alike, 4 * rank, 4)
                state[_UNSEEN] = unseen ^ other
                others += _moves(net, head, log, state, other) * alike.bit_count() / (52 - step)
        state[_UNSEEN] = unseen ^ card
        log.best[step] = others + share * _moves(net, head, log, state, card)
        log.targets[step] = log.best[step]
        noise = net.unit * log.noise[25 - state[_EMPTY].bit_count()]
        if head is not None:
            noise *= _NOISE_SCALE * log.best[step] * (1 - log.best[step]) / net.unit
        while True:
            move = _best_move(log.values, _MOVES, noise)
            if step < careless:
                move = _careless_move(log.values, aside_share)
            log.chosen[step] = log.values[move]
            if move < _TAKE:
                _make(net, state, move, card)
                break
            at = _PILES + move - _TAKE
            _make(net, state, log.cells[move - _TAKE], _top(state[at]))
            state[at] >>= 6
            if not state[_EMPTY]:
                break
            # A take is valued by a guess at what follows it, and play may find better.
            log.targets[step] += _moves(net, head, log, state, card) - log.chosen[step]
        step += 1
        if head is not None:
            is_counted = move < _DISCARD and state[_EMPTY].bit_count() == SOLVED - 1
            is_counted = is_counted and state[_DISCARDS] + reserves == 0
            if is_counted or not 0 < log.chosen[step - 1] < 1:
                break
    return step


@compiled
def _look_further(log: GameLog, steps: int, td_lambda: float) -> None:
    """Mix into each target what came later, less what exploring gave up."""
    for step in range(steps - 2, 0, -1):
        log.targets[step] += td_lambda * (log.targets[step + 1] - log.chosen[step])


@compiled_apart
def learn_from(
    net: Network, log: GameLog, steps: int, hyper: Hyperparameters, weight: float
) -> None:
    _look_further(log, steps, hyper.td_lambda)
    for step in range(steps - 1, 0, -1):
        state, target = log.states[step], log.targets[step]
        learn(net, state, state[_EMPTY], _set_spares(net, state, 0), target, hyper.centring, weight)


@compiled_apart
def learn_chances_from(
    net: Network, head: Head, log: GameLog, steps: int, td_lambda: float
) -> None:
    """Add the head's gradients for a game that was played for the win."""
    _look_further(log, steps, td_lambda)
    for step in range(steps - 1, 0, -1):
        state = log.states[step]
        learn_chance(net, head, state, state[_EMPTY], _value(net, state), log.targets[step])
