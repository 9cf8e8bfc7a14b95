"""The coach's review of a finished game, move by move."""

from collections import Counter

from poker_squares.core.game import Game, card_of
from poker_squares.core.names import card_name
from poker_squares.core.rules import spare_cards
from poker_squares.links import Link
from poker_squares.markup import Child, Element, el
from poker_squares.page.exchange import Exchange
from poker_squares.page.queries.habits import Finding
from poker_squares.page.queries.reviews import review_of
from poker_squares.page.views.company.standings import named_grid
from poker_squares.page.views.parts.advice import line_effects, on_cells
from poker_squares.page.views.parts.habits import habit_card
from poker_squares.page.views.sheet import Content
from poker_squares.teaching.grades import Grade, grade_name
from poker_squares.teaching.habits.wording import cure
from poker_squares.teaching.reasons import Reason, explain
from poker_squares.teaching.review import Review, Step
from poker_squares.text.messages import _, numeral
from poker_squares.ui.board import Mark, board
from poker_squares.ui.charts import Point, line_chart
from poker_squares.ui.elements import actions, button, does, enabled, figures, heading, para, signed
from poker_squares.ui.protocol import action
from poker_squares.ui.spares import set_aside
from poker_squares.ui.wording.spares import move_advised, move_made


def show(exchange: Exchange, move: str = "-1") -> Content:
    """Before the first move, and so to begin with, it shows the summary."""
    record = exchange.table.record
    found = exchange.query(record.game, lambda: review_of(record, exchange.state.analysis))
    if not found:
        bar = {"max": 25, "value": exchange.progress, "aria-label": _("Moves reviewed")}
        waiting = [para(_("The coach is going through your moves…")), el("progress", bar)]
        return Content(_("Review"), waiting, "wide")
    review, shown = found
    # The coach may have learned since, but a game keeps the accuracy that it was given.
    accuracy = (record.review or review).accuracy
    number, last = int(move), len(review.steps) - 1
    back, on = (action("step", by=by, last=str(last)) for by in ("-1", "1"))
    errors = [
        n for n, made in enumerate(review.steps) if made.grade not in (Grade.BEST, Grade.GOOD)
    ]
    next_error = next((n for n in errors if n > number), errors[0] if errors else number)
    title = _("Review: {accuracy}% accuracy", accuracy=accuracy)
    keys = {"ArrowLeft": back, "ArrowRight": on}
    keys |= {
        end: action("adjust", name="move", value=str(n)) for end, n in (("Home", 0), ("End", last))
    }
    if number < 0:
        return Content(title, _opening(exchange, review, shown), "wide", keys)
    step = review.steps[number]
    reason = explain(step.game, step.move, step.advice)
    posed = Link.to_position(step.game, "points")
    stepping = actions(
        button("review-back", does("step", **back["args"]), _("Back")),
        button("review-error", _go_to(next_error), _("Next error"), more=enabled(bool(errors))),
        button(
            "review-next",
            does("step", **on["args"]),
            _("Next"),
            look="pill primary",
            more=enabled(number < last),
        ),
    )
    going_on = actions(
        button("review-retry", does("again", decisions=str(number)), _("Try again from here")),
        button("review-analyse", does("analyse_link", link=str(posed)), _("Analyse")),
    )
    verdict = _verdict(number, step, reason, shown.broken_by(number))
    beside = el("div", {"class": "beside"}, _chart(review, number), verdict, stepping)
    body = [
        el("div", {"class": "study"}, _board(step, reason), beside),
        set_aside(step.game),
        going_on,
    ]
    return Content(title, body, "wide", keys)


def _opening(exchange: Exchange, review: Review, shown: Finding) -> list[Child]:
    game, worst = shown.game, _go_to(review.worst or 0, "review-next")
    return [
        habit_card(shown),
        _chart(review, -1),
        actions(
            button("review-worst", worst, _("Worst move"), more=enabled(review.worst is not None)),
            button(
                "review-next",
                _go_to(0, "review-next"),
                _("Go through the moves"),
                look="pill primary",
            ),
        ),
        *_summary(game, review),
        el("div", {"class": "grids"}, _best_layout(exchange)),
    ]


def _best_layout(exchange: Exchange) -> Element:
    """The best that could have been made of the player's cards, had they all been known."""
    rules, best = exchange.game.rules, exchange.state.analysis.best(exchange.game)
    is_proven = best and best.is_proven
    title = _("Best possible") if is_proven else _("Best found")
    if spare_cards(rules):  # other cards could have been placed, and the coach's may score more
        title = _("Best with your 25") if is_proven else _("Best found with your 25")
    return named_grid(title, best.grid if best else None, rules, "best-grid")


def _go_to(number: int, focus: str = "") -> str:
    return does("adjust", name="move", value=str(number), focus=focus)


def _board(step: Step, reason: Reason) -> Element:
    marks = {}
    if step.move.target:
        marks[step.move.target] = Mark(f"played-{step.grade}", "", _("your choice"))
    if step.grade is not Grade.BEST and step.best.target:
        better = {step.best: Mark("best", _("Best"), _("the better cell"))}
        marks = on_cells(better, step.game, step.best.reserve) | marks
    after = step.game.play(step.move)
    return board(
        after.grid,
        after.rules,
        marks=marks,
        effects=line_effects(reason, after.rules),
        look="board medium",
    )


def _chart(review: Review, shown: int) -> Element:
    expected = [review.average, *(step.expected for step in review.steps)]
    points = {
        number + 1: Point(f"grade-{step.grade}", _go_to(number), number == shown)
        for number, step in enumerate(review.steps)
    }
    return line_chart(
        _("Expected score after each move"), expected, (_("Start"), _("End")), points, height=84
    )


def _verdict(number: int, step: Step, reason: Reason, habit: str | None) -> Element:
    game, move, best = step.game, step.move, step.best
    name = card_name(card_of(game, move))
    title = _("Move {number}, the {card}", number=number + 1, card=name)
    said = [] if move.kind == "place" else [move_made(game, move)]
    if step.grade is not Grade.BEST and not best.kind == move.kind == "place":
        said.append(move_advised(game, best))
    said.append(reason.text)
    tip = None
    if habit and step.grade not in (Grade.BEST, Grade.GOOD):
        words = el("b", {}, _("Remember:")), " ", cure(habit, game.rules)
        tip = el("p", {"id": "review-tip", "data-habit": habit}, *words)
    return el(
        "div",
        {
            "id": "review-move",
            "class": "verdict-of",
            "role": "status",
            "data-move": number,
            "data-grade": step.grade,
        },
        el("h3", {}, _badge(step.grade), " ", title),
        para(" ".join(said)),
        tip,
    )


def _badge(grade: Grade) -> Element:
    return el("span", {"class": f"badge grade-{grade}"}, grade_name(grade))


def _summary(game: Game, review: Review) -> list[Child]:
    # Luck takes up the rounding, so that the three figures shown add up to the score.
    total, average, decisions = (
        game.score.total,
        round(review.average, 1),
        round(review.decisions, 1),
    )
    counts = Counter(step.grade for step in review.steps)
    grades = (el("li", {}, _badge(grade), " ", counts[grade]) for grade in Grade)
    return [
        heading(_("The whole game")),
        el("ul", {"class": "grades"}, *grades),
        figures(
            ("average", _("Average"), numeral(average, ".1f")),
            ("luck", _("Luck"), signed(total - average - decisions)),
            ("decisions", _("Decisions"), signed(decisions) if decisions else numeral(0, ".1f")),
            ("total", _("Your score"), total),
        ),
        para(
            _(
                "Average is what the coach expects before any card is seen. Luck is what your "
                "cards added or took away. “Decisions” shows the points that you lost by not "
                "playing the coach’s moves. Accuracy judges those decisions alone: 100 is the "
                "coach, and 0 is random play."
            ),
            look="quiet",
        ),
    ]
