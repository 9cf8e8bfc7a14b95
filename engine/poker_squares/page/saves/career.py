"""Keeping what the table knows of earlier games up to date."""

from poker_squares.page.exchange import Exchange, load_keys
from poker_squares.page.saves.history import outcomes
from poker_squares.page.state.task import TaskSteps
from poker_squares.records.career import Career
from poker_squares.records.record import Record
from poker_squares.records.summary import Outcome


def recall() -> TaskSteps[None]:
    """Read the finished and the daily games from storage into the state."""
    games = (yield from outcomes()).games
    kept = {key: game for key, game in games.items() if game.hands or (game.day and game.is_begun)}
    state = (yield from load_keys()).state
    state.career = Career(state.career.games | kept, is_whole=True)


def note(exchange: Exchange, key: str, record: Record) -> None:
    """Take in a game that has ended, been left or gained its par."""
    old = exchange.state.career
    exchange.state.career = Career(old.games | {key: Outcome.of(record)}, is_whole=old.is_whole)
