"""A position as it stands in the editor of the analysis board, before it is analysed."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from poker_squares.core.cards import Card
from poker_squares.core.cells import CELLS
from poker_squares.core.grid import Grid
from poker_squares.core.notation import read_card_list
from poker_squares.core.rules import DEFAULT_RULES, Rules, as_rules
from poker_squares.links import Link

CARD = "card"
DISCARDS = "discarded"
RESERVES = ("reserve1", "reserve2")
PILES = (*RESERVES, DISCARDS)


class PoseDraft(NamedTuple):
    rules: Rules
    cards: dict[str, tuple[Card, ...]]
    """What lies on each place: a cell's letter, `CARD` or one of the `PILES`."""
    place: str
    """The place being filled."""
    text: str = ""
    """What has been typed or pasted, and is yet to be read."""

    @classmethod
    def of(cls, args: Mapping[str, str]) -> PoseDraft:
        """The draft that a panel's arguments describe."""
        grid = Grid(args["grid"]) if "grid" in args else Grid()
        cards = _on_cells(grid) | {
            name: read_card_list(args.get(name, "")) for name in (CARD, *PILES)
        }
        place = args["place"] if args.get("place") in cards else CARD
        return cls(as_rules(args.get("rules", DEFAULT_RULES)), cards, place, args.get("text", ""))

    @classmethod
    def from_link(cls, link: Link) -> PoseDraft:
        grid = link.grid or Grid()
        piles = dict.fromkeys(RESERVES, ()) | dict(zip(RESERVES, link.reserves, strict=False))
        others = {CARD: (link.card,) if link.card else (), DISCARDS: link.discarded}
        place = next(iter(grid.empty_cells), CARD)
        return cls(link.rules or DEFAULT_RULES, _on_cells(grid) | piles | others, place)

    @property
    def args(self) -> dict[str, str]:
        others = {name: " ".join(self.cards[name]) for name in (CARD, *PILES)}
        shown = {"rules": str(self.rules), "grid": str(self.grid)}
        return shown | others | {"place": self.place, "text": self.text}

    @property
    def grid(self) -> Grid:
        return Grid(self.top(cell) for cell in CELLS)

    @property
    def link(self) -> Link:
        reserves = tuple(self.cards[name] for name in RESERVES)
        while reserves and not reserves[-1]:
            reserves = reserves[:-1]
        pose = Link(self.rules, grid=self.grid, card=self.top(CARD))
        return pose._replace(discarded=self.cards[DISCARDS], reserves=reserves)

    def top(self, place: str) -> Card | None:
        return self.cards[place][-1] if self.cards[place] else None

    def without(self, taken: set[Card | None]) -> PoseDraft:
        """The draft with some cards taken from wherever they lie."""
        cards = {
            place: tuple(card for card in held if card not in taken)
            for place, held in self.cards.items()
        }
        return self._replace(cards=cards)

    def with_card(self, card: Card) -> PoseDraft:
        """The draft with a card on the place being filled. After a cell, the next is filled."""
        cards, place = self.without({card}).cards, self.place
        cards[place] = (*cards[place], card) if place in PILES else (card,)
        if place in CELLS:
            place = next((cell for cell in CELLS if cell > place and not cards[cell]), CARD)
        return self._replace(cards=cards, place=place)

    def with_grid(self, grid: Grid) -> PoseDraft:
        cards = self.without(set(grid)).cards | _on_cells(grid)
        return self._replace(cards=cards, place=CARD, text="")


def _on_cells(grid: Grid) -> dict[str, tuple[Card, ...]]:
    return {str(cell): (card,) if card else () for cell, card in zip(CELLS, grid, strict=True)}
