"""The coach's advice on the table: a hint, a move that was asked about, or a puzzle's answer."""

from collections.abc import Sequence

from poker_squares.coach import Choice
from poker_squares.core.rules import FIRST_PRESETS
from poker_squares.page.exchange import Exchange
from poker_squares.page.state.modes import Answered, Asking
from poker_squares.page.views.parts.advice import chance_marks, cost_marks, on_cells
from poker_squares.page.views.parts.spares import on_piles
from poker_squares.page.views.table.message import Status
from poker_squares.page.wording.spares import move_advised
from poker_squares.teaching.grades import is_as_good
from poker_squares.teaching.reasons import explained
from poker_squares.text.messages import _


def hint(exchange: Exchange, advice: Sequence[Choice]) -> Status:
    table, game, goal, best = exchange.table, exchange.game, exchange.goal, advice[0]
    marks = (goal == "win" and chance_marks(advice)) or cost_marks(advice, game.rules)
    why = explained(game, table.asked or best.move, advice, goal)
    match table.mode:
        case Asking(None):
            id = "ask"
            said = [_("Choose any empty cell to see how it compares. The card stays in your hand.")]
        case Asking():
            id, said = "asked", [why]
        case Answered(move):
            cost = best.expected - next(one.expected for one in advice if one.move == move)
            if is_as_good(cost, game.rules):
                id, said = "right", [_("Right!"), why]
            else:
                id, said = "wrong", [_("Not quite."), move_advised(game, best.move), why]
        case _:
            id, said = "hint", [move_advised(game, best.move), why]
    chance = best.win_chance if game.rules in FIRST_PRESETS else None
    # The cells are marked for the card that a tap on one would place.
    return Status(
        id, " ".join(said), on_cells(marks, table.picked_reserve), chance, on_piles(marks)
    )
