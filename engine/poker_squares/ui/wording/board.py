"""A board's cells and lines, in words."""

from poker_squares.core.cards import Card
from poker_squares.core.cells import Cell, Line
from poker_squares.core.hands import Hand
from poker_squares.core.names import card_name, hand_name, line_name
from poker_squares.text.messages import _, capitalised, ngettext


def cell_words(cell: Cell, card: Card | None) -> str:
    place = {"cell": cell, "row": cell.row + 1, "column": cell.column + 1}
    if card:
        return _("{cell}, row {row}, column {column}, {card}", card=card_name(card), **place)
    return _("{cell}, row {row}, column {column}, empty", **place)


def line_words(line: Line, hand: Hand, points: int | None) -> str:
    """Say a line's hand in words, with its points once the line is full."""
    names = {"line": line_name(line), "hand": hand_name(hand)}
    if points is None:
        return capitalised(_("{line}: {hand} so far.", **names))
    return capitalised(
        ngettext(
            "{line}: {hand}, {count} point.", "{line}: {hand}, {count} points.", points, **names
        )
    )
