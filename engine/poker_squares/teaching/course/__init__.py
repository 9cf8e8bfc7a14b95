"""The course: a few named ideas for British points, and a few for American."""

from poker_squares.core.hands import Hand
from poker_squares.core.rules import Rules
from poker_squares.teaching.course.lessons import AMERICAN, BRITISH, Lesson
from poker_squares.teaching.habits.likings import plan

__all__ = [
    "AMERICAN",
    "BRITISH",
    "COURSES",
    "LESSONS",
    "Lesson",
    "course",
    "lesson_for",
    "nearest_course",
]

COURSES = {"british": BRITISH, "american": AMERICAN}
LESSONS = {lesson.id: lesson for lesson in (*BRITISH, *AMERICAN)}


def course(rules: Rules) -> tuple[Lesson, ...]:
    """The course whose plan suits these points, or none if neither does or if cards move."""
    courses: dict[Hand | None, tuple[Lesson, ...]] = {Hand.STRAIGHT: BRITISH, Hand.FLUSH: AMERICAN}
    return () if rules.cards_move else courses.get(plan(rules), ())


def nearest_course(rules: Rules) -> str:
    """The name of the course to offer under any rules."""
    return "american" if plan(rules) is Hand.FLUSH else "british"


def lesson_for(habit: str, rules: Rules) -> Lesson | None:
    """The lesson that cures a habit, given the habit's id."""
    # The lesson on spare cards serves under any points.
    lessons = (*course(rules), LESSONS["spares"])
    return next((lesson for lesson in lessons if habit in lesson.habits), None)
