"""The ways to practise, and how far the player has got with each."""

from poker_squares.page.exchange import Exchange
from poker_squares.page.queries.exercises import MISTAKES, Course, course
from poker_squares.page.state.table import Table
from poker_squares.page.state.task import TaskSteps
from poker_squares.page.views.sheet import Content
from poker_squares.page.wording.dates import comes_back
from poker_squares.teaching.puzzles import Level, level_name
from poker_squares.text.messages import _
from poker_squares.ui.elements import Attributes, Element, button, does, el, enabled, heading


def show(exchange: Exchange) -> Content:
    courses = exchange.query(exchange.state.career, _courses) or {}
    mistakes = courses.get(MISTAKES)
    note = (
        _("Finish a game, and your worst moves in it come back here.")
        if mistakes and not mistakes.ids
        else ""
    )
    analysis = _entry(
        "set-up",
        does("set_up"),
        _("Analysis board"),
        _("Pose any position, and see what each cell is worth."),
    )
    watch = _entry(
        "watch-coach", does("watch_coach"), _("Watch the coach play"), _watched(exchange.table)
    )
    return Content(
        _("Practice"),
        [
            el(
                "div",
                {"class": "menu"},
                _course(MISTAKES, _("Learn from your mistakes"), mistakes, exchange.now, note),
                analysis,
                watch,
            ),
            heading(_("Puzzles")),
            el(
                "div",
                {"class": "menu"},
                *(
                    _course(level, level_name(level), courses.get(level), exchange.now)
                    for level in Level
                ),
            ),
        ],
    )


def _watched(table: Table) -> str:
    """Which cards the coach will play."""
    if table.is_posed:
        return _("See how it plays the position on the table.")
    if table.game.is_over:
        return _("See where it puts each card of this deal.")
    return _("It plays another deal, so as not to give yours away.")


def _courses() -> TaskSteps[dict[str, Course]]:
    found = {}
    for name in (*Level, MISTAKES):
        found[str(name)] = yield from course(name)
    return found


def _course(name: str, title: str, found: Course | None, now: int, note: str = "") -> Element:
    if found and not note:
        note = _("Solved: {solved} of {size}.", solved=found.solved, size=len(found.ids))
    if found and (minutes := found.minutes_to_wait(now)):
        note += f" {comes_back(minutes)}"
    bar = {"max": len(found.ids) or 1, "value": found.solved} if found else {"value": 0}
    progress = el("progress", {**bar, "aria-hidden": "true"})
    more = {"data-solved": found and found.solved, **enabled(not found or bool(found.due(now)))}
    return _entry(
        f"practise-{name}", does("practise", name=str(name)), title, note or "…", progress, more
    )


def _entry(
    id: str,
    do: str,
    title: str,
    note: str,
    progress: Element | None = None,
    more: Attributes | None = None,
) -> Element:
    return button(
        id, do, el("b", {}, title), " ", el("small", {}, note), progress, look="", more=more
    )
