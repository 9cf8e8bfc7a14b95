"""How much of a score was the luck of the draw.

Each draw is valued by the coach, less the mean value of every card that could have come. That
averages zero however wrong the coach is and whatever the bot does, so taking it from the score
leaves the mean as it was and removes most of the noise.
"""

from statistics import fmean

from poker_squares.coach.network.bitboard import POINT, Position, each_card
from poker_squares.coach.network.selection import network_for
from poker_squares.coach.search.spare_moves import glance_at_moves
from poker_squares.core.game import Game, position_of, replayed
from poker_squares.core.moves import read_moves
from poker_squares.steps import finish


def luck(game: Game, untidy: int = 0) -> float:
    """The luck of a game in points, up to the last card that the bot saw.

    The first `untidy` cells were picked at random, so they are luck too.
    """
    network, total = finish(network_for(game.rules)), 0.0
    now, valued = position_of(replayed(game, [])), None
    for move in [*read_moves(game.moves), None]:
        if now.card and now.card is not valued:
            position, valued = Position.of(now.grid, now.rules, now.aside), now.card
            values = {
                other: finish(glance_at_moves(network, position, other, 1))
                for other in each_card(position.unseen)
            }
            drawn = values[1 << valued.number]
            if move and sum(map(bool, now.grid)) < untidy:
                cells = [one for one in drawn if one.kind == "place"]
                total += drawn[move]
                total -= fmean(fmean(each[cell] for cell in cells) for each in values.values())
            else:
                total += max(drawn.values()) - fmean(max(each.values()) for each in values.values())
        now = now.after(move) if move else now
    return total / POINT
