"""Draws: the hand that each open line is waiting for, found by counting and without the coach.

A set of cards is an integer with one bit for each `Card.number`, so a rank is four bits.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import product
from math import comb, prod
from typing import Literal, NamedTuple

from poker_squares.core.cards import DECK, Card
from poker_squares.core.cells import SIDE, Line
from poker_squares.core.grid import Grid
from poker_squares.core.hands import STRAIGHTS, Hand
from poker_squares.core.rules import Rules
from poker_squares.core.scoring import line_pickers
from poker_squares.teaching.made import BIG, strengths

ALL_CARDS = (1 << len(DECK)) - 1
BY_PAIRS = {
    0: Hand.NOTHING,
    1: Hand.PAIR,
    2: Hand.TWO_PAIR,
    3: Hand.THREE_OF_A_KIND,
    4: Hand.FULL_HOUSE,
    6: Hand.FOUR_OF_A_KIND,
}
"""The hands of equal ranks, by how many pairs can be picked from them."""

_CLUBS = ALL_CARDS // 15
_BITS = {None: 0} | {card: 1 << card.number for card in DECK}
_RUNS = [sum(15 << 4 * rank for rank in ranks) for ranks in STRAIGHTS]

_COMES = 0.2
"""Roughly the chance that a given card comes and can be spared for the line."""
_NEW_RANK_WAYS = 4
"""Two cards of a new rank count as this many ways: the first of them settles the rank."""
_WORTH_MENTION = 0.25


class Draw(NamedTuple):
    """A hand that a line can still become."""

    line: Line
    hand: Hand
    needs: int
    """The fewest cards that would make it."""
    cards: tuple[Card, ...]
    """The unseen cards that can be among those."""
    by: Literal["rank", "suit", "card"]
    """Whether `cards` are all that is left of their ranks, or of their suit, or neither."""
    others: tuple[Hand, ...] = ()
    """Up to two more hands worth keeping in mind, the more promising first."""


class Outs(NamedTuple):
    """How a line can reach one hand: the cards it needs, the ways to get them, and which help."""

    needs: int
    ways: int
    cards: int
    takes_new_rank: bool = False


def draws(
    grid: Grid, card: Card | None, rules: Rules, gone: Iterable[Card] = ()
) -> list[Draw | None]:
    """Find each line's draw, or None if it is full, has under two cards, or cannot gain points.

    The cards that are `gone` were thrown away. Those in a reserve can still help.
    """
    bits = [*map(_BITS.__getitem__, grid)]
    unseen = ALL_CARDS ^ (sum(bits) | _BITS[card] | bits_of(gone))
    found: list[Draw | None] = []
    for number, pick in enumerate(line_pickers(rules)):
        held = sum(pick(bits))
        draw = None
        if 2 <= held.bit_count() < SIDE:
            # Most cards mean nothing to a line, so its last answer usually still holds.
            new = _most_of_new_rank(held, unseen)
            draw, takes_new_rank = _best_draw(
                rules, number, held, unseen & _shape(held).concerns, new
            )
            if takes_new_rank:
                draw, _ = _best_draw(rules, number, held, unseen, new)
        found.append(draw)
    return found


def near_misses(
    grid: Grid, card: Card | None, rules: Rules, gone: Iterable[Card] = ()
) -> list[Draw | None]:
    """For each line that is one card from a big hand, the draw to it.

    Unlike in `draws`, the face-up card can help, and a hand that it would make comes first.
    """
    bits = [*map(_BITS.__getitem__, grid)]
    unplaced = ALL_CARDS ^ (sum(bits) | bits_of(gone))
    found: list[Draw | None] = [None] * len(rules.lines)
    for number, pick in enumerate(line_pickers(rules)):
        if 2 <= (held := sum(pick(bits))).bit_count() < SIDE:
            helpful = unplaced & _shape(held).concerns
            found[number] = _near_miss(rules, number, held, helpful, helpful & _BITS[card])
    return found


@lru_cache(maxsize=256)
def _near_miss(rules: Rules, number: int, held: int, unplaced: int, in_hand: int) -> Draw | None:
    shape, points = _shape(held), rules.points
    if held.bit_count() < SIDE - 1:  # too few for a straight or a flush, which are dear to count
        by_hand = _of_equal_ranks(held, unplaced, 0)
    else:
        by_hand = _outs_by_hand(held, unplaced, rules, 0)
    made = points[_hand_of_counts(shape.counts)]
    worth = {
        hand: (outs.cards & in_hand, (points[hand] - made) * outs.cards.bit_count())
        for hand, outs in by_hand.items()
        if outs.needs == 1 and points[hand] > made and strengths(rules)[points[hand]] >= BIG
    }
    hand = max(worth, key=worth.__getitem__, default=None)
    return _draw(rules.lines[number], hand, by_hand[hand], unplaced) if hand else None


def draw_for(line: Line, hand: Hand, held: int, unseen: int, rules: Rules) -> Draw | None:
    """The draw to one hand, for a line of two to four cards."""
    outs = _outs_by_hand(held, unseen, rules, _most_of_new_rank(held, unseen)).get(hand)
    return _draw(line, hand, outs, unseen) if outs else None


def bits_of(cards: Iterable[Card | None]) -> int:
    """Pack cards into a set of bits. An empty cell adds nothing."""
    return sum(map(_BITS.__getitem__, cards))


def suit_of(held: int) -> int:
    """Every card of the one suit that these share, or none."""
    return next((_CLUBS << suit for suit in range(4) if not held & ~(_CLUBS << suit)), 0)


def ranks_of(cards: int) -> int:
    """Every card that shares a rank with one of these."""
    return ((cards | cards >> 1 | cards >> 2 | cards >> 3) & _CLUBS) * 15


def cards_in(cards: int) -> tuple[Card, ...]:
    """Unpack a set of bits into its cards."""
    found = []
    while cards:
        found.append(DECK[(cards & -cards).bit_length() - 1])
        cards &= cards - 1
    return tuple(found)


class _Run(NamedTuple):
    """One straight that a line's cards fit."""

    missing: int
    ranks: list[int]
    """The missing cards, as one set for each rank."""
    suited: Hand
    """The hand that the straight is if its cards are all of one suit."""


class _Shape(NamedTuple):
    """What follows from a line's own cards."""

    ranks: list[int]
    counts: tuple[int, ...]
    suit: int
    runs: list[_Run]
    concerns: int
    """The cards on which its choice of draw depends."""


@lru_cache(maxsize=256)
def _shape(held: int) -> _Shape:
    own, suit = ranks_of(held), suit_of(held)
    ranks = _each_rank(own)
    runs = [
        _Run(run ^ own, _each_rank(run ^ own), _suited(run))
        for run in (_RUNS if len(ranks) == held.bit_count() else ())
        if run & held == held
    ]
    concerns = own | suit
    for run in runs:
        concerns |= run.missing
    counts = tuple([(held & rank).bit_count() for rank in ranks])
    return _Shape(ranks, counts, suit, runs, concerns)


def _suited(run: int) -> Hand:
    return Hand.ROYAL_FLUSH if run == _RUNS[-1] else Hand.STRAIGHT_FLUSH


def _each_rank(cards: int) -> list[int]:
    return [15 << club.number for club in cards_in(cards & _CLUBS)]


@lru_cache(maxsize=256)
def _best_draw(
    rules: Rules, number: int, held: int, unseen: int, most_new: int
) -> tuple[Draw | None, bool]:
    """Weigh what each hand would add by a rough chance of making it, and by how near it is."""
    points, by_hand = rules.points, _outs_by_hand(held, unseen, rules, most_new)
    made = points[_hand_of_counts(_shape(held).counts)]
    weights = {}
    for hand, (needs, ways, _, _) in by_hand.items():
        if (gain := points[hand] - made) > 0:
            odds = ways * _COMES**needs
            weights[hand] = gain * odds / (1 + odds) / needs
    if not weights:
        return None, False
    hand, *rest = sorted(weights, key=weights.__getitem__, reverse=True)
    others = [other for other in rest[:2] if weights[other] >= _WORTH_MENTION * weights[hand]]
    outs = by_hand[hand]
    return _draw(rules.lines[number], hand, outs, unseen, tuple(others)), outs.takes_new_rank


def _draw(line: Line, hand: Hand, outs: Outs, unseen: int, others: tuple[Hand, ...] = ()) -> Draw:
    cards = outs.cards
    by: Literal["rank", "suit", "card"] = "card"
    if hand is Hand.FLUSH:
        by = "suit" if cards == unseen & suit_of(cards) else "card"
    elif hand not in (Hand.ROYAL_FLUSH, Hand.STRAIGHT_FLUSH) and cards == unseen & ranks_of(cards):
        by = "rank"
    return Draw(line, hand, outs.needs, cards_in(cards), by, others)


def _outs_by_hand(held: int, unseen: int, rules: Rules, most_new: int) -> dict[Hand, Outs]:
    """Every hand that the line does not hold and can still make."""
    shape, by_hand = _shape(held), _of_equal_ranks(held, unseen, most_new)
    if shape.runs or shape.suit:
        by_hand |= in_order_or_suit(held, unseen, rules)
    return by_hand


def _of_equal_ranks(held: int, unseen: int, most_new: int) -> dict[Hand, Outs]:
    shape = _shape(held)
    left = tuple([(unseen & rank).bit_count() for rank in shape.ranks])
    by_hand = {}
    for hand, (needs, ways, which, new) in _matching(shape.counts, left, most_new).items():
        cards = sum([shape.ranks[index] for index in which])
        if new:
            cards |= _at_least(new, unseen & ~ranks_of(held))
        by_hand[hand] = Outs(needs, ways, cards & unseen, bool(new))
    return by_hand


def _most_of_new_rank(held: int, unseen: int) -> int:
    """The most cards of a rank new to the line that can still come: three, two or none."""
    others = unseen & ~ranks_of(held)
    return 3 if _at_least(3, others) else 2 if _at_least(2, others) else 0


def _at_least(count: int, cards: int) -> int:
    """The ranks of which there are two of these cards, or three."""
    a, b, c, d = cards, cards >> 1, cards >> 2, cards >> 3
    found = (a | b) & (c | d) | a & b | c & d if count == 2 else a & b & (c | d) | c & d & (a | b)
    return (found & _CLUBS) * 15


def _hand_of_counts(counts: Iterable[int]) -> Hand:
    return BY_PAIRS[sum([count * (count - 1) // 2 for count in counts])]


class _Match(NamedTuple):
    needs: int
    ways: int
    which: frozenset[int]
    """The line's ranks that help, by their place."""
    new: int
    """How many cards of one new rank can be part of it, or 0."""


@cache
def _matching(counts: tuple[int, ...], left: tuple[int, ...], most_new: int) -> dict[Hand, _Match]:
    """The shortest ways to each hand of equal ranks, given the cards held and left of each rank."""
    room, found = SIDE - sum(counts), dict[Hand, _Match]()
    for *added, new in product(*[range(min(most, room) + 1) for most in left], (0, 2, 3)):
        needs = sum(added) + new
        if not 0 < needs <= room or new > most_new:
            continue
        hand = _hand_of_counts([*map(sum, zip(counts, added, strict=True)), new])
        ways = prod(map(comb, left, added)) * (_NEW_RANK_WAYS if new else 1)
        which = frozenset(index for index, more in enumerate(added) if more)
        known = found.get(hand)
        if not known or needs < known.needs:
            found[hand] = _Match(needs, ways, which, new)
        elif needs == known.needs:
            least = min(filter(None, (new, known.new)), default=0)
            found[hand] = _Match(needs, known.ways + ways, known.which | which, least)
    return found


def in_order_or_suit(held: int, unseen: int, rules: Rules) -> dict[Hand, Outs]:
    """The straights and flushes that a line can become, with the exact number of ways to each."""
    shape, needs, points = _shape(held), SIDE - held.bit_count(), rules.points
    suit = shape.suit & unseen
    straights, wanted, flushes = 0, 0, comb(suit.bit_count(), needs) if shape.suit else 0
    by_hand: dict[Hand, Outs] = {}
    for missing, ranks, suited in shape.runs:
        ways = 1
        for rank in ranks:
            ways *= (unseen & rank).bit_count()
        if not ways:
            continue
        straights += ways
        wanted |= missing & unseen
        if shape.suit and (cards := missing & suit).bit_count() == needs:
            known = by_hand.get(suited, Outs(needs, 0, 0))
            by_hand[suited] = Outs(needs, known.ways + 1, known.cards | cards)
    both = list(by_hand.items())
    for hand, ways, cards in ((Hand.STRAIGHT, straights, wanted), (Hand.FLUSH, flushes, suit)):
        for suited, outs in both:
            ways -= outs.ways
            # A last card that makes a straight flush instead is welcome, unless that pays less.
            if needs == 1 and points[suited] < points[hand]:
                cards &= ~outs.cards
        if ways:
            by_hand[hand] = Outs(needs, ways, cards)
    return by_hand
