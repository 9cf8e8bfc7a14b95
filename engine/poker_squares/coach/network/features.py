"""What the network sees. Each feature is the number of a row of its weights.

A set of cards is an integer with one bit for each `Card.number`, so a rank is four bits.
The trainer compiles these same functions with Numba: keep them to integers and tuples.
"""

from typing import NamedTuple

from poker_squares.core.hands import STRAIGHTS

LANES = 32
"""Weights in a row."""

ALL_CARDS = (1 << 52) - 1
CLUBS = ALL_CARDS // 15

_WINDOW_RANKS = tuple(tuple(sorted(ranks)) for ranks in STRAIGHTS)
_WINDOWS = tuple(sum(15 << 4 * rank for rank in ranks) for ranks in STRAIGHTS)

# A line's shape is the number of its cards (0 to 4) while no rank repeats, or else one of these.
PAIR, PAIR_AND_ONE, PAIR_AND_TWO, THREE, THREE_AND_ONE, TWO_PAIR, FOUR = range(5, 12)
_SHAPES = 12

# Why a line wants a card. With the line's shape added, each gives one of the roles.
_FOR_REPEAT, _FOR_SINGLE, _FOR_STRAIGHT, _FOR_FLUSH, _FOR_STRAIGHT_FLUSH = -PAIR, 5, 14, 18, 22
_ROLES = 27

_LEVEL = (0, 1, 2, 3, 4, 5, 5, 5) + (6,) * 45
"""A count of cards, coarser as it grows."""
_LEVELS = 7

# Where each block of rows starts. Row 0 is all zeros, and stands for a feature that is absent.
# A feature of a line has three rows, one for each of its uses.
OWN, HEARD, SAID = range(3)
_KIND = 1
_RANK_OUTS = _KIND + 3 * 2 * _SHAPES * 8
KIND_ROWS = range(_KIND, _RANK_OUTS)
_TOP_RANK = _RANK_OUTS + 3 * _SHAPES * 4 * 10
_STRAIGHT_WAYS = _TOP_RANK + 3 * _SHAPES * 14
_STRAIGHT_OUTS = _STRAIGHT_WAYS + 3 * 5 * 24
_FLUSH_OUTS = _STRAIGHT_OUTS + 3 * 5 * 17
_STRAIGHT_FLUSHES = _FLUSH_OUTS + 3 * 5 * 13
_OVERLAP = _STRAIGHT_FLUSHES + 3 * 5 * 12
_CELL = _OVERLAP + _ROLES * _ROLES * _LEVELS
_RIVALS = _CELL + 3 * (_LEVELS + 1)
_RANK_LEFT = _RIVALS + (_SHAPES * _SHAPES + 2 * 5 * 5) * _LEVELS
_SUIT_LEFT = _RANK_LEFT + 13 * 5
_KIND_TURN = _SUIT_LEFT + 14
LINE_TURN = _KIND_TURN + 2 * _SHAPES * 8 * 13
GRID_TURN = LINE_TURN + 26
BASE = GRID_TURN + 26
MIX = BASE + 26
ROWS = MIX + 9 * LANES

_DRAW_RIVALS = _RIVALS + _SHAPES * _SHAPES * _LEVELS
FAMILIES = (
    (_KIND, _RANK_OUTS, 1, 1),
    (GRID_TURN, BASE, 3, 1),
    (_RANK_OUTS, _TOP_RANK, 40, 3),
    (_TOP_RANK, _STRAIGHT_WAYS, _SHAPES * 14, 3),
    (_STRAIGHT_WAYS, _STRAIGHT_OUTS, 24, 3),
    (_STRAIGHT_OUTS, _FLUSH_OUTS, 17, 3),
    (_FLUSH_OUTS, _STRAIGHT_FLUSHES, 13, 3),
    (_STRAIGHT_FLUSHES, _OVERLAP, 12, 3),
    (_OVERLAP, _CELL, _ROLES * _LEVELS, 1),
    (_CELL, _RIVALS, _LEVELS + 1, 1),
    (_RIVALS, _DRAW_RIVALS, _SHAPES * _SHAPES * _LEVELS, 1),
    (_DRAW_RIVALS, _RANK_LEFT, 25 * _LEVELS, 1),
    (_RANK_LEFT, _KIND_TURN, 13 * 5, 1),
    (_KIND_TURN, LINE_TURN, 8 * 13, 1),
    (LINE_TURN, GRID_TURN, 26, 1),
)
"""Rows that a point system adjusts alike: where they start and stop, how many features in a row
make one family, and how many uses each has."""


class Outlook(NamedTuple):
    """An unfinished line, and the unseen cards that would help it."""

    rows: tuple[int, int, int, int, int, int, int]
    wants: tuple[int, int, int, int]
    """Sets of helpful cards, most of them often empty."""
    roles: tuple[int, int, int, int]
    """Why each set is wanted."""
    shape: int
    matches: int
    """Cards of a rank that the line holds."""
    straight: int
    """Cards that keep a straight alive."""
    flush: int
    """Cards that keep a flush alive."""
    hopes: int
    """Cards that serve its likeliest plan; every card, if it has none."""


def ranks_of(cards: int) -> int:
    """Every card that shares a rank with one of these."""
    return ((cards | cards >> 1 | cards >> 2 | cards >> 3) & CLUBS) * 15


def suit_of(cards: int) -> int:
    """Every card of the one suit that these share, or none."""
    for suit in range(4):
        if cards & CLUBS << suit == cards:
            return CLUBS << suit
    return 0


def concerns(held: int) -> int:
    """The cards on which a line's outlook depends."""
    cards = ranks_of(held)
    if held and cards.bit_count() == 4 * held.bit_count():
        cards |= suit_of(held)
        for window in _WINDOWS:
            if held & window == held:
                cards |= window
    return cards


def outlook(held: int, unseen: int, diagonal: int) -> Outlook:
    """The features of a line that holds up to four cards."""
    count = held.bit_count()
    ranks = ranks_of(held)
    matches = ranks & unseen

    # The top rank is the one held most often, and then the one with most cards to come.
    repeats = top = top_rank = 0
    rest = ranks
    while rest:
        lowest = rest & -rest
        rank = lowest * 15
        rest ^= rank
        strength = 4 * (held & rank).bit_count() + (unseen & rank).bit_count()
        if strength >= 8:
            repeats |= rank
        if strength > top:
            top, top_rank = strength, (lowest - 1).bit_count() // 4
    most, top_outs = top >> 2, top & 3
    if most < 2:
        shape = count
    elif most == 2:
        shape = TWO_PAIR if count == 4 and repeats == ranks else PAIR + count - 2
    else:
        shape = FOUR if most == 4 else THREE + count - 3

    ways = straight = flush = straight_flush = straight_flushes = royal = 0
    if most == 1:
        suit = suit_of(held)
        if (suit & unseen).bit_count() >= 5 - count:
            flush = suit & unseen
        for index in range(len(_WINDOWS)):
            window = _WINDOWS[index]
            if held & window != held:
                continue
            missing = window & ~ranks
            product = 1
            for rank in _WINDOW_RANKS[index]:
                if missing >> 4 * rank & 1:
                    product *= (unseen >> 4 * rank & 15).bit_count()
            if product:
                ways += product
                straight |= missing & unseen
                if flush and missing & suit == missing & flush:
                    straight_flush |= missing & suit
                    straight_flushes += 1
                    royal = int(index == len(_WINDOWS) - 1)

    alive = 4 * (straight > 0) + 2 * (flush > 0) + (straight_flush > 0)
    drawing = count if most == 1 else 0
    rows = (
        _KIND + 3 * ((diagonal * _SHAPES + shape) * 8 + alive),
        _RANK_OUTS + 3 * ((shape * 4 + top_outs) * 10 + matches.bit_count() - top_outs),
        _TOP_RANK + 3 * (shape * 14 + (top_rank if ranks == repeats or count == 1 else 13)),
        _STRAIGHT_WAYS + 3 * (drawing * 24 + half_octaves(ways)),
        _STRAIGHT_OUTS + 3 * (drawing * 17 + (straight.bit_count() + 1) // 2),
        _FLUSH_OUTS + 3 * (drawing * 13 + flush.bit_count()),
        _STRAIGHT_FLUSHES + 3 * (drawing * 12 + 2 * straight_flushes + royal),
    )
    if repeats:
        wants = (matches & ~repeats, matches & repeats, 0, 0)
        roles = (_FOR_SINGLE + shape, _FOR_REPEAT + shape, 0, 0)
        hopes = matches
    else:
        wants = (matches, straight, flush, straight_flush)
        roles = (
            _FOR_SINGLE + shape,
            _FOR_STRAIGHT + shape,
            _FOR_FLUSH + shape,
            _FOR_STRAIGHT_FLUSH + shape,
        )
        hopes = matches | straight if count < 3 else straight | flush
    return Outlook(rows, wants, roles, shape, matches, straight, flush, hopes or ALL_CARDS)


def half_octaves(number: int) -> int:
    """0, 1, 2, 3, 4 to 5, 6 to 7, 8 to 11, ... numbered from 0."""
    level = 0
    while number > 3:
        number >>= 1
        level += 2
    return level + number


def kind_turn_row(kind_row: int, turn: int) -> int:
    """A kind of line (the first of its rows), with this many cards turned."""
    return _KIND_TURN + (kind_row - _KIND) // 3 * 13 + turn // 2


def mix_row(turn: int) -> int:
    """The first row of the layer that mixes the lines. Each stage of the game has its own."""
    return MIX + turn // 3 * LANES


def overlap_row(role: int, other_role: int, count: int) -> int:
    """How many cards two lines both want, where they cross at an empty cell."""
    return _OVERLAP + (role * _ROLES + other_role) * _LEVELS + _LEVEL[count]


def cell_row(lines: int, hopes: int) -> int:
    """An empty cell, and the cards that would suit every line through it."""
    level = _LEVELS if hopes == ALL_CARDS else _LEVEL[hopes.bit_count()]
    return _CELL + (lines - 2) * (_LEVELS + 1) + level


def rival_rows(one: Outlook, other: Outlook) -> tuple[int, int, int]:
    """The cards for which two parallel lines compete: by rank, for straights and for flushes."""
    low, high = (one.shape, other.shape) if one.shape < other.shape else (other.shape, one.shape)
    matches = _LEVEL[(one.matches & other.matches).bit_count()]
    straight = _LEVEL[((one.straight & other.straight).bit_count() + 1) // 2]
    flush = _LEVEL[((one.flush & other.flush).bit_count() + 1) // 2]
    draws = _SHAPES * _SHAPES + low * 5 + high
    return (
        _RIVALS + (low * _SHAPES + high) * _LEVELS + matches if matches else 0,
        _RIVALS + draws * _LEVELS + straight if straight else 0,
        _RIVALS + (draws + 25) * _LEVELS + flush if flush else 0,
    )


STOCK_FEATURES = 17


def stock_row(feature: int, unseen: int) -> int:
    """How many cards are unseen of one of the 13 ranks, or of one of the 4 suits."""
    if feature < 13:
        return _RANK_LEFT + 5 * feature + (unseen >> 4 * feature & 15).bit_count()
    return _SUIT_LEFT + (unseen & CLUBS << feature - 13).bit_count()


def hand_index(held: int) -> int:
    """The place in `Hand` of what five cards make."""
    ranks = ranks_of(held)
    different = ranks.bit_count() // 4
    if different == 5:
        flush = suit_of(held) > 0
        for window in _WINDOWS:
            if ranks == window:
                return int(window != _WINDOWS[-1]) if flush else 5
        return 4 if flush else 9
    if different == 4:
        return 8
    odd = ((held ^ held >> 1 ^ held >> 2 ^ held >> 3) & CLUBS).bit_count()
    if different == 3:
        return 6 if odd == 3 else 7
    return 2 if held & held >> 1 & held >> 2 & held >> 3 & CLUBS else 3
