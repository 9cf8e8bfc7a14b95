"""Reading a whole number as people type it, and as the page prints it in any of its languages."""

import re

_MAX_LENGTH = 400
_WHOLE_NUMBER = re.compile(r"([-−–+]?)\s*(\d+|(?!0)\d{1,3}([,.'’\s])\d{3}(?:\3\d{3})*)")


def read_whole_number(text: str) -> int | None:
    """The number in text such as `1,000`, `1.000`, `1 000`, `+5` or `-5` (any minus), or None.

    A mark counts only between groups of three digits, so `1.5` is never read as 15.
    """
    found = _WHOLE_NUMBER.fullmatch(text.strip()) if len(text) <= _MAX_LENGTH else None
    if not found:
        return None
    number = int(re.sub(r"\D", "", found[2]))
    return number if found[1] in ("", "+") else -number
