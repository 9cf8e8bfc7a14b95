"""Keeps an expected total between the lowest and the highest that can still be reached.

A network's error can carry a value past them, where nearly every game ends at the same total. Each
line's own range rules out most such values. In the last cells the lines bind one another too, so
there an ending is looked for that is at least as high, and one that is at least as low.
"""

from collections.abc import Iterator

from poker_squares.coach.network.bitboard import Bitboard, each_card
from poker_squares.coach.network.points import Network
from poker_squares.coach.search.spare_moves import Values, after_move

_TRIED_IN_FULL = 2
"""With this many cells left after a move, or fewer, the endings themselves are tried."""


def within_reach(network: Network, position: Bitboard, card: int, values: Values) -> Values:
    """The values of moves, each brought within what can follow it. `card` is face up, or 0."""
    ranges: dict[int | None, dict[int, tuple[int, int]]] = {}
    limited = {}
    for move, value in values.items():
        if not move.target:
            least, most = network.total_range(after_move(position, move, card))
        else:
            if move.reserve not in ranges:
                placed = card if move.reserve is None else position.piles[move.reserve][-1]
                ranges[move.reserve] = network.total_ranges(position, placed)
            least, most = ranges[move.reserve][move.target.number]
        limited[move] = min(max(value, least), most)
        if position.has_spares and len(position.empty) - bool(move.target) <= _TRIED_IN_FULL:
            limited[move] = _among(_endings(after_move(position, move, card)), limited[move])
    return limited


def _among(totals: Iterator[int], value: int) -> int:
    """The value if it lies between two of the totals, or else the nearest of them."""
    least = most = next(totals)
    for total in totals:
        if least <= value <= most:
            break
        least, most = min(least, total), max(most, total)
    return min(max(value, least), most)


def _endings(position: Bitboard) -> Iterator[int]:
    """The value of every full grid that can be reached, some of them more than once."""
    if not position.empty:
        yield position.made
    for cell in position.empty:
        for reserve, pile in enumerate(position.piles):
            if pile:
                yield from _endings(position.with_pile(reserve, pile[:-1]).after(pile[-1], cell))
        for card in each_card(position.unseen):
            yield from _endings(position.after(card, cell))
