"""The line under the board, and the hint's marks on it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from ...cells import Cell
from ...game import Game, has_moved
from ...hands import Hand
from ...names import card_name
from ...records.daily import is_missed
from ...rules import Rules
from ...words import _
from ..exchange import Exchange
from ..state import Table
from ..stored.career import is_personal_best
from ..working.analysis import Analysis
from .board import Mark
from .verdicts import against_par, against_rival, missed_day, percent

if TYPE_CHECKING:
    from ...coach import Advice

# The most that a cell of each heat costs, as a share of a flush or of the best chance.
_HEATS = {"good": 0.05, "fair": 0.2, "poor": 0.5}


class Status(NamedTuple):
    id: str
    text: str
    marks: Mapping[Cell, Mark] | None = None
    chance: float | None = None
    """Of a win, for a hint that knows it."""


def status(exchange: Exchange) -> Status:
    table, analysis, goal = exchange.table, exchange.state.analysis, exchange.goal
    game, rules = table.game, table.game.rules
    if table.wants_hint:
        return _swap_hint(game, analysis) if rules.cards_move else _hint(table, analysis, goal)
    if game.is_over and table.behind:
        return Status("posed", _("A posed game stays out of the statistics."))
    if game.is_over:
        return Status("par" if table.record.par else "no-par", _result(exchange))
    if table.selected and (card := game.grid[table.selected]):
        return Status("selected", _("Choose where the {card} goes.", card=card_name(card)))
    if exchange.state.prompt:
        from .prompts import prompt  # here, since most visits have none

        words, line = prompt(exchange.state.prompt, game)
        marks = line and dict.fromkeys(line.cells, Mark("shown", "", _("in the line meant")))
        return Status(f"prompt-{exchange.state.prompt}", words, marks)
    day = table.record.daily
    if day and is_missed(table.record, exchange.today, exchange.now):
        return Status("missed-day", missed_day(day))
    has_reached = rules.win_mark is not None and rules.wins(game.score.total)
    reached = _("You have reached {mark}!", mark=rules.win_mark) if has_reached else ""
    if not game.cards_left:
        text = f"{reached or _('Swap any two cards.')} {_best_words(game, analysis)}"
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


def advice_marks(advice: list[Advice], rules: Rules) -> dict[Cell, Mark]:
    """The best cell, and what each other one would cost."""
    best, flush = advice[0], rules.points[Hand.FLUSH]
    marks = {}
    for choice in advice:
        cost = best.expected - choice.expected
        heat = next((name for name, share in _HEATS.items() if cost <= share * flush), "cold")
        text = f"−{cost:.1f}" if cost >= 0.05 else "0.0"
        marks[choice.cell] = Mark(heat, text, _("costs {cost:.1f} points", cost=cost))
    return marks | {best.cell: Mark("best", _("Best"), _("the best cell"))}


def _chance_marks(advice: list[Advice]) -> dict[Cell, Mark]:
    """Each cell's chance of a win. None, if the cell makes no difference and points decide."""
    chances = {choice.cell: choice.win_chance or 0 for choice in advice}
    best = chances[advice[0].cell]
    if best == 0 or min(chances.values()) == 1:
        return {}
    marks = {}
    for cell, chance in chances.items():
        heat = next((name for name, share in _HEATS.items() if 1 - chance / best <= share), "cold")
        marks[cell] = Mark(heat, percent(chance), _("{chance} to win", chance=percent(chance)))
    label = _("the best cell, {chance} to win", chance=percent(best))
    return marks | {advice[0].cell: Mark("best", percent(best), label)}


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
    from ...coach import comparison

    best = advice[0]
    marks = (goal == "win" and _chance_marks(advice)) or advice_marks(advice, game.rules)
    why = comparison(game.grid, game.card, game.rules, Cell(table.asked or best.cell), advice, goal)
    if table.asked is None:
        id, text = "hint", _("Best: {cell}. {reason}", cell=best.cell, reason=why)
    elif table.asked:
        id, text = "asked", why
    else:
        id, text = (
            "ask",
            _("Choose any empty cell to see how it compares. The card stays in your hand."),
        )
    return Status(id, text, marks, best.win_chance)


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
