"""One link to pass on. A page with no address of its own gives what a friend can type in."""

from poker_squares.core.cells import CELLS, SIDE
from poker_squares.links import Link
from poker_squares.page.exchange import Exchange
from poker_squares.page.queries.reviews import graded
from poker_squares.page.views.company.sharing import outcome, own_name, sendable
from poker_squares.page.views.sheet import Content
from poker_squares.page.wording.sharing import dare, deal_text, link_to
from poker_squares.page.wording.verdicts import full_caption
from poker_squares.records.record import Par
from poker_squares.teaching.grades import Grade
from poker_squares.text.messages import _
from poker_squares.ui.elements import Child, Element, button, copyable, el, opens, para

_SQUARES = dict(zip(Grade, "🟩🟦🟨🟧🟥", strict=True))
_BAR_SQUARES = 10


def show(exchange: Exchange, naming: str = "") -> Content:
    game = exchange.game
    site = exchange.share_address
    if exchange.table.is_posed:
        goal = "" if exchange.mark is None else exchange.aim.goal
        pose = f"{site}#{Link.to_position(game, goal)}"
        return Content(
            _("Share"),
            [copyable("shared-position", _("This position"), pose, 4), _paste_note(site)],
        )
    if game.is_over:
        return Content(_("Share"), [own_name(exchange, bool(naming)), _result(exchange)])
    title = _("A link to this deal") if site else _("This deal")
    deal = copyable("shared-deal", title, deal_text(exchange, game.rules, game.deal), 2)
    return Content(_("Share"), [deal, _paste_note(site)])


def _paste_note(site: str) -> Child:
    note = _("A friend can paste this under “Choose a game”.")
    return None if site else para(note, look="quiet")


def _result(exchange: Exchange) -> Element:
    game, heading = (
        exchange.game,
        el("h3", {"id": "result-title"}, _("Your result, with no spoilers")),
    )
    # The query makes the scheduler put this work first, and draw the panel again when it ends.
    if not exchange.query("grades", lambda: graded(exchange.table.record, exchange.state.analysis)):
        waiting = _("The coach is still grading your game. Your result will be here in a moment.")
        return el("section", {}, heading, para(waiting, look="pending", id="result-pending"))
    first = exchange.state.rival.first or game
    link = link_to(exchange, game.rules, game.deal)._replace(
        beat=Par.of(first, first.grid).cells, name=exchange.settings.text("name")
    )
    title = f"Poker Squares · {full_caption(exchange)}"
    lines = [title, " · ".join(outcome(exchange)), *_picture(exchange)]
    if first is not game:
        total = first.score.total
        lines.append(_("My first game on this deal is the one that counts: {total}.", total=total))
    lines += dare(exchange, link)
    legend = _("Each square is one of your moves, from green for the best to red for the worst.")
    return el(
        "section",
        {"class": "copyable"},
        heading,
        *sendable(
            exchange, "result", lines, button("open-picture", opens("picture"), _("Picture"))
        ),
        para(legend, look="quiet") if exchange.state.analysis.has_coach else None,
    )


def _picture(exchange: Exchange) -> list[str]:
    """Each cell's grade or, where cards move, how near the score came to par."""
    game, par = exchange.game, exchange.table.record.par
    if (task := exchange.state.analysis.review_task(game)) and task.result:
        grades = {step.move.target: _SQUARES[step.grade] for step in task.result.steps}
        squares = "".join(grades[cell] for cell in CELLS)
        return [squares[n : n + SIDE] for n in range(0, len(squares), SIDE)]
    if not (par and par.total > 0):
        return []
    filled = max(0, min(_BAR_SQUARES, _BAR_SQUARES * game.score.total // par.total))
    return [("🟩" * filled).ljust(_BAR_SQUARES, "⬜")]
