"""How the reader's region writes numbers and dates. The data is the Unicode CLDR's.

`python3 build.py messages` takes it from Babel, since the wheel has no dependency at run time.
"""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

FILE = Path(__file__).with_suffix(".json")


class Region(NamedTuple):
    group_mark: str
    decimal_mark: str
    percent: str
    """A template for `{number}`."""
    first_weekday: int
    """0 for Monday."""
    weekdays: Sequence[str]
    """Their short names, from Monday."""
    days: Sequence[str]
    """For each month, a template for a `{day}` in it."""
    dates: Sequence[str]
    """For each month, a shorter template for a `{day}` and a `{year}`."""
    months: Sequence[str]
    """For each month, a template for its name with a `{year}`."""


@cache
def region(tag: str) -> Region:
    """The region of a tag such as `es-MX`, or else its language's usual one."""
    data = json.loads(FILE.read_bytes())
    known = data["regions"]
    numbers = known.get(tag) or known.get(tag.partition("-")[0]) or known["en"]
    return Region(*(data["values"][number] for number in numbers))
