"""The browser's storage, as the engine sees it.

The engine runs in a worker and cannot reach storage. When it wants something that the request
did not bring, `NotLoadedError` ends the request, and the page sends it again with that added.
"""

from collections.abc import Callable, Mapping
from os import urandom
from typing import TypeVar

from ..errors import PokerSquaresError
from ..records.outcome import Outcome
from ..records.record import NewerFormatError, Record

# A name that ends in a slash stands for every key that begins with it.
GAMES = "game/"
DAILIES = "daily/"
DAMAGED = "damaged/"
WATCHED = "watched/"
SEEN = "seen/"

T = TypeVar("T")


class NotLoadedError(Exception):
    def __init__(self, names: list[str]) -> None:
        super().__init__(names)
        self.names = names


def new_key(record: Record) -> str:
    """Each game has a key of its own, so that no two tabs need ever write to the same one."""
    return f"{DAILIES if record.daily else GAMES}{record.game.deal}/{urandom(5).hex()}"


class Shelf:
    def __init__(self, loaded: Mapping[str, Mapping[str, str]]) -> None:
        self._loaded = loaded
        self.writes: dict[str, dict[str, str | None]] = {}
        self.unread: dict[str, str] = {}
        """The text of each record that turned out damaged or too new."""
        self.faults: list[str] = []

    def load(self, *names: str) -> dict[str, str]:
        if missing := [name for name in names if name not in self._loaded]:
            raise NotLoadedError(missing)
        return {key: text for name in names for key, text in self._loaded[name].items()}

    def text(self, key: str) -> str | None:
        return self.load(key).get(key)

    def put(self, key: str, text: str) -> None:
        self.writes[key] = {"text": text}

    def replace(self, key: str, old: str | None, text: str | None) -> None:
        """Write, or with None delete, but only if the key still holds `old`."""
        self.writes.setdefault(key, {"old": old})["text"] = text

    def records(self, *names: str) -> dict[str, Record]:
        return self._read(Record.from_text, names)

    def outcomes(self, *names: str) -> dict[str, Outcome]:
        return self._read(Outcome.from_text, names)

    def _read(self, read: Callable[[str], T], names: tuple[str, ...]) -> dict[str, T]:
        """The records that can be read. Damaged ones are set aside, and newer ones left alone."""
        records = {}
        for key, text in self.load(*names).items():
            try:
                records[key] = read(text)
            except NewerFormatError:
                self.unread[key] = text
            except PokerSquaresError as error:
                if key not in self.unread:
                    self.unread[key] = text
                    self.faults.append(str(error))
                    self.writes[key] = {"old": text, "text": None, "copy": DAMAGED + key}
        return records

    def load_deals(self, *deals: int) -> None:
        self.load(*(name for deal in deals for name in _names(deal)))

    def games_on(self, deal: int) -> dict[str, Record]:
        """The games on a deal under any rules (the cards are the same), oldest first."""
        self.load_deals(deal)
        records = self.records(*_names(deal)[:2])
        return dict(sorted(records.items(), key=lambda item: item[1].started))


def _names(deal: int) -> tuple[str, ...]:
    return f"{GAMES}{deal}/", f"{DAILIES}{deal}/", f"{WATCHED}{deal}", f"{SEEN}{deal}"
