"""The card that names a game's habit, and what the habits cost now against earlier."""

from collections.abc import Iterable

from poker_squares.core.cells import Cell, Line
from poker_squares.core.game import Game
from poker_squares.core.moves import Move
from poker_squares.core.rules import Rules
from poker_squares.page.exchange import Exchange
from poker_squares.page.queries.habits import Finding, in_hand, progress_under
from poker_squares.teaching.course import lesson_for
from poker_squares.teaching.habits import Habit
from poker_squares.text.messages import _, numeral
from poker_squares.ui.board import Mark, small_board
from poker_squares.ui.cards import face
from poker_squares.ui.elements import Child, Element, button, data_table, el, heading, opens, para


def habit_in_hand(exchange: Exchange) -> Element | None:
    return habit_card(found) if (found := in_hand(exchange)) else None


def habit_card(found: Finding) -> Element | None:
    """There is none if nothing stands out."""
    if not (habit := found.habit):
        if not found.avoided:
            return None
        words = _("{habit}: not once in this game. Well done!", habit=found.avoided.name)
        return el("p", {"id": "habit-avoided", "data-habit": found.avoided.id}, words)
    example = habit.clearest
    marks = {example.better: Mark("best", _("Best"), _("the better cell"))}
    marks[example.move] = Mark("played-blunder", "", _("your choice"))
    return el(
        "section",
        {"id": "habit", "class": "idea", "data-habit": habit.id},
        picture(example.before(found.game), example.move, marks),
        el("div", {}, para(el("b", {}, habit.headline())), para(habit.cure), _practise(habit)),
    )


def picture(
    before: Game, move: Move, marks: dict[Move, Mark], lines: Iterable[Line] = ()
) -> Element:
    """A small board after a move. A card that was set aside lies under it."""
    cells: dict[Cell, Mark] = {
        cell: Mark("shown", "", _("in the line meant")) for line in lines for cell in line.cells
    }
    cells |= {marked.target: mark for marked, mark in marks.items() if marked.target}
    notes: list[Child] = []
    if not move.target and before.card:
        notes = [el("span", {"class": "aside"}, face(before.card)), _("Set aside")]
    elif not all(marked.target for marked in marks):
        notes = [_("Better set aside")]
    caption = el("figcaption", {}, *notes) if notes else None
    return el("figure", {}, small_board(before.play(move).grid, before.rules, cells), caption)


def habits_section(exchange: Exchange, rules: Rules) -> Element | None:
    found = progress_under(exchange, rules)
    if not (found and found.changes):
        return None
    has_earlier = found.changes[0].earlier is not None
    rows = (
        (habit.name, *(numeral(cost, ".0f") for cost in (earlier, now) if cost is not None))
        for habit, now, earlier, _is_cured in found.changes
    )
    cured = (
        el(
            "p",
            {"class": "cured", "data-habit": change.habit.id},
            _("{habit}: you have cured that. Well done!", habit=change.habit.name),
        )
        for change in found.changes
        if change.is_cured
    )
    columns = (_("Earlier"), _("Now")) if has_earlier else (_("Now"),)
    parts: list[Child] = [*cured, data_table((_("Points lost in a game"), *columns), rows)]
    if found.habits:
        worst = found.habits[0]
        parts += [para(el("b", {}, _("Work on this next:")), " ", worst.cure), _practise(worst)]
    return el("section", {"id": "habits"}, heading(_("Your habits")), *parts)


def _practise(habit: Habit) -> Element | None:
    lesson = lesson_for(habit.id, habit.rules)
    if not lesson:
        return None
    do = opens("lesson", id=lesson.id, rules=str(habit.rules))
    return button("practise-habit", do, _("Practise this"))
