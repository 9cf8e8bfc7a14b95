"""Looking ahead: expectimax over the network's values, deepest where the choice is closest."""

from __future__ import annotations

from ..work import Work
from .endgame import solve
from .network import Network
from .position import Position

_SOLVED_AT_A_GLANCE = 3
_SOLVED = 4
"""With this many empty cells or fewer, the answer is exact."""


def glance(network: Network, position: Position, card: int) -> Work[list[int]]:
    """The value of the card in each empty cell, without looking ahead."""
    if len(position.empty) <= _SOLVED_AT_A_GLANCE:
        return (yield from solve(position, card))
    return network.values(position, card, position.empty)


def search(network: Network, position: Position, card: int) -> Work[list[int]]:
    """The value of the card in each empty cell, looking ahead from the best of them."""
    if len(position.empty) <= _SOLVED:
        return (yield from solve(position, card))
    values = network.values(position, card, position.empty)
    rivals = [
        v for v in sorted(set(values), reverse=True)[:6] if v > max(values) - 2 * network.unit
    ]
    deeper = {}
    for value in rivals:
        after = position.after(card, position.empty[values.index(value)])
        total = 0
        for index, (drawn, count) in enumerate(after.draws()):
            total += count * max(network.values(after, drawn, after.empty))
            if index % 8 == 0:
                yield
        deeper[value] = total // after.unseen.bit_count()
    shift = (sum(deeper.values()) - sum(deeper)) // len(deeper)
    best = max(deeper.values())
    return [deeper.get(value, min(value + shift, best - 1)) for value in values]
