"""Waiting for the coach's review of the game in hand."""

from poker_squares.errors import IllegalMoveError
from poker_squares.page.queries.habits import Finding, finding
from poker_squares.page.state.analysis import Analysis
from poker_squares.page.state.task import TaskSteps
from poker_squares.records.record import Record
from poker_squares.teaching.review import Review
from poker_squares.text.messages import N_


def review_of(record: Record, analysis: Analysis) -> TaskSteps[tuple[Review, Finding]]:
    """A finished game's review, which the analysis may have ready, and what it shows of habits."""
    task = analysis.review_task(record.game)
    review = (yield from task.wait()) if task else None
    if not review:
        raise IllegalMoveError(N_("only a finished game can be reviewed"), id="not-finished")
    return review, (yield from finding(record))


def graded(record: Record, analysis: Analysis) -> TaskSteps[bool]:
    """Wait until a finished game has its par and, where cards stay, a grade for every move."""
    for task in (*analysis.missing_tasks(record), analysis.review_task(record.game)):
        if task:
            yield from task.wait()
    return True
