"""Fast random continuations, with the same odds as picking each move evenly from the legal ones.

A random player never looks at its cards. So only the cards that are already known, face up or on
a reserve, have to be followed move by move. Once each of those has been placed or thrown away,
every other cell is equally likely to get any unseen card, and is simply dealt one.
"""

from collections.abc import Sequence
from itertools import compress
from math import floor
from operator import not_
from random import random

from poker_squares.core.cards import Card
from poker_squares.core.cells import CELLS, is_apart
from poker_squares.core.position import Position
from poker_squares.core.rules import RESERVE_DEPTH
from poker_squares.core.scoring import full_grid_total

_SWAPS = len(CELLS) * (len(CELLS) - 1)


def total_after_placing(position: Position, unseen: Sequence[Card]) -> int:
    """The total of a random continuation, where cards stay and one is face up."""
    deck = list(unseen)
    draw = deck.pop
    cells = [held or draw(floor(random() * len(deck))) for held in _known_cards_played(position)]
    return full_grid_total(cells, position.rules)


def _known_cards_played(position: Position) -> list[Card | None]:
    """The grid once the known cards have been played at random. None stands for an unseen card.

    Each move is drawn from all that the rules have, and drawn again if it is not legal just then.
    """
    rules, card, (discarded, reserves) = position.rules, position.card, position.aside
    cells = list(position.grid)
    empty = [*compress(range(len(cells)), map(not_, cells))]
    if not (reserves or rules.discards or rules.touching):
        cells[empty[floor(random() * len(empty))]] = card
        return cells
    taken: list[object] = [*cells]
    piles: list[list[Card | None]] = [[*pile] for pile in reserves]
    discards, known = rules.discards - len(discarded), 1 + sum(map(len, piles))
    sources = 1 + len(piles)  # 0 is the face-up card, and the reserves follow
    while known and empty:
        at, source = divmod(floor(random() * sources * (len(empty) + 1)), sources)
        if at < len(empty):
            if (source and not piles[source - 1]) or (
                rules.touching and is_apart(taken, empty[at])
            ):
                continue
            if source:
                played = piles[source - 1].pop()
            else:
                played, card = card, None
            number = empty.pop(at)
            cells[number], taken[number] = played, True
            known -= bool(played)
        elif source and len(piles[source - 1]) < RESERVE_DEPTH:
            piles[source - 1].append(card)
            card = None
        elif not source and discards:
            discards, known, card = discards - 1, known - bool(card), None
    return cells


def total_after_swapping(position: Position) -> int:
    """The total of a full grid whose cards are swapped at random until Finish is drawn."""
    cells = [*filter(None, position.grid)]
    for _ in range(position.swaps_left):
        if (pick := floor(random() * (_SWAPS + 1))) == _SWAPS:
            break
        step, source = divmod(pick, len(CELLS))
        target = (source + step + 1) % len(CELLS)
        cells[source], cells[target] = cells[target], cells[source]
    return full_grid_total(cells, position.rules)
