"""Self-play with discards and reserves, of which there may also be none."""

from typing import NamedTuple

import numpy as np

from poker_squares.coach.network.features import ALL_CARDS
from poker_squares.core.rules import RESERVE_DEPTH

from .compiled import called, compiled
from .network import Floats, Integers, Network, evaluate, learn, worth
from .selfplay import Method

# A state is a row of integers: the cards of each line, and then these. A pile has six bits for each
# card, its top one lowest.
_EMPTY, _UNSEEN, _DISCARDS, _RESERVES, _PILES = range(12, 17)
_WIDTH = _PILES + 2

# A move is the number of a cell, or one of these plus the number of a reserve.
_DISCARD, _PILE, _TAKE = 25, 26, 28
_MOVES = _TAKE + 2

_MOST_CARDS = 45
_TRYING, _TAKING = _MOST_CARDS + 1, _MOST_CARDS + 2


class Diary(NamedTuple):
    """One game, card by card."""

    states: Integers
    """Before each card and after the last, and then two to work in."""
    best: Floats
    chosen: Floats
    noise: Floats
    values: Floats
    """Of each move."""
    later: Floats
    """Of each move, after a card has been taken from a reserve."""
    cells: Integers
    """Where the top card of each reserve would go."""


def diary() -> Diary:
    steps = _MOST_CARDS + 3
    states, cells = np.zeros((steps, _WIDTH), np.int64), np.zeros(2, np.int64)
    best, chosen, noise, values, later = map(np.zeros, (steps, steps, 25, _MOVES, _MOVES))
    return Diary(states, best, chosen, noise, values, later, cells)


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
def _show(net: Network, state: Integers, in_hand: int) -> int:
    """Tell the network of the spare cards. Gives the cards that it is to take as unseen."""
    tops = _top(state[_PILES]) | _top(state[_PILES + 1])
    piled = _height(state[_PILES]) + _height(state[_PILES + 1])
    unseen = state[_UNSEEN] | tops
    net.scene[0] = state[_DISCARDS] + RESERVE_DEPTH * state[_RESERVES] - piled
    net.scene[1], net.scene[2], net.scene[3] = state[_RESERVES], piled, tops
    net.scene[4] = 52 - unseen.bit_count() - (25 - state[_EMPTY].bit_count()) - in_hand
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
def _keenest(values: Floats, count: int, noise: float) -> int:
    choice, keenest = 0, -np.inf
    for move in range(count):
        if values[move] > -np.inf:
            whim = noise * (np.random.random() + np.random.random()) if noise else 0.0
            if values[move] + whim > keenest:
                choice, keenest = move, values[move] + whim
    return choice


@called
def _placings(net: Network, state: Integers, card: int, values: Floats) -> None:
    for move in range(_MOVES):
        values[move] = -np.inf
    evaluate(net, state, state[_EMPTY], _show(net, state, 1), card, values)


@called
def _own_moves(net: Network, state: Integers, card: int, values: Floats, trying: Integers) -> None:
    """Value all that can be done with the face-up card."""
    _placings(net, state, card, values)
    for move in range(_DISCARD, _PILE + state[_RESERVES]):
        if state[_DISCARDS] if move == _DISCARD else _has_room(state, move - _PILE):
            _copy(state, trying)
            _make(net, trying, move, card)
            values[move] = worth(net, trying, trying[_EMPTY], _show(net, trying, 0))


@compiled
def _has_room(state: Integers, reserve: int) -> int:
    return int(_height(state[_PILES + reserve]) < RESERVE_DEPTH)


@called
def _moves(net: Network, game: Diary, state: Integers, card: int) -> float:
    """Value every move, and give the best. A reserve's card is worth what then follows for this."""
    trying, taking, later = game.states[_TRYING], game.states[_TAKING], game.later
    _own_moves(net, state, card, game.values, trying)
    for reserve in range(state[_RESERVES]):
        top = _top(state[_PILES + reserve])
        if top:
            _copy(state, taking)
            taking[_PILES + reserve] >>= 6
            taking[_UNSEEN] |= card
            _placings(net, taking, top, later)
            cell = _keenest(later, _DISCARD, 0.0)
            game.cells[reserve] = cell
            taking[_UNSEEN] ^= card
            _make(net, taking, cell, top)
            if taking[_EMPTY]:
                _own_moves(net, taking, card, later, trying)
            game.values[_TAKE + reserve] = later[_keenest(later, _TAKE, 0.0)]
    return float(game.values[_keenest(game.values, _MOVES, 0.0)])


@compiled
def _drawn(cards: int, first: int, count: int) -> int:
    card = 0
    while not card & cards:
        card = 1 << first + np.random.randint(count)
    return card


@called
def play(net: Network, game: Diary, discards: int, reserves: int, thorough: bool) -> int:
    """Gives the number of cards turned. The score is the last that was `chosen`."""
    state, step = game.states[0], 0
    for index in range(_WIDTH):
        state[index] = 0
    state[_EMPTY], state[_UNSEEN] = (1 << 25) - 1, ALL_CARDS
    state[_DISCARDS], state[_RESERVES] = discards, reserves
    while state[_EMPTY]:
        unseen, state = state[_UNSEEN], game.states[step + 1]
        _copy(game.states[step], state)
        card, others, share = _drawn(unseen, 0, 52), 0.0, 1.0
        for rank in range(13 if thorough else 0):
            alike = unseen & 15 << 4 * rank
            if alike & card:
                share = alike.bit_count() / (52 - step)
            elif alike:
                other = _drawn(alike, 4 * rank, 4)
                state[_UNSEEN] = unseen ^ other
                others += _moves(net, game, state, other) * alike.bit_count() / (52 - step)
        state[_UNSEEN] = unseen ^ card
        game.best[step] = others + share * _moves(net, game, state, card)
        noise = net.unit * game.noise[25 - state[_EMPTY].bit_count()]
        while True:
            move = _keenest(game.values, _MOVES, noise)
            game.chosen[step] = game.values[move]
            if move < _TAKE:
                _make(net, state, move, card)
                break
            at = _PILES + move - _TAKE
            _make(net, state, game.cells[move - _TAKE], _top(state[at]))
            state[at] >>= 6
            if not state[_EMPTY]:
                break
            _moves(net, game, state, card)
        step += 1
    return step


@called
def study(net: Network, game: Diary, steps: int, method: Method, weight: float) -> None:
    target = game.best[steps - 1]
    for step in range(steps - 2, -1, -1):
        state = game.states[step + 1]
        learn(net, state, state[_EMPTY], _show(net, state, 0), target, method.centring, weight)
        target = game.best[step] + method.trace * (target - game.chosen[step])
