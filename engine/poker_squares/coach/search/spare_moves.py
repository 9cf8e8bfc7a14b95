"""The value of every move, where a card can also be thrown away or kept in a reserve.

A reserve's card can be placed at any time, so there is nothing to gain by placing it before the
face-up card, unless that card is to cover it or the grid is then full. So the moves worth weighing
are the face-up card's own, and digging: placing one or more cards from a reserve, and then putting
the face-up card there. A card taken sooner than it need be is valued too, for a player who does so.
"""

from typing import NamedTuple

from poker_squares.coach.network.bitboard import Bitboard
from poker_squares.coach.network.features import hand_index
from poker_squares.coach.search.goals import Goal
from poker_squares.core.cells import SIDE
from poker_squares.core.hands import Hand
from poker_squares.core.moves import DISCARD, PLACINGS, RESERVINGS, TAKINGS, Move
from poker_squares.core.rules import RESERVE_DEPTH
from poker_squares.steps import Steps

Values = dict[Move, int]

DIGS_TO_THE_BOTTOM = 8
"""With this many empty cells or fewer, all of a reserve's cards are tried, however they look."""

_STRAIGHT_FLUSH = [*Hand].index(Hand.STRAIGHT_FLUSH)

_SOLVED = 3
"""With this many empty cells or fewer and no card to spare, values are exact."""


class _Plans(NamedTuple):
    values: Values
    moves: dict[Move, list[Move]]
    """For a move that is worth searching, all the moves that deal with the face-up card."""


def quick_move_values(goal: Goal, position: Bitboard, card: int) -> Steps[Values]:
    """The value of every legal move, without looking at the next card."""
    return (yield from _all_plans(goal, position, card)).values


def best_value(goal: Goal, position: Bitboard, card: int) -> Steps[int]:
    """The value of the best move. It is found sooner than those of all the moves."""
    return max((yield from _plans(goal, position, card)).values.values())


def deep_move_values(goal: Goal, position: Bitboard, card: int) -> Steps[Values]:
    """The value of every legal move, with every next card tried after the best few."""
    values, plans = yield from _all_plans(goal, position, card)
    # Moves of equal value are alike by symmetry, so one of them stands for all.
    alike = {values[move]: plan for move, plan in reversed(plans.items())}
    best = sorted(alike, reverse=True)[: 2 if position.piles else 3]
    running = [value for value in best if value >= goal.least_rival(best[0])]
    if len(running) == 1 or not best[0]:
        return values
    searched = {}
    for value in running:
        after = position
        for move in alike[value]:
            after = after_move(after, move, card)
        searched[value] = (yield from _one_ahead(goal, after)) if after.empty else value
    # The moves left behind change with the rest, so that all stay comparable, but cannot win.
    before, now, most = sum(running), sum(searched.values()), max(searched.values())
    return {
        move: value
        if len(position.empty) == 1 and move.target
        else searched.get(value, max(0, min(value * now // before, most - 1)))
        for move, value in values.items()
    }


def taking_values(goal: Goal, position: Bitboard, reserve: int, cover: int = 0) -> Steps[Values]:
    """The value of a reserve's top card in each cell, with the card `cover` then put there."""
    *rest, top = position.piles[reserve]
    pile = (*rest, cover) if cover else tuple(rest)
    cells = yield from _cell_values(goal, position.with_pile(reserve, pile), top)
    return {TAKINGS[reserve][cell]: value for cell, value in cells.items()}


def after_move(position: Bitboard, move: Move, card: int) -> Bitboard:
    """The position after a move. After a taking, the face-up `card` still counts as unseen."""
    if move.reserve is None:
        return (
            position.after(card, move.target.number) if move.target else position.discarding(card)
        )
    pile = position.piles[move.reserve]
    if move.target:
        return position.with_pile(move.reserve, pile[:-1]).after(pile[-1], move.target.number)
    return position.with_pile(move.reserve, (*pile, card))


def _plans(goal: Goal, position: Bitboard, card: int) -> Steps[_Plans]:
    """The face-up card's own moves, and each taking as the start of a dig."""
    values = yield from _own_moves(goal, position, card)
    plans = _Plans(values, {move: [move] for move in values})
    for reserve, pile in enumerate(position.piles):
        if pile:
            yield from _add_dig(goal, position, card, reserve, plans)
    return plans


def _add_dig(goal: Goal, position: Bitboard, card: int, reserve: int, plans: _Plans) -> Steps[None]:
    """Take cards from a reserve for as long as that does any good."""
    first: Values = {}
    now, taken, best, plan = position, list[Move](), -1, list[Move]()
    while now.piles[reserve] and now.empty:
        yield
        takings = yield from taking_values(goal, now, reserve, card)
        first = first or takings
        taken.append(move := max(takings, key=takings.__getitem__))
        if takings[move] > best:
            best, plan = takings[move], taken.copy()
        elif len(position.empty) > DIGS_TO_THE_BOTTOM and not _hides_a_prize(now, reserve):
            break
        now = after_move(now, move, card)
    plans.values.update(_raised(first, best))
    for start in [plan] if len(plan) > 1 else ([move] for move in first):
        plans.moves[start[0]] = [*start, RESERVINGS[reserve]]


def _hides_a_prize(position: Bitboard, reserve: int) -> bool:
    """Whether a buried card finishes a straight flush. Training meets too few to learn it."""
    return any(
        held.bit_count() == SIDE - 1 and hand_index(held | card) <= _STRAIGHT_FLUSH
        for card in position.piles[reserve][:-1]
        for held in position.held
    )


def _all_plans(goal: Goal, position: Bitboard, card: int) -> Steps[_Plans]:
    """`_plans`, with each taking valued also for the face-up card's going somewhere else."""
    values, plans = yield from _plans(goal, position, card)
    own = max(value for move, value in values.items() if move.kind != "take")
    for reserve, pile in enumerate(position.piles):
        if not pile or len(position.empty) == 1:
            continue
        yield
        takings = {move: values[move] for move in TAKINGS[reserve] if move in values}
        move = max(takings, key=takings.__getitem__)
        later = yield from _own_moves(goal, after_move(position, move, card), card)
        # Whatever else the face-up card can do, it can just as well do first.
        if (best := min(max(later.values()), own - 1)) > takings[move]:
            values.update(_raised(takings, best))
            plans = {move: plan for move, plan in plans.items() if move not in takings}
    return _Plans(values, plans)


def _raised(values: Values, best: int) -> Values:
    """The values in the same proportions, with this as the best of them."""
    most = max(values.values())
    return {move: value * best // most if most else best for move, value in values.items()}


def _one_ahead(goal: Goal, position: Bitboard) -> Steps[int]:
    total = 0
    for card, count in position.draws():
        total += count * (yield from best_value(goal, position, card))
        yield
    return total // position.unseen.bit_count()


def _own_moves(goal: Goal, position: Bitboard, card: int) -> Steps[Values]:
    """The value of each move of the face-up card."""
    cells = yield from _cell_values(goal, position, card)
    values = {PLACINGS[cell]: value for cell, value in cells.items()}
    moves = [DISCARD] if position.discards else []
    piles = zip(RESERVINGS, position.piles, strict=False)
    moves += [move for move, pile in piles if len(pile) < RESERVE_DEPTH]
    return values | {move: goal.value(after_move(position, move, card)) for move in moves}


def _cell_values(goal: Goal, position: Bitboard, card: int) -> Steps[dict[int, int]]:
    if len(position.empty) <= (1 if position.has_spares else _SOLVED):
        values = yield from goal.solve(position, card)
    else:
        values = goal.values(position, card)
    return {cell: value for cell, value in zip(position.empty, values, strict=True) if value >= 0}
