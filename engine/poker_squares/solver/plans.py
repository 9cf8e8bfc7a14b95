"""Every hand that could be planned for a line, and which plans can share a grid.

A plan names only the cards that make its hand: two for a pair, five for a straight. It names
them as *stand-ins*, which have a rank but no suit until a flush gives them one. Stand-ins of one
rank are therefore interchangeable, and the search need try only one of them.

Stand-ins are numbered from 0 to 24, and plans from 1 up, cheapest first. A set of either is an
integer with a bit for each, so the dearest plan of a set is its `bit_length()`.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations, product
from typing import NamedTuple

from ..cards import RANKS, SUITS, Card
from ..cells import SIDE
from ..hands import STRAIGHTS, Hand, classify
from ..rules import Rules


class Kind(NamedTuple):
    """What plans have in common if they differ only in their choice of stand-ins."""

    points: int
    ranks: tuple[int, ...]
    suit: int | None = None


class Plans:
    def __init__(self, cards: Sequence[Card]) -> None:
        """Stand-in `n` has the rank of `cards[n]`. There are no plans until `gather` has run."""
        self.cards = cards
        self.of_rank = [
            bits(n for n, card in enumerate(cards) if card.rank == rank)
            for rank in range(len(RANKS))
        ]
        """The stand-ins of each rank."""
        self.all = 0

        # By plan. Plan 0 is the lack of one.
        self.points = [0]
        self.stand_ins = [0]
        self.kinds = [Kind(0, ())]
        self._limits = [(SIDE, 0)]

        # Sets of plans.
        self._of_kind: dict[Kind, int] = {}
        self._of_suit = [0] * len(SUITS)
        self._full = 0
        self._using = [0] * len(cards)

        self.companions = lru_cache(maxsize=1024)(self._companions)
        self._taking = cache(self._by_number_taken)
        self._besides = cache(lambda plans: self.all ^ plans)

    def gather(self, rules: Rules) -> Iterator[int]:
        """List the plans, yielding the work done."""
        kinds = []
        for kind in self._kinds(rules):
            kinds.append(kind)
            yield 6
        kinds.sort(key=lambda kind: kind.points)
        for kind in kinds:
            self._add(kind)
            yield 30
        for kind in kinds:
            self._limits += [self._limit(kind)] * self._of_kind[kind].bit_count()
            yield 5

    def ceiling(self, plans: int, lines: int) -> int:
        """No fewer points than this many parallel lines can make from these plans."""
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

    def alike(self, plan: int, groups: Iterable[int]) -> int:
        """The plans that this one becomes when stand-ins change places within their groups."""
        plans = self._of_kind[self.kinds[plan]]
        stand_ins = self.stand_ins[plan]
        for group in groups:
            if taken := group & stand_ins:
                plans &= self._taking(group)[taken.bit_count()]
        return plans

    def cast(self, plans: Iterable[int]) -> list[Card]:
        """A card for each stand-in, such that the flushes among these plans are real."""
        suits = {
            stand_in: self.kinds[plan].suit
            for plan in plans
            if self.kinds[plan].suit is not None
            for stand_in in members(self.stand_ins[plan])
        }
        cards = list(self.cards)
        for stand_in, suit in suits.items():
            rank = cards[stand_in].rank
            holder = next(n for n in members(self.of_rank[rank]) if cards[n].suit == suit)
            cards[stand_in], cards[holder] = cards[holder], cards[stand_in]
        return cards

    def _kinds(self, rules: Rules) -> Iterator[Kind]:
        counts = [stand_ins.bit_count() for stand_ins in self.of_rank]
        pairs, threes, fours = (
            [(rank,) * size for rank, count in enumerate(counts) if count >= size]
            for size in (2, 3, 4)
        )
        suitless = {
            Hand.PAIR: pairs,
            Hand.TWO_PAIR: [one + other for one, other in combinations(pairs, 2)],
            Hand.THREE_OF_A_KIND: threes,
            Hand.FULL_HOUSE: [a + b for a, b in product(threes, pairs) if a[0] != b[0]],
            Hand.FOUR_OF_A_KIND: fours,
            Hand.STRAIGHT: [tuple(sorted(run)) for run in STRAIGHTS if all(counts[r] for r in run)],
        }
        for hand, choices in suitless.items():
            for ranks in choices:
                yield Kind(rules.points[hand], ranks)
        for suit in range(len(SUITS)):
            for flush in combinations([card for card in self.cards if card.suit == suit], SIDE):
                yield Kind(rules.points[classify(flush)], tuple(card.rank for card in flush), suit)

    def _add(self, kind: Kind) -> None:
        """Add a plan for every choice of stand-ins."""
        choices = [0]
        using: dict[int, int] = {}
        for rank in dict.fromkeys(kind.ranks):
            picks = list(combinations(members(self.of_rank[rank]), kind.ranks.count(rank)))
            # The choices so far are repeated, in one block for each pick.
            starts = range(0, len(choices) * len(picks), len(choices))
            repeat, block = bits(starts), (1 << len(choices)) - 1
            using = {stand_in: users * repeat for stand_in, users in using.items()}
            for start, pick in zip(starts, picks, strict=True):
                for stand_in in pick:
                    using[stand_in] = using.get(stand_in, 0) | block << start
            choices = [choice | pick for pick in map(bits, picks) for choice in choices]

        first = self.all.bit_length()
        plans = self._of_kind[kind] = (1 << len(choices)) - 1 << first
        self.all |= plans
        self.stand_ins += choices
        self.points += [kind.points] * len(choices)
        self.kinds += [kind] * len(choices)
        if len(kind.ranks) == SIDE:
            self._full |= plans
        if kind.suit is not None:
            self._of_suit[kind.suit] |= plans
        for stand_in, users in using.items():
            self._using[stand_in] |= users << first

    def _limit(self, kind: Kind) -> tuple[int, int]:
        """The most parallel lines that this kind and its rivals can fill, and all other plans."""
        if kind.suit is not None:
            return sum(card.suit == kind.suit for card in self.cards) // SIDE, self._besides(
                self._of_suit[kind.suit]
            )
        most, group = min(
            (self.of_rank[rank].bit_count() // kind.ranks.count(rank), self.of_rank[rank])
            for rank in kind.ranks
        )
        return most, sum(self._taking(group)[: group.bit_count() // (most + 1) + 1])

    def _by_number_taken(self, stand_ins: int) -> list[int]:
        """The plans that take none of these stand-ins, those that take one, and so on."""
        taking = [self.all]
        for stand_in in members(stand_ins):
            users = self._using[stand_in]
            taking = [
                as_many & ~users | one_fewer & users
                for as_many, one_fewer in zip([*taking, 0], [0, *taking], strict=True)
            ]
        return taking

    def _companions(self, plan: int) -> tuple[int, int]:
        """The plans that can lie parallel to this one, and those that can cross it."""
        _, ranks, suit = self.kinds[plan]
        stand_ins = members(self.stand_ins[plan])
        touching = overlapping = 0
        for stand_in in stand_ins:
            overlapping |= touching & self._using[stand_in]
            touching |= self._using[stand_in]
        possible = self.all
        if suit is not None:
            # No stand-in takes two suits, and no two stand-ins take the same card.
            twins = 0
            for twin in members(sum(self.of_rank[rank] for rank in ranks) ^ self.stand_ins[plan]):
                twins |= self._using[twin]
            for other, flushes in enumerate(self._of_suit):
                possible ^= flushes & (twins if other == suit else touching)
        across = possible ^ possible & overlapping
        if len(ranks) == SIDE:
            # Two full lines cross on a card of both.
            across &= touching | self.all ^ self._full
        return possible ^ possible & touching, across


def bits(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in numbers)


def members(bits: int) -> list[int]:
    numbers = []
    while bits:
        numbers.append(highest := bits.bit_length() - 1)
        bits ^= 1 << highest
    return numbers
