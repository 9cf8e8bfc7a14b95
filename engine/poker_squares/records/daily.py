"""The daily deal and its streak. Days are calendar dates, never spans of 24 hours."""

from collections.abc import Iterable
from datetime import date
from hashlib import sha256

from ..deals import MAX_RANDOM_DEAL
from ..rules import Rules
from ..winnable import daily_pool, winnable_deals
from .record import Record
from .summary import Outcome

_DAYS_KEPT_FRESH = 366
_GRACE_MS = 60 * 60 * 1000
_DAY_MS = 24 * _GRACE_MS


def daily_deal(rules: Rules, day: date) -> int:
    """The same for everyone, and fixed for ever. Where cards move, it can be won."""
    if rules.cards_move:
        pool = daily_pool(rules)
        return pool[day.toordinal() % len(pool)]
    digest = sha256(f"poker-squares:daily:{rules}:{day}".encode()).digest()
    return 1 + int.from_bytes(digest) % MAX_RANDOM_DEAL


def winnable_picks(rules: Rules, today: date, seed: int, count: int) -> list[int]:
    """Winnable deals picked by a random seed, sparing the coming year's dailies."""
    pool = daily_pool(rules)
    coming = {pool[(today.toordinal() + days) % len(pool)] for days in range(_DAYS_KEPT_FRESH)}
    deals = [deal for deal in winnable_deals(rules) if deal not in coming]
    return [deals[(seed + pick) % len(deals)] for pick in range(count)]


def is_missed(record: Record, today: date, now: int) -> bool:
    """Whether it is too late to begin a daily deal. One opened just before midnight is not."""
    return bool(record.daily and record.daily < today and now - record.started > _GRACE_MS)


def is_since(moment: int, day: date) -> bool:
    """Whether that day had begun, somewhere in the world. Shuffle deals are met earlier too."""
    return moment // _DAY_MS >= (day - date(1970, 1, 1)).days - 1


def days_played(outcomes: Iterable[Outcome], rules: Rules) -> set[int]:
    """The days, as ordinals, whose daily deal was played to its end."""
    text = str(rules)
    return {one.day for one in outcomes if one.day and one.rules == text and one.hands}


def streak(days: set[int], today: date) -> int:
    """The run of days that is still alive: today's deal may be yet to play."""
    last = today.toordinal() - 1
    while last + 1 in days:  # past today, for someone who has just travelled west
        last += 1
    return _run_up_to(last, days)


def longest_streak(days: set[int]) -> int:
    return max((_run_up_to(day, days) for day in days if day + 1 not in days), default=0)


def _run_up_to(last: int, days: set[int]) -> int:
    length = 0
    while last - length in days:
        length += 1
    return length
