"""Every hand that could be planned for a line, and which plans can share a grid.

A plan names only the cards that make its hand: two for a pair, five for a straight. It names
them as *stand-ins*, which have a rank but no suit until a flush gives them one. Stand-ins of one
rank are therefore interchangeable, and the search need try only one of them.

Stand-ins are numbered from 0 to 24, and plans from 1 up, cheapest first. A set of either is an
integer with a bit for each, so the dearest plan of a set is its `bit_length()`.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from poker_squares.core.cards import RANKS, SUITS, Card
from poker_squares.core.cells import SIDE
from poker_squares.core.hands import Hand
from poker_squares.core.rules import Rules
from poker_squares.solver.kinds import HandKind, kinds_in

_MOST_REMEMBERED = 1_000


class Plans:
    """All the plans for one set of 25 cards, with the lookups that the search asks of them."""

    def __init__(self, cards: Sequence[Card]) -> None:
        """Stand-in `n` has the rank of `cards[n]`. There are no plans until `gather` has run."""
        self._cards = cards
        self._suit_lengths = [sum(card.suit == n for card in cards) for n in range(len(SUITS))]
        self._of_rank = [
            _bits(n for n, card in enumerate(cards) if card.rank == rank)
            for rank in range(len(RANKS))
        ]
        self.twins = [self._of_rank[card.rank] for card in cards]
        """For each stand-in, all that have its rank."""

        # Facts about each plan. Plan 0 is the lack of one.
        self.points = [0]
        self.urgency = [0]
        self.stand_ins = [0]
        self._kinds = [HandKind(Hand.NOTHING, ())]
        self._limits = [(0, 0)]

        # Sets of plans.
        self.all = 0
        self._full = 0
        self._of_kind: dict[HandKind, int] = {}
        self._of_suit = [0] * len(SUITS)
        self._using = [0] * len(cards)
        self._taking: dict[int, list[int]] = {}
        self._companions: dict[int, tuple[int, int]] = {}

    def gather(self, rules: Rules) -> Iterator[int]:
        """List the plans, yielding the work done.

        A plan's points are those over a line with nothing. A hand that pays less is never planned,
        so no layout scores more than its plans promise.
        """
        kinds, nothing = [], rules.points[Hand.NOTHING]
        for kind in kinds_in(self._cards):
            if rules.points[kind.hand] > nothing:
                kinds.append(kind)
            yield 4
        kinds.sort(key=lambda kind: rules.points[kind.hand])
        for kind in kinds:
            self._add(kind, rules.points[kind.hand] - nothing)
            yield 35
        by_suit = [
            (length // SIDE, self.all ^ flushes)
            for length, flushes in zip(self._suit_lengths, self._of_suit, strict=True)
        ]
        for kind in kinds:
            limit = self._limit_by_rank(kind.ranks) if kind.suit is None else by_suit[kind.suit]
            self._limits += [limit] * self._of_kind[kind].bit_count()
            yield 5

    def ceiling(self, plans: int, lines: int) -> int:
        """An upper bound on the points that this many parallel lines can make from these plans.

        The dearest plan and its rivals for some scarce rank or suit can fill only so many lines.
        Each is counted at the dearest's points, and the other lines go to the other plans.
        """
        total = 0
        while plans:
            dearest = plans.bit_length()
            most, others = self._limits[dearest]
            if most >= lines:
                return total + lines * self.points[dearest]
            total += most * self.points[dearest]
            lines -= most
            plans &= others
        return total

    def companions(self, plan: int) -> tuple[int, int]:
        """The plans that can lie parallel to this one, and those that can cross it."""
        if plan not in self._companions:
            if len(self._companions) == _MOST_REMEMBERED:
                self._companions.clear()
            self._companions[plan] = self._find_companions(plan)
        return self._companions[plan]

    def alike(self, plan: int, groups: Sequence[int]) -> int:
        """The plans that this one becomes when each stand-in `n` moves within `groups[n]`."""
        plans = self._of_kind[self._kinds[plan]]
        stand_ins = self.stand_ins[plan]
        while stand_ins:
            group = groups[stand_ins.bit_length() - 1]
            taken = group & stand_ins
            stand_ins ^= taken
            plans &= self._by_number_taken(group)[taken.bit_count()]
        return plans

    def cast(self, plans: Iterable[int]) -> list[Card]:
        """A card for each stand-in, such that the flushes among these plans are real."""
        cards = list(self._cards)
        for plan in plans:
            if (suit := self._kinds[plan].suit) is not None:
                for stand_in in _members(self.stand_ins[plan]):
                    twins = _members(self.twins[stand_in])
                    holder = next(twin for twin in twins if cards[twin].suit == suit)
                    cards[stand_in], cards[holder] = cards[holder], cards[stand_in]
        return cards

    def _add(self, kind: HandKind, points: int) -> None:
        """Add a plan for every choice of stand-ins."""
        choices = [0]
        using: dict[int, int] = {}
        for rank in dict.fromkeys(kind.ranks):
            picks = list(combinations(_members(self._of_rank[rank]), kind.ranks.count(rank)))
            # The choices so far are repeated, in one block for each pick.
            starts = range(0, len(choices) * len(picks), len(choices))
            repeat, block = _bits(starts), (1 << len(choices)) - 1
            using = {stand_in: users * repeat for stand_in, users in using.items()}
            for start, pick in zip(starts, picks, strict=True):
                for stand_in in pick:
                    using[stand_in] = using.get(stand_in, 0) | block << start
            choices = [choice | pick for pick in map(_bits, picks) for choice in choices]

        self.stand_ins += choices
        self.points += [points] * len(choices)
        # Flushes are many and rule little out, so the search does better to leave them till later.
        self.urgency += [points if kind.hand is Hand.FLUSH else 2 * points] * len(choices)
        self._kinds += [kind] * len(choices)

        first = self.all.bit_length()
        plans = self._of_kind[kind] = (1 << len(choices)) - 1 << first
        self.all |= plans
        if len(kind.ranks) == SIDE:
            self._full |= plans
        if kind.suit is not None:
            self._of_suit[kind.suit] |= plans
        for stand_in, users in using.items():
            self._using[stand_in] |= users << first

    def _limit_by_rank(self, ranks: tuple[int, ...]) -> tuple[int, int]:
        """How many parallel lines the scarcest of these ranks allows, and the plans it spares."""
        most, group = min(
            (self._of_rank[rank].bit_count() // ranks.count(rank), self._of_rank[rank])
            for rank in ranks
        )
        spared = group.bit_count() // (most + 1)
        return most, sum(self._by_number_taken(group)[: spared + 1])

    def _by_number_taken(self, group: int) -> list[int]:
        """The plans that take none of these stand-ins, those that take one, and so on."""
        if group not in self._taking:
            taking = [self.all]
            for stand_in in _members(group):
                users = self._using[stand_in]
                taking = [
                    as_many & ~users | one_fewer & users
                    for as_many, one_fewer in zip([*taking, 0], [0, *taking], strict=True)
                ]
            self._taking[group] = taking
        return self._taking[group]

    def _find_companions(self, plan: int) -> tuple[int, int]:
        _, ranks, suit = self._kinds[plan]
        sharing_one = sharing_two = 0
        for stand_in in _members(self.stand_ins[plan]):
            sharing_two |= sharing_one & self._using[stand_in]
            sharing_one |= self._using[stand_in]
        possible = self.all
        if suit is not None:
            # No stand-in takes two suits, and no two stand-ins take the same card.
            with_twins = 0
            for twin in _members(sum(self._of_rank[rank] for rank in ranks) ^ self.stand_ins[plan]):
                with_twins |= self._using[twin]
            for other, flushes in enumerate(self._of_suit):
                possible ^= flushes & (with_twins if other == suit else sharing_one)
        beside, across = without(possible, sharing_one), without(possible, sharing_two)
        if len(ranks) == SIDE:
            # Two full lines cross on a card of both.
            across = without(across, beside & self._full)
        return beside, across


def without(plans: int, unwanted: int) -> int:
    """The plans that are not unwanted. On long integers this is faster than `plans & ~unwanted`."""
    return plans ^ plans & unwanted


def _bits(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in numbers)


def _members(bits: int) -> list[int]:
    numbers = []
    while bits:
        numbers.append(highest := bits.bit_length() - 1)
        bits ^= 1 << highest
    return numbers
