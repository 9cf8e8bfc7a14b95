"""The panel, opened from the stock, for having cards turned automatically."""

from poker_squares.page.exchange import Exchange
from poker_squares.page.views.panels.settings import switch
from poker_squares.page.views.sheet import Content
from poker_squares.text.messages import _
from poker_squares.ui.elements import para


def show(exchange: Exchange) -> Content:
    why = _(
        "AisleRiot’s help says to click for each card, but its program turns them by itself. Here"
        " you can have either."
    )
    return Content(_("Turning cards"), [switch(exchange, "auto_turn"), para(why, look="quiet")])
