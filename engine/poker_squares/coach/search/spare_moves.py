"""The value of every move, where a card can also be thrown away or kept in a reserve."""

from poker_squares.coach.network.bitboard import Position
from poker_squares.coach.network.points import Network
from poker_squares.coach.search.expectimax import quick_values
from poker_squares.core.moves import DISCARD, PLACINGS, RESERVINGS, TAKINGS, Move
from poker_squares.core.rules import RESERVE_DEPTH
from poker_squares.steps import Steps

Values = dict[Move, int]

_MARGIN = 0.7
"""How far behind the best a move may be, in British points, and still be searched."""


def quick_move_values(
    network: Network, position: Position, card: int, depth: int = RESERVE_DEPTH
) -> Steps[Values]:
    """A reserve's card is valued with the best that can then be done with the face-up one.

    The network cannot see under a top card, so up to `depth` of a reserve's cards are tried.
    """
    values = yield from _own_moves(network, position, card)
    for reserve, pile in enumerate(position.piles):
        if not pile:
            continue
        yield
        takings = yield from taking_values(network, position, reserve)
        after, shift = (yield from _dug(network, position, takings, depth)), 0
        if after.empty:
            yield
            later = yield from _own_moves(network, after, card)
            shift = max(later.values()) - max(takings.values())
            # Whatever does not cover that reserve can just as well be done first.
            for move in later.keys() & values.keys() - {RESERVINGS[reserve]}:
                values[move] = max(values[move], later[move] - 1)
        values |= {move: max(0, value + shift) for move, value in takings.items()}
    return values


def _dug(network: Network, position: Position, takings: Values, depth: int) -> Steps[Position]:
    """After the best of these takings, and as many more from that reserve as do any good."""
    move = max(takings, key=takings.__getitem__)
    assert move.reserve is not None
    reserve, best = move.reserve, takings[move]
    found = position = _after(position, move, 0)
    for _ in range(min(depth - 1, len(position.piles[reserve]), len(position.empty) - 1)):
        yield
        takings = yield from taking_values(network, position, reserve)
        move = max(takings, key=takings.__getitem__)
        position = _after(position, move, 0)
        if takings[move] > best:
            found, best = position, takings[move]
    return found


def deep_move_values(network: Network, position: Position, card: int) -> Steps[Values]:
    """The value of every move, with every next card tried after the best few."""
    values = yield from quick_move_values(network, position, card)
    # Moves of equal value are alike by symmetry, so one of them stands for all.
    alike = {value: move for move, value in reversed(values.items())}
    best = sorted(alike, reverse=True)[: 2 if position.piles else 3]
    running = [value for value in best if value >= best[0] - _MARGIN * network.unit]
    if len(running) == 1:
        return values
    searched = {}
    for value in running:
        searched[value] = yield from _one_ahead(network, position, alike[value], card)
    # The moves left behind shift with the rest, so that all stay comparable, but cannot win.
    shift = (sum(searched.values()) - sum(running)) // len(running)
    most = max(searched.values()) - 1
    return {
        move: searched.get(
            value, value if _ends(position, move) else max(0, min(value + shift, most))
        )
        for move, value in values.items()
    }


def taking_values(network: Network, position: Position, reserve: int) -> Steps[Values]:
    """For the top card of a reserve, as if no card were face up."""
    *rest, top = position.piles[reserve]
    cells = yield from _cell_values(network, position.with_pile(reserve, tuple(rest)), top)
    return {TAKINGS[reserve][cell]: value for cell, value in cells.items()}


def _ends(position: Position, move: Move) -> bool:
    return len(position.empty) == 1 and bool(move.target)


def _one_ahead(network: Network, position: Position, move: Move, card: int) -> Steps[int]:
    after = _after(position, move, card)
    if move.kind == "take" and after.empty:
        own = yield from _own_moves(network, after, card)
        after = _after(after, max(own, key=own.__getitem__), card)
    if not after.empty:
        return after.made
    total = 0
    for other, count in after.draws():
        total += count * max((yield from quick_move_values(network, after, other, 1)).values())
        yield
    return total // after.unseen.bit_count()


def _own_moves(network: Network, position: Position, card: int) -> Steps[Values]:
    """Those of the face-up card."""
    cells = yield from _cell_values(network, position, card)
    values = {PLACINGS[cell]: value for cell, value in cells.items()}
    moves = [DISCARD] if position.discards else []
    piles = zip(RESERVINGS, position.piles, strict=False)
    moves += [move for move, pile in piles if len(pile) < RESERVE_DEPTH]
    return values | {move: network.value(_after(position, move, card)) for move in moves}


def _cell_values(network: Network, position: Position, card: int) -> Steps[dict[int, int]]:
    if len(position.empty) == 1 or not position.has_spares:
        values = yield from quick_values(network, position, card)
    else:
        values = network.values(position, card)
    return {cell: value for cell, value in zip(position.empty, values, strict=True) if value >= 0}


def _after(position: Position, move: Move, card: int) -> Position:
    if move.reserve is None:
        return (
            position.after(card, move.target.number) if move.target else position.discarding(card)
        )
    pile = position.piles[move.reserve]
    if move.target:
        return position.with_pile(move.reserve, pile[:-1]).after(pile[-1], move.target.number)
    return position.with_pile(move.reserve, (*pile, card))
