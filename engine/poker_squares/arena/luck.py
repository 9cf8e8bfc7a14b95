"""How much of a score was the luck of the draw.

Each draw is valued by the coach, less the mean value of every card that could have come. That
averages zero however wrong the coach is and whatever the bot does, so taking it from the score
leaves the mean as it was and removes most of the noise.
"""

from collections.abc import Sequence
from statistics import fmean

from ..cards import Card
from ..cells import Cell
from ..coach.network import network_for
from ..coach.position import POINT, Position, each_card
from ..coach.search import glance
from ..grid import Grid
from ..rules import Rules
from ..work import finish


def luck(rules: Rules, cards: Sequence[Card], cells: Sequence[Cell], untidy: int = 0) -> float:
    """The luck of a game in points, up to the last card that the bot saw.

    The first `untidy` cells were picked at random, so they are luck too.
    """
    network = finish(network_for(rules))
    position = Position.of(Grid(), rules)
    total = 0.0
    for turn, card in enumerate(cards[: len(cells) + 1]):
        values = {
            other: finish(glance(network, position, other)) for other in each_card(position.unseen)
        }
        drawn = 1 << card.number
        if turn < untidy:
            total += values[drawn][position.empty.index(cells[turn].number)]
            total -= fmean(map(fmean, values.values()))
        else:
            total += max(values[drawn]) - fmean(map(max, values.values()))
        if turn < len(cells):
            position = position.after(drawn, cells[turn].number)
    return total / POINT
