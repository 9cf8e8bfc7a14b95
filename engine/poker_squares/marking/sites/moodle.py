"""Moodle: `Ann Lee_1234_assignsubmission_file`, as a folder or before each file's name."""

import re
from collections.abc import Iterator, Mapping, Sequence

from poker_squares.marking.sites.site import Label, Rows, Sheet, Site, is_number
from poker_squares.matches.files import Tree

# The default group has no id.
_NAME = re.compile(r"((.+?)(?:_(\d+))?_assignsubmission_)[a-z]+(?:_(.*))?", re.DOTALL)
# "Participant 1234", in any language.
_IDENTIFIER = re.compile(r"\D*[^\d\s]\s*(\d+)\s*")


def _labels(entries: Sequence[str], _: Tree) -> Iterator[Label]:
    for found in filter(None, map(_NAME.fullmatch, entries)):
        start, student, id, file = found.groups("")
        yield Label(found[0], student, id, file, returned_as=f"{start}file_feedback.html")


def _sheet(rows: Rows, students: Mapping[str, str]) -> Sheet | None:
    """Lay out a grading worksheet by its values, since its headings are in the site's language."""
    first = min((n for row in rows for n, cell in enumerate(row) if cell.strip()), default=0)
    filled = {n: row for n, row in enumerate(rows) if sum(map(bool, row)) > 2}
    ids = {n: found[1] for n, row in filled.items() if (found := _IDENTIFIER.fullmatch(row[first]))}
    if not ids or not (heads := [n for n in filled if n < min(ids)]):
        return None
    columns = [[*cells] for cells in zip(*(rows[n] for n in ids), strict=True)]
    # The grade comes before the maximum grade, which is the last number that all rows share.
    same = [n for n, cells in enumerate(columns) if len({*cells}) == 1 and is_number(cells[0])]
    if not same or not all(is_number(cell) or not cell.strip() for cell in columns[same[-1] - 1]):
        return None
    # Work by groups has the groups' ids, which are not their members'.
    by_name = {name: id for id, name in students.items()}
    known = [len(by_name.keys() & cells) for cells in columns]
    if known.index(max(known)) > first + 1:
        ids = {n: by_name.get(rows[n][known.index(max(known))], "") for n in ids}
    return Sheet(heads[-1], ids, [first + 1], same[-1] - 1, lambda _: columns[same[-1]][0])


SITE = Site("Moodle", _labels, _sheet)
