"""Filling the marks into a course site's own export, which keeps its form in all else."""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path

from poker_squares.errors import PokerSquaresError, quoted
from poker_squares.marking.markbook import Student
from poker_squares.marking.sites import SITES
from poker_squares.marking.sites.site import COLUMN, GradebookLayout, Rows, is_number
from poker_squares.marking.writing import write
from poker_squares.matches.forfeits import printable

MAX_BYTES = 20_000_000
_THOUSANDS = re.compile(r"(?<=\d)[,. '\u00a0](?=\d{3}\b)")
_ROUND_THOUSANDS = re.compile(r"^([1-9])[,. '\u00a0](\d00)\b")
"""As in 1,000 points. 12.125 is a fraction."""


class Gradebook:
    """Reading one checks it, so that a wrong file is refused before any game is played."""

    def __init__(self, file: Path, students: Mapping[str, Student], column: str | None) -> None:
        self._students = students
        sites = [
            SITES[name] for name in {student.site for student in students.values()} if name in SITES
        ]
        if len(sites) != 1 or not sites[0].sheet:
            raise PokerSquaresError(
                "--gradebook joins by id, so it needs a download from Moodle, Canvas or Blackboard"
            )
        text = self._read(file)
        names = {student.id: student.student for student in students.values() if student.id}
        # Excel parts cells by a sign that depends on the country.
        for self._delimiter in sorted(",;\t", key=lambda sign: -_width(text, sign)):
            self._rows = _rows(text, self._delimiter, file)
            if sheet := sites[0].sheet(self._rows, names):
                break
        else:
            raise PokerSquaresError(f"{file} is not a gradebook as {sites[0].name} exports it")
        self._sheet = sheet
        if not {*map(_key, sheet.ids.values())} & {*map(_key, names)}:
            raise PokerSquaresError(
                f"{file} has none of the students' ids, such as {min(names, default='')!r}"
            )
        self._column = self._choose(sheet, column, file)
        self._line_end = "\r\n" if "\r\n" in text else "\n"

    def _read(self, file: Path) -> str:
        try:
            with file.open("rb") as stream:
                data = stream.read(MAX_BYTES + 1)
        except OSError as error:
            raise PokerSquaresError(f"cannot read {file}: {error.strerror}") from None
        if len(data) > MAX_BYTES:
            raise PokerSquaresError(f"{file} is larger than {MAX_BYTES // 10**6} MB")
        if data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
            raise PokerSquaresError(f"{file} is a workbook; save it as CSV")
        # Bytes of a code page pass through unread, and so go back as they came.
        self._encoding = json.detect_encoding(data)
        try:
            return data.decode(self._encoding, "surrogateescape")
        except UnicodeError:
            raise PokerSquaresError(f"{file} is not text; save it as CSV") from None

    def _choose(self, sheet: GradebookLayout, asked: str | None, file: Path) -> int | None:
        """Return the column for the marks, or None for a new one."""
        if sheet.column is not None and not asked:
            return sheet.column
        heads = [cell.strip().casefold() for cell in self._rows[sheet.head]]
        # A site writes its own number or the points after the name of an assignment.
        start = re.compile(re.escape((asked or COLUMN).strip().casefold()) + r"($| ?[(\[|])")
        found = [n for n, head in enumerate(heads) if start.match(head)]
        if len(found) > 1 or (asked and not found):
            known = ", ".join(repr(_shown(cell)) for cell in self._rows[sheet.head] if cell)
            raise PokerSquaresError(
                f"{file} has no one column called {quoted(asked or COLUMN)};"
                f" give --column one of {known}"
            )
        if found and (most := sheet.most(found[0])).strip().startswith("("):  # as "(read only)"
            raise PokerSquaresError(f"the site takes no marks in that column: {_shown(most)}")
        if found and is_number(most) and not float(most.replace(",", ".")):
            raise PokerSquaresError("that column is out of 0 points, so every mark would be 0")
        if found and (found[0] in sheet.names or self._has_ids(found[0])):
            raise PokerSquaresError("that column says who is who; give --column another")
        return found[0] if found else None

    def _has_ids(self, column: int) -> bool:
        return all(self._rows[row][column].strip() == id for row, id in self._sheet.ids.items())

    def fill(self, marks: Mapping[str, float | None], out: Path) -> Iterator[str]:
        """Write the file with the marks, by name. Yield a report, with whoever is not in both."""
        rows, sheet, column = self._rows, self._sheet, self._column
        most = (
            "100" if column is None else _ROUND_THOUSANDS.sub(r"\1\2", sheet.most(column).strip())
        )
        most = most if is_number(most) else "100"
        if column is None:
            column = len(rows[0])
            for number, row in enumerate(rows):
                row.append({sheet.head: COLUMN, sheet.most_row: most}.get(number, ""))
        decimals = re.findall("[.,]", most) or ["," if self._delimiter == ";" else "."]
        by_id = {_key(student.id): name for name, student in self._students.items() if student.id}
        # One who handed in by mail has no id, and is found by a name that only one row has.
        whos = {n: " ".join(_shown(rows[n][at]) for at in sheet.names) for n in sheet.ids}
        counts = Counter(map(_words, whos.values()))
        mailed = (name for name, student in self._students.items() if not student.id)
        # The letters of a code page are read as question marks.
        spelt = (
            (form, name)
            for name in mailed
            for form in (name.encode("ascii", "replace").decode(), name)
        )
        by_name = {_words(form): name for form, name in spelt if counts[_words(form)] == 1}
        filled = set()
        for number, id in sheet.ids.items():
            row, name = rows[number], by_id.get(_key(id)) or by_name.get(_words(whos[number]))
            if name is None:
                yield f"In the gradebook, but handed in nothing: {whos[number]} ({_shown(id)})"
            elif (mark := marks.get(name)) is None:
                yield f"In the gradebook, but has no mark: {name}"
            else:
                scaled = round(mark * float(most.replace(",", ".")) / 100, 2)
                before = row[column].strip()
                row[column] = f"{scaled:g}".replace(".", decimals[0])
                if before and not (is_number(before) and float(before.replace(",", ".")) == scaled):
                    yield f"In the gradebook, {name} goes from {_shown(before)} to {row[column]}"
            filled.add(name)
        yield from (
            f"Not in the gradebook: {name}" for name in self._students if name not in filled
        )
        text = io.StringIO()
        kept = (row if any(row) else [] for row in rows if not row[0].startswith("sep="))
        csv.writer(text, delimiter=self._delimiter, lineterminator=self._line_end).writerows(kept)
        write(out, text.getvalue().encode(self._encoding, "surrogateescape"))
        yield f"{out} has the marks under {_shown(rows[sheet.head][column])!r}, out of {most}."


def _width(text: str, delimiter: str) -> int:
    """Return how many signs of this kind the widest of the first lines has, outside quotes."""
    lines = re.sub(r'"[^"]*"', "", text[:100_000]).splitlines()[:5]
    return max((line.count(delimiter) for line in lines), default=0)


def _rows(text: str, delimiter: str, file: Path) -> Rows:
    try:
        rows = [*csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)]
    except csv.Error as error:
        raise PokerSquaresError(f"{file} cannot be read as CSV: {error}") from None
    width = max(map(len, rows), default=0)
    return [row + [""] * (width - len(row)) for row in rows]


def _key(id: str) -> str:
    """Excel takes an id of digits for a number, and may write that in another way."""
    number = re.fullmatch(r"0*(\d+)(?:[.,]00?)?", _THOUSANDS.sub("", id))
    return number[1] if number else id.casefold()


def _words(name: str) -> tuple[str, ...]:
    return tuple(sorted(re.findall(r"[\w?]+", name.casefold())))


def _shown(cell: str) -> str:
    return printable(re.sub("[\udc80-\udcff]", "?", cell)).strip()
