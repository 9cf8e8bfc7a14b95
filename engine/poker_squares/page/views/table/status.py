"""The line under the board, and the hint's marks on it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from poker_squares.core.cells import Cell
from poker_squares.core.game import Game, has_moved
from poker_squares.core.moves import Move
from poker_squares.core.names import card_name
from poker_squares.core.rules import FIRST_PRESETS, Rules, is_preset, scores_rows_only
from poker_squares.page.exchange import Exchange
from poker_squares.page.state import Table
from poker_squares.page.storage.career import is_personal_best
from poker_squares.page.tasks.analysis import Analysis
from poker_squares.page.views.parts.board import Mark
from poker_squares.page.views.parts.verdicts import against_par, against_rival, missed_day, percent
from poker_squares.records.daily import is_missed
from poker_squares.text.messages import _

if TYPE_CHECKING:
    from poker_squares.coach import Choice

# The most that a cell of each heat costs, as a share of five British points or of the best chance.
_HEATS = {"good": 0.05, "fair": 0.2, "poor": 0.5}


class Status(NamedTuple):
    id: str
    text: str
    marks: Mapping[Cell, Mark] | None = None
    chance: float | None = None
    """Of a win, for a hint that knows it."""
    piles: Mapping[str, Mark] | None = None
    """For the discards and the reserves, by the id of each control."""


def status(exchange: Exchange) -> Status:
    table, analysis, goal = exchange.table, exchange.state.analysis, exchange.goal
    game, rules = table.game, table.game.rules
    if table.wants_hint:
        return _swap_hint(game, analysis) if rules.cards_move else _hint(table, analysis, goal)
    if table.guess == "" and game.card:
        words = _("Where does the {card} go?", card=card_name(game.card))
        return Status("puzzle", " ".join([words, _("Choose a cell, and the coach will answer.")]))
    if game.is_over and table.behind:
        return Status("posed", _("A posed game stays out of the statistics."))
    if game.is_over:
        return Status("par" if table.record.par else "no-par", _result(exchange))
    card = game.grid[table.selected] if table.selected else None
    if card := card if table.lifted is None else game.reserves[table.lifted][-1]:
        return Status("selected", _("Choose where the {card} goes.", card=card_name(card)))
    if exchange.state.prompt:
        # here, since most visits have none
        from poker_squares.page.views.table.prompts import prompt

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
    if reached or has_moved(game):
        return Status("reached" if reached else "", reached)
    if rival := exchange.state.rival.layout:
        text = _("Your friend scored {rival} with these cards. Can you beat it?", rival=rival.total)
        return Status("rival", text)
    if not game.card:
        return Status("turn", _("Turn a card from the stock, then choose its cell."))
    return Status("place", _("Place the card. Each line is a poker hand."))


def _result(exchange: Exchange) -> str:
    record, rival = exchange.table.record, exchange.state.rival.layout
    said = [against_par(record)]
    if record.review:
        said.append(_("Your accuracy was {accuracy}%.", accuracy=record.review.accuracy))
    if rival:
        said.append(against_rival(record.game.score.total, rival.total))
    if is_personal_best(exchange):
        said.append(_("A personal best!"))
    return " ".join(said)


def advice_marks(advice: Sequence[Choice], rules: Rules) -> dict[Move, Mark]:
    """The best move, and what each other one would cost."""
    from poker_squares.teaching.grades import figure, unit

    best, marks = advice[0], {}
    for choice in advice:
        cost = best.expected - choice.expected
        heat = next((n for n, share in _HEATS.items() if cost <= share * 5 * unit(rules)), "cold")
        text = figure(cost, rules)
        label = _("costs {cost} points", cost=text)
        marks[choice.move] = Mark(heat, f"−{text}" if text.strip("0.,") else text, label)
    label = _("the best cell") if best.cell else _("the best move")
    return marks | {best.move: Mark("best", _("Best"), label)}


def on_cells(marks: Mapping[Move, Mark], reserve: int | None = None) -> dict[Cell, Mark]:
    """Those for the top card of a reserve, or without one for the face-up card."""
    return {m.target: mark for m, mark in marks.items() if m.target and m.reserve == reserve}


def _chance_marks(advice: Sequence[Choice]) -> dict[Move, Mark]:
    """Each cell's chance of a win. None, if the cell makes no difference and points decide."""
    chances = {choice.move: choice.win_chance or 0 for choice in advice}
    best = chances[advice[0].move]
    if best == 0 or min(chances.values()) == 1:
        return {}
    marks = {}
    for move, chance in chances.items():
        heat = next((name for name, share in _HEATS.items() if 1 - chance / best <= share), "cold")
        marks[move] = Mark(heat, percent(chance), _("{chance} to win", chance=percent(chance)))
    label = _("the best cell, {chance} to win", chance=percent(best))
    return marks | {advice[0].move: Mark("best", percent(best), label)}


def _best_words(game: Game, analysis: Analysis) -> str:
    if not (best := analysis.best(game)):
        return _("Looking for the best layout…")
    if game.score.total > best.total:
        return _("You have beaten the best found, {total}!", total=best.total)
    if best.is_proven:
        return _("Best possible: {total}.", total=best.total)
    return _("Best found: {total}.", total=best.total)


def _hint(table: Table, analysis: Analysis, goal: str) -> Status:
    game = table.game
    advice = analysis.advice(game, goal)
    if not (advice and game.card):
        return Status("thinking", _("The coach is thinking…"))
    from poker_squares.page.views.parts.spares import move_advised, on_piles
    from poker_squares.teaching.grades import is_as_good
    from poker_squares.teaching.reasons import explained

    best, rules = advice[0], game.rules
    marks = (goal == "win" and _chance_marks(advice)) or advice_marks(advice, rules)
    why = explained(game, Move(table.asked or best.move), advice, goal)
    if table.asked is None:
        id, text = "hint", f"{move_advised(game, best.move)} {why}"
    elif table.guess:
        cost = best.expected - next(one.expected for one in advice if one.move == table.guess)
        if is_as_good(cost, rules):
            id, text = "right", " ".join([_("Right!"), why])
        else:
            id, text = "wrong", " ".join([_("Not quite."), move_advised(game, best.move), why])
    elif table.asked:
        id, text = "asked", why
    else:
        id, text = (
            "ask",
            _("Choose any empty cell to see how it compares. The card stays in your hand."),
        )
    chance = best.win_chance if rules in FIRST_PRESETS else None
    # The cells are marked for the card that a tap on one would place.
    return Status(id, text, on_cells(marks, table.lifted), chance, on_piles(marks))


def _swap_hint(game: Game, analysis: Analysis) -> Status:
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
    marks = dict.fromkeys((swap.source, swap.target), Mark("best", "", _("one to swap")))
    return Status("hint", text, marks)
