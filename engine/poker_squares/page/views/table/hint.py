"""The coach's advice on the table: a hint, a move that was asked about, or a puzzle's answer."""

from collections.abc import Sequence

from poker_squares.coach import Advice, has_true_chances
from poker_squares.page.exchange import Exchange
from poker_squares.page.state.analysis import is_right
from poker_squares.page.state.modes import Answered, Asking, Hinting
from poker_squares.page.views.parts.advice import (
    best_mark,
    chance_marks,
    cost_marks,
    line_effects,
    on_cells,
)
from poker_squares.page.views.table.message import Status
from poker_squares.teaching.reasons import explain, gist
from poker_squares.text.messages import _
from poker_squares.ui.spares import on_piles
from poker_squares.ui.wording.spares import move_advised, put_back


def hint(exchange: Exchange, advice: Sequence[Advice]) -> Status:
    table, game, goal, best = exchange.table, exchange.game, exchange.aim.goal, advice[0]
    is_rough = not has_true_chances(game, exchange.mark)
    chance = None if is_rough else best.win_chance
    reserve = table.picked_reserve  # the cells are marked for the card that a tap would place
    # The figures wait behind "Why not…?", except on the analysis board, which is there for them.
    if isinstance(table.mode, Hinting) and not table.is_posed:
        marks, why, effects = {best.move: best_mark(best.move)}, gist(game, advice), {}
        chance = chance if goal == "win" else None
        reserve = best.move.reserve if reserve is None else reserve  # its one mark names its card
    else:
        marks = chance_marks(advice, is_rough=is_rough) if goal == "win" else {}
        marks = marks or cost_marks(advice, game.rules)
        reason = explain(game, table.asked or best.move, advice, goal, exchange.mark)
        why, effects = reason.text, line_effects(reason, game.rules)
    match table.mode:
        case Asking(None):
            id, effects = "ask", {}
            said = [_("Choose any empty cell to see how it compares. The card stays in your hand.")]
        case Asking():
            id, said = "asked", [why]
        case Answered(move):
            if is_right(move, advice, game, exchange.aim):
                id, said = "right", [_("Right!"), why]
            else:
                id, said = "wrong", [_("Not quite."), move_advised(game, best.move), why]
        case _:
            id, said = "hint", [move_advised(game, best.move), why]
            lifted = table.picked_reserve
            if lifted is not None and (best.move.kind, best.move.reserve) != ("take", lifted):
                said.insert(0, put_back(game.reserves[lifted][-1]))
    return Status(
        id,
        " ".join(said),
        on_cells(marks, game, reserve),
        chance,
        on_piles(marks),
        effects,
    )
