"""Moodle: `Ann Lee_1234_assignsubmission_file`, as a folder or before each file's name."""

import re
from collections.abc import Iterator, Mapping, Sequence

from poker_squares.marking.sites.site import GradebookLayout, Label, Rows, Site, is_number
from poker_squares.matches.files import Tree

# The default group has no id.
_NAME = re.compile(r"((.+?)(?:_(\d+))?_assignsubmission_)[a-z]+(?:_(.*))?", re.DOTALL)
# "Participant 1234", in any language.
_IDENTIFIER = re.compile(r"(?=.*[^\d\s])\D*(\d+)\D*")


def _labels(entries: Sequence[str], _: Tree) -> Iterator[Label]:
    for found in filter(None, map(_NAME.fullmatch, entries)):
        start, student, id, file = found.groups("")
        yield Label(found[0], student, id, file, returned_as=f"{start}file_feedback.html")


def _sheet(rows: Rows, students: Mapping[str, str]) -> GradebookLayout | None:
    """Lay out a grading worksheet. Headings that are not English tell nothing, but values do."""
    filled = {n: row for n, row in enumerate(rows) if sum(map(bool, row)) > 2}
    heads = [cell.strip().casefold() for cell in next(iter(filled.values()), [])]
    first = (
        heads.index("identifier")
        if "identifier" in heads
        else [*map(bool, heads), True].index(True)
    )
    ids = {n: found[1] for n, row in filled.items() if (found := _IDENTIFIER.fullmatch(row[first]))}
    if not ids or min(ids) == min(filled):
        return None
    columns = [
        [cell.strip() for cell in cells] for cells in zip(*(rows[n] for n in ids), strict=True)
    ]
    if {"grade", "maximum grade"} <= {*heads}:
        grade, most = heads.index("grade"), heads.index("maximum grade")
    else:  # the grade comes before the maximum grade, which is the last number that all rows share
        same = [n for n, cells in enumerate(columns) if len({*cells}) == 1 and is_number(cells[0])]
        if not same or not all(is_number(cell) or not cell for cell in columns[same[-1] - 1]):
            return None
        grade, most = same[-1] - 1, same[-1]
    out_of = next(filter(is_number, columns[most]), "")
    # Work by groups has the groups' ids, which are not their members'.
    by_name = {name: id for id, name in students.items()}
    known = [len(by_name.keys() & cells) for cells in columns]
    name = heads.index("full name") if "full name" in heads else first + 1
    if max(known) > known[name]:
        ids = {n: by_name.get(rows[n][known.index(max(known))], "") for n in ids}
    return GradebookLayout(
        max(n for n in filled if n < min(ids)), ids, [name], grade, lambda _: out_of
    )


SITE = Site("Moodle", _labels, _sheet)
