"""Canvas: `leeann_LATE_1234_567890_bot.py`, or `LATE_anon_x7Gq2_567890_bot.py` when anonymous."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from poker_squares.marking.sites.site import GradebookLayout, Label, Rows, Site
from poker_squares.marking.work import has_bot
from poker_squares.matches.files import Tree

_END = r"_(?:(?P<number>\d+)_(?P<file>.+)|(?P<page>(?:text|link)\.html))"
_NAMES = (
    re.compile(r"(?P<late>LATE_)?(?P<student>anon_(?P<id>[A-Za-z0-9]+))" + _END),
    # A group such as team_1 or lab_3_group_2
    re.compile(
        r"(?P<student>(?:(?!_\d+_\d+_).)+_\d{1,3})_(?P<late>)(?P<id>\d+)(?=_\d{3,}_)" + _END
    ),
    re.compile(r"(?P<student>.*?)_(?P<late>LATE_|late_)?(?P<id>\d+)" + _END),
)
_YEAR = re.compile(r"^\D*(?:\d+_)?20[2-4]\d_")
# What Canvas adds when a student has uploaded a file of that name before.
_ADDED = re.compile(r"-(?:\d|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})(?=\.\w+$)")


def _labels(entries: Sequence[str], tree: Tree) -> Iterator[Label]:
    readings = (
        [*filter(None, (name.fullmatch(e) for name in _NAMES))] for e in entries if e in tree
    )
    # A file's number is the largest in its name, and a later upload has a larger one.
    for found in sorted((max(own, key=_number) for own in readings if own), key=_number):
        file, id = found["file"] or found["page"], found["id"]
        yield Label(
            found[0],
            found["student"] or id,
            id,
            file,
            alias=_ADDED.sub("", file),
            is_late=bool(found["late"]),
            returned_as=found[0].removesuffix(file) + "feedback.html",
        )


def _number(name: re.Match[str]) -> int:
    return int((name["number"] or "0")[:20])


def _could_be_chance(labels: Sequence[Label], entries: Sequence[str], tree: Tree) -> bool:
    """Any name with two numbers in it has this form, so the download as a whole must fit."""
    students = {(label.student, label.id) for label in labels}
    files = {(label.id, label.alias) for label in labels if has_bot(label.file, tree[label.entry])}
    bots = Counter(id for id, _ in files)
    has_shared_id = len({id for _, id in students}) < len(students)
    have_one_name = len(students) > 1 and len({name for name, _ in students}) == 1
    all_have_several = bool(bots) and min(bots.values()) > 1
    is_a_date = len(students) == 1 and all(_YEAR.search(label.entry) for label in labels)
    is_odd = has_shared_id or have_one_name or all_have_several or is_a_date
    return 2 * len(labels) <= len(entries) or is_odd


def _sheet(rows: Rows, _students: Mapping[str, str]) -> GradebookLayout | None:
    heads = ([cell.strip().casefold() for cell in row] for row in rows)
    if not (found := next(((n, row) for n, row in enumerate(heads) if "id" in row), None)):
        return None
    head, id = found[0], found[1].index("id")
    ids = {n: row[id].strip() for n, row in enumerate(rows) if n > head and row[id].strip()}
    # The row of points possible is the last one above the students.
    above = [n for n in range(head + 1, min(ids, default=0)) if any(rows[n][: id + 1])]
    if not above:
        return GradebookLayout(head, ids, range(id))
    return GradebookLayout(head, ids, range(id), None, rows[above[-1]].__getitem__, above[-1])


SITE = Site("Canvas", _labels, _sheet, _could_be_chance)
