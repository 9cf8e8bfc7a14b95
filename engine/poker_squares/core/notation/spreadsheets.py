"""Reading a grid as a spreadsheet saves it, with a blank field for each empty cell."""

import csv

from poker_squares.core.cells import CELLS, SIDE
from poker_squares.core.notation.words import Row, holds_cells, is_cell, is_heading, words_of
from poker_squares.errors import NotationError
from poker_squares.text.messages import N_

_Record = tuple[int, list[str]]
"""A line's number, and its fields."""


def spreadsheet_rows(lines: list[tuple[int, str]]) -> list[Row]:
    """The one block of five by five fields that holds every card. Other text gives no rows."""
    mark = max("\t,;|", key=lambda mark: sum(min(line.count(mark), SIDE) for _, line in lines))
    records = [(n, _fields(line, mark)) for n, line in lines if mark in line or words_of(line)]
    width = max((len(fields) for _, fields in records), default=0)
    grids = [
        _rows(records[top : top + SIDE], left, SIDE)
        for top in range(len(records) - SIDE + 1)
        for left in range(min(width, len(CELLS)) - SIDE + 1)
        if _is_block(records[top : top + SIDE], left) and _holds_all(records, top, left)
    ]
    if any([row.cells for row in grid] != [row.cells for row in grids[0]] for grid in grids):
        words = N_(
            "the blank cells do not show where the grid begins; write -- in its first cell,"
            " or label its rows and columns"
        )
        raise NotationError(words, id="unclear-table")
    if grids:
        return grids[0]
    # One run of 25, or a table with a fault, whose refusal can then name the row or the word.
    is_table = len(records) <= SIDE and width in (SIDE - 1, SIDE, len(CELLS))
    return _rows(records, 0, width) if is_table else []


def _fields(line: str, mark: str) -> list[str]:
    if mark == "|" and line.strip().startswith(mark):
        line = line.strip()[1:].removesuffix(mark)
    return [field.strip() for field in next(csv.reader([line], delimiter=mark))]


def _is_block(records: list[_Record], left: int) -> bool:
    """Whether these fields are cells. Labels of one length tell the rows from a title above."""
    if any(len(fields) < left + SIDE for _, fields in records):
        return False
    if any(any(fields[:left]) and not fields[left - 1] for _, fields in records):
        return False  # a grid begins right after its labels
    if left and len({len(fields[left - 1]) for _, fields in records}) > 1:
        return False
    rows = _rows(records, left, SIDE)
    return all(len(row.cells) == SIDE and all(map(is_cell, row.cells)) for row in rows)


def _holds_all(records: list[_Record], top: int, left: int) -> bool:
    """Whether no card, however mistyped, lies outside a block."""
    return not any(
        holds_cells(words_of(field))
        for index, (_, fields) in enumerate(records)
        if not is_heading(words_of(" ".join(fields)))
        for field in (
            fields[:left] + fields[left + SIDE :] if top <= index < top + SIDE else fields
        )
    )


def _rows(records: list[_Record], left: int, width: int) -> list[Row]:
    return [
        Row(
            n, [word for field in fields[left : left + width] for word in words_of(field) or [None]]
        )
        for n, fields in records
    ]
