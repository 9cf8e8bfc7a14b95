"""What the network sees of discards and reserves. Its rows follow those of `features`.

A card is spare if it need never be placed: there is one for each discard left, and one for each
free place in a reserve. Every card in a reserve counts as unseen, since a line can still get it.
Each line is then told which of the cards that it wants are in the reserves, and how deep they lie.
The trainer compiles these functions too.
"""

from typing import NamedTuple

from poker_squares.coach.network.features import CLUBS, KIND_ROWS, ROWS, Outlook, ranks_of

_SPARES = 21
_PILED = 11
_KINDS = 96
_EASES = 8
_STAGES = 9
_FIRST_KIND = KIND_ROWS.start
_WANTS = 12 * 16
"""Each shape of line, with each choice among its four sets of wanted cards."""
_LATE = 17
"""From this many cards placed, there are few cells on which to put the cards over a buried one."""

_KIND_EASE = ROWS
_LINE_SPARE = _KIND_EASE + _KINDS * _EASES
_ON_TOP = _LINE_SPARE + _SPARES
_GRID_SPARE = _ON_TOP + _WANTS
_GRID_TOPS = _GRID_SPARE + _SPARES * _STAGES
_BURIED = _GRID_TOPS + 2 * 3 * _STAGES
_WANTED_PILED = _BURIED + 4 * 2 * _WANTS
_HEIGHTS = _WANTED_PILED + 12 * 4 * 5
_ALIKE = _HEIGHTS + 2 * 6 * 6 * _STAGES
SPARE_BASE = _ALIKE + 6 * 5 * 3
_PILE_BASE = SPARE_BASE + _SPARES * 26
SPARE_ROWS = _PILE_BASE + 2 * _PILED * 26

FAMILIES = (
    (_KIND_EASE, _LINE_SPARE, 8 * _EASES, 1),
    (_LINE_SPARE, _ON_TOP, _SPARES, 1),
    (_ON_TOP, _GRID_SPARE, _WANTS, 1),
    (_GRID_SPARE, _GRID_TOPS, _SPARES * _STAGES, 1),
    (_GRID_TOPS, _BURIED, 2 * 3 * _STAGES, 1),
    (_BURIED, _WANTED_PILED, 4 * 2 * _WANTS, 1),
    (_WANTED_PILED, _HEIGHTS, 12 * 4 * 5, 1),
    (_HEIGHTS, _ALIKE, 2 * 6 * 6 * _STAGES, 1),
    (_ALIKE, SPARE_BASE, 6 * 5 * 3, 1),
)
"""The rows that a point system adjusts alike, in the form of `features.FAMILIES`."""


class Spares(NamedTuple):
    cards: int
    """How many cards are spare."""
    reserves: int
    piled: int
    """All the cards that the reserves hold."""
    layers: tuple[int, int, int, int, int]
    """The cards at each depth, from the tops down."""


def spare_line_rows(line: Outlook, spares: Spares, turn: int) -> tuple[int, int]:
    """How choosy a line can be, with so many cards to spare."""
    ease, ratio = 0, 12 * spares.cards // max(1, 25 - turn)
    while ratio and ease < _EASES - 1:
        ease, ratio = ease + 1, ratio >> 1
    kind = (line.rows[0] - _FIRST_KIND) // 3 % _KINDS
    return (
        _KIND_EASE + kind * _EASES + ease if spares.cards else 0,
        _LINE_SPARE + spares.cards if spares.cards else 0,
    )


def reserve_line_rows(
    line: Outlook, spares: Spares, turn: int
) -> tuple[int, int, int, int, int, int]:
    """Which of a line's wants lie at each depth of the reserves, and how many there are in all."""
    top, second, third, fourth, fifth = spares.layers
    buried = _BURIED + 4 * _WANTS * (turn >= _LATE)
    matches = min(3, (line.matches & spares.piled).bit_count())
    suited = min(4, (line.flush & spares.piled).bit_count())
    return (
        _ON_TOP + _wants_among(line, top),
        buried + _wants_among(line, second) if second else 0,
        buried + _WANTS + _wants_among(line, third) if third else 0,
        buried + 2 * _WANTS + _wants_among(line, fourth) if fourth else 0,
        buried + 3 * _WANTS + _wants_among(line, fifth) if fifth else 0,
        _WANTED_PILED + (line.shape * 4 + matches) * 5 + suited if top else 0,
    )


def _wants_among(line: Outlook, cards: int) -> int:
    """A number for the line's shape, and for which of its sets of wanted cards meet these."""
    one, two, three, four = line.wants
    found = 8 * (one & cards > 0) + 4 * (two & cards > 0) + 2 * (three & cards > 0)
    return 16 * line.shape + found + (four & cards > 0)


def spare_grid_rows(spares: Spares, turn: int) -> tuple[int, int, int, int]:
    """The spare cards, the reserves' heights, and how many of their cards share a suit or rank."""
    tall = short = suited = 0
    for layer in spares.layers:
        tall += layer > 0
        short += layer.bit_count() > 1
    for suit in range(4):
        suited = max(suited, (spares.piled & CLUBS << suit).bit_count())
    repeats = spares.piled.bit_count() - ranks_of(spares.piled).bit_count() // 4
    tops = 3 * (spares.reserves - 1) + spares.layers[0].bit_count()
    heights = ((spares.reserves - 1) * 6 + tall) * 6 + short
    return (
        _GRID_SPARE + spares.cards * _STAGES + turn // 3 if spares.cards else 0,
        _GRID_TOPS + tops * _STAGES + turn // 3 if spares.reserves else 0,
        _HEIGHTS + heights * _STAGES + turn // 3 if tall else 0,
        _ALIKE + (min(suited, 5) * 5 + min(repeats, 4)) * 3 + turn // 9 if tall else 0,
    )


def spare_base_rows(spares: Spares, turn: int) -> tuple[int, int]:
    """The rows for spare cards that are added straight to the output."""
    piles = _PILED * (spares.reserves - 1) + spares.piled.bit_count()
    return (
        SPARE_BASE + spares.cards * 26 + turn if spares.cards else 0,
        _PILE_BASE + piles * 26 + turn if spares.reserves else 0,
    )
