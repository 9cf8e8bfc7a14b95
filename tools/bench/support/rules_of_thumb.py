"""Bots that follow rules of thumb, where cards stay.

A rule of thumb looks at one line and votes for or against putting the card in it. The card goes
to the cell whose lines have most votes. A rule's key is the id of the lesson that teaches it.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from poker_squares import Card, Cell, Grid, Rules
from poker_squares.core.cards import DECK
from poker_squares.core.cells import SIDE
from poker_squares.core.hands import STRAIGHTS, classify


class Look(NamedTuple):
    """One line, as a player sees it."""

    way: str
    held: list[Card]
    card: Card
    left: Counter[int]
    """The unseen cards of each rank."""
    rules: Rules

    @property
    def matches(self) -> int:
        return sum(other.rank == self.card.rank for other in self.held)

    @property
    def ranks(self) -> int:
        return len({other.rank for other in self.held})

    @property
    def repeats(self) -> int:
        return len(self.held) - self.ranks

    def straights(self, *more: Card) -> int:
        """How many different straights the line could still become."""
        ranks = {card.rank for card in (*self.held, *more)}
        if len(ranks) < len(self.held) + len(more):
            return 0
        return sum(all(self.left[r] for r in run - ranks) for run in STRAIGHTS if ranks <= run)

    def is_one_suit(self, *more: Card) -> bool:
        return len({card.suit for card in (*self.held, *more)}) == 1


Thumb = Callable[[Look], int]


def ranks(look: Look) -> int:
    """Gather equal ranks in the rows."""
    return 6 + 4 * look.repeats if look.way == "row" and look.matches else 0


def two_ranks(look: Look) -> int:
    """Keep a row to two ranks, above all once it has a pair."""
    if look.way != "row" or look.matches or not look.held:
        return 0
    return -1 if look.ranks == 1 else -2 * (look.ranks == 2) - 2 * look.repeats


def straights(look: Look) -> int:
    """Build straights in the columns, the longest first, and spoil the shortest."""
    return _straight_votes(look) if look.way == "column" else 0


def diagonals(look: Look) -> int:
    """Treat a diagonal as a column, but only once it has three cards."""
    return _straight_votes(look) if look.way == "diagonal" and len(look.held) >= 3 else 0


def _straight_votes(look: Look) -> int:
    if look.straights(look.card):
        return 3 * len(look.held) + 6 * (len(look.held) == SIDE - 1)
    return 3 * look.matches - 3 * len(look.held) * bool(look.straights())


def open_ends(look: Look) -> int:
    """Of the straights that a card fits, prefer the one that it narrows least."""
    if look.way == "row" or not look.held or not (after := look.straights(look.card)):
        return 0
    return after - look.straights()


def flushes(look: Look) -> int:
    """Give a column to each suit."""
    if look.way != "column" or not look.is_one_suit(look.card):
        return 0
    return 2 * len(look.held) + 4 * (len(look.held) == SIDE - 1)


def spare_column(look: Look) -> int:
    """Put a card of the wrong suit in a column that is mixed already."""
    if look.way != "column" or look.is_one_suit(look.card):
        return 0
    return -3 * len(look.held) if look.is_one_suit() else 2 * look.matches


def most_points(look: Look) -> int:
    """Make the best hand that can be made now, in any direction."""
    points = look.rules.points
    return 4 * (points[classify([*look.held, look.card])] - points[classify(look.held)])


def same_suit(look: Look) -> int:
    return len(look.held) if look.is_one_suit(look.card) else 0


def same_rank(look: Look) -> int:
    return look.matches


@dataclass
class Follower:
    """A bot that follows some rules of thumb."""

    thumbs: Iterable[Thumb]

    def __call__(self, grid: Grid, card: Card, rules: Rules) -> Cell:
        return self.favourites(grid, card, rules)[0]

    def favourites(self, grid: Grid, card: Card, rules: Rules) -> list[Cell]:
        """The cells with most votes."""
        cards = list(grid)
        left = Counter(other.rank for other in set(DECK) - {*cards, card})
        votes = dict.fromkeys(grid.empty_cells, 0)
        for line in rules.lines:
            held = [other for cell in line.cells if (other := cards[cell.number])]
            look = Look(line.way, held, card, left, rules)
            vote = sum(thumb(look) for thumb in self.thumbs) if len(held) < SIDE else 0
            for cell in votes.keys() & line.cells:
                votes[cell] += vote
        most = max(votes.values())
        return [cell for cell in votes if votes[cell] == most]


_ROWS: dict[str, Thumb] = {"ranks": ranks, "two-ranks": two_ranks}
_BRITISH: dict[str, Thumb] = {"straights": straights, **_ROWS, "open-ends": open_ends}
THUMBS: dict[str, dict[str, Thumb]] = {
    "box": _BRITISH,
    "aisleriot": {**_BRITISH, "diagonals": diagonals},
    "american": {"flushes": flushes, **_ROWS, "spare-column": spare_column},
}

BEGINNER = Follower([most_points, same_suit])
DOCS_BOT = Follower([same_rank])
"""The example in docs/bots.md."""
FOUR_SUITS = Follower(THUMBS["american"].values())
"""What Box Poker's instructions advised, which is the plan for American points."""


def good_player(rules: Rules, without: str = "") -> Follower:
    return Follower([thumb for tip, thumb in THUMBS[rules.name].items() if tip != without])
