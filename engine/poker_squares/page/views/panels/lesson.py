"""A lesson's idea, before its positions; and its end, after them."""

from poker_squares.opponents import opponent
from poker_squares.page.exchange import Exchange
from poker_squares.page.queries.exercises import INSTEAD, Attempted, load_attempts
from poker_squares.page.views.company.faces import face
from poker_squares.page.views.panels.practice import solved
from poker_squares.page.views.parts.habits import picture
from poker_squares.page.views.sheet import Content
from poker_squares.page.wording.dates import comes_back
from poker_squares.teaching.course import LESSONS, Lesson
from poker_squares.text.messages import _, translated
from poker_squares.ui.board import Mark
from poker_squares.ui.elements import Child, actions, button, does, el, opens, para


def show(exchange: Exchange, id: str, rules: str = "", done: str = "") -> Content:
    """The player's own positions come from games under `rules`, or else those on the table.

    `done` has the ids of the positions, once they have been posed.
    """
    lesson = LESSONS[id]
    body = _end(exchange, lesson, done.split()) if done else _idea(lesson, rules)
    return Content(translated(lesson.title), body)


def _idea(lesson: Lesson, rules: str) -> list[Child]:
    move, line = lesson.picture.move, lesson.picture.line
    marks = {move: Mark("best", "", _("the card just placed"))}
    start = does("practise", name=lesson.id, rules=rules)
    return [
        el(
            "section",
            {"class": "idea alone"},
            picture(lesson.pictured, move, marks, [line]),
            el("div", {}, para(translated(lesson.text))),
        ),
        actions(
            button("to-practice", opens("practice", points=lesson.course), _("All lessons")),
            button("lesson-start", start, _("Try five positions"), look="pill primary"),
        ),
    ]


def _end(exchange: Exchange, lesson: Lesson, run: list[str]) -> list[Child]:
    done = Attempted(
        [id.partition(INSTEAD)[0] for id in run], exchange.query(None, load_attempts) or {}
    )
    animal = opponent(lesson.opponent)
    minutes = done.minutes_to_wait(exchange.now)
    name = translated(animal.name)
    play = does("play_lesson", id=lesson.id)
    return [
        el("h3", {"id": "lesson-end", "data-solved": done.solved}, solved(done)),
        para(comes_back(minutes), look="quiet") if minutes else None,
        para(_("That is the lesson. Now try it in a game.")),
        el(
            "div",
            {"class": "idea rival"},
            face(animal.id),
            el("div", {}, para(el("b", {}, name)), para(translated(animal.style))),
        ),
        actions(
            button("to-practice", opens("practice", points=lesson.course), _("All lessons")),
            button("lesson-play", play, _("Play the game"), look="pill primary"),
        ),
    ]
