"""Finding the rows of a grid in text, among its title, labels, rules and scores."""

import re

from poker_squares.core.cells import CELLS, SIDE
from poker_squares.core.notation.spreadsheets import spreadsheet_rows
from poker_squares.core.notation.words import (
    Row,
    holds_cells,
    is_cell,
    is_label,
    is_score,
    words_of,
)

_NOTE = re.compile(r"#.*|^\ufeff?sep=.$")
_BARS = str.maketrans("│┃║", "|||")
_RULE = re.compile(r"---|===|:-|-:|[─━═]")
_LIST = re.compile(r"[\[({]([^\[\](){}]*)[\])}]")

_Lines = list[tuple[int, str]]


def rows_in(text: str, *, blanks: bool) -> list[Row]:
    """The lines that hold cells. With `blanks`, a spreadsheet's blank fields are cells too."""
    plain = [_NOTE.sub("", line).translate(_BARS) for line in text.splitlines()]
    lines = _lists(plain) or _without_rules(list(enumerate(plain, 1)))
    rows = _between_titles([Row(n, words) for n, line in lines if (words := words_of(line))])
    if len(rows) == 1:
        rows = _parts(rows[0], dict(lines)[rows[0].number])
    if len(rows) == SIDE:
        rows = _without_margins(rows, dict(lines))
    if blanks and sum(is_cell(word) for row in rows for word in row.cells) < len(CELLS):
        return spreadsheet_rows(lines) or rows
    return rows


def _lists(lines: list[str]) -> _Lines:
    """The rows of text that is five bracketed lists, wherever its lines break. Otherwise none."""
    text = "\n".join(lines)
    lists = list(_LIST.finditer(text))
    if len(lists) != SIDE or not all(map(is_label, words_of(_LIST.sub(" ", text)))):
        return []
    return [(text.count("\n", 0, row.start()) + 1, row[1].replace("\n", " ")) for row in lists]


def _without_rules(lines: _Lines) -> _Lines:
    """Drop ruled lines and a Markdown head. Markdown's rule may look like a row of empty cells."""
    dropped = {n for n, line in lines if _RULE.search(line) and not re.search(r"\w", line)}
    barred = [(n, line) for n, line in lines if line.count("|") >= SIDE - 1]
    if len(barred) > SIDE and "-" in barred[1][1] and not barred[1][1].strip("|-: \t"):
        (head, text), (rule, _) = barred[:2]
        has_head = len(barred) > SIDE + 1 and not holds_cells(words_of(text))
        if has_head:
            dropped |= {head, rule}
        elif len(barred) == SIDE + 1 and holds_cells(words_of(text)):
            dropped.add(rule)
    return [(n, line) for n, line in lines if n not in dropped]


def _between_titles(rows: list[Row]) -> list[Row]:
    """The rows from the first that holds cells to the last, with everything between them."""
    held = [index for index, row in enumerate(rows) if holds_cells(row.cells)]
    return rows[held[0] : held[-1] + 1] if held else rows


def _parts(row: Row, line: str) -> list[Row]:
    """Split a single line into five rows, if some mark divides it so."""
    for mark in "|;/,\t":
        parts = [words for part in line.split(mark) if (words := words_of(part))]
        if len(parts) == SIDE and len(row.cells) > 2 * SIDE:
            return [Row(row.number, words) for words in parts]
    return [row]


def _without_margins(rows: list[Row], lines: dict[int, str]) -> list[Row]:
    """Drop labels and scores, but only if every row has them, so that a stray word is refused."""
    while all(row.cells and is_label(row.cells[0]) for row in rows) and any(
        len(row.cells) > SIDE for row in rows
    ):
        rows = [Row(number, cells[1:]) for number, cells in rows]
    all_go_on = all(len(row.cells) > SIDE for row in rows)
    trimmed = []
    for number, cells in rows:
        margin = cells[SIDE:]
        # `play` scores only the full rows, after a bar.
        is_barred = lines[number].count("|") == 1 and all(map(is_score, margin))
        is_margin = (all_go_on or is_barred) and not any(map(is_cell, margin))
        trimmed.append(Row(number, cells[:SIDE] if is_margin else cells))
    return trimmed
