"""One puzzle, or one of the player's own mistakes posed again."""

from poker_squares.core.cells import Cell
from poker_squares.core.game import targets
from poker_squares.core.moves import placing
from poker_squares.core.names import card_name
from poker_squares.links import Link
from poker_squares.page.exchange import Exchange
from poker_squares.page.protocol import Child, action
from poker_squares.page.queries.exercises import MISTAKES, Exercise, Solution, exercise, solution
from poker_squares.page.state.task import TaskSteps
from poker_squares.page.views.parts.advice import cost_marks, line_effects, on_cells
from poker_squares.page.views.parts.board import Choosing, Mark, board
from poker_squares.page.views.parts.cards import face_up
from poker_squares.page.views.parts.spares import set_aside
from poker_squares.page.views.sheet import Content
from poker_squares.page.views.tree import actions, button, does, el, opens, para
from poker_squares.page.wording.dates import comes_back
from poker_squares.records.attempts import REST_MS
from poker_squares.teaching.puzzles import Level, level_name
from poker_squares.teaching.reasons import explain
from poker_squares.text.messages import _


def show(exchange: Exchange, course: str, id: str, cell: str = "", asked: str = "") -> Content:
    title = (
        _("Your mistake")
        if course == MISTAKES
        else _("Puzzle: {level}", level=level_name(Level(course)))
    )
    # The position is shown at once. The coach is needed only for the answer.
    found = exchange.query(bool(cell), lambda: _found(id, is_answered=bool(cell)))
    if not found:
        return Content(title, [], "tall")
    (game, _answers), solved = found
    assert game.card
    marks: dict[Cell, Mark] = {}
    said: list[Child] = [
        el("h3", {}, _("Where does the {card} go?", card=card_name(game.card))),
        para(
            _(
                "{rules}: choose the cell that scores most on average.",
                rules=exchange.title(game.rules),
            )
        ),
    ]
    result, effects = None, None
    if solved:
        result = "right" if cell in solved.answers else "wrong"
        marks = on_cells(cost_marks(solved.advice, game.rules))
        marks |= {Cell(one): Mark("best", _("Best"), _("the best cell")) for one in solved.answers}
        if result == "wrong":
            marks[Cell(cell)] = marks[Cell(cell)]._replace(heat="played-mistake")
        verdict = (
            _("Right, cell {cell}!", cell=cell)
            if result == "right"
            else _("Not cell {cell}: {best} is best.", cell=cell, best=solved.advice[0].cell)
        )
        reason = explain(game, placing(asked), solved.advice)
        effects = line_effects(reason, game.rules)
        said = [
            el("h3", {}, verdict),
            para(reason.text),
            para(comes_back(REST_MS // 60_000), look="quiet") if result == "wrong" else None,
        ]
    empty = targets(game)
    choosing = Choosing({one: does("answer", cell=one) for one in empty})
    posed = Link.to_position(game, "points")
    head = el(
        "div",
        {"class": "board-head"},
        face_up(game.card, {"id": "exercise-card"}),
        el(
            "div",
            {"id": "exercise-text", "class": "verdict-of", "role": "status", "data-result": result},
            *said,
        ),
    )
    grid = board(
        game.grid,
        game.rules,
        marks=marks,
        effects=effects,
        play=choosing,
        card=game.card,
        gone=game.discarded,
    )
    controls = actions(
        button("to-practice", opens("practice"), _("Practice")),
        button("exercise-analyse", does("analyse_link", link=str(posed)), _("Analyse"))
        if solved
        else None,
        button("exercise-next", does("practise", name=course), _("Next"), look="pill primary")
        if solved
        else None,
    )
    keys = (
        {str(one): action("answer", cell=one) for one in empty}
        if exchange.settings.is_on("shortcuts")
        else {}
    )
    return Content(
        title,
        [head, set_aside(game), el("div", {"class": "board-area"}, grid), controls],
        "tall",
        keys,
    )


def _found(id: str, *, is_answered: bool) -> TaskSteps[tuple[Exercise, Solution | None]]:
    if not is_answered:
        return (yield from exercise(id)), None
    solved = yield from solution(id)
    return solved.exercise, solved
