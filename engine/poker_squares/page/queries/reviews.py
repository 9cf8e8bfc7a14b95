"""The coach's review of the game in hand, or of one from the history."""

from poker_squares.core.game import Game
from poker_squares.errors import IllegalMoveError
from poker_squares.page.exchange import load_keys
from poker_squares.page.saves import backfill
from poker_squares.page.state.analysis import Analysis
from poker_squares.page.state.task import TaskSteps
from poker_squares.page.storage.access import NotStoredError
from poker_squares.teaching.review import Review
from poker_squares.text.messages import N_


def review_of(game: Game, analysis: Analysis) -> TaskSteps[tuple[Game, Review]]:
    task = analysis.review_task(game)
    review = (yield from task.wait()) if task else None
    if not review:
        raise IllegalMoveError(N_("only a finished game can be reviewed"), id="not-finished")
    return game, review


def stored_review(key: str) -> TaskSteps[tuple[Game, Review]]:
    record = (yield from load_keys(key)).storage.record(key)
    if not record:
        raise NotStoredError
    analysis = Analysis(record.game)
    found = yield from review_of(record.game, analysis)
    yield from backfill.store(key, analysis)
    return found
