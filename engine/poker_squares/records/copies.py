"""Making one game of its copies, from other tabs, devices and files.

The result is the same in whatever order the copies come, and however often.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from poker_squares.core.game import leads_to
from poker_squares.records.record import Record

K = TypeVar("K")


def joined(held: Record, copy: Record) -> Record | None:
    """One record for two of one identity, or None if each was played to an end of its own."""
    if held.game.is_over and copy.game.is_over:
        is_same = (held.game, held.assisted) == (copy.game, copy.assisted)
        gained = held._replace(par=held.par or copy.par, review=held.review or copy.review)
        return gained if is_same else None
    later = max(held, copy, key=_progress)
    return later if later.game.is_over else later._replace(assisted=held.assisted or copy.assisted)


def merge(
    held: Mapping[str, Record], incoming: Iterable[Record], new_key: Callable[[Record], str]
) -> dict[str, Record]:
    """The records to write, by key, so that every incoming game is held, and held once."""
    games: defaultdict[object, dict[str, Record]] = defaultdict(dict)
    for key, record in _told_apart(held).items():
        games[record.identity][key] = record
    for record in _told_apart(dict(enumerate(incoming))).values():
        copies = games[record.identity]
        for key in sorted(copies, key=lambda key: _progress(copies[key]), reverse=True):
            if both := joined(copies[key], record):
                copies[key] = both
                break
        else:
            copies[new_key(record)] = record
    merged = (item for copies in games.values() for item in copies.items())
    return {key: record for key, record in merged if held.get(key) != record}


def _progress(record: Record) -> tuple[bool, int, str]:
    """Grows with every move and every undo: a move taken back was made, and then unmade."""
    moves = record.game.moves
    return record.game.is_over, len(moves) + 2 * record.undone, moves


def _told_apart(records: Mapping[K, Record]) -> dict[K, Record]:
    """The records of one store or file, with an identity for each game.

    When two tabs of the first release played a game differently, it kept two games with one
    starting time. Unfinished ones now start a millisecond apart, so that neither is lost.
    """
    told: dict[K, Record] = {}
    firsts: dict[object, list[Record]] = {}
    for key in sorted(records, key=lambda key: _seniority(records[key])):
        record = records[key]
        while (known := firsts.get(record.identity)) and _is_twin(record, known):
            record = record._replace(started=record.started + 1)
        firsts.setdefault(record.identity, []).append(record)
        told[key] = record
    return told


def _seniority(record: Record) -> tuple[bool, bool, str]:
    """Of two such games, it marked the one that branched off as assisted."""
    return not record.game.is_over, record.assisted, record.game.moves


def _is_twin(record: Record, known: list[Record]) -> bool:
    game = record.game
    return not game.is_over and not any(
        record.undone or other.undone or leads_to(game, other.game) or leads_to(other.game, game)
        for other in known
    )
