"""The points for each hand, with a picture of it."""

from poker_squares.page.exchange import Exchange
from poker_squares.page.views.parts.hands import pictured
from poker_squares.page.views.parts.points import points_chart
from poker_squares.page.views.sheet import Content
from poker_squares.text.messages import _


def show(exchange: Exchange) -> Content:
    return Content(_("Points"), [points_chart(exchange.game, pictured)])
