"""Blackboard: `Lab 3_alee_attempt_2026-01-31-09-30-00_bot.py`, and a receipt for each attempt."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from os.path import commonprefix

from poker_squares.errors import PokerSquaresError
from poker_squares.marking.sites.site import GradebookLayout, Label, Rows, Site
from poker_squares.matches.files import Tree

# The word for "attempt" is in the site's language.
_NAME = re.compile(r"(.+?_.+?)_[^_]+_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+))", re.DOTALL)
_USER_IN_RECEIPT = re.compile(r"\(([^()\n]+)\)\s*$", re.MULTILINE)
_LONGEST_RECEIPT = 1_000_000
# "Lab 3 [Total Pts: 20 Score] |12345"
_MOST = re.compile(r"\[[^\]]*?(\d+(?:[.,]\d+)*)[^\]]*\]\s*\|\d+")


def _labels(entries: Sequence[str], tree: Tree) -> Iterator[Label]:
    names = [*filter(None, map(_NAME.fullmatch, entries))]
    assignment = _assignment(names, tree) if names else ""
    for found in names:
        user = found[1].removeprefix(assignment)
        attempt = tuple(map(int, found[2].split("-")))
        yield Label(found[0], user, user, found[3] or "receipt.txt", attempt=attempt)


def _assignment(names: list[re.Match[str]], tree: Tree) -> str:
    """Return what stands before each user's name. Either of the two may hold underscores."""
    for found in names:
        if not found[3] and found[0] in tree and tree[found[0]].size < _LONGEST_RECEIPT:
            with suppress(PokerSquaresError):  # one damaged receipt must stop nobody
                user = _USER_IN_RECEIPT.search(tree[found[0]].read().decode(errors="replace"))
                if user and found[1].endswith(f"_{user[1]}"):
                    return found[1].removesuffix(user[1])
    shared = commonprefix([found[1] for found in names])  # noqa: RUF071
    if len({found[1] for found in names}) > 1:
        return shared[: shared.rfind("_") + 1]
    title = re.match(r".*[ _]\d+_(?=.)|[^_]*_", shared)  # up to its number, if it has one
    return title[0] if title else ""


def _sheet(rows: Rows, students: Mapping[str, str]) -> GradebookLayout | None:
    """Lay out a Grade Center file. The user names come after the last and the first name."""
    head = next((n for n, row in enumerate(rows) if sum(map(bool, row)) > 2), None)
    if head is None:
        return None
    users = {user.casefold() for user in students}
    known = [
        len(users & {c.strip().casefold() for c in cells}) for cells in zip(*rows, strict=True)
    ]
    usual = next(n for n, cell in enumerate(rows[head]) if cell) + 2
    user = usual if known[usual] == max(known) else known.index(max(known))
    ids = {n: row[user].strip() for n, row in enumerate(rows) if n > head and row[user].strip()}

    def most(column: int) -> str:
        return found[1] if (found := _MOST.search(rows[head][column])) else ""

    return GradebookLayout(head, ids, [usual - 1, usual - 2], None, most)


SITE = Site("Blackboard", _labels, _sheet)
