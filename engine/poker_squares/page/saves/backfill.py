"""Par and the review, for finished games that were left before those were ready.

Their records show what is lacking, so closing the page forgets nothing.
"""

from poker_squares.core.rules import as_rules
from poker_squares.page import embed_events
from poker_squares.page.exchange import load_keys
from poker_squares.page.saves import career
from poker_squares.page.saves.history import outcomes
from poker_squares.page.state.analysis import Analysis, has_coach
from poker_squares.page.state.task import TaskSteps

_GAMES_A_VISIT = 10
"""Each takes seconds of thought, so a long import without any par is caught up with over time."""


def complete_all() -> TaskSteps[None]:
    """Work out the par of every game that lacks one, and all the rest for the latest games."""
    games = (yield from outcomes()).games
    finished = sorted((key for key in games if games[key].hands), key=lambda k: -games[k].started)
    rules = {text: as_rules(text) for text in {games[key].rules for key in finished}}
    lacking = [
        key
        for age, key in enumerate(finished)
        if games[key].par is None
        or (games[key].vs and games[key].vs_total is None)
        or (
            age < _GAMES_A_VISIT
            and (games[key].accuracy is None or not games[key].animals)
            and has_coach(rules[games[key].rules])
        )
    ]
    for key in lacking[:_GAMES_A_VISIT]:
        yield from complete(key)


def complete(key: str, analysis: Analysis | None = None) -> TaskSteps[None]:
    """Give one stored game its par and review. `analysis` holds any thinking already done."""
    record = (yield from load_keys(key)).storage.record(key)
    if not record:
        return
    analysis = analysis or Analysis(record.game)
    for task in analysis.missing_tasks(record):
        yield from task.wait()
        exchange = yield from load_keys(key)
        # The table's own record is saved with the table.
        now = exchange.storage.record(key) if key != exchange.table.key else None
        if now and (gained := analysis.completed(now)) != now:
            exchange.storage.replace(key, exchange.storage.text(key), gained.to_text())
            embed_events.tell_result(exchange, key, gained)
            career.note(exchange, key, gained)
