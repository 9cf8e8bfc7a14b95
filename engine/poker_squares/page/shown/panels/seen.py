"""The deck, with the cards that have been seen crossed out."""

from ....words import _
from ...exchange import Exchange
from ..cards import deck
from ..sheet import Content
from ..tree import para


def show(exchange: Exchange) -> Content:
    note = para(_("Crossed-out cards have been seen. The rest may still come."), look="quiet")
    return Content(_("Seen cards"), [deck(exchange.game.unseen), note], "wide")
