"""What a course site's module has to say."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from poker_squares.matches.files import Tree

Rows = list[list[str]]

COLUMN = "Poker Squares"
"""The heading of a new column of marks."""


class Label(NamedTuple):
    """Whose work a file or folder at the top of a download is. The site's own has no student."""

    entry: str
    student: str = ""
    id: str = ""
    file: str = ""
    """What the student called it, if it is a file."""
    alias: str = ""
    """What they called it, if the site has added to that."""
    attempt: tuple[int, ...] = ()
    """A later attempt sorts after an earlier one."""
    is_late: bool | None = None
    returned_as: str = ""
    """The name under which the site takes this student's feedback."""


class GradebookLayout(NamedTuple):
    """How a site's gradebook is laid out. Rows and columns count from 0."""

    head: int
    ids: Mapping[int, str]
    """The id of the student in each row that has one."""
    names: Sequence[int]
    """The columns that name a student."""
    column: int | None = None
    """The column for the marks, if there is one already."""
    most: Callable[[int], str] = lambda _: ""
    """What a column is marked out of."""
    most_row: int | None = None
    """The row in which a new column says so."""


class Site(NamedTuple):
    name: str
    labels: Callable[[Sequence[str], Tree], Iterable[Label]]
    """Given the names at the top of a download and its files, label those of this site."""
    sheet: Callable[[Rows, Mapping[str, str]], GradebookLayout | None] | None = None
    """Given a gradebook and the students' names by id, lay it out, unless it is not this site's."""
    could_be_chance: Callable[[Sequence[Label], Sequence[str], Tree], bool] = lambda *_: False
    """Whether people could have given such names to files by themselves."""


def is_number(cell: str) -> bool:
    return cell.strip().replace(",", ".").replace(".", "", 1).isdecimal()
