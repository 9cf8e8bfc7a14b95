"""The finished game beside par, and beside the best that its cards could have made."""

from ....errors import IllegalMoveError
from ....grid import Grid
from ....names import hand_name, line_name
from ....rules import Rules
from ....scoring import score
from ....words import N_, _
from ...exchange import Exchange
from ...protocol import Child, Element
from ..board import small_board
from ..sheet import Content
from ..tree import actions, button, does, el, heading, opens, para, table
from ..verdicts import against_par, full_caption, verdict


def show(exchange: Exchange) -> Content:
    record, game, analysis = exchange.table.record, exchange.game, exchange.state.analysis
    if not game.is_over:
        raise IllegalMoveError(N_("the game is not over yet"), id="not-over")
    rules, best = game.rules, analysis.best(game)
    par = record.par.grid(game.deal) if record.par else None
    best_title = _("Best possible") if best and best.is_proven else _("Best found")
    lines: list[tuple[Child, ...]] = [
        (line_name(line), hand_name(scored.hand), scored.points)
        for line, scored in zip(rules.lines, game.score.lines, strict=True)
    ]
    is_dealt = not exchange.table.behind
    accuracy = _("Working out your accuracy…")
    if record.review:
        accuracy = _("Your accuracy was {accuracy}%.", accuracy=record.review.accuracy)
    body = [
        para(el("b", {}, game.score.total), verdict(game), look="headline"),
        para(full_caption(exchange.table), look="quiet"),
        para(against_par(record), id="result-par") if is_dealt else None,
        para(accuracy, id="result-accuracy") if analysis.has_coach else None,
        actions(
            button("open-review", opens("review"), _("Review")) if analysis.has_coach else None,
            button("share-result", opens("share"), _("Share")),
            button("next-game", does("new_game"), _("New game"), look="pill primary"),
        ),
        el(
            "div",
            {"class": "grids"},
            _figure("own", _("You"), game.grid, rules),
            _figure("coach", _("Coach"), par, rules) if analysis.has_coach and is_dealt else None,
            _figure("best", best_title, best.grid if best else None, rules),
        ),
        heading(_("Your hands")),
        table((_("Line"), _("Hand"), _("Points")), [*lines, (_("Total"), "", game.score.total)]),
    ]
    return Content(_("Results"), body, "wide")


def _figure(id: str, title: str, grid: Grid | None, rules: Rules) -> Element:
    total = None if grid is None else score(grid, rules).total
    return el(
        "figure",
        {"id": f"{id}-grid"},
        el("figcaption", {}, title, " ", el("b", {}, total)),
        para(_("Working it out…"), look="pending") if grid is None else small_board(grid, rules),
    )
