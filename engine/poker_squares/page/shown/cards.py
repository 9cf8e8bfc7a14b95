"""Cards, as they are drawn wherever they lie."""

from collections.abc import Iterable
from functools import cache

from ...cards import SUITS, Card
from ...names import card_name
from ...words import _
from ..protocol import Attributes, Element
from .tree import el


@cache
def face(card: Card) -> Element:
    rank, suit = card[0].replace("T", "10"), SUITS[card.suit]
    return el(
        "span",
        {"class": f"card suit-{suit}", "data-key": card, "data-rank": rank, "aria-hidden": "true"},
        el("svg", {}, el("use", {"href": f"#suit-{suit}"})),
    )


def face_up(card: Card | None, attributes: Attributes) -> Element:
    """The place of the card that is waiting for a cell."""
    label = _("Face-up card: {card}", card=card_name(card)) if card else _("No card is face up")
    pile = {"class": "waste", "role": "img", "aria-label": label, **attributes}
    return el("div", pile, face(card) if card else None)


def example(cards: Iterable[Card], look: str = "example") -> Element:
    """Some cards to look at, five to a row."""
    cards = list(cards)
    label = ", ".join(map(card_name, cards))
    attributes = {
        "class": look,
        "role": "img",
        "aria-label": label,
        "data-example": " ".join(cards),
    }
    return el("span", attributes, *(el("span", {}, face(card)) for card in cards))
