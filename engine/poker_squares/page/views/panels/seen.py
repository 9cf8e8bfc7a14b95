"""The deck, with the cards that have been seen crossed out."""

from poker_squares.page.exchange import Exchange
from poker_squares.page.views.sheet import Content
from poker_squares.text.messages import _
from poker_squares.ui.cards import deck
from poker_squares.ui.elements import para


def show(exchange: Exchange) -> Content:
    note = para(_("Crossed-out cards have been seen. The rest may still come."), look="quiet")
    return Content(_("Seen cards"), [deck(exchange.game.unseen), note], "wide")
