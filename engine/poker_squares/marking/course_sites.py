"""Reading whose work a file is from the name that a course site gave it."""

import re
from typing import NamedTuple

_PATTERNS = (
    # Moodle: Ann Lee_1234_assignsubmission_file_bot.py, or a folder without the file's name.
    r"(?P<student>.+?)_(?P<id>\d+)_assignsubmission_(?:file|onlinetext)_?(?P<file>.*)",
    # Blackboard: Homework 3_alee_attempt_2026-01-31-09-30-00_bot.py, and a receipt ending in .txt.
    r"(?P<id>.+)_(?P<student>[^_]+)_attempt_(?P<attempt>\d{4}(?:-\d\d){5})_?(?P<file>.*)",
    # Canvas: leeann_LATE_1234_567890_bot-1.py, where -1 counts the times it was handed in.
    r"(?P<student>[^_]+)_(?:LATE_|late_)?(?P<id>\d{2,})_\d{4,}_(?P<file>.+?)(?:-\d+)?(?P<end>\.\w+)",
)


class Label(NamedTuple):
    """What a course site's name for a file or folder says."""

    student: str
    id: str
    """Tells two students of one name apart."""
    attempt: str
    """A later attempt sorts after an earlier one."""
    file: str
    """What the student called the file."""


def label_of(name: str) -> Label | None:
    """Return None for a name that is not Moodle's, Blackboard's or Canvas's."""
    for pattern in _PATTERNS:
        if found := re.fullmatch(pattern, name):
            parts = found.groupdict()
            student, file = parts["student"], parts["file"] + parts.get("end", "")
            return Label(student, parts["id"], parts.get("attempt", ""), file)
    return None
