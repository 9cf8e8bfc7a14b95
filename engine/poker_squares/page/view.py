"""Everything that the main screen shows. It never holds a card that is still face down."""

from collections import Counter

from ..cards import DECK, SUITS
from ..game import Game
from ..hands import Hand
from ..records.record import Record
from ..rules import Rules, Turning
from .analysis import Analysis
from .board import board, points
from .exchange import Json
from .moves import can_hint, can_undo
from .table import Table

# A cell that costs more than this share of a flush shows one step cooler on the heat map.
_HEAT_STEPS = (0.05, 0.2, 0.5)


def view(table: Table, analysis: Analysis) -> Json:
    game, rules = table.game, table.game.rules
    movable = rules.cards_move and not game.is_over
    hint = _hint(game, analysis) if table.wants_hint else None
    return {
        "game": table.key,
        "link": table.link,
        "rules": rules.name,
        "title": rules.title,
        "deal": game.deal,
        "caption": caption(table.record),
        "grid": str(game.grid),
        "board": board(game.grid, rules),
        "card": game.card,
        "card_name": game.card and game.card.name,
        "stock": game.cards_left - bool(game.card),
        "cards_left": game.cards_left,
        "goal": goal(rules),
        "selected": table.selected,
        "hint": hint,
        "status": hint["text"] if hint else _status(table, analysis),
        "verdict": verdict(game) if game.is_over else None,
        "is_won": game.is_over and _mark_reached(game),
        "chart": _chart(game),
        "seen": _seen(game),
        "can": {
            "undo": can_undo(table),
            "redo": bool(table.undone),
            "go_back": not table.record.is_begun and bool(table.previous),
            "flip": bool(game.cards_left) and not game.card,
            "hint": can_hint(game),
            "drag": movable,
            "deal_rest": movable and not game.grid.is_full,
            "finish": movable and game.grid.is_full,
            "watch_best": movable and _best_total(game, analysis) > game.score.total,
        },
    }


def caption(record: Record) -> str:
    deal = f"Daily {record.daily}" if record.daily else f"Deal {record.game.deal}"
    return f"{deal} · assisted" if record.assisted else deal


def goal(rules: Rules) -> str:
    return f"{rules.win_mark} to win" if rules.win_mark else f"{rules.good_score} is good"


def verdict(game: Game) -> str:
    if game.rules.win_mark:
        return "You won!" if game.is_won else "No win this time"
    return "A good score!" if _mark_reached(game) else "Game over"


def against_par(record: Record) -> str:
    """How a finished game stands against par, or that par is yet to come."""
    game = record.game
    if not record.par:
        return "Working out par…"
    margin = game.score.total - record.par.total
    rival = "the best layout found" if game.rules.cards_move else "the coach"
    if margin > 0:
        return f"Par is {record.par.total}. You beat {rival} by {points(margin)}!"
    if margin == 0:
        return f"Par is {record.par.total}. You matched {rival}!"
    return f"Par is {record.par.total}: {rival} makes {points(-margin)} more."


def _mark_reached(game: Game) -> bool:
    mark = game.rules.win_mark or game.rules.good_score
    return mark is not None and game.score.total >= mark


def _best_total(game: Game, analysis: Analysis) -> int:
    job = analysis.best(game)
    return job.result.total if job and job.result else 0


def _status(table: Table, analysis: Analysis) -> str:
    game, rules = table.game, table.game.rules
    if game.is_over:
        return against_par(table.record)
    if table.selected and (card := game.grid[table.selected]):
        return f"Choose where the {card.name} goes."
    won = f"You have reached {rules.win_mark}! " if rules.wins(game.score.total) else ""
    if game.grid.is_full:
        return f"{won or 'Swap any two cards. '}{_best_words(game, analysis)}"
    if won or table.record.is_begun:
        return won.strip()
    if rules.turning is Turning.BY_STOCK and not game.card:
        return "Turn a card from the stock, then choose its cell."
    return "Place the card. Each line is a poker hand."


def _best_words(game: Game, analysis: Analysis) -> str:
    job = analysis.best(game)
    if not (job and job.result):
        return "Looking for the best layout…"
    best = job.result
    if game.score.total > best.total:
        return f"You have beaten the best found, {best.total}!"
    return f"Best {'possible' if best.is_proven else 'found'}: {best.total}."


def _hint(game: Game, analysis: Analysis) -> Json:
    if game.rules.cards_move:
        return _swap_hint(game, analysis)
    job = analysis.advice(game)
    if not (job and job.result and game.card):
        return {"text": "The coach is thinking…", "cells": {}}
    from ..coach import reason

    best = job.result[0]
    cells = {}
    for advice in job.result:
        cost = best.expected - advice.expected
        level = sum(cost > step * game.rules.points[Hand.FLUSH] for step in _HEAT_STEPS)
        cells[advice.cell] = {
            "mark": f"−{cost:.1f}" if cost >= 0.05 else "0.0",
            "level": 1 + level,
            "label": f"costs {cost:.1f} points",
        }
    cells[best.cell] = {"mark": "Best", "level": 0, "label": "the best cell"}
    why = reason(game.grid, game.card, game.rules, best.cell)
    return {"text": f"Best: {best.cell}. {why}", "cells": cells}


def _swap_hint(game: Game, analysis: Analysis) -> Json:
    total = _best_total(game, analysis)
    swap = analysis.next_swap(game)
    if not swap:
        text = "No better layout is known." if total else "Looking for the best layout…"
        return {"text": text, "cells": {}}
    return {
        "text": f"Swap {swap[0]} and {swap[1]}, on the way to {total}.",
        "cells": {cell: {"mark": "", "level": 0, "label": "one to swap"} for cell in swap},
    }


def _chart(game: Game) -> list[Json]:
    made = Counter(line.hand for line in game.score.lines if line.is_full)
    points = game.rules.points
    return [
        {"hand": hand.capitalize(), "points": points[hand], "made": made[hand]}
        for hand in sorted(Hand, key=lambda hand: -points[hand])
        if points[hand]
    ]


def _seen(game: Game) -> list[list[Json]]:
    """The deck, a suit to a row."""
    seen = {*game.grid, game.card}
    return [
        [{"card": card, "name": card.name, "seen": card in seen} for card in DECK[suit::4]]
        for suit in reversed(range(len(SUITS)))
    ]
