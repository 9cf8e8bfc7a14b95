"""The coach's advice as marks on a board: the best move, and what each other one gives up."""

from collections.abc import Mapping, Sequence

from poker_squares.coach import Advice, win_ranks
from poker_squares.core.cells import Cell, Line
from poker_squares.core.game import Game, card_of
from poker_squares.core.moves import Move
from poker_squares.core.rules import Rules
from poker_squares.page.wording.verdicts import chance_figure
from poker_squares.teaching.grades import figure, unit
from poker_squares.teaching.reasons import Reason
from poker_squares.text.messages import _
from poker_squares.ui.board import Effect, Mark

# The most that a cell of each heat costs, as a share of five British points or of the best chance.
_HEATS = {"good": 0.05, "fair": 0.2, "poor": 0.5}


def cost_marks(advice: Sequence[Advice], rules: Rules) -> dict[Move, Mark]:
    """A mark for the best move, and the cost in points of each other one."""
    best, marks = advice[0], {}
    for choice in advice:
        cost = best.expected - choice.expected
        text = figure(cost, rules)
        label = _("costs {cost} points", cost=text)
        heat = _heat(cost / (5 * unit(rules)))
        marks[choice.move] = Mark(heat, f"−{text}" if text.strip("0.,") else text, label)
    return marks | {best.move: best_mark(best.move)}


def best_mark(move: Move) -> Mark:
    return Mark("best", _("Best"), _("the best cell") if move.target else _("the best move"))


def chance_marks(advice: Sequence[Advice], *, is_rough: bool) -> dict[Move, Mark]:
    """Each move's chance of a win or, where that is too rough to state, its rank by that.

    There are none if the move makes no difference to the chance.
    """
    chances = {choice.move: choice.win_chance or 0 for choice in advice}
    best = chances[advice[0].move]
    if best == 0 or min(chances.values()) == 1:
        return {}
    if is_rough:
        marks = {
            move: Mark(
                _heat(1 - chances[move] / best),
                # Translators: a move's place in order of merit. It must fit in a cell.
                _("No. {rank}", rank=rank),
                _("number {rank} for a win", rank=rank),
            )
            for move, rank in win_ranks(advice).items()
        }
        return marks | {advice[0].move: best_mark(advice[0].move)}
    marks = {
        move: Mark(
            _heat(1 - chance / best),
            chance_figure(chance),
            _("{chance} to win", chance=chance_figure(chance)),
        )
        for move, chance in chances.items()
    }
    label = _("the best cell, {chance} to win", chance=chance_figure(best))
    return marks | {advice[0].move: Mark("best", chance_figure(best), label)}


def line_effects(reason: Reason, rules: Rules) -> dict[Line, Effect]:
    """What each line that a reason names gains or loses by the best move."""
    effects = {}
    for line, points in reason.lines:
        size = figure(abs(points), rules)
        if not size.strip("0.,"):
            effects[line] = Effect("same", "", "")
        elif points > 0:
            label = _("With the best move it gains {points}.", points=size)
            effects[line] = Effect("gain", f"+{size}", label)
        else:
            label = _("With the best move it loses {points}.", points=size)
            effects[line] = Effect("loss", f"−{size}", label)
    return effects


def on_cells(marks: Mapping[Move, Mark], game: Game, reserve: int | None) -> dict[Cell, Mark]:
    """The marks for placing the top card of a reserve, or without one the face-up card.

    While a reserve holds a card, each names the card that it is for.
    """
    return {
        move.target: mark._replace(card=card_of(game, move) if any(game.reserves) else None)
        for move, mark in marks.items()
        if move.target and move.reserve == reserve
    }


def _heat(share: float) -> str:
    return next((name for name, most in _HEATS.items() if share <= most), "cold")
