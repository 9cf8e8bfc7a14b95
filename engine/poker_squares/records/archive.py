"""The file that carries games from one device to another."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from ..errors import NotationError, PokerSquaresError
from ..notation import decode
from .record import FORMAT, Record, check_format, read_json

MAX_ARCHIVE_BYTES = 20_000_000
_APP = "poker-squares"


class Archive(NamedTuple):
    records: list[Record]
    faults: list[str]
    """Why each of the file's other games could not be read."""


def write_archive(records: Iterable[Record], unread: Mapping[str, str]) -> str:
    """One game to a line, oldest first. What could not be read goes along, for repair by hand."""
    games = ",\n".join(record.to_text() for record in sorted(records, key=lambda r: r.started))
    extra = f',\n"unread":{json.dumps(unread, indent=0)}' if unread else ""
    return f'{{"app":"{_APP}","format":{FORMAT},"games":[\n{games}\n]{extra}}}\n'


def check_size(size: int) -> None:
    if size > MAX_ARCHIVE_BYTES:
        raise NotationError(f"it is larger than the limit of {MAX_ARCHIVE_BYTES // 10**6} MB")


def read_archive(data: bytes) -> Archive:
    check_size(len(data))
    # DOS editors end a file with Ctrl-Z, and pasting from a web page brings no-break spaces.
    text = decode(data).replace("\xa0", " ").strip("\ufeff\x1a\0 \t\r\n")
    if not text:
        raise NotationError("it is empty")
    fields = read_json(text)
    if not isinstance(fields, dict) or fields.get("app") != _APP:
        raise NotationError("it is not a file exported from Poker Squares")
    check_format(fields)
    if not isinstance(fields.get("games"), list):
        raise NotationError("it has no list of games")
    archive = Archive([], [])
    for number, entry in enumerate(fields["games"], 1):
        try:
            archive.records.append(Record.from_fields(entry))
        except PokerSquaresError as error:
            archive.faults.append(f"game {number}: {error}")
    return archive


def merge(
    held: Mapping[str, Record], incoming: Iterable[Record], new_key: Callable[[Record], str]
) -> dict[str, Record]:
    """The records to write, by key, so that every incoming game is held, and held once.

    Of two copies of one game the further advanced is kept. Copies that went different ways
    are two games.
    """
    copies: defaultdict[object, dict[str, Record]] = defaultdict(dict)
    for key, record in held.items():
        copies[_identity(record)][key] = record
    changed = {}
    for record in incoming:
        known = copies[_identity(record)]
        key, merged = _joined(known, record) or (new_key(record), record)
        if known.get(key) != merged:
            known[key] = changed[key] = merged
    return changed


def _identity(record: Record) -> object:
    return record.game.rules, record.game.deal, record.started


def _joined(known: Mapping[str, Record], record: Record) -> tuple[str, Record] | None:
    for key, copy in known.items():
        if copy.game.moves.startswith(record.game.moves):
            return key, copy.knowing(record)
    for key, copy in known.items():
        if record.game.moves.startswith(copy.game.moves):
            return key, record.knowing(copy)
    return None
