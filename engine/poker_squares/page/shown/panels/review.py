"""The coach's review of the finished game."""

from .... import coach
from ....game import Game, after_decisions
from ....names import card_name
from ....words import _
from ...exchange import Exchange
from ...protocol import Child, Element
from ..board import Mark, small_board
from ..charts import line_chart
from ..sheet import Content
from ..tree import button, does, el, figures, heading, para, signed

_COSTLIEST = 3
_WORTH_MENTION = 0.05


def show(exchange: Exchange) -> Content:
    game = exchange.game
    review = exchange.awaited(game, lambda: coach.review(game))
    if not review:
        bar = {"max": 25, "value": exchange.progress, "aria-label": _("Moves reviewed")}
        waiting = [para(_("The coach is going through your moves…")), el("progress", bar)]
        return Content(_("Review"), waiting, "wide")
    # Luck takes up the rounding, so that the three figures shown add up to the score.
    total, average, decisions = (
        game.score.total,
        round(review.average, 1),
        round(review.decisions, 1),
    )
    costly = sorted(range(len(review.steps)), key=lambda n: -review.steps[n].cost)[:_COSTLIEST]
    costly = [number for number in costly if review.steps[number].cost >= _WORTH_MENTION]
    expected = [review.average, *(step.expected for step in review.steps)]
    body: list[Child] = [
        figures(
            ("average", _("Average"), f"{average:.1f}"),
            ("luck", _("Luck"), signed(total - average - decisions)),
            ("decisions", _("Decisions"), signed(decisions) if decisions else "0.0"),
            ("total", _("Your score"), total),
        ),
        para(
            _(
                "Average is what the coach expects before any card is seen. Luck is what your cards"
                " added or took away. Decisions is what your cells cost against the coach’s."
            ),
            look="quiet",
        ),
        heading(_("Expected score through the game")),
        line_chart(
            _("Expected score after each card"),
            expected,
            (_("Start"), _("Card 25")),
            [n + 1 for n in costly],
        ),
        heading(_("Costliest moves")),
        *(_mistake(game, number, review.steps[number]) for number in costly),
        None if costly else para(_("None. The coach would not have done better anywhere.")),
    ]
    return Content(_("Review"), body, "wide")


def _mistake(game: Game, number: int, step: coach.Step) -> Element:
    before = after_decisions(game, number)
    marks = {
        step.cell: Mark("played", "", _("your choice")),
        step.best: Mark("best", _("Best"), _("the better cell")),
    }
    return el(
        "section",
        {"class": "mistake"},
        small_board(before.place(step.cell).grid, game.rules, marks),
        el(
            "div",
            {},
            el(
                "h4",
                {},
                _("Card {number}, the {card}", number=number + 1, card=card_name(step.card)),
            ),
            para(
                _(
                    "Cell {best} was better than cell {cell} by {cost:.1f}.",
                    best=step.best,
                    cell=step.cell,
                    cost=step.cost,
                )
            ),
            para(coach.reason(before.grid, step.card, game.rules, step.best), look="quiet"),
            button(None, does("again", decisions=str(number)), _("Try again from here")),
        ),
    )
