"""Brightspace: `123-456 - Ann Lee - Dec 7, 2024 915 PM`, as a folder or before each file's name."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from poker_squares.marking.sites.site import Label, Site
from poker_squares.matches.files import Tree

_WITHIN = r"(?:(?! - ).)*"
_NAME = re.compile(rf"(\d+)-\d+ ?- (.+?) ?- ({_WITHIN}20\d\d{_WITHIN})(?: - (.+))?")
_TIME = re.compile(r"(\d{1,2})\s?[h:._]?\s?(\d\d)\s*(?:([ap])\.?\s?m\.?|h|uhr)?$")
_HALF_OF_DAY = re.compile("(下午|午後|오후)|上午|午前|오전")
_MONTHS = (
    *(
        "jan|ene|gen|oca",
        "fe|sub",
        "ma?a?r|mrt",
        "apr|a[bv]r|nis",
        "ma[iyg]|mei",
        "jun|juin|giu|haz",
    ),
    *("jul|juil|lug|tem", "aug|ag|aou", "se[pt]|eyl", "o[ckut]t|eki", "nov|kas", "de[csz]|dic|ara"),
)
"""How each month's name begins, in the languages that use the Latin alphabet."""


def _labels(entries: Sequence[str], _: Tree) -> Iterator[Label]:
    found = [*filter(None, map(_NAME.fullmatch, entries))]
    for name in found:
        id, student, date, file = name.groups("")
        yield Label(name[0], student, id, file, attempt=_attempt(date))
    if found and "index.html" in entries:
        yield Label("index.html")


def _attempt(date: str) -> tuple[int, ...]:
    """Return the year, month, day, hour and minute. The month is 0 if its name is not known."""
    if half := _HALF_OF_DAY.search(date):
        date = date.replace(half[0], " ") + (" pm" if half[1] else " am")
    text = unicodedata.normalize("NFKD", date.casefold()).encode("ascii", "replace").decode()
    text, hour, minute = re.sub(r"(?<=[a-z])\?", "", text).strip(), 0, 0
    if (time := _TIME.search(text)) and re.search(r"20\d\d", text[: time.start()]):
        text, hour, minute = text[: time.start()], int(time[1]), int(time[2])
        hour = hour % 12 + 12 * (time[3] == "p") if time[3] else hour
    numbers = [*map(int, re.findall(r"\d+", text))]
    year, others = max(numbers), [number for number in numbers if number <= 31]
    if len(others) == 2:
        month, day = others if numbers[0] == year else others[::-1]
    else:
        names = (n for n, start in enumerate(_MONTHS, 1) if re.search(rf"\b(?:{start})", text))
        month, day = next(names, 0), sum(others)
    return year, month, day, hour, minute


SITE = Site("Brightspace", _labels)
