"""Writing CSV that a spreadsheet opens rightly, whatever names and messages are in it."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Sequence

# In much of Europe, a spreadsheet also starts a new cell at a semicolon.
_FORMULA = re.compile(r'(^|;)(?=[ "]*[-=+@])')


def csv_text(rows: Iterable[Sequence[object]]) -> str:
    """Write rows as CSV, with an apostrophe before any text that could be taken for a formula."""
    text = io.StringIO()
    safe = ([_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    csv.writer(text, lineterminator="\n").writerows(safe)
    return text.getvalue()


def csv_bytes(text: str) -> bytes:
    """Encode as UTF-8, with the mark without which Excel misreads anything beyond ASCII."""
    return (b"" if text.isascii() else codecs.BOM_UTF8) + text.encode(errors="backslashreplace")


def _as_text(cell: str) -> str:
    return _FORMULA.sub(r"\1'", " ".join(cell.split()))
