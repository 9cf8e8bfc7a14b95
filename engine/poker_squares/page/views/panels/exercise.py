"""One position to solve: a lesson's, a puzzle, or one from the player's own games."""

from poker_squares.core.game import Game, targets
from poker_squares.core.hands import Hand
from poker_squares.core.moves import Move
from poker_squares.core.names import card_name
from poker_squares.core.rules import spare_cards
from poker_squares.links import Link
from poker_squares.page.exchange import Exchange
from poker_squares.page.queries.exercises import Exercise, Solution, exercise, solution
from poker_squares.page.state.task import TaskSteps
from poker_squares.page.views.keys import move_keys
from poker_squares.page.views.parts.advice import best_mark, cost_marks, line_effects, on_cells
from poker_squares.page.views.sheet import Content
from poker_squares.teaching.course import LESSONS
from poker_squares.teaching.reasons import explain
from poker_squares.teaching.reasons.facts import SUITED_RUNS
from poker_squares.text.messages import _, translated
from poker_squares.ui.board import Choosing, Mark, board
from poker_squares.ui.cards import face_up
from poker_squares.ui.elements import Child, actions, button, does, el, opens, para
from poker_squares.ui.protocol import action
from poker_squares.ui.spares import Scope, on_piles, spares
from poker_squares.ui.wording.spares import move_advised, move_made

_PILES = Scope("exercise-", lambda _do, **args: does("answer", **args))


def show(
    exchange: Exchange,
    course: str,
    id: str,
    run: str = "",
    answer: str = "",
    asked: str = "",
    lifted: str = "",
) -> Content:
    """`actions.answering` explains the arguments."""
    ids = run.split() or [id]
    number = ids.index(id) + 1
    title = _("Position {number} of {count}", number=number, count=len(ids))
    if ids[number:]:
        on = opens("exercise", course=course, id=ids[number], run=run)
    else:
        on = (
            opens("lesson", id=course, done=" ".join(ids))
            if course in LESSONS
            else opens("practice")
        )
    # The position is shown at once. The coach is needed only for the answer.
    found = exchange.query(bool(answer), lambda: _found(id, is_answered=bool(answer)))
    if not found:
        return Content(title, [], "tall")
    (game, _answers, played), solved = found
    reserve = int(lifted) if lifted else None
    marks: dict[Move, Mark] = {}
    said, result, effects = _question(exchange, game, reserve, played, course), None, None
    if solved:
        result = "right" if answer in solved.answers else "wrong"
        marks = _marks(solved, Move(answer))
        if played and played in marks and played != answer and played not in solved.answers:
            marks[played] = marks[played]._replace(heat="played-inaccuracy")
        # A lesson that says to ignore suits must not blame a move for giving up a flush.
        is_british = course in LESSONS and LESSONS[course].course == "british"
        suited = (Hand.FLUSH, *SUITED_RUNS) if is_british else ()
        reason = explain(game, Move(asked), solved.advice, ignored=suited)
        effects = line_effects(reason, game.rules)
        said = [
            el("h3", {}, _verdict(solved, Move(answer))),
            para(reason.text),
            para(_then(game, played), id="exercise-played") if played else None,
        ]
    choosing = Choosing(
        {cell: does("answer", cell=cell) for cell in targets(game, reserve=reserve)}
    )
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
        marks=on_cells(marks, game, reserve),
        effects=effects,
        play=choosing,
        card=game.card,
        gone=game.discarded,
    )
    controls = actions(
        button("to-practice", opens("practice"), _("All lessons")),
        button("exercise-analyse", does("analyse_link", link=str(posed)), _("Analyse"))
        if solved
        else None,
        button("exercise-next", on, _("Next"), look="pill primary") if solved else None,
    )
    piles = spares(game, reserve, on_piles(marks), _PILES) if spare_cards(game.rules) else None
    keys = move_keys(lambda _do, **args: action("answer", **args))
    return Content(
        title,
        [head, piles, el("div", {"class": "board-area"}, grid), controls],
        "tall",
        keys if exchange.settings.is_on("shortcuts") else {},
    )


def _question(
    exchange: Exchange, game: Game, reserve: int | None, played: Move | None, course: str
) -> list[Child]:
    card = game.card if reserve is None else game.reserves[reserve][-1]
    assert card
    rules = exchange.title(game.rules)
    question = _("Where does the {card} go?", card=card_name(card))
    if not spare_cards(game.rules):
        task = _("{rules}: choose the cell that scores most on average.", rules=rules)
    else:
        question = _("What is the best move?") if reserve is None else question
        task = _("{rules}: choose the move that scores most on average.", rules=rules)
    if played:  # whose answer need not be in the lesson's direction, so it gets no tip
        task = _("This is from one of your own games. Can you do better now?")
        either = _("The idea works along rows and columns alike.") if course in LESSONS else ""
        return [el("h3", {}, question), para(f"{task} {either}".strip())]
    tip = para(el("b", {}, translated(LESSONS[course].title))) if course in LESSONS else None
    return [el("h3", {}, question), para(task), tip]


def _then(game: Game, played: Move) -> str:
    if played.kind == "place":
        return _("In your game, you chose cell {cell}.", cell=played.target)
    return " ".join([_("In your game:"), move_made(game, played)])


def _marks(solved: Solution, answer: Move) -> dict[Move, Mark]:
    marks = cost_marks(solved.advice, solved.exercise.game.rules)
    marks |= {Move(right): best_mark(Move(right)) for right in solved.answers}
    if answer not in solved.answers:
        marks[answer] = marks[answer]._replace(heat="played-mistake")
    return marks


def _verdict(solved: Solution, answer: Move) -> str:
    game, best = solved.exercise.game, solved.advice[0].move
    is_right = answer in solved.answers
    if spare_cards(game.rules):
        return _("Right!") if is_right else " ".join([_("Not quite."), move_advised(game, best)])
    if is_right:
        return _("Right, cell {cell}!", cell=answer)
    return _("Not cell {cell}: {best} is best.", cell=answer, best=best)


def _found(id: str, *, is_answered: bool) -> TaskSteps[tuple[Exercise, Solution | None]]:
    if not is_answered:
        return (yield from exercise(id)), None
    solved = yield from solution(id)
    return solved.exercise, solved
