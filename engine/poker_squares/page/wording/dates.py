"""Dates and times in words."""

from datetime import date

from poker_squares.text.messages import N_, _, capitalised, ngettext, translated

_MONTHS = (
    *(N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June")),
    *(N_("July"), N_("August"), N_("September"), N_("October"), N_("November"), N_("December")),
)
_WEEKDAYS = N_("Mo"), N_("Tu"), N_("We"), N_("Th"), N_("Fr"), N_("Sa"), N_("Su")


def day_name(day: date) -> str:
    return _("{day} {month}", day=day.day, month=_MONTHS[day.month - 1])


def short_date(day: date) -> str:
    year, month, number = day.isoformat().split("-")
    return _("{year}-{month}-{day}", year=year, month=month, day=number)


def month_name(day: date) -> str:
    return capitalised(_("{month} {year}", month=_MONTHS[day.month - 1], year=day.year))


def weekday_names() -> list[str]:
    return [translated(name) for name in _WEEKDAYS]


def comes_back(minutes: int) -> str:
    """When a missed puzzle or mistake will be posed again."""
    return ngettext(
        "The one that you missed comes back in {count} minute.",
        "The one that you missed comes back in {count} minutes.",
        minutes,
    )
