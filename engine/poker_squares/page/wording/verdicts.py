"""Words for a game as a whole: which it is, what it aims at, and how it went."""

from datetime import date

from poker_squares.core.game import Game
from poker_squares.core.rules import Rules, is_preset, scores_rows_only
from poker_squares.page.exchange import Exchange
from poker_squares.page.state.tab import Rival
from poker_squares.page.state.table import Table
from poker_squares.page.wording.dates import day_name, short_date
from poker_squares.records.daily import day_of
from poker_squares.records.record import Record
from poker_squares.text import languages
from poker_squares.text.messages import _, ngettext, numeral, translated
from poker_squares.text.regions import region


def deal_name(record: Record) -> str:
    return _deal_name(record.game.deal, record.daily or record.caught_up)


def _deal_name(deal: int, day: date | None) -> str:
    return _("Daily {date}", date=short_date(day)) if day else _("Deal {number}", number=deal)


def missed_day(day: date) -> str:
    return _("This is the deal of {day}. It does not count for the streak.", day=day_name(day))


def caption(table: Table) -> str:
    if table.is_posed:
        return _("Puzzle") if table.is_puzzle else _("Analysis")
    deal = deal_name(table.record)
    return _("{deal} · assisted", deal=deal) if table.record.assisted else deal


def full_caption(exchange: Exchange) -> str:
    return f"{exchange.title(exchange.game.rules)} · {caption(exchange.table)}"


def deal_caption(exchange: Exchange, rules: Rules, deal: int) -> str:
    """Names a deal that need not be on the table."""
    return f"{exchange.title(rules)} · {_deal_name(deal, day_of(deal, rules, exchange.today))}"


def chance_figure(chance: float) -> str:
    """Never 0% or 100% for what is not certain."""
    if 0 < chance < 0.001 or 0.999 < chance < 1:
        return f"<{as_percent(0.1, 1)}" if chance < 0.5 else f">{as_percent(99.9, 1)}"
    return as_percent(100 * chance, 0 < chance < 0.1 or 0.99 < chance < 1)


def as_percent(number: float, decimals: int = 0) -> str:
    return region(languages.tag).percent.format(number=numeral(number, f".{decimals:d}f"))


def chance(exchange: Exchange, share: float) -> str:
    """A chance of beating the friend's score, or else of reaching the mark of the rules."""
    if rival := exchange.state.rival.layout:
        return _("{chance} to beat {total}", chance=chance_figure(share), total=rival.total)
    return _("{chance} to reach {mark}", chance=chance_figure(share), mark=exchange.mark)


def goal(record: Record, total: int) -> str:
    """What to measure a total by: the win mark and, once the game is over, par."""
    game, rules, mark = record.game, record.game.rules, record.game.rules.win_mark
    if scores_rows_only(rules) and is_preset(rules):
        return _("of 5 rows")
    if game.is_over and record.par:
        par = _("par {par}", par=record.par.total)
        return par if mark is None else " · ".join([_("{mark} to win", mark=mark), par])
    return ngettext("point", "points", total) if mark is None else _("{mark} to win", mark=mark)


def shortfall(game: Game) -> str:
    """By how much a finished game missed its win mark, or "" if it has none or reached it."""
    mark = game.rules.win_mark
    if mark is None or game.is_won:
        return ""
    return ngettext(
        "You needed {count} more point to win at {mark}.",
        "You needed {count} more points to win at {mark}.",
        mark - game.score.total,
        mark=mark,
    )


def verdict_id(game: Game) -> str:
    """Name a game's end: won or lost, or else good or over where there is no win mark."""
    rules = game.rules
    if rules.win_mark is not None:
        return "won" if game.is_won else "lost"
    return "good" if rules.mark is not None and game.score.total >= rules.mark else "over"


def verdict(record: Record) -> str:
    """The best that can truly be said of a finished game."""
    game = record.game
    if (id := verdict_id(game)) in ("won", "good"):
        return _("You won!") if id == "won" else _("A rare score!")
    total, par = game.score.total, record.par.total if record.par else None
    if par is not None and total >= par:
        if game.rules.cards_move:
            return _("The best layout!")
        return _("You beat the coach!") if total > par else _("You matched the coach!")
    return against_animals(record) if animals_beaten(record) else _("Grid complete")


def animals_beaten(record: Record) -> int:
    return sum(record.game.score.total > theirs for theirs in record.animals)


def against_animals(record: Record) -> str:
    """How a finished game ranks among the animals, or "" until they have played."""
    if beaten := animals_beaten(record):
        return _("You beat {count} of {all}", count=beaten, all=len(record.animals))
    return _("This deal went to the animals") if record.animals else ""


def headline(exchange: Exchange) -> str:
    """Who won a finished game; or, where the player was alone, its verdict."""
    record, rival = exchange.table.record, exchange.state.rival
    total = record.game.score.total
    others = [(name, total - theirs) for name, theirs in animals_faced(record).items()]
    others += [(entry.name, rival.own(total) - entry.layout.total) for entry in rival.entries]
    if not others:
        return verdict(record)
    name, margin = min(others, key=lambda other: other[1])
    if margin > 0 and len(others) > 1 and rival.entries:
        return _("You beat your friends!") if rival.entries[1:] else _beaten(rival.name)
    if margin > 0:
        return _beaten(name)
    return _("{name} wins", name=name or _("Your friend")) if margin else _("A tie!")


def _beaten(name: str) -> str:
    return _("You beat {name}!", name=name) if name else _("You beat your friend!")


def against_opponent(record: Record) -> str:
    """How a finished game ended against its opponent and its daily rival, if it had either."""
    total = record.game.score.total
    return " ".join(against(total, *other) for other in animals_faced(record).items())


def isolated(name: str) -> str:
    """A name for use in a sentence. One written right to left must not take numbers with it."""
    return f"{name}\u200e" if any("\u0590" <= sign <= "\u08ff" for sign in name) else name


def against(total: int, name: str, theirs: int) -> str:
    name = isolated(name)
    if total > theirs:
        return _("You beat {name}, {total} to {theirs}.", name=name, total=total, theirs=theirs)
    if total < theirs:
        return _("You lost to {name}, {total} to {theirs}.", name=name, total=total, theirs=theirs)
    return _("You tied with {name} on {total}.", name=name, total=total)


def animals_faced(record: Record) -> dict[str, int]:
    """The totals of the opponent and of the daily rival by name, once their games are known."""
    totals = {}
    if record.rival and record.animals:
        totals[record.rival] = record.animals[record.rival - 1]
    if record.versus and record.versus.game:
        totals[record.versus.level] = record.versus.game.score.total
    return {animal_name(level): total for level, total in totals.items()}


def animal_name(level: int) -> str:
    from poker_squares.opponents import opponent  # here, to keep start-up short

    return translated(opponent(level).name)


def against_rival(total: int, rival: Rival) -> str:
    """How a finished game stands against the best of the friends, or "" if there are none."""
    if not rival.layout:
        return ""
    if rival.first:
        said = against_rival(rival.own(total), rival._replace(first=None))
        return " ".join([_("Your first game on this deal is the one that counts."), said])
    return against(total, rival.name or _("your friend"), rival.layout.total)


def challenge(rival: Rival) -> str:
    """What a player is told who arrives by a friend's link."""
    assert rival.layout
    name, total = rival.name or _("Your friend"), rival.layout.total
    if len(rival.entries) == 1:
        return _("{name} scored {total} with these cards. Can you beat it?", name=name, total=total)
    return _(
        "{count} friends have played these cards. {name} leads with {total}. Can you beat it?",
        name=name,
        count=len(rival.entries),
        total=total,
    )


def against_par(record: Record) -> str:
    """How a finished game stands against par, or that par is yet to come."""
    game = record.game
    if not record.par:
        return _("Working out par…")
    par, total = record.par.total, game.score.total
    said = _("Par is {par}: the coach’s score with these cards.", par=par)
    if game.rules.cards_move:
        said = _("Par is {par}: the best layout found.", par=par)
    praise = _("You beat it!") if total > par else _("You matched it!")
    return said if total < par else f"{said} {praise}"


def personal_best(exchange: Exchange) -> str:
    """Praise, if the game in hand has beaten every other unassisted one, and there is one."""
    table = exchange.table
    if not table.game.is_over or table.record.assisted or table.is_posed:
        return ""
    best = exchange.state.career.best(table.game.rules, table.key)
    return _("A personal best!") if best is not None and table.game.score.total > best else ""
