"""The points for each hand, with a picture of it."""

from ....words import _
from ...exchange import Exchange
from ..hands import pictured
from ..points import points_chart
from ..sheet import Content


def show(exchange: Exchange) -> Content:
    return Content(_("Points"), [points_chart(exchange.game, pictured)])
