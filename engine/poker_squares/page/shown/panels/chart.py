"""The points for each hand, where there is no room for them beside the board."""

from ....words import _
from ...exchange import Exchange
from ..points import points_chart
from ..sheet import Content


def show(exchange: Exchange) -> Content:
    return Content(_("Points"), [points_chart(exchange.game)])
