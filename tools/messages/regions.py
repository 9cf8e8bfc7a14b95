"""Write the engine's regions.json: how each region writes numbers and dates, from Babel's CLDR."""

import json
from collections.abc import Iterable
from datetime import date

from babel import Locale, localedata
from babel.dates import format_skeleton
from babel.numbers import format_percent, get_decimal_symbol, get_group_symbol

from poker_squares.text.languages import ENGLISH

_YEAR, _DAY = 2033, 27


def regions(languages: Iterable[str]) -> str:
    """The file's text. Most regions share most values, so each value is given once, by number."""
    codes = {ENGLISH, *(code.partition("-")[0] for code in languages)}
    values: list[object] = []
    by_tag = {}
    for name in sorted(localedata.locale_identifiers()):
        if name.partition("_")[0] in codes and name.count("_") < 2:
            fields = _fields(Locale.parse(name))
            values += [value for n, value in enumerate(fields) if value not in values + fields[:n]]
            by_tag[name.replace("_", "-")] = [values.index(value) for value in fields]
    whole = {"values": values, "regions": by_tag}
    return json.dumps(whole, ensure_ascii=False, separators=(",", ":")) + "\n"


def _fields(locale: Locale) -> list[object]:
    """Collect a locale's values, in the order of the fields of `Region`."""

    def by_month(skeleton: str) -> list[str]:
        days = (date(_YEAR, month, _DAY) for month in range(1, 13))
        texts = (format_skeleton(skeleton, day, locale=locale) for day in days)
        return [text.replace(str(_YEAR), "{year}").replace(str(_DAY), "{day}") for text in texts]

    weekdays = locale.days["stand-alone"]["short"]
    return [
        get_group_symbol(locale),
        get_decimal_symbol(locale),
        format_percent(0, locale=locale).replace("0", "{number}"),
        locale.first_week_day,
        [weekdays[day] for day in range(7)],
        *map(by_month, ("MMMMd", "yMMMd", "yMMMM")),
    ]
