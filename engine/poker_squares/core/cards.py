"""The 52 cards."""

from __future__ import annotations

from poker_squares.errors import NotationError, quoted
from poker_squares.text.messages import N_

RANKS = "23456789TJQKA"
SUITS = "CDHS"
RANK_NAMES = (
    *("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("jack", "queen", "king", "ace"),
)
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
SUIT_SIGNS = "♣♦♥♠"

# Phones add a variation selector to a suit sign, to draw it as text or as an emoji.
_PLAIN = str.maketrans(SUIT_SIGNS + "♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")


class Card(str):
    """A card, which is also its own text: `Card("q♥") == "QH"`."""

    number: int
    """0 to 51: four times the rank, plus the suit."""
    rank: int
    """0 for a two, up to 12 for an ace."""
    suit: int
    """0 to 3: clubs, diamonds, hearts, spades."""

    def __new__(cls, text: str) -> Card:
        if isinstance(text, str):
            card = _BY_TEXT.get(text) or _BY_TEXT.get(
                text.strip().upper().translate(_PLAIN).replace("10", "T")
            )
            if card:
                return card
        words = N_("{text} is not a card; write one like QH, 10s or 7♦", text=quoted(text))
        raise NotationError(words, id="not-a-card")

    @property
    def name(self) -> str:
        """The card in words: "queen of hearts"."""
        return f"{RANK_NAMES[self.rank]} of {SUIT_NAMES[self.suit]}"

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a card cannot be changed")

    def __reduce__(self) -> tuple[type[Card], tuple[str]]:
        return Card, (str(self),)


def _card(number: int) -> Card:
    rank, suit = divmod(number, 4)
    card = str.__new__(Card, RANKS[rank] + SUITS[suit])
    vars(card).update(number=number, rank=rank, suit=suit)
    return card


DECK = tuple(map(_card, range(52)))
_BY_TEXT = {str(card): card for card in DECK}
