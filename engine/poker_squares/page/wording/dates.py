"""Dates and times in words."""

from datetime import date, timedelta

from poker_squares.text import languages
from poker_squares.text.messages import capitalised, ngettext, pgettext
from poker_squares.text.regions import region


def day_name(day: date) -> str:
    """A day and its month, as in "15 January"."""
    return _filled(region(languages.tag).days[day.month - 1], day)


def short_date(day: date) -> str:
    """A whole date, as in "15 Jan 2027"."""
    return _filled(region(languages.tag).dates[day.month - 1], day)


def month_name(day: date) -> str:
    return capitalised(_filled(region(languages.tag).months[day.month - 1], day))


def weekday_name(day: date) -> str:
    return region(languages.tag).weekdays[day.weekday()]


def week_start(day: date) -> date:
    """The first day of a day's week, which is not a Monday everywhere."""
    return day - timedelta((day.weekday() - region(languages.tag).first_weekday) % 7)


def _filled(template: str, day: date) -> str:
    # Translators: the first day of a month, if your language writes it apart, as French has 1er.
    first = pgettext("day of the month", "1")
    return template.format(day=first if day.day == 1 else day.day, year=day.year)


def comes_back(minutes: int) -> str:
    """When a missed position will be posed again."""
    return ngettext(
        "A position that you missed comes back in {count} minute.",
        "A position that you missed comes back in {count} minutes.",
        minutes,
    )
