"""What the table needs to know of earlier games: daily deals and best scores."""

from collections import defaultdict

from poker_squares.page.exchange import Exchange, load_keys
from poker_squares.page.saves.history import outcomes
from poker_squares.page.state.task import TaskSteps
from poker_squares.records.daily import Career
from poker_squares.records.record import Record
from poker_squares.records.summary import Outcome


def recall() -> TaskSteps[None]:
    """Read the daily and the best games from storage into the state."""
    games = (yield from outcomes()).games
    honest: defaultdict[str, list[str]] = defaultdict(list)
    for key, game in games.items():
        if game.hands and not game.assisted:
            honest[game.rules].append(key)
    # Two, since the best may be the very game that is being judged.
    best = {k for keys in honest.values() for k in sorted(keys, key=lambda k: games[k].total)[-2:]}
    exchange = yield from load_keys()
    kept = {key: game for key, game in games.items() if key in best or (game.day and game.is_begun)}
    exchange.state.career = Career(exchange.state.career.games | kept)


def note(exchange: Exchange, key: str, record: Record) -> None:
    """Take in a game that has ended, been left or gained its par."""
    exchange.state.career = Career(exchange.state.career.games | {key: Outcome.of(record)})
