"""Hands that have been made: how good each is under the points in play, and which cards make it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from poker_squares.core.cards import Card
from poker_squares.core.cells import Cell, Line
from poker_squares.core.game import Game
from poker_squares.core.hands import Hand
from poker_squares.core.moves import FLIP, read_moves
from poker_squares.core.rules import Rules
from poker_squares.core.scoring import certain_points, hands_in

BIG = 3
"""The least strength of a big hand. Under British points that is a full house."""

_WITH_SPARE_CARDS = {Hand.PAIR, Hand.TWO_PAIR, Hand.THREE_OF_A_KIND, Hand.FOUR_OF_A_KIND}


@lru_cache(maxsize=32)
def strengths(rules: Rules) -> Mapping[int, int]:
    """A strength from 1 to 4 for each hand's points, against the middle one; 0 if none are won."""
    paying = sorted(points for points in rules.points.values() if points > 0)
    middle = paying[(len(paying) - 1) // 2] if paying else 1
    return {
        points: min(4, 1 + 2 * points // middle) if points > 0 else 0
        for points in rules.points.values()
    } | {0: 0}


def cells_of(hand: Hand, line: Line, cards: Sequence[Card | None]) -> list[Cell]:
    """The cells whose cards make a line's hand, given the 25 of the grid."""
    held = {cell: card.rank for cell in line.cells if (card := cards[cell.number])}
    if hand not in _WITH_SPARE_CARDS:
        return [*held]
    ranks = [*held.values()]
    return [cell for cell, rank in held.items() if ranks.count(rank) > 1]


def big_hand_just_made(game: Game) -> Hand | None:
    """The best big hand of which the card last placed is a part."""
    last = next((move for move in reversed(read_moves(game.moves)) if move is not FLIP), FLIP)
    rules, cards = game.rules, tuple(game.grid)
    lines = zip(
        rules.lines, hands_in(game.grid, rules), certain_points(game.grid, rules), strict=True
    )
    made = [
        hand
        for line, (hand, _is_full), points in lines
        if strengths(rules)[points] >= BIG and last.target in cells_of(hand, line, cards)
    ]
    return max(made, key=rules.points.__getitem__, default=None)
