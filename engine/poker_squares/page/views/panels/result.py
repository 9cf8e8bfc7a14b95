"""How well a game was played, and its grid beside the others made of the same cards."""

from poker_squares.core.names import hand_name, line_name
from poker_squares.core.rules import Rules, spare_cards
from poker_squares.errors import IllegalMoveError
from poker_squares.markup import Child, Element, el
from poker_squares.page.exchange import Exchange
from poker_squares.page.views.company import match_result, versus
from poker_squares.page.views.company.standings import friends_ranking, named_grid, with_own
from poker_squares.page.views.parts.today import FEATURED, Today
from poker_squares.page.views.sheet import Content
from poker_squares.page.wording.verdicts import (
    against_par,
    against_rival,
    as_percent,
    full_caption,
    headline,
    honour,
    personal_best,
    shortfall,
)
from poker_squares.records.statistics import spread
from poker_squares.teaching.coach_scores import coach_scores, share_below
from poker_squares.text.messages import N_, _
from poker_squares.ui.charts import histogram
from poker_squares.ui.elements import (
    actions,
    button,
    data_table,
    does,
    figures,
    heading,
    icon,
    opens,
    para,
)


def show(exchange: Exchange) -> Content:
    record, game, analysis = exchange.table.record, exchange.game, exchange.state.analysis
    if not game.is_over:
        raise IllegalMoveError(N_("the game is not over yet"), id="not-over")
    rules, total, is_dealt = game.rules, game.score.total, not exchange.table.is_posed
    best, rival = analysis.best(game), exchange.state.rival.layout
    friend = exchange.state.rival.name or _("Your friend")
    tiles: list[tuple[str, str, Child]] = [("score", _("Your score"), total)]
    if level := exchange.table.level:
        theirs = versus.shown(exchange, game)
        tiles.append(("opponent", theirs.name, theirs.total if theirs.game.is_over else "…"))
    if rival:
        tiles.append(("rival", friend, rival.total))
    if is_dealt:
        tiles.append(("par", _("Par"), record.par.total if record.par else "…"))
    if analysis.review_task(game):
        accuracy = as_percent(record.review.accuracy) if record.review else "…"
        tiles.append(("accuracy", _("Accuracy"), accuracy))
    honours = {"personal-best": personal_best(exchange)}
    honours["honour"] = honour(game)
    lines: list[tuple[Child, ...]] = [
        (line_name(line), hand_name(scored.hand), scored.points)
        for line, scored in zip(rules.lines, game.score.lines, strict=True)
    ]
    best_title = _("Best possible") if best and best.is_proven else _("Best found")
    if spare_cards(rules):  # other cards could have been placed, and the coach's may score more
        is_proven = best and best.is_proven
        best_title = _("Best with your 25") if is_proven else _("Best found with your 25")
    par = record.par.grid(game.deal) if record.par else None
    standing = _standing(total, rules) if is_dealt and coach_scores(rules) else None
    body = [
        el(
            "div",
            {"class": "outcome"},
            para(headline(exchange), look="headline"),
            para(full_caption(exchange), look="quiet"),
            figures(*tiles),
            *(
                para(icon("star"), text, look="honour", id=id)
                for id, text in honours.items()
                if text
            ),
            para(missed, id="result-short") if (missed := shortfall(game)) else None,
            para(against_par(record), id="result-par") if is_dealt else None,
            para(against_rival(total, exchange.state.rival), id="result-rival") if rival else None,
            *_next_steps(exchange),
        ),
        _standings(exchange) if rival else None,
        *(match_result.both_grids(exchange) if level else ()),
        None if rival or level else standing,
        el(
            "div",
            {"class": "grids"},
            None if level else named_grid(_("You"), game.grid, rules, "own-grid"),
            rival and named_grid(friend, rival.grid(game.deal), rules, "rival-grid"),
            named_grid(_("Coach"), par, rules, "coach-grid")
            if analysis.has_coach and is_dealt
            else None,
            named_grid(best_title, best.grid if best else None, rules, "best-grid"),
        ),
        standing if rival or level else None,
        heading(_("Your hands")),
        data_table((_("Line"), _("Hand"), _("Points")), [*lines, (_("Total"), "", total)]),
    ]
    return Content(_("Results"), body, "wide")


def _next_steps(exchange: Exchange) -> list[Element]:
    """The buttons for what to do next, of which one stands out.

    Which one does not depend on par or the review, since those may arrive at any moment.
    """
    today = Today.of(exchange, FEATURED)
    steps = {"next-match": match_result.next_match(exchange)} if exchange.table.level else {}
    if not today.played:
        steps["next-daily"] = does("daily", rules=str(today.rules)), _("Play today’s deal")
    if not exchange.table.level:
        steps["next-game"] = does("new_game"), _("Next deal")
    if exchange.state.analysis.review_task(exchange.game):
        steps["open-review"] = opens("review"), _("Review")
    steps["share-result"] = opens("share"), _("Share")
    first = next(iter(steps))
    if exchange.state.rival.layout:
        first = "share-result"  # to answer the friend
    elif exchange.table.record.daily and "open-review" in steps:
        first = "open-review"
    return [
        actions(button(first, *steps.pop(first), look="pill primary")),
        actions(*(button(id, *step) for id, step in steps.items())),
    ]


def _standings(exchange: Exchange) -> Element:
    friends, own = exchange.state.rival.entries, exchange.state.rival.first or exchange.game
    return el(
        "section",
        {"class": "turning"},
        friends_ranking(with_own(friends, "", own)) if friends[1:] else None,
        actions(button("open-standings", opens("standings"), _("Standings and all grids"))),
    )


def _standing(total: int, rules: Rules) -> Element:
    scores, percent = coach_scores(rules), min(99, int(100 * share_below(total, rules)))
    words = _(
        "Your {total} is more than the coach scores in {percent}% of its games.",
        total=total,
        percent=percent,
    )
    if not percent:
        words = _(
            "Half of the coach’s games end between {low} and {high}. The tips under How to play"
            " will take you most of the way there.",
            low=scores[len(scores) // 4],
            high=scores[3 * len(scores) // 4],
        )
    chart = histogram(spread(scores, total), own=total)
    return el("section", {"id": "standing"}, para(words), chart)
