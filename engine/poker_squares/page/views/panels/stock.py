"""The panel, opened from the stock, for having cards turned automatically."""

from poker_squares.page.exchange import Exchange
from poker_squares.page.views.panels.settings import switch
from poker_squares.page.views.sheet import Content
from poker_squares.text.messages import _


def show(exchange: Exchange) -> Content:
    return Content(_("Turning cards"), [switch(exchange, "auto_turn")])
