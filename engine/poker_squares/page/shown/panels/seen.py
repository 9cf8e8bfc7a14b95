"""The deck, with the cards that have been seen crossed out."""

from ....cards import DECK, SUITS, Card
from ....names import card_name
from ....words import _
from ...exchange import Exchange
from ...protocol import Element
from ..cards import face
from ..sheet import Content
from ..tree import el, para


def show(exchange: Exchange) -> Content:
    unseen = exchange.game.unseen
    suits = (
        el("div", {"role": "row"}, *(_place(card, card in unseen) for card in DECK[suit::4]))
        for suit in reversed(range(len(SUITS)))
    )
    deck = {"class": "deck", "role": "table", "aria-label": _("The deck, a suit to a row")}
    note = para(_("Crossed-out cards have been seen. The rest may still come."), look="quiet")
    return Content(_("Seen cards"), [el("div", deck, *suits), note], "wide")


def _place(card: Card, is_unseen: bool) -> Element:
    name = card_name(card)
    label = _("{card}, unseen", card=name) if is_unseen else _("{card}, seen", card=name)
    attributes = {"role": "cell", "class": None if is_unseen else "gone", "aria-label": label}
    return el("span", attributes, face(card))
