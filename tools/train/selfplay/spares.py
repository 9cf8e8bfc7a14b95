"""Self-play with discards and reserves, of which there may also be none."""

from typing import NamedTuple

import numpy as np

from poker_squares.coach.network.features import ALL_CARDS
from poker_squares.core.rules import RESERVE_DEPTH
from tools.train.model.compiled import called, compiled
from tools.train.model.points import Floats, Integers, Network, evaluate, learn, position_value
from tools.train.selfplay.points import Hyperparameters

# A state is a row of integers: the cards of each line, and then these. A pile has six bits for each
# card, its top one lowest.
_EMPTY, _UNSEEN, _DISCARDS, _RESERVES, _PILES = range(12, 17)
_WIDTH = _PILES + 2

# A move is the number of a cell, or one of these plus the number of a reserve.
_DISCARD, _PILE, _TAKE = 25, 26, 28
_MOVES = _TAKE + 2

_MOST_CARDS = 45
_TRYING, _TAKING = _MOST_CARDS + 1, _MOST_CARDS + 2


class GameLog(NamedTuple):
    """One game, card by card."""

    states: Integers
    """Before each card and after the last, and then two to work in."""
    best: Floats
    chosen: Floats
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
    best, chosen, noise, values, later = map(np.zeros, (steps, steps, 25, _MOVES, _MOVES))
    return GameLog(states, best, chosen, noise, values, later, cells)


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
    tops = _top(state[_PILES]) | _top(state[_PILES + 1])
    piled = _height(state[_PILES]) + _height(state[_PILES + 1])
    unseen = state[_UNSEEN] | tops
    net.spare_state[0] = state[_DISCARDS] + RESERVE_DEPTH * state[_RESERVES] - piled
    net.spare_state[1], net.spare_state[2], net.spare_state[3] = state[_RESERVES], piled, tops
    net.spare_state[4] = 52 - unseen.bit_count() - (25 - state[_EMPTY].bit_count()) - in_hand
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


@called
def _placings(net: Network, state: Integers, card: int, values: Floats) -> None:
    for move in range(_MOVES):
        values[move] = -np.inf
    evaluate(net, state, state[_EMPTY], _set_spares(net, state, 1), card, values)


@called
def _own_moves(net: Network, state: Integers, card: int, values: Floats, trying: Integers) -> None:
    """Value all that can be done with the face-up card."""
    _placings(net, state, card, values)
    for move in range(_DISCARD, _PILE + state[_RESERVES]):
        if state[_DISCARDS] if move == _DISCARD else _has_room(state, move - _PILE):
            _copy(state, trying)
            _make(net, trying, move, card)
            values[move] = position_value(net, trying, trying[_EMPTY], _set_spares(net, trying, 0))


@compiled
def _has_room(state: Integers, reserve: int) -> int:
    return int(_height(state[_PILES + reserve]) < RESERVE_DEPTH)


@called
def _moves(net: Network, log: GameLog, state: Integers, card: int) -> float:
    """Value every move, and give the best. A reserve's card is worth what then follows for this."""
    trying, taking, later = log.states[_TRYING], log.states[_TAKING], log.later
    _own_moves(net, state, card, log.values, trying)
    for reserve in range(state[_RESERVES]):
        top = _top(state[_PILES + reserve])
        if top:
            _copy(state, taking)
            taking[_PILES + reserve] >>= 6
            taking[_UNSEEN] |= card
            _placings(net, taking, top, later)
            cell = _best_move(later, _DISCARD, 0.0)
            log.cells[reserve] = cell
            taking[_UNSEEN] ^= card
            _make(net, taking, cell, top)
            if taking[_EMPTY]:
                _own_moves(net, taking, card, later, trying)
            log.values[_TAKE + reserve] = later[_best_move(later, _TAKE, 0.0)]
    return float(log.values[_best_move(log.values, _MOVES, 0.0)])


@compiled
def _drawn(cards: int, first: int, count: int) -> int:
    card = 0
    while not card & cards:
        card = 1 << first + np.random.randint(count)
    return card


@called
def play(net: Network, log: GameLog, discards: int, reserves: int, averages_draws: bool) -> int:
    """Gives the number of cards turned. The score is the last that was `chosen`."""
    state, step = log.states[0], 0
    for index in range(_WIDTH):
        state[index] = 0
    state[_EMPTY], state[_UNSEEN] = (1 << 25) - 1, ALL_CARDS
    state[_DISCARDS], state[_RESERVES] = discards, reserves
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
                others += _moves(net, log, state, other) * alike.bit_count() / (52 - step)
        state[_UNSEEN] = unseen ^ card
        log.best[step] = others + share * _moves(net, log, state, card)
        noise = net.unit * log.noise[25 - state[_EMPTY].bit_count()]
        while True:
            move = _best_move(log.values, _MOVES, noise)
            log.chosen[step] = log.values[move]
            if move < _TAKE:
                _make(net, state, move, card)
                break
            at = _PILES + move - _TAKE
            _make(net, state, log.cells[move - _TAKE], _top(state[at]))
            state[at] >>= 6
            if not state[_EMPTY]:
                break
            _moves(net, log, state, card)
        step += 1
    return step


@called
def learn_from(
    net: Network, log: GameLog, steps: int, hyper: Hyperparameters, weight: float
) -> None:
    target = log.best[steps - 1]
    for step in range(steps - 2, -1, -1):
        state = log.states[step + 1]
        learn(net, state, state[_EMPTY], _set_spares(net, state, 0), target, hyper.centring, weight)
        target = log.best[step] + hyper.trace * (target - log.chosen[step])
