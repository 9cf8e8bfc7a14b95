"""What the network sees of discards and reserves. Its rows follow those of `features`.

A card is spare if it need never be placed: there is one for each discard left, and one for each
free place in a reserve. The top card of a reserve counts as unseen, since a line can still get it.
The trainer compiles these functions too.
"""

from typing import NamedTuple

from poker_squares.coach.network.features import KIND_ROWS, ROWS, Outlook

_SPARES = 21
_PILED = 11
_KINDS = 96
_EASES = 8
_STAGES = 9
_FIRST_KIND = KIND_ROWS.start

_KIND_EASE = ROWS
_LINE_SPARE = _KIND_EASE + _KINDS * _EASES
_WAITING = _LINE_SPARE + _SPARES
_GRID_SPARE = _WAITING + 12 * 16
_GRID_TOPS = _GRID_SPARE + _SPARES * _STAGES
SPARE_BASE = _GRID_TOPS + 2 * 3 * _STAGES
_PILE_BASE = SPARE_BASE + _SPARES * 26
SPARE_ROWS = _PILE_BASE + 2 * _PILED * 26

FAMILIES = (
    (_KIND_EASE, _LINE_SPARE, 8 * _EASES, 1),
    (_LINE_SPARE, _WAITING, _SPARES, 1),
    (_WAITING, _GRID_SPARE, 12 * 16, 1),
    (_GRID_SPARE, _GRID_TOPS, _SPARES * _STAGES, 1),
    (_GRID_TOPS, SPARE_BASE, 2 * 3 * _STAGES, 1),
)
"""The rows that a point system adjusts alike, in the form of `features.FAMILIES`."""


class Spares(NamedTuple):
    cards: int
    reserves: int
    piled: int
    """How many cards the reserves hold."""
    tops: int


def spare_line_rows(line: Outlook, spares: Spares, turn: int) -> tuple[int, int, int]:
    """How choosy a line can be, and which of its wants lie on top of a reserve."""
    ease, ratio = 0, 12 * spares.cards // max(1, 25 - turn)
    while ratio and ease < _EASES - 1:
        ease, ratio = ease + 1, ratio >> 1
    waiting = 0
    for cards in line.wants:
        waiting = 2 * waiting + (cards & spares.tops > 0)
    kind = (line.rows[0] - _FIRST_KIND) // 3 % _KINDS
    return (
        _KIND_EASE + kind * _EASES + ease if spares.cards else 0,
        _LINE_SPARE + spares.cards if spares.cards else 0,
        _WAITING + 16 * line.shape + waiting if spares.reserves else 0,
    )


def spare_grid_rows(spares: Spares, turn: int) -> tuple[int, int]:
    tops = 3 * (spares.reserves - 1) + spares.tops.bit_count()
    return (
        _GRID_SPARE + spares.cards * _STAGES + turn // 3 if spares.cards else 0,
        _GRID_TOPS + tops * _STAGES + turn // 3 if spares.reserves else 0,
    )


def spare_base_rows(spares: Spares, turn: int) -> tuple[int, int]:
    """The rows for spare cards that are added straight to the output."""
    piles = _PILED * (spares.reserves - 1) + spares.piled
    return (
        SPARE_BASE + spares.cards * 26 + turn if spares.cards else 0,
        _PILE_BASE + piles * 26 + turn if spares.reserves else 0,
    )
