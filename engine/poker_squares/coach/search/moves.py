"""The value and the chance of every legal move, each by the search that suits the position."""

from poker_squares.coach.network.bitboard import Bitboard
from poker_squares.coach.network.selection import network_for
from poker_squares.coach.network.win.selection import win_network_for
from poker_squares.coach.search.expectimax import deep_values, quick_values
from poker_squares.coach.search.for_win import (
    deep_chances,
    is_settled,
    quick_chances,
    unless_hopeless,
)
from poker_squares.coach.search.goals import Goal, for_points, for_the_win
from poker_squares.coach.search.limits import within_reach
from poker_squares.coach.search.saving import saving_spares
from poker_squares.coach.search.spare_moves import (
    Values,
    deep_move_values,
    quick_move_values,
    taking_values,
)
from poker_squares.core.moves import PLACINGS
from poker_squares.core.rules import Rules
from poker_squares.steps import Steps


def move_values(rules: Rules, position: Bitboard, card: int, is_deep: bool) -> Steps[Values]:
    """The value in points of each move, best first. With no `card`, the moves are the takings."""
    network = yield from network_for(rules)
    if not card:
        values = yield from _takings(for_points(network), position)
    elif position.has_spares:
        look = deep_move_values if is_deep else quick_move_values
        values = yield from look(for_points(network), position, card)
        values = saving_spares(network, position, card, values)
    else:
        cells = yield from (deep_values if is_deep else quick_values)(network, position, card)
        values = _placings(position, cells)
    limited = within_reach(network, position, card, values)
    # Of moves that were brought to the same limit, the network's favourite stays first.
    order = sorted(values, key=lambda move: (-limited[move], -values[move]))
    return {move: limited[move] for move in order}


def move_chances(rules: Rules, position: Bitboard, card: int, is_deep: bool) -> Steps[Values]:
    """Each move's chance of a win, out of CERTAIN. With no `card`, the moves are the takings."""
    network = yield from win_network_for(rules)
    if not card:
        return (yield from _takings(for_the_win(network), position))
    if position.has_spares:
        look = deep_move_values if is_deep else quick_move_values
        values = yield from look(for_the_win(network), position, card)
        values = saving_spares((yield from network_for(rules)), position, card, values)
        return dict(zip(values, unless_hopeless([*values.values()]), strict=True))
    cells = yield from quick_chances(network, position, card)
    if is_deep and not is_settled(cells):
        cells = yield from deep_chances(network, position, card, cells)
    return _placings(position, cells)


def _placings(position: Bitboard, values: list[int]) -> Values:
    by_cell = dict(zip(position.empty, values, strict=True))
    return {PLACINGS[cell]: by_cell[cell] for cell in position.open_cells()}


def _takings(goal: Goal, position: Bitboard) -> Steps[Values]:
    values: Values = {}
    for reserve, pile in enumerate(position.piles):
        if pile:
            values |= yield from taking_values(goal, position, reserve)
    return values
