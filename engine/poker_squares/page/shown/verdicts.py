"""Words for a game as a whole: which it is, what it aims at, and how it went."""

from ...game import Game
from ...records.record import Record
from ...rules import Rules
from ...words import _, ngettext, translated
from ..state import Table
from ..working.analysis import has_par


def deal_name(record: Record) -> str:
    if record.daily:
        return _("Daily {date}", date=record.daily)
    return _("Deal {number}", number=record.game.deal)


def caption(table: Table) -> str:
    if table.behind:
        return _("Analysis")
    deal = deal_name(table.record)
    return _("{deal} · assisted", deal=deal) if table.record.assisted else deal


def full_caption(table: Table) -> str:
    return f"{translated(table.game.rules.title)} · {caption(table)}"


def percent(chance: float) -> str:
    """Never 0% or 100% for what is not certain."""
    if 0 < chance < 0.001 or 0.999 < chance < 1:
        return "<0.1%" if chance < 0.5 else ">99.9%"
    return f"{chance:.1%}" if 0 < chance < 0.1 or 0.99 < chance < 1 else f"{chance:.0%}"


def chance(rules: Rules, share: float) -> str:
    return _("{chance} to reach {mark}", chance=percent(share), mark=rules.mark)


def goal(rules: Rules) -> str:
    if rules.win_mark is not None:
        return _("{mark} to win", mark=rules.win_mark)
    return _("points") if rules.mark is None else _("{mark} is good", mark=rules.mark)


def verdict_id(game: Game) -> str:
    """For a finished game: won, lost, or where there is no win mark, good or over."""
    rules = game.rules
    if rules.win_mark is not None:
        return "won" if game.is_won else "lost"
    return "good" if rules.mark is not None and game.score.total >= rules.mark else "over"


def verdict(game: Game) -> str:
    return {
        "won": _("You won!"),
        "lost": _("No win this time"),
        "good": _("A good score!"),
        "over": _("Game over"),
    }[verdict_id(game)]


def final_words(game: Game) -> str:
    total = game.score.total
    return {
        "won": ngettext("You won, with {count} point.", "You won, with {count} points.", total),
        "lost": ngettext(
            "No win this time, with {count} point.", "No win this time, with {count} points.", total
        ),
        "good": ngettext(
            "A good score, with {count} point.", "A good score, with {count} points.", total
        ),
        "over": ngettext(
            "Game over, with {count} point.", "Game over, with {count} points.", total
        ),
    }[verdict_id(game)]


def against_par(record: Record) -> str:
    """How a finished game stands against par, or that par is yet to come."""
    game = record.game
    if not record.par:
        if has_par(game.rules):
            return _("Working out par…")
        return _("There is no par, as the coach does not know these points.")
    par, margin = record.par.total, game.score.total - record.par.total
    if game.rules.cards_move:
        if margin > 0:
            return ngettext(
                "Par is {par}. You beat the best layout found by {count} point!",
                "Par is {par}. You beat the best layout found by {count} points!",
                margin,
                par=par,
            )
        if margin < 0:
            return ngettext(
                "Par is {par}: the best layout found makes {count} point more.",
                "Par is {par}: the best layout found makes {count} points more.",
                -margin,
                par=par,
            )
        return _("Par is {par}. You matched the best layout found!", par=par)
    if margin > 0:
        return ngettext(
            "Par is {par}. You beat the coach by {count} point!",
            "Par is {par}. You beat the coach by {count} points!",
            margin,
            par=par,
        )
    if margin < 0:
        return ngettext(
            "Par is {par}: the coach makes {count} point more.",
            "Par is {par}: the coach makes {count} points more.",
            -margin,
            par=par,
        )
    return _("Par is {par}. You matched the coach!", par=par)
