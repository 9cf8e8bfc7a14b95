"""Answers for the panels about one game: choosing it, its result, sharing it, replaying it."""

from ..game import Game
from ..moves import FLIP
from ..moves import read_moves as split_moves
from ..records.archive import MAX_ARCHIVE_BYTES
from ..records.daily import days_played, streak
from ..records.links import Link
from ..rules import RULES, Rules, Turning
from .analysis import Analysis
from .board import board, points
from .exchange import Exchange, Json
from .shelf import DAILIES
from .speech import changes
from .table import Table
from .view import against_par, caption, goal, verdict


def about() -> Json:
    """What does not change from game to game."""
    return {
        "max_import_bytes": MAX_ARCHIVE_BYTES,
        "rule_sets": [
            {"name": rules.name, "title": rules.title, "summary": _summary(rules)}
            for rules in RULES.values()
        ],
    }


def _summary(rules: Rules) -> str:
    how = "cards stay put"
    if rules.cards_move:
        how = "all dealt, swap freely" if rules.turning is Turning.ALL_AT_START else "cards move"
    return f"{len(rules.lines)} lines · {how} · {goal(rules)}"


def dailies(table: Table, exchange: Exchange) -> Json:
    """How today's deal stands under each rule set."""
    outcomes = exchange.shelf.outcomes(DAILIES).values()
    today = exchange.today
    notes = {}
    for rules in RULES.values():
        days = days_played(outcomes, rules)
        note = f"{today} · played" if today.toordinal() in days else str(today)
        notes[rules.name] = f"{note} · {run}-day streak" if (run := streak(days, today)) else note
    return notes


def result(table: Table, analysis: Analysis) -> Json:
    """The finished game beside par and beside the best that its cards could have made."""
    game, par = table.game, table.record.par
    job = analysis.best(game)
    best = job and job.result
    kind = "possible" if best and best.is_proven else "found"
    grids: list[Json] = [{"title": "You", "board": board(game.grid, game.rules)}]
    if not game.rules.cards_move:
        grids.append({"title": "Coach", "board": par and board(par.grid(game.deal), game.rules)})
    grids.append({"title": f"Best {kind}", "board": best and board(best.grid, game.rules)})
    return {
        "verdict": verdict(game),
        "total": game.score.total,
        "caption": f"{game.rules.title} · {caption(table.record)}",
        "par": against_par(table.record),
        "grids": grids,
        "lines": [
            {"name": line.name, "hand": line.hand, "points": line.points}
            for line in game.score.lines
        ],
        "has_coach": not game.rules.cards_move,
    }


def share(table: Table, exchange: Exchange) -> Json:
    """Texts to pass on. A page with no address of its own gives what a friend can type in."""
    record, game = table.record, table.game
    address = exchange.request.get("address", "")
    deal = f"Poker Squares: {game.rules.title}, deal {game.deal}"
    if address:
        deal = f"{address}#{Link(game.rules, game.deal)}"
    if not game.is_over:
        return {"deal": deal}
    outcome = [points(game.score.total), "won"] if game.is_won else [points(game.score.total)]
    if record.par:
        outcome.append(f"par {record.par.total}")
    if record.daily:
        days = days_played(exchange.shelf.outcomes(DAILIES).values(), game.rules)
        if (run := streak(days, exchange.today)) > 1:
            outcome.append(f"{run}-day streak")
    heading = f"Poker Squares · {game.rules.title} · {caption(record)}"
    play = deal if address else f"Play it: {game.rules.title}, deal {game.deal}"
    return {
        "deal": deal,
        "result": "\n".join([heading, " · ".join(outcome), play]),
        "replay": f"{address}#{Link(game.rules, game.deal, game.moves)}",
    }


def replay_frame(link: Link, step: int) -> Json:
    """A replay after `step` moves. Turning a card takes no step of its own."""
    assert link.rules
    moves = split_moves(link.moves)
    stops = [index for index, move in enumerate(moves) if move != FLIP] + [len(moves)]
    step = max(0, min(step, len(stops) - 1))
    game = Game(link.rules, link.deal, "".join(moves[: stops[step]]))
    before = Game(link.rules, link.deal, "".join(moves[: stops[max(0, step - 1)]]))
    return {
        "say": " ".join(changes(before, game)),
        "link": str(link),
        "deal_link": str(Link(game.rules, game.deal)),
        "caption": f"{game.rules.title} · Deal {game.deal}",
        "board": board(game.grid, game.rules),
        "card": game.card,
        "card_name": game.card and game.card.name,
        "step": step,
        "steps": len(stops) - 1,
        "is_over": game.is_over,
    }
