"""Saves discards and reserves for need, where no hand pays more than nothing.

Under such points good play loses next to none, and the network's error is larger than all that is
at stake, so it would spend spare cards on a whim. But a spare card can gain nothing there. Its one
use is for a card that spoils a line wherever it goes.
"""

from poker_squares.coach.network.bitboard import Bitboard
from poker_squares.coach.network.points import Network
from poker_squares.coach.search.spare_moves import Values


def saving_spares(network: Network, position: Bitboard, card: int, values: Values) -> Values:
    """The values of moves, with none that sets the card aside above a harmless placing."""
    if position.layout.hands[-1] < max(position.layout.hands):
        return values
    ranges, (_, most) = network.total_ranges(position, card), network.total_range(position)
    harmless = [
        value
        for move, value in values.items()
        if move.kind == "place" and move.target and ranges[move.target.number][1] == most
    ]
    if not harmless:
        return values
    best = max(harmless)
    return {move: value if move.target else min(value, best) for move, value in values.items()}
