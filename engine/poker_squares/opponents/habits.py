"""The bad habits of the opponents. Each says how much a player who has it likes a cell.

A habit is given the card to place and, for each scoring line through the cell, the cards that the
line already holds. The cell's row comes first. The higher the number, the better it likes the cell.
"""

from collections.abc import Callable, Sequence

from poker_squares.core.cards import Card
from poker_squares.core.hands import STRAIGHTS

Lines = Sequence[Sequence[Card]]
Habit = Callable[[Card, Lines], int]


def minds_rows(card: Card, lines: Lines) -> int:
    """Likes a row with the card's rank in it, then one of nearby ranks, then the emptiest."""
    row = lines[0]
    if pairs := _of_its_rank(card, row):
        return 10 * pairs
    return len(row) if all(abs(other.rank - card.rank) <= 2 for other in row) else -len(row)


def grabs_pairs(card: Card, lines: Lines) -> int:
    """Likes a cell in line with as many cards of the same rank as possible."""
    return sum(_of_its_rank(card, line) for line in lines)


def chases_flushes(card: Card, lines: Lines) -> int:
    """Likes a cell in line with cards of the same suit, even where other suits lie among them."""
    return sum(other.suit == card.suit for line in lines for other in line)


def fills_lines(_card: Card, lines: Lines) -> int:
    """Likes the cell whose lines are nearest to full."""
    return sum(len(line) ** 2 for line in lines)


def chases_straights(card: Card, lines: Lines) -> int:
    """Likes the cell that adds to the longest possible straight."""
    return max(_straight_length(card, line) for line in lines)


def seeks_room(_card: Card, lines: Lines) -> int:
    """Likes the cell whose lines hold the fewest cards."""
    return -sum(map(len, lines))


def likes_colours(card: Card, lines: Lines) -> int:
    """Likes red cards in line with red ones, and black with black."""
    return sum(1 if _is_red(other) == _is_red(card) else -1 for line in lines for other in line)


def _of_its_rank(card: Card, line: Sequence[Card]) -> int:
    return sum(other.rank == card.rank for other in line)


def _straight_length(card: Card, line: Sequence[Card]) -> int:
    ranks = {card.rank, *(other.rank for other in line)}
    return len(line) if len(ranks) > len(line) and any(ranks <= run for run in STRAIGHTS) else 0


def _is_red(card: Card) -> bool:
    return card[1] in "DH"
