"""The coach's review of the game in hand, or of one from the history."""

from poker_squares.errors import IllegalMoveError
from poker_squares.page.exchange import load_keys
from poker_squares.page.saves import backfill
from poker_squares.page.state.analysis import Analysis
from poker_squares.page.state.task import TaskSteps
from poker_squares.page.storage.access import NotStoredError
from poker_squares.records.record import Record
from poker_squares.teaching.review import Review
from poker_squares.text.messages import N_


def review_of(record: Record, analysis: Analysis) -> TaskSteps[tuple[Record, Review]]:
    """A finished game with its review, which the analysis may already have worked out."""
    task = analysis.review_task(record.game)
    review = (yield from task.wait()) if task else None
    if not review:
        raise IllegalMoveError(N_("only a finished game can be reviewed"), id="not-finished")
    return record, review


def stored_review(key: str) -> TaskSteps[tuple[Record, Review]]:
    """The game under a key with its review. The record gains its accuracy if it had none."""
    record = (yield from load_keys(key)).storage.record(key)
    if not record:
        raise NotStoredError
    analysis = Analysis(record.game)
    found = yield from review_of(record, analysis)
    yield from backfill.store(key, analysis)
    return found


def graded(record: Record, analysis: Analysis) -> TaskSteps[bool]:
    """Wait until a finished game has its par and, where cards stay, a grade for every move."""
    for task in (*analysis.missing_tasks(record), analysis.review_task(record.game)):
        if task:
            yield from task.wait()
    return True
