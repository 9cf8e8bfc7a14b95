"""How a game went: its place among the animals, then score, par and level. The rest is folded."""

from poker_squares.core.names import hand_name, line_name
from poker_squares.errors import IllegalMoveError
from poker_squares.links import Link
from poker_squares.markup import Child, Element, el
from poker_squares.page.exchange import Exchange
from poker_squares.page.views.company import match_result
from poker_squares.page.views.company.level import level_figure
from poker_squares.page.views.company.line_up import line_up
from poker_squares.page.views.company.standings import friends_ranking, named_grid, with_own
from poker_squares.page.views.parts.habits import habit_in_hand
from poker_squares.page.views.parts.today import FEATURED, Today
from poker_squares.page.views.sheet import Content
from poker_squares.page.wording.verdicts import (
    against_animals,
    against_par,
    against_rival,
    animal_name,
    animals_faced,
    full_caption,
    headline,
    personal_best,
    shortfall,
)
from poker_squares.text.messages import N_, _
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
    record, game = exchange.table.record, exchange.game
    if not game.is_over:
        raise IllegalMoveError(N_("the game is not over yet"), id="not-over")
    is_dealt = not exchange.table.is_posed
    is_ranked = is_dealt and not game.rules.cards_move
    tiles: list[tuple[str, str, Child]] = [("score", _("Score"), game.score.total)]
    if is_dealt:
        tiles.append(("par", _("Par"), record.par.total if record.par else "…"))
    if is_ranked:
        tiles.append(("level", _("Level"), level_figure(exchange)))
    honours = {
        "daily-won": _daily_win(exchange),
        "personal-best": personal_best(exchange),
        "moved-up": match_result.moved_up(exchange),
    }
    outcome = el(
        "div",
        {"class": "outcome"},
        para(headline(exchange), look="headline"),
        para(full_caption(exchange), look="quiet"),
        *(_ranking(exchange) if is_ranked else ()),
        figures(*tiles),
        *(para(icon("star"), text, look="honour", id=id) for id, text in honours.items() if text),
        None if record.daily else _friend(exchange),
        _streak(Today.of(exchange)),
        *_next_steps(exchange),
    )
    more = el(
        "details",
        {"id": "result-more"},
        el("summary", {}, _("Grids and hands")),
        *_details(exchange),
    )
    return Content(_("Results"), [outcome, habit_in_hand(exchange), more], "wide")


def _ranking(exchange: Exchange) -> list[Element]:
    words = against_animals(exchange.table.record)
    if words in ("", headline(exchange)):
        words = _("They had your cards too.")
    return [line_up(exchange), para(words, id="result-rank")]


def _friend(exchange: Exchange) -> Child:
    words = against_rival(exchange.game.score.total, exchange.state.rival)
    return para(words, id="result-rival") if words else None


def _daily_win(exchange: Exchange) -> str:
    """The headline has only the hardest of those who were faced, and the day may still be won."""
    record = exchange.table.record
    if not (record.rival and record.animals):
        return ""
    theirs = record.animals[record.rival - 1]
    is_hidden = exchange.state.rival.entries or max(animals_faced(record).values()) > theirs
    is_won = record.game.score.total > theirs
    return _("You beat {name}!", name=animal_name(record.rival)) if is_won and is_hidden else ""


def _streak(today: Today) -> Child:
    if not today.is_in_hand:
        return None
    run = today.streak_news or today.streak_words
    return para(el("b", {}, run), " ", el("span", {}, today.wait_words), id="result-streak")


def _details(exchange: Exchange) -> list[Child]:
    record, game, rival = exchange.table.record, exchange.game, exchange.state.rival
    rules, is_dealt, level = game.rules, not exchange.table.is_posed, exchange.table.level
    lines: list[tuple[Child, ...]] = [
        (line_name(line), hand_name(scored.hand), scored.points)
        for line, scored in zip(rules.lines, game.score.lines, strict=True)
    ]
    grids = [] if level else [named_grid(_("You"), game.grid, rules, "own-grid")]
    if rival.layout:
        friend = rival.name or _("Your friend")
        grids.append(named_grid(friend, rival.layout.grid(game.deal), rules, "rival-grid"))
    if is_dealt:
        name, id = (_("Par"), "best-grid") if rules.cards_move else (_("Coach"), "coach-grid")
        grids.append(named_grid(name, record.par and record.par.grid(game.deal), rules, id))
    friends = with_own(rival.entries, "", rival.first or game)
    replay = opens("replay", link=str(Link(rules, game.deal, game.moves)))
    return [
        para(missed, id="result-short") if (missed := shortfall(game)) else None,
        _friend(exchange) if record.daily else None,  # where there is enough to read already
        para(against_par(record), id="result-par") if is_dealt else None,
        el("section", {"class": "turning"}, friends_ranking(friends)) if friends[2:] else None,
        *(match_result.both_grids(exchange) if level else ()),
        el("div", {"class": "grids"}, *grids),
        heading(_("Your hands")),
        data_table(
            (_("Line"), _("Hand"), _("Points")), [*lines, (_("Total"), "", game.score.total)]
        ),
        actions(button("open-replay", replay, _("Replay"))) if is_dealt else None,
    ]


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
        steps["open-standings"] = opens("standings"), _("Standings")
        first = "share-result"  # to answer the friend
    elif exchange.table.record.daily and "open-review" in steps:
        first = "open-review"
    return [
        actions(button(first, *steps.pop(first), look="pill primary")),
        actions(*(button(id, *step) for id, step in steps.items())),
    ]
