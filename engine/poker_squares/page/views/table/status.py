"""Choosing the line under the board, from the state of the game and the mode of the table."""

from __future__ import annotations

from poker_squares.core.game import Game, has_moved
from poker_squares.core.names import card_name
from poker_squares.core.rules import is_preset, scores_rows_only
from poker_squares.page.exchange import Exchange
from poker_squares.page.state.analysis import Analysis
from poker_squares.page.state.modes import Answering
from poker_squares.page.state.table import Table
from poker_squares.page.views.table.message import Status
from poker_squares.page.wording.verdicts import (
    against_opponent,
    against_par,
    against_rival,
    challenge,
    missed_day,
    personal_best,
    shortfall,
)
from poker_squares.records.daily import is_missed
from poker_squares.text.messages import _
from poker_squares.ui.board import Mark
from poker_squares.ui.wording.spares import put_back


def status(exchange: Exchange) -> Status:
    table, analysis = exchange.table, exchange.state.analysis
    game, rules = table.game, table.game.rules
    if table.shows_advice:
        return _swap_hint(table, analysis) if rules.cards_move else _hint(exchange)
    if table.mode == Answering() and game.card:
        words = _("Where does the {card} go?", card=card_name(game.card))
        return Status("puzzle", " ".join([words, _("Choose a cell, and the coach will answer.")]))
    if game.is_over and table.is_posed:
        return Status("posed", _("A game that you set up does not count in your statistics."))
    if game.is_over:
        return Status("par" if table.record.par else "no-par", _result(exchange))
    reserve = table.picked_reserve
    card = game.grid[table.picked_cell] if table.picked_cell else None
    if card := card if reserve is None else game.reserves[reserve][-1]:
        return Status("selected", _("Choose where the {card} goes.", card=card_name(card)))
    if welcome := _welcome(exchange):
        return welcome
    if exchange.state.prompt:
        # here, since most visits have none
        from poker_squares.page.wording.prompts import prompt

        words, line = prompt(exchange.state.prompt, game)
        marks = line and dict.fromkeys(line.cells, Mark("shown", "", _("in the line meant")))
        return Status(f"prompt-{exchange.state.prompt}", words, marks)
    day = table.record.daily
    if day and is_missed(table.record, exchange.today, exchange.now):
        return Status("missed-day", missed_day(day))
    # Where a hand can cost points, a total may yet fall below the mark.
    is_safe = rules.cards_move or min(rules.points.values()) >= 0
    has_reached = is_safe and rules.win_mark is not None and rules.wins(game.score.total)
    reached = _("You have reached {mark}!", mark=rules.win_mark) if has_reached else ""
    if not game.cards_left:
        task = _("Swap any two cards.")
        if scores_rows_only(rules) and is_preset(rules):
            task = _("Swap cards until every row is a straight or better.")
        text = f"{reached or task} {_best_words(game, analysis)}"
        return Status("reached" if reached else "swap", text)
    if not reached and (said := _remark(exchange)):
        return Status("remark", said)
    if reached or has_moved(game):
        return Status("reached" if reached else "", reached)
    if table.level and game.card:
        from poker_squares.page.views.company.versus import invitation  # here, like the prompts

        return Status("opponent", invitation(table.level))
    if not game.card:
        return Status("turn", _("Turn a card from the stock, then choose its cell."))
    return Status("place", _("Place the card. Each line is a poker hand."))


def _remark(exchange: Exchange) -> str:
    """It waits for the opponent's move, which is drawn just after the player's own card."""
    side, game = exchange.state.side, exchange.game
    if not (exchange.table.level and side and side[0] is game):
        return ""
    from poker_squares.page.views.company.versus import shown  # here, like the prompts
    from poker_squares.page.wording.remarks import remark

    opponent = shown(exchange, game)
    return remark(opponent.name, game, opponent.game)


def _welcome(exchange: Exchange) -> Status | None:
    """What a link has brought, ahead of any prompt: a score to beat, or house rules."""
    table, rival, rules = exchange.table, exchange.state.rival, exchange.game.rules
    if has_moved(table.game) or not (rival.layout or (table.link and not is_preset(rules))):
        return None
    # here, since most visits have neither
    from poker_squares.page.wording.prompts import prompt
    from poker_squares.ui.wording.rule_sets import sentence

    said = [challenge(rival)] if rival.layout else []
    if not is_preset(rules):
        said.append(sentence(rules))
    if exchange.state.prompt:
        said.append(prompt(exchange.state.prompt, table.game)[0])
    return Status("rival" if rival.layout else "house-rules", " ".join(said))


def _result(exchange: Exchange) -> str:
    record = exchange.table.record
    others = [
        against_opponent(record),
        against_rival(record.game.score.total, exchange.state.rival),
    ]
    said = [*others] if any(others) else [shortfall(record.game)]
    said.append(against_par(record))
    return " ".join(filter(None, [*said, personal_best(exchange)]))


def _best_words(game: Game, analysis: Analysis) -> str:
    if not (best := analysis.best(game)):
        return _("Looking for the best layout…")
    if game.score.total > best.total:
        return _("You have beaten the best found, {total}!", total=best.total)
    if best.is_proven:
        return _("Best possible: {total}.", total=best.total)
    return _("Best found: {total}.", total=best.total)


def _hint(exchange: Exchange) -> Status:
    advice = exchange.state.analysis.advice(exchange.game, exchange.aim)
    if not (advice and exchange.game.card):
        return Status("thinking", _("The coach is thinking…"))
    from poker_squares.page.views.table.hint import (
        hint,  # here, so that start-up does without the coach
    )

    return hint(exchange, advice)


def _swap_hint(table: Table, analysis: Analysis) -> Status:
    game, picked = table.game, table.picked_cell
    best, swap = analysis.best(game), analysis.next_swap(game)
    if not best:
        return Status("thinking", _("Looking for the best layout…"))
    if not (swap and swap.source and swap.target):
        return Status("no-better", _("No better layout is known."))
    text = _(
        "Swap {one} and {other}, on the way to {total}.",
        one=swap.source,
        other=swap.target,
        total=best.total,
    )
    if picked and picked not in (swap.source, swap.target) and (card := game.grid[picked]):
        text = f"{put_back(card)} {text}"
    marks = dict.fromkeys((swap.source, swap.target), Mark("best", "", _("one to swap")))
    return Status("hint", text, marks)
