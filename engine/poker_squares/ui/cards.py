"""Cards, as they are drawn wherever they lie. Their suits and courts are in web/symbols.svg."""

from collections.abc import Collection, Iterable
from functools import cache

from poker_squares.core.cards import DECK, SUITS, Card
from poker_squares.core.names import card_name
from poker_squares.text.messages import _, cached_words
from poker_squares.ui.elements import Attributes, Element, el

# How large each rank's pips are, and where. They are a path's markers, so a card is few nodes.
_PIPS = {
    "2": (22, "17,16 43,38"),
    "3": (20, "30,14 16,39 44,39"),
    "4": (19, "17,14 43,14 17,39 43,39"),
    "5": (18, "12,12 48,12 30,26.5 12,41 48,41"),
    "6": (17, "11,15 30,15 49,15 11,38 30,38 49,38"),
    "7": (15.5, "20,9 40,9 10,26.5 30,26.5 50,26.5 20,44 40,44"),
    "8": (15.5, "10,9 30,9 50,9 20,26.5 40,26.5 10,44 30,44 50,44"),
    "9": (15, "11,9 30,9 49,9 11,26.5 30,26.5 49,26.5 11,44 30,44 49,44"),
    "T": (14, "15,9 30,9 45,9 7.5,26.5 22.5,26.5 37.5,26.5 52.5,26.5 15,44 30,44 45,44"),
    "A": (42, "30,25 30,25"),
}


@cache
def face(card: Card, is_tiny: bool = False) -> Element:
    """Draw a card's face. A tiny face has only the rank and the suit."""
    rank, suit = card[0], SUITS[card.suit]
    if rank in _PIPS:
        size, points = _PIPS[rank]
        drawing = el("polyline", {"points": points, "stroke-width": size})
    else:
        drawing = el("use", {"href": f"#court-{rank}"})
    attributes = {
        "class": f"card suit-{suit}{' tiny' * is_tiny}",
        "data-key": card,
        "data-rank": rank.replace("T", "10"),
        "aria-hidden": "true",
    }
    return el(
        "span",
        attributes,
        el("svg", {"class": "index"}, el("use", {"href": f"#suit-{suit}"})),
        None if is_tiny else el("svg", {"class": "art", "viewBox": "0 0 60 53"}, drawing),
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
    return el("span", attributes, *(el("span", {}, face(card, True)) for card in cards))


def deck(unseen: Collection[Card]) -> Element:
    """The whole deck, with all other cards crossed out."""
    suits = (
        el("div", {"role": "row"}, *(_in_deck(card, card in unseen) for card in DECK[suit::4]))
        for suit in reversed(range(len(SUITS)))
    )
    label = _("The deck, a suit to a row")
    return el("div", {"class": "deck", "role": "table", "aria-label": label}, *suits)


@cached_words(104)
def _in_deck(card: Card, is_unseen: bool) -> Element:
    name = card_name(card)
    label = _("{card}, unseen", card=name) if is_unseen else _("{card}, seen", card=name)
    attributes = {"role": "cell", "class": None if is_unseen else "gone", "aria-label": label}
    return el("span", attributes, face(card, True))
