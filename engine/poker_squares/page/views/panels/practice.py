"""The course, with the lesson that the coach suggests, and the analysis board."""

from poker_squares.page.exchange import Exchange
from poker_squares.page.queries.exercises import MORE, Attempted, more, tally
from poker_squares.page.queries.habits import progress_under
from poker_squares.page.views.sheet import Content
from poker_squares.page.wording.dates import comes_back
from poker_squares.teaching.course import COURSES, lesson_for, nearest_course
from poker_squares.text.messages import _, pgettext, translated
from poker_squares.ui.elements import (
    Attributes,
    Child,
    Element,
    actions,
    button,
    does,
    el,
    enabled,
    opens,
    segments,
)


def show(exchange: Exchange, points: str = "") -> Content:
    rules = exchange.game.rules
    points = points or nearest_course(rules)
    rest = exchange.query((points, exchange.state.career), lambda: more(points))
    made, found = rest.attempts if rest else {}, progress_under(exchange, rules)
    habit = found.habits[0] if found and found.habits else None
    suggested = habit and lesson_for(habit.id, rules)
    lessons = [*COURSES[points]]
    if suggested and suggested not in lessons and points == nearest_course(rules):
        lessons.append(suggested)  # spare cards, under British points
    entries = []
    for lesson in lessons:
        done, is_suggested = tally(lesson, made), lesson is suggested
        bar = el(
            "progress", {"max": len(done.ids), "value": done.solved, "aria-label": solved(done)}
        )
        entries.append(
            _entry(
                f"lesson-{lesson.id}",
                opens("lesson", id=lesson.id),
                translated(lesson.title),
                _("The coach suggests this one for you.") if is_suggested else "",
                {"data-solved": done.solved, "data-suggested": is_suggested},
                bar,
            )
        )
    names = {"british": pgettext("points", "British"), "american": pgettext("points", "American")}
    legend = el("legend", {"class": "unseen"}, _("Points"))
    is_this_deal = exchange.game.is_over and not exchange.table.is_posed
    watch = _("Watch the coach play this deal") if is_this_deal else _("Watch the coach play")
    body = [
        segments(legend, "course", does("adjust", name="points"), points, names),
        el("div", {"class": "menu"}, *entries, _more(points, rest, exchange.now)),
        actions(
            button("set-up", does("set_up"), _("Analysis board")),
            button("watch-coach", does("watch_coach"), watch),
        ),
    ]
    return Content(_("Learn to play well"), body)


def solved(done: Attempted) -> str:
    return _("Solved: {solved} of {size}.", solved=done.solved, size=len(done.ids))


def _more(points: str, rest: Attempted | None, now: int) -> Element:
    said = [_("Your own mistakes come first, and then puzzles.")]
    if rest:
        minutes = rest.minutes_to_wait(now)
        said += [solved(rest), comes_back(minutes) if minutes else ""]
    state = {"data-solved": rest and rest.solved, **enabled(not rest or bool(rest.due(now)))}
    do = does("practise", name=MORE, points=points)
    return _entry("practise-more", do, _("Five more positions"), " ".join(said).strip(), state)


def _entry(id: str, do: str, title: str, note: str, more: Attributes, bar: Child = None) -> Element:
    small = el("small", {}, note) if note else None
    return button(id, do, el("b", {}, title), " ", small, bar, look="", more=more)
