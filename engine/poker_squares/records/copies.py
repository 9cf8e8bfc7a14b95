"""Bringing together the copies of a game that other tabs, devices and files hold.

All copies of a game have its identity. One that another has grown out of is dropped. Copies that
were played on in different ways are all kept, so no placement is lost. The result is the same in
whatever order the copies come, and however often.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from itertools import takewhile
from operator import eq

from poker_squares.records.record import Record, Versus


def merge(
    held: Mapping[str, Record], incoming: Iterable[Record], new_key: Callable[[Record], str]
) -> dict[str, Record | None]:
    """The records to write by key, so that each incoming game is held once. None deletes."""
    arriving: defaultdict[object, list[Record]] = defaultdict(list)
    for record in incoming:
        arriving[record.identity].append(record)
    here: defaultdict[object, dict[str, Record]] = defaultdict(dict)
    for key, record in held.items():
        here[record.identity][key] = record

    writes: dict[str, Record | None] = {}
    for identity, copies in arriving.items():
        old = here[identity]
        if all(copy in old.values() for copy in copies):
            continue
        for record in latest([*old.values(), *copies]):
            earlier = [key for key in old if _has_grown_into(old[key], record)]
            key = max(earlier, key=lambda key: _progress(old[key]), default="") or new_key(record)
            if old.pop(key, None) != record:
                writes[key] = record
        writes |= dict.fromkeys(old)
    return writes


def latest(copies: list[Record]) -> list[Record]:
    """Keep the copies that no other has grown out of, with the par and review of their equals."""
    kept: list[Record] = []
    for copy in sorted(copies, key=_progress, reverse=True):
        later = next((other for other in kept if _has_grown_into(copy, other)), None)
        if later is None:
            kept.append(copy)
        elif copy.game.is_over:
            kept[kept.index(later)] = later._replace(
                par=later.par or copy.par,
                review=later.review or copy.review,
                undone=max(later.undone, copy.undone),
                versus=max(later.versus, copy.versus, key=_how_complete),
                animals=max(later.animals, copy.animals),
                rival=max(later.rival, copy.rival),
            )
    # Help on any copy is help on this game, and so is having played its cards to the end.
    is_spoiled = any(copy.assisted or copy.game.is_over for copy in copies)
    return [copy if copy.game.is_over else copy._replace(assisted=is_spoiled) for copy in kept]


def _how_complete(versus: Versus | None) -> tuple[bool, int, str]:
    level, game = versus or (0, None)
    return bool(game), level, game.moves if game else ""


def _has_grown_into(earlier: Record, later: Record) -> bool:
    """Whether moves and undos can have led from one copy to the other."""
    if earlier.game.is_over:
        return (earlier.game, earlier.assisted) == (later.game, later.assisted)
    moves = earlier.game.moves
    taken_back = len(moves) - len([*takewhile(bool, map(eq, moves, later.game.moves))])
    if later.game.is_over and not taken_back:
        return True  # whatever their counts: earlier releases dropped the count at the last card
    return later.undone - earlier.undone >= taken_back


def _progress(record: Record) -> tuple[bool, int]:
    """Grows with every move and every undo. All finished copies have come equally far."""
    game = record.game
    return game.is_over, 0 if game.is_over else len(game.moves) + 2 * record.undone
