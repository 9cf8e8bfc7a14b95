"""The lessons, and the one that the bot in the editor belongs to."""

from poker_squares.lab.lessons import LESSON_RULES, LESSONS, LabLesson
from poker_squares.lab.state import Lab
from poker_squares.lab.views.parts import listing, notice, with_code
from poker_squares.text.messages import _, translated
from poker_squares.ui.elements import Child, Element, button, does, el, for_screen_reader, para


def show(lab: Lab) -> list[Child]:
    steps = (_step(lab, number, listed) for number, listed in enumerate(LESSONS.values(), 1))
    path = el("ol", {"class": "lessons"}, *steps)
    if not (lesson := lab.lesson):
        return [path, para(_("This bot is not part of a lesson. Choose one to open its bot."))]
    is_passed = lesson.id in lab.passed
    return [
        path,
        el("h2", {}, translated(lesson.title)),
        para(*with_code(translated(lesson.idea))),
        el("h3", {}, _("Your task")),
        para(*with_code(translated(lesson.task))),
        notice("goal", "good" if is_passed else "", goal(lesson)),
        el(
            "details",
            {"id": "solution"},
            el("summary", {}, _("Show a solution")),
            listing(
                *(el("ins", {}, code) if sign == "+" else code for sign, code in lesson.lines(" +"))
            ),
            button("open-solution", does("open_solution", id=lesson.id), _("Open it as a new bot")),
        ),
    ]


def goal(lesson: LabLesson) -> str:
    return _(
        "The goal is to average {target} points over {games} games of {rules}.",
        target=lesson.target,
        games=lesson.games,
        rules=LESSON_RULES.title,
    )


def _step(lab: Lab, number: int, lesson: LabLesson) -> Element:
    is_passed = lesson.id in lab.passed
    step = button(
        f"lesson-{lesson.id}",
        does("open_lesson", id=lesson.id),
        el("b", {"aria-hidden": "true"}, "✓" if is_passed else number),
        translated(lesson.title),
        for_screen_reader(_("Goal reached.")) if is_passed else None,
        look="",
        more={"aria-current": lesson == lab.lesson and "step", "data-passed": is_passed},
    )
    return el("li", {}, step)
