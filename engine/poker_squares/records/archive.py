"""The file that carries games from one device to another."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from poker_squares.core.rules import Rules, as_rules
from poker_squares.errors import NotationError, PokerSquaresError
from poker_squares.records.attempts import Attempt, is_id
from poker_squares.records.record import Record, check_format, reading_json
from poker_squares.steps import Steps
from poker_squares.text.messages import N_, English

MAX_ARCHIVE_BYTES = 20_000_000
MOST_NAMES = 1_000
"""How many house rules can be kept by name."""
TEXT_A_SLICE = 6_000
"""Characters of records that are replayed between two yields."""

_APP = "poker-squares"
_NAMES_A_SLICE = 50
_WRITTEN_A_SLICE = 300


class Archive(NamedTuple):
    records: list[Record]
    faults: list[English]
    """Why each of the file's other games could not be read."""
    attempts: dict[str, Attempt]
    names: dict[Rules, str]
    """The names of the house rules that were kept."""
    former_names: dict[Rules, str]
    """The names that house rules had before they were edited or removed."""
    names_left: int
    """How many names were past the limit, and were not read."""
    company: dict[str, str]
    """The stored texts about other players, by key. They are yet to be checked."""
    kept: dict[str, str]
    """All the other stored texts: the lab's, drafts and settings."""


def write_archive(
    records: Iterable[Record],
    unread: Mapping[str, str],
    attempts: Mapping[str, Attempt],
    names: Mapping[str, object] | None = None,
    former_names: Mapping[str, object] | None = None,
    company: Mapping[str, str] | None = None,
    kept: Mapping[str, str] | None = None,
) -> Steps[str]:
    """One game to a line, oldest first. What could not be read goes along, for repair by hand."""
    lines = []
    for record in records:
        lines.append((record.started, record.to_text()))
        if len(lines) % _WRITTEN_A_SLICE == 0:
            yield
    games = ",\n".join(text for _, text in sorted(lines))
    practice = {id: attempt._asdict() for id, attempt in sorted(attempts.items())}
    extra = f',\n"practice":{json.dumps(practice, separators=(",", ":"))}' if practice else ""
    sections = {"house": names, "former_house": former_names, "company": company, "kept": kept}
    for name, section in (*sections.items(), ("unread", unread)):
        extra += f',\n"{name}":{json.dumps(section, indent=0)}' if section else ""
    return f'{{"app":"{_APP}","format":1,"games":[\n{games}\n]{extra}}}\n'


def check_size(size: int) -> None:
    if size > MAX_ARCHIVE_BYTES:
        words = N_("it is larger than the limit of {limit} MB", limit=MAX_ARCHIVE_BYTES // 10**6)
        raise NotationError(words, id="too-large")


def read_archive(data: bytes) -> Steps[Archive]:
    check_size(len(data))
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        words = N_("it is not text in UTF-8; choose the exported file, or save it again as UTF-8")
        raise NotationError(words, id="not-text") from None
    # DOS editors end a file with Ctrl-Z, and pasting from a web page brings no-break spaces.
    text = text.replace("\xa0", " ").strip("\ufeff\x1a\0 \t\r\n")
    if not text:
        raise NotationError(N_("it is empty"), id="empty")
    with reading_json():
        fields = json.loads(text)
    yield
    if not isinstance(fields, dict) or fields.get("app") != _APP:
        raise NotationError(N_("it is not a file exported from Poker Squares"), id="not-an-export")
    check_format(fields)
    if not isinstance(fields.get("games"), list):
        raise NotationError(N_("it has no list of games"), id="no-games")
    sections = _section(fields, "house"), _section(fields, "former_house")
    names_left = sum(max(0, len(section) - MOST_NAMES) for section in sections)
    company, kept = (
        {key: text for key, text in _section(fields, name).items() if isinstance(text, str)}
        for name in ("company", "kept")
    )
    archive, work = Archive([], [], {}, {}, {}, names_left, company, kept), 0
    for names, section in zip((archive.names, archive.former_names), sections, strict=True):
        for text, name in islice(section.items(), MOST_NAMES):
            with suppress(PokerSquaresError):
                if name and isinstance(name, str):
                    names[as_rules(text)] = name
            if len(names) % _NAMES_A_SLICE == 0:
                yield
    for id, entry in _section(fields, "practice").items():
        if is_id(id) and (attempt := Attempt.from_fields(entry)):
            archive.attempts[id] = attempt
    # An older release carries a newer one's games along among those that it could not read.
    for entry in _section(fields, "unread").values():
        with suppress(PokerSquaresError):
            archive.records.append(Record.from_text(str(entry)))
        yield
    for number, entry in enumerate(fields["games"], 1):
        try:
            archive.records.append(Record.from_fields(entry))
        except PokerSquaresError as error:
            archive.faults.append(N_("game {number}: {cause}", number=number, cause=error.words))
        if (work := work + len(str(entry)) + 20) > TEXT_A_SLICE:
            work = 0
            yield
    return archive


def _section(fields: dict[str, Any], name: str) -> dict[str, Any]:
    section = fields.get(name)
    return section if isinstance(section, dict) else {}
