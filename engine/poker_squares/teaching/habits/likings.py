"""The habits. Each says how much a player who has it likes a move, whatever the move is worth."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, partial
from operator import ge, le
from typing import NamedTuple

from poker_squares.core.cards import Card
from poker_squares.core.cells import SIDE
from poker_squares.core.game import Game
from poker_squares.core.hands import STRAIGHTS, Hand, classify
from poker_squares.core.moves import Move
from poker_squares.core.rules import Rules, spare_cards

_PULLS = {
    "wasting": 200,
    "hoarding": 200,
    "flushes": 25,
    "straights": 80,
    "gone": 200,
    "pairs": 200,
    "gaps": 120,
    "mixed-ranks": 80,
    "hurry": 12,
}
"""What a step of liking is worth to a player with a mild habit, in hundredths of a point."""

_FEW_OF_A_RANK, _FEW_OF_A_SUIT = 1, 3
"""With no more than this many left, the cards count as mostly gone."""


def plan(rules: Rules) -> Hand | None:
    """The hand to build across the lines of equal ranks, if a straight or a flush pays at all."""
    hand = max(Hand.FLUSH, Hand.STRAIGHT, key=rules.points.__getitem__)
    return hand if rules.points[hand] > rules.points[Hand.NOTHING] else None


def possible(rules: Rules) -> list[str]:
    """The ids of the habits that are faults under these rules."""
    aim, points = plan(rules), rules.points
    wanted = {
        "wasting": spare_cards(rules),
        "hoarding": spare_cards(rules),
        "flushes": aim is not Hand.FLUSH,
        "straights": aim is not Hand.STRAIGHT,
        "gone": aim,
        "pairs": aim,
        "gaps": aim is Hand.STRAIGHT,
        "mixed-ranks": points[Hand.FULL_HOUSE] > points[Hand.NOTHING],
        "hurry": True,
        "one-way": aim,
    }
    return [habit for habit, is_fault in wanted.items() if is_fault]


Ways = tuple[str, str]


def minded_ways(game: Game) -> Ways:
    """The way, "row" or "column", that scored more, and the way with more equal ranks.

    Ties go by the cards, so that turning the grid changes nothing.
    """
    held: dict[str, list[list[Card]]] = {"row": [], "column": [], "diagonal": []}
    for line in game.rules.lines:
        held[line.way].append(sorted(card for cell in line.cells if (card := game.grid[cell])))

    def most(worth: Callable[[list[Card]], int]) -> str:
        return max("row", "column", key=lambda way: (sum(map(worth, held[way])), sorted(held[way])))

    return most(lambda cards: game.rules.points[classify(cards)]), most(_repeats)


class Fit(NamedTuple):
    """A card, and a line with one to four cards that it could join."""

    card: Card
    held: tuple[Card, ...]
    way: str

    @property
    def matches(self) -> int:
        return sum(other.rank == self.card.rank for other in self.held)

    @property
    def is_one_suit(self) -> bool:
        return all(other.suit == self.card.suit for other in self.held)

    @property
    def needs(self) -> list[frozenset[int]]:
        """For each straight that the line could become with the card, the ranks still missing."""
        return _needs([*self.held, self.card])


class Tastes:
    """What each habit makes of the moves in one position."""

    def __init__(self, game: Game, minded: Ways) -> None:
        self._game, self._minded, self._plan = game, minded, plan(game.rules)
        grid, unseen = [*game.grid], game.unseen
        self._ranks_left = Counter(card.rank for card in unseen)
        self._suits_left = Counter(card.suit for card in unseen)
        self._lines = [
            (line, tuple(held))
            for line in game.rules.lines
            if 0 < len(held := [card for cell in line.cells if (card := grid[cell.number])]) < SIDE
        ]
        lead = sum(_repeats(held) * _SIGNS[line.way] for line, held in self._lines)
        self._ranks_way = "row" if lead > 0 else "column" if lead else ""

    def felt_costs(self, habit: str, moves: Sequence[Move], costs: list[int]) -> list[list[int]]:
        """What the moves seem to cost to a player with each of a habit's two forms."""
        if habit == "one-way":
            # Such a player does not so much like one way as fail to see the other.
            costs = [cost // 20 for cost in costs]
            forms = [(50, self._along(form, moves)[0]) for form in range(2)]
        else:
            likings = self._likings(habit, moves)
            forms = [(_PULLS[habit], likings), (4 * _PULLS[habit], likings)]
        return [
            [cost - pull * liking for cost, liking in zip(costs, likings, strict=True)]
            for pull, likings in forms
        ]

    def shows(self, habit: str, move: Move, better: Move) -> bool:
        if habit != "one-way":
            liked, other = self._likings(habit, (move, better))
            return liked > other
        forms = (self._along(form, (move, better)) for form in range(2))
        is_choice_of_cell = bool(move.target and better.target)
        return is_choice_of_cell and any(ge(*along) and le(*across) for along, across in forms)

    def _likings(self, habit: str, moves: Sequence[Move]) -> list[int]:
        if habit in ("wasting", "hoarding"):
            return [int(bool(move.target) == (habit == "hoarding")) for move in moves]
        liking = cache(partial(_BY_LINE[habit], self))
        return [sum(map(liking, self._fits(move))) for move in moves]

    def _along(self, form: int, moves: Sequence[Move]) -> tuple[list[int], list[int]]:
        """What moves do for the lines that are minded, and for the others.

        In the first form a player minds every hand in those lines, and in the second only ranks.
        """
        way, fits = self._minded[form], [*map(self._fits, moves)]
        helps = cache(self._help)
        along = [sum(helps(f, not form) for f in some if f.way == way) for some in fits]
        return along, [sum(helps(f, True) for f in some if f.way != way) for some in fits]

    def _fits(self, move: Move) -> list[Fit]:
        """The lines with cards in them that a move adds to."""
        game = self._game
        if not move.target:
            return []
        card = game.card if move.reserve is None else game.reserves[move.reserve][-1]
        assert card
        return [Fit(card, held, ln.way) for ln, held in self._lines if move.target in ln.cells]

    def broken_straights(self, move: Move) -> int:
        """How many lines of two cards or more the move stops from becoming straights."""
        fits = [fit for fit in self._fits(move) if len(fit.held) > 1]
        return sum(self._lives(_needs(fit.held)) and not self._lives(fit.needs) for fit in fits)

    def _lives(self, needs: list[frozenset[int]], least: int = 1) -> bool:
        return any(all(self._ranks_left[rank] >= least for rank in ranks) for ranks in needs)

    def _flushes(self, fit: Fit) -> int:
        same = sum(other.suit == fit.card.suit for other in fit.held)
        return 4 * same if fit.is_one_suit else same

    def _straights(self, fit: Fit) -> int:
        return len(fit.held) if fit.needs else 0

    def _gone(self, fit: Fit) -> int:
        if not 2 <= len(fit.held) <= 3:
            return 0
        if self._plan is Hand.FLUSH:
            return fit.is_one_suit and self._suits_left[fit.card.suit] <= _FEW_OF_A_SUIT
        return bool(needs := fit.needs) and not self._lives(needs, _FEW_OF_A_RANK + 1)

    def _pairs(self, fit: Fit) -> int:
        return fit.matches

    def _gaps(self, fit: Fit) -> int:
        cards = [*fit.held, fit.card]
        return max(0, _holes(cards) - _holes(fit.held)) if fit.needs else 0

    def _mixed_ranks(self, fit: Fit) -> int:
        repeats = _repeats(fit.held)
        if fit.matches or not (repeats or fit.way == self._ranks_way):
            return 0
        return 1 + repeats + (len(fit.held) - repeats == 2)

    def _hurry(self, fit: Fit) -> int:
        return len(fit.held) ** 2

    def _help(self, fit: Fit, sees_draws: bool) -> int:
        """Roughly what a card does for a line."""
        if fit.matches:
            return 3 * (fit.matches + _repeats(fit.held))
        keeps = fit.is_one_suit if self._plan is Hand.FLUSH else fit.needs
        return len(fit.held) if sees_draws and keeps else -len(fit.held)


_SIGNS = {"row": 1, "column": -1, "diagonal": 0}
_BY_LINE: dict[str, Callable[[Tastes, Fit], int]] = {
    "flushes": Tastes._flushes,
    "straights": Tastes._straights,
    "gone": Tastes._gone,
    "pairs": Tastes._pairs,
    "gaps": Tastes._gaps,
    "mixed-ranks": Tastes._mixed_ranks,
    "hurry": Tastes._hurry,
}


def _repeats(cards: Sequence[Card]) -> int:
    return len(cards) - len({card.rank for card in cards})


def _needs(cards: Sequence[Card]) -> list[frozenset[int]]:
    ranks = {card.rank for card in cards}
    return [run - ranks for run in STRAIGHTS if ranks <= run] if len(ranks) == len(cards) else []


def _holes(cards: Sequence[Card]) -> int:
    """The ranks missing between the lowest card and the highest, with an ace at its nearer end."""
    high, low = [card.rank for card in cards], [(card.rank + 1) % 13 for card in cards]
    return min(max(ranks) - min(ranks) for ranks in (high, low)) + 1 - len(cards)
