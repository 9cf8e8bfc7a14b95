"""Reading a grid as a spreadsheet saves it, with a blank field for each empty cell."""

from collections import Counter

from poker_squares.core.cells import CELLS, SIDE
from poker_squares.core.notation.words import (
    Row,
    holds_cells,
    is_cell,
    is_label,
    is_score,
    words_of,
)
from poker_squares.errors import NotationError
from poker_squares.text.messages import N_

_Field = list[str | None]
_Record = tuple[int, list[_Field]]
"""A line's number, and the words in each of its fields."""


def spreadsheet_rows(lines: list[tuple[int, str]]) -> list[Row]:
    """The one block of five by five fields that holds every card. Other text gives no rows."""
    mark = max("\t,;|", key=lambda mark: sum(min(line.count(mark), SIDE) for _, line in lines))
    records = [(n, _fields(line, mark)) for n, line in lines if mark in line or words_of(line)]
    filled = [
        index
        for index, (_, fields) in enumerate(records)
        if _is_filled([word for field in fields for word in field])
    ]
    span = records[filled[0] : filled[-1] + 1] if filled else []
    if [len(fields) for _, fields in span or records] == [len(CELLS)]:
        return _as_rows(span or records, 0, len(CELLS))
    width = max((len(fields) for _, fields in span or records), default=0)
    if width < SIDE - 1 or len(span) > SIDE or all(all(fields) for _, fields in records):
        return []

    tops = range(max(0, filled[-1] + 1 - SIDE), filled[0] + 1) if filled else range(len(records))
    blocks = [
        (block, left)
        for top in tops
        if len(block := records[top : top + SIDE]) == SIDE
        for left in range(min(len(block[0][1]), len(CELLS)) - SIDE + 1)
        if _fits(block, left)
    ]
    if not blocks:
        return _at_fault(records, span)
    best = max(_likelihood(*block) for block in blocks)
    first, *others = [
        _as_rows(block, left, SIDE) for block, left in blocks if _likelihood(block, left) == best
    ]
    if any([row.cells for row in other] != [row.cells for row in first] for other in others):
        words = N_(
            "the blank cells do not show where the grid begins; write -- in its first cell,"
            " or label its rows and columns"
        )
        raise NotationError(words, id="unclear-table")
    return first


def _is_filled(words: list[str | None]) -> bool:
    return holds_cells(words) and not all(map(is_label, words))


def _fields(line: str, mark: str) -> list[_Field]:
    if mark == "|" and line.strip().startswith(mark):
        line = line.strip()[1:].removesuffix(mark)
    return [words_of(field) for field in line.split(mark)]


def _fits(block: list[_Record], left: int) -> bool:
    """Whether these fields are cells, with nothing beside them but labels and scores."""
    if len({len(fields) for _, fields in block}) > 1:
        return False
    for index, column in enumerate(zip(*(fields for _, fields in block), strict=True)):
        words = [word for field in column for word in field]
        if left <= index < left + SIDE:
            fits = all(len(field) < 2 for field in column) and all(map(is_cell, words))
        elif all(column):
            fits = all(map(is_label, words))
        else:
            fits = not words or (index > left and all(map(is_score, words)))
        if not fits:
            return False
    return True


def _likelihood(block: list[_Record], left: int) -> tuple[bool, bool]:
    """How likely a block is to be the grid: best if it has row labels, all of one length."""
    labels = [str(fields[left - 1]) for _, fields in block if left and fields[left - 1]]
    return bool(labels), len(set(map(len, labels))) == 1


def _as_rows(records: list[_Record], left: int, width: int) -> list[Row]:
    return [
        Row(number, [word for field in fields[left : left + width] for word in field or [None]])
        for number, fields in records
    ]


def _at_fault(records: list[_Record], span: list[_Record]) -> list[Row]:
    """The rows with their blanks, if that lets the refusal name a wrong word or a wrong length."""
    usual = Counter(len(fields) for _, fields in span or records).most_common(1)[0][0]
    if usual > SIDE or any(len(field) > 1 for _, fields in span for field in fields):
        return []
    rows = _as_rows(records if len(records) == SIDE else span, 0, len(CELLS))
    is_faulty = any(len(row.cells) != SIDE or not all(map(is_cell, row.cells)) for row in rows)
    if not is_faulty:
        words = N_("expected 5 rows, found {found} (write -- for an empty cell)", found=len(rows))
        raise NotationError(words, id="bad-count")
    return rows
