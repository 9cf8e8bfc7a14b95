"""The daily deal and its streak. Days are calendar dates, never spans of 24 hours."""

from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from hashlib import sha256

from poker_squares.core.deals import MAX_RANDOM_DEAL
from poker_squares.core.rules import Rules, is_preset
from poker_squares.core.winnable import daily_pool, winnable_deals
from poker_squares.records.record import Record
from poker_squares.records.summary import Outcome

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


def day_of(deal: int, rules: Rules, today: date) -> date | None:
    """Today, if this is its deal; or tomorrow, whose deal a friend further east may have sent."""
    days = (today, today + timedelta(1)) if is_preset(rules) else ()
    return next((day for day in days if daily_deal(rules, day) == deal), None)


def is_missed(record: Record, today: date, now: int) -> bool:
    """A daily deal must be begun on its day, or soon after midnight, and finished by the next."""
    late = (today - record.daily).days if record.daily else 0
    return late > 1 or (late == 1 and not record.is_begun and now - record.started > _GRACE_MS)


def game_of(day: date, today: date, games: Mapping[str, Outcome]) -> str | None:
    """The key of the game that stands for a day, among those on its deal.

    That is a finished one if there is any, then one played on time, then an unassisted one, and
    then the first. A shuffle deal that was met before its day had begun anywhere does not count.
    """
    dawn = ((day - date(1970, 1, 1)).days - 1) * _DAY_MS
    ranks = {
        key: (not game.hands, game.day != day.toordinal(), game.assisted, game.started)
        for key, game in games.items()
        if game.day == day.toordinal() or (day < today and game.started >= dawn)
    }
    return min(ranks, key=ranks.__getitem__, default=None)


def days_played(outcomes: Iterable[Outcome], rules: Rules) -> set[int]:
    """The days, as ordinals, whose daily deal was played to its end."""
    text = str(rules)
    return {game.day for game in outcomes if game.day and game.rules == text and game.hands}


def streak(days: set[int], today: date) -> int:
    """The run of days that is still alive: today's deal may be yet to play."""
    last = today.toordinal() - 1
    while last + 1 in days:  # past today, for someone who has just travelled west
        last += 1
    return _run_up_to(last, days)


def longest_streak(days: set[int]) -> int:
    return max((_run_up_to(day, days) for day in days if day + 1 not in days), default=0)


def ended_streak(days: set[int], today: date) -> int:
    """The length of the last run before today, if a missed day has ended it."""
    last = max((day for day in days if day < today.toordinal()), default=0)
    return 0 if last == today.toordinal() - 1 else _run_up_to(last, days)


def _run_up_to(last: int, days: set[int]) -> int:
    length = 0
    while last - length in days:
        length += 1
    return length
