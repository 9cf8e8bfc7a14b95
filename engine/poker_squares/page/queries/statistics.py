"""What the statistics panel shows of the stored games."""

from typing import NamedTuple

from poker_squares.core.rules import Rules
from poker_squares.page.exchange import load_keys
from poker_squares.page.saves import history
from poker_squares.page.state.task import TaskSteps
from poker_squares.page.storage import DAMAGED
from poker_squares.records.daily import days_played
from poker_squares.records.record import Record
from poker_squares.records.statistics import Statistics, statistics

_HISTORY_PAGE = 20


class Report(NamedTuple):
    rules: Rules
    assisted: bool
    page: int
    figures: Statistics
    days: set[int]
    others: int
    """How many games are of the other kind, assisted or not."""
    unread: int
    listed: dict[str, Record]
    has_older: bool
    rule_sets: set[str]
    """The texts of all that have been played."""


def statistics_report(rules: Rules, assisted: bool, page: int, in_hand: str) -> TaskSteps[Report]:
    """The figures and one page of the history, given the key of the game in hand."""
    texts, games = yield from history.outcomes()
    text = str(rules)
    begun = {key: game for key, game in games.items() if game.rules == text and game.is_begun}
    chosen = [key for key, outcome in begun.items() if outcome.assisted == assisted]
    chosen.sort(key=lambda key: begun[key].started)
    # The game on the table is not abandoned, and not yet played either.
    counted = [begun[key] for key in chosen if key != in_hand or begun[key].hands]
    first = page * _HISTORY_PAGE
    listed = yield from history.records(
        {key: texts[key] for key in chosen[::-1][first : first + _HISTORY_PAGE]}
    )
    damaged = (yield from load_keys(DAMAGED)).storage.load(DAMAGED)
    unread = {key.removeprefix(DAMAGED) for key in damaged} | (texts.keys() - games.keys())
    return Report(
        rules,
        assisted,
        page,
        statistics(counted, rules),
        days_played(begun.values(), rules),
        len(begun) - len(chosen),
        len(unread),
        listed,
        first + _HISTORY_PAGE < len(chosen),
        {game.rules for game in games.values() if game.is_begun},
    )
