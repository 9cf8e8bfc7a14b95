"""How much of a score was the luck of the draw.

Scores vary far more from deal to deal than they do between two good bots, so plain means take
thousands of games to tell the bots apart. But the coach can value any position. Each time a card is
turned, its luck is the value of the best move with that card, less the mean of that value over
every card that could have come. The luck of a game is the sum over its cards.

Each term is a random draw less its own mean, so it averages zero however wrong the coach is and
whatever the bot does. Taking the luck from a score therefore leaves the mean score as it was. The
better the coach's values are, the more of the noise goes with it. Statisticians call this a
control variate.
"""

from collections.abc import Collection
from math import fsum

from poker_squares.coach.network.bitboard import POINT, Bitboard, each_card
from poker_squares.coach.network.selection import network_for
from poker_squares.coach.search.goals import for_points
from poker_squares.coach.search.spare_moves import best_value, quick_move_values
from poker_squares.core.game import Game, position_of, replayed
from poker_squares.core.moves import read_moves
from poker_squares.steps import finish


def luck(game: Game, untidy: int = 0) -> float:
    """The luck of a game in points, up to the last card that the bot saw.

    The first `untidy` cells were picked at random, so they are luck too.
    """
    goal, total = for_points(finish(network_for(game.rules))), 0.0
    now, valued = position_of(replayed(game, [])), None
    for move in [*read_moves(game.moves), None]:
        if now.card and now.card is not valued:
            position, valued = Bitboard.of(now.grid, now.rules, now.aside), now.card
            cards, drawn = each_card(position.unseen), 1 << valued.number
            if move and sum(map(bool, now.grid)) < untidy:
                values = {card: finish(quick_move_values(goal, position, card)) for card in cards}
                cells = [cell for cell in values[drawn] if cell.kind == "place"]
                total += values[drawn][move]
                total -= _mean([each[cell] for each in values.values() for cell in cells])
            else:
                best = {card: finish(best_value(goal, position, card)) for card in cards}
                total += best[drawn] - _mean(best.values())
        now = now.after(move) if move else now
    return total / POINT


def _mean(values: Collection[int]) -> float:
    return fsum(values) / len(values)
