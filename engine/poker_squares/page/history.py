"""Answers about all the stored games: statistics, history, export and import."""

from binascii import a2b_base64

from ..errors import NotationError, PokerSquaresError
from ..hands import Hand
from ..records.archive import check_size, merge, read_archive, write_archive
from ..records.daily import days_played, longest_streak, streak
from ..records.links import Link
from ..records.record import Record
from ..records.statistics import statistics
from ..rules import as_rules
from .exchange import Exchange, Json
from .shelf import DAILIES, DAMAGED, GAMES, new_key
from .table import Table

_HISTORY_PAGE = 20


def report(table: Table, exchange: Exchange) -> Json:
    """Statistics for one rule set, assisted games or unassisted, and one page of their history."""
    rules, assisted = as_rules(exchange["rules"]), exchange["assisted"]
    stored = exchange.shelf.load(DAMAGED, GAMES, DAILIES)
    outcomes = exchange.shelf.outcomes(GAMES, DAILIES)
    begun = {key: one for key, one in outcomes.items() if one.rules is rules and one.is_begun}
    chosen = [key for key, outcome in begun.items() if outcome.assisted == assisted]
    chosen.sort(key=lambda key: begun[key].started)
    # The game on the table is not abandoned, and not yet played either.
    counted = [begun[key] for key in chosen if key != table.key or begun[key].hands]
    figures = statistics(counted, rules)
    days = days_played(begun.values(), rules)
    first = exchange.request.get("page", 0) * _HISTORY_PAGE
    shown = chosen[::-1][first : first + _HISTORY_PAGE]
    return {
        **figures._asdict(),
        "won_label": "Won" if rules.win_mark else f"{rules.good_score} or more",
        "hands": [{"hand": hand.capitalize(), "count": figures.hands[hand]} for hand in Hand],
        "streak": streak(days, exchange.today),
        "longest_streak": longest_streak(days),
        "others": len(begun) - len(chosen),
        "history": [_entry(key, Record.from_text(stored[key])) for key in shown],
        "has_older": first + _HISTORY_PAGE < len(chosen),
        "unread": sum(key.startswith(DAMAGED) for key in stored) + len(exchange.shelf.unread),
    }


def _entry(key: str, record: Record) -> Json:
    game = record.game
    return {
        "key": key,
        "started": record.started,
        "deal": f"Daily {record.daily}" if record.daily else f"Deal {game.deal}",
        "total": game.score.total,
        "par": record.par and record.par.total,
        "is_over": game.is_over,
        "replay": str(Link(game.rules, game.deal, game.moves)),
    }


def export(table: Table, exchange: Exchange) -> Json:
    shelf = exchange.shelf
    shelf.load(DAMAGED, GAMES, DAILIES)
    records = [record for record in shelf.records(GAMES, DAILIES).values() if record.is_begun]
    return {
        "name": f"poker-squares-{exchange.today}.json",
        "text": write_archive(records, shelf.load(DAMAGED) | shelf.unread),
        "summary": f"Exported {_games(len(records))}.",
    }


def import_file(table: Table, exchange: Exchange) -> Json:
    """Merge a file's games into those stored. The page makes all of the writes or none."""
    shelf = exchange.shelf
    try:
        check_size(exchange["size"])
        stored = shelf.load(GAMES, DAILIES)
        archive = read_archive(a2b_base64(exchange["data"]))
    except PokerSquaresError as error:
        raise NotationError(f"nothing was imported from this file: {error}") from None
    changed = merge(shelf.records(GAMES, DAILIES), archive.records, new_key)
    for key, record in changed.items():
        shelf.replace(key, stored.get(key), record.to_text())
    exchange.reply["all_or_none"] = True
    said = [f"Imported {_games(len(changed))}."]
    if known := len(archive.records) - len(changed):
        said.append(f"Already here: {_games(known)}.")
    if archive.faults:
        said.append(f"Could not read {_games(len(archive.faults))} ({archive.faults[0]}).")
    return {"summary": " ".join(said)}


def _games(count: int) -> str:
    return f"{count:,} game{'' if count == 1 else 's'}"
