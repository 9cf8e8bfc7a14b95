"""A grid and its lines as the page draws them, with the words that a screen reader says."""

from ..cells import CELLS, Cell
from ..grid import Grid
from ..hands import Hand
from ..rules import Rules
from ..scoring import LineScore, score
from .exchange import Json

_WORTH_CALLING_SUITED = 3

# Short enough to stand under a column on a phone.
_SHORT = {
    Hand.ROYAL_FLUSH: "Royal",
    Hand.STRAIGHT_FLUSH: "Str. flush",
    Hand.FOUR_OF_A_KIND: "4 of a kind",
    Hand.THREE_OF_A_KIND: "3 of a kind",
}


def board(grid: Grid, rules: Rules) -> Json:
    scored = score(grid, rules)
    return {
        "cells": [
            {"cell": cell, "card": card, "label": cell_words(cell, grid)}
            for cell, card in zip(CELLS, grid, strict=True)
        ],
        "lines": [_line(line, grid, rules) for line in scored.lines],
        "total": scored.total,
    }


def cell_words(cell: Cell, grid: Grid) -> str:
    card = grid[cell]
    return f"{cell}, row {cell.row + 1}, column {cell.column + 1}, {card.name if card else 'empty'}"


def line_words(line: LineScore) -> str:
    state = f", {points(line.points)}" if line.is_full else " so far, not yet counted"
    return sentence(f"{line.name}: {line.hand}{state}")


def points(number: int) -> str:
    return f"{number} point{'' if number == 1 else 's'}"


def sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}."


def _line(line: LineScore, grid: Grid, rules: Rules) -> Json:
    cards = [grid[cell] for cell in line.cells]
    held = [card for card in cards if card]
    hand, worth = "", None
    if line.is_full or line.hand is not Hand.NOTHING:
        hand, worth = _SHORT.get(line.hand, line.hand.capitalize()), rules.points[line.hand]
    elif len(held) >= _WORTH_CALLING_SUITED and len({card.suit for card in held}) == 1:
        hand = f"{len(held)} suited"
    return {
        "name": line.name,
        "cells": line.cells,
        "is_full": line.is_full,
        "held": len(held),
        "hand": hand,
        "points": worth,
        "label": line_words(line),
        "cards": sentence(", ".join(card.name if card else "empty" for card in cards)),
    }
