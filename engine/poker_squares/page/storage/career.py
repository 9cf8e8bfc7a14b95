"""What the table needs to know of earlier games: the daily deals, and the scores to beat."""

from collections import defaultdict

from poker_squares.page.exchange import Errand, Exchange, at_hand
from poker_squares.page.storage.history import outcomes
from poker_squares.records.daily import Career
from poker_squares.records.record import Record
from poker_squares.records.summary import Outcome


def recall() -> Errand[None]:
    games = (yield from outcomes()).games
    rivals: defaultdict[str, list[str]] = defaultdict(list)
    for key, one in games.items():
        if one.hands and not one.assisted:
            rivals[one.rules].append(key)
    # Two, since the best may be the very game that is being judged.
    best = {k for keys in rivals.values() for k in sorted(keys, key=lambda k: games[k].total)[-2:]}
    exchange = yield from at_hand()
    kept = {key: one for key, one in games.items() if key in best or (one.day and one.is_begun)}
    exchange.state.career = Career(exchange.state.career.games | kept)


def note(exchange: Exchange, key: str, record: Record) -> None:
    """A game has ended, been left or gained its par."""
    exchange.state.career = Career(exchange.state.career.games | {key: Outcome.of(record)})


def is_personal_best(exchange: Exchange) -> bool:
    """Whether the game on the table has beaten every other unassisted one, and there is one."""
    table, rules = exchange.table, str(exchange.game.rules)
    if not table.game.is_over or table.record.assisted or table.behind:
        return False
    others = [
        one.total
        for key, one in exchange.state.career.games.items()
        if key != table.key and one.rules == rules and one.hands and not one.assisted
    ]
    return bool(others) and table.game.score.total > max(others)
