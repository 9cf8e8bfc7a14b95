"""Par and the review, for finished games that were left before those were ready.

Their records show what is owed, so closing the page forgets nothing.
"""

from poker_squares.core.rules import as_rules
from poker_squares.page import host
from poker_squares.page.exchange import Errand, at_hand
from poker_squares.page.storage import career
from poker_squares.page.storage.history import outcomes
from poker_squares.page.tasks.analysis import Analysis, has_coach

_GAMES_A_VISIT = 10
"""Each takes seconds of thought, so a long import without any par is caught up with over time."""


def pay_all() -> Errand[None]:
    """Only the latest games are reviewed unasked, but every game gets its par."""
    games = (yield from outcomes()).games
    finished = sorted((key for key in games if games[key].hands), key=lambda k: -games[k].started)
    rules = {text: as_rules(text) for text in {games[key].rules for key in finished}}
    owed = [
        key
        for age, key in enumerate(finished)
        if games[key].par is None
        or (
            age < _GAMES_A_VISIT
            and games[key].accuracy is None
            and has_coach(rules[games[key].rules])
        )
    ]
    for key in owed[:_GAMES_A_VISIT]:
        yield from pay(key)


def pay(key: str, analysis: Analysis | None = None) -> Errand[None]:
    """`analysis` is the thinking already done on that game, if any."""
    record = (yield from at_hand(key)).shelf.record(key)
    if not record:
        return
    analysis = analysis or Analysis(record.game)
    for job in analysis.owed_jobs(record):
        yield from job.wait()
        yield from store(key, analysis)


def store(key: str, analysis: Analysis) -> Errand[None]:
    """Add to a record whatever has been worked out. The table's own is saved with the table."""
    exchange = yield from at_hand(key)
    record = exchange.shelf.record(key)
    if record and key != exchange.table.key and (gained := analysis.completed(record)) != record:
        exchange.shelf.replace(key, exchange.shelf.text(key), gained.to_text())
        host.tell_result(exchange, key, gained)
        if gained.daily:
            career.note(exchange, key, gained)
