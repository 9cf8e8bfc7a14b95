"""Words for a game as a whole: which it is, what it aims at, and how it went."""

from ...game import Game
from ...records.record import Record
from ...rules import Rules
from ...words import _, ngettext, translated
from ..working.analysis import has_par


def deal_name(record: Record) -> str:
    if record.daily:
        return _("Daily {date}", date=record.daily)
    return _("Deal {number}", number=record.game.deal)


def caption(record: Record) -> str:
    return _("{deal} · assisted", deal=deal_name(record)) if record.assisted else deal_name(record)


def full_caption(record: Record) -> str:
    return f"{translated(record.game.rules.title)} · {caption(record)}"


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
