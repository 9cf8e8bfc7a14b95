"""The cards on which a game against an opponent turned."""

from typing import NamedTuple

from poker_squares.coach.advice import rank_moves
from poker_squares.core.cards import Card
from poker_squares.core.deals import dealt_cards
from poker_squares.core.game import Game, aside
from poker_squares.core.moves import Move
from poker_squares.records.lockstep import cards_used, last_move, stages
from poker_squares.steps import Steps

_MOST = 3


class TurningPoint(NamedTuple):
    number: int
    """The card's place in the deal, from 1."""
    card: Card
    own: Move
    theirs: Move
    swing: int
    """The points by which the player's expected lead grew, through choice and luck together."""


def turning_points(own: Game, theirs: Game) -> Steps[list[TurningPoint]]:
    """The cards that changed the expected lead most, in the order of the deal."""
    found, lead = [], 0.0
    cards = dealt_cards(own.deal, cards_used(own))
    rounds = zip(cards, stages(own)[1:], stages(theirs)[1:], strict=False)
    for number, (card, mine, other) in enumerate(rounds, 1):
        yield
        before, lead = lead, (yield from _expected(mine)) - (yield from _expected(other))
        if swing := round(lead - before):
            found.append(TurningPoint(number, card, last_move(mine), last_move(other), swing))
    return sorted(sorted(found, key=lambda point: -abs(point.swing))[:_MOST])


def _expected(game: Game) -> Steps[float]:
    """The final total to expect after the last move, before the next card was known."""
    before = game.undo()
    if game.is_over or not before.card:
        return game.score.total
    advice = yield from rank_moves(
        before.grid, before.card, game.rules, "quick", "points", aside(before)
    )
    return next(choice.expected for choice in advice if choice.move == last_move(game))
