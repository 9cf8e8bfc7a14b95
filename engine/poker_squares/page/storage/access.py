"""The browser's storage, as the engine sees it: loaded on demand, and written by the reply.

The engine runs in a worker, which cannot reach `localStorage`, and sending all of it with every
request would be slow. So a request brings only some keys. When the engine asks for one that was not
brought, `NotLoadedError` ends the request. Nothing has changed by then, because a request works on
a copy of the state. The page reads the missing keys and sends the same request again.

Writes go the other way: they are collected here, and the page makes them when it gets the reply.
So only `latest` sees a request's own writes. A write may name the text that it expects to
replace, which is how two tabs notice each other.
"""

from collections.abc import Container, Mapping
from itertools import count

from poker_squares.errors import NotationError, PokerSquaresError
from poker_squares.page.protocol import Write
from poker_squares.records.record import NewerFormatError, Record
from poker_squares.records.summary import digest
from poker_squares.text.messages import N_

# A name that ends in a slash stands for every key that begins with it.
GAMES = "game/"
DAILIES = "daily/"
DAMAGED = "damaged/"
WATCHED = "watched/"
SEEN = "seen/"
RIVAL = "rival/"
PARTY = "party"
PRACTICE = "practice/"
# The page keeps these for one tab alone, and drops those when it needs the room.
TAB = "tab/"
CACHE = "cache/"


class NotLoadedError(Exception):
    def __init__(self, names: list[str]) -> None:
        super().__init__(names)
        self.names = names


class NotStoredError(NotationError):
    def __init__(self) -> None:
        super().__init__(N_("that game is no longer stored, or cannot be read"), id="not-stored")


def new_key(record: Record, taken: Container[str] = ()) -> str:
    """Named by the game's identity, so that two tabs cannot both add it without noticing."""
    folder = f"{DAILIES if record.daily else GAMES}{record.game.deal}/"
    names = (digest(f"{record.game.rules} {record.started} {number}") for number in count())
    return next(key for name in names if (key := folder + name[:10]) not in taken)


class Storage:
    def __init__(self, loaded: Mapping[str, Mapping[str, str]]) -> None:
        self._loaded = loaded
        self.writes: dict[str, Write] = {}
        self.unread: dict[str, PokerSquaresError] = {}
        """Why each record that turned out damaged or too new could not be read."""

    def load(self, *names: str) -> dict[str, str]:
        if missing := [name for name in names if name not in self._loaded]:
            raise NotLoadedError(missing)
        return {key: text for name in names for key, text in self._loaded[name].items()}

    def latest(self, name: str) -> dict[str, str]:
        """Load keys as they will be once this request's writes are made."""
        texts = self.load(name)
        for key, write in self.writes.items():
            if key == name or (name.endswith("/") and key.startswith(name)):
                texts[key] = write["text"] or ""
        return {key: text for key, text in texts.items() if text}

    def text(self, key: str) -> str | None:
        return self.load(key).get(key)

    def put(self, key: str, text: str) -> None:
        self.writes[key] = {"text": text}

    def delete(self, key: str) -> None:
        self.writes[key] = {"text": None}

    def replace(self, key: str, old: str | None, text: str | None) -> None:
        """Write, or with None delete, but only if the key still holds `old`."""
        self.writes.setdefault(key, {"old": old, "text": text})["text"] = text

    def record(self, key: str) -> Record | None:
        text = self.text(key)
        return None if text is None else self.read(key, text)

    def read(self, key: str, text: str) -> Record | None:
        """A damaged record is set aside, and a newer one left alone."""
        try:
            return Record.from_text(text)
        except PokerSquaresError as error:
            self.unread[key] = error
            if not isinstance(error, NewerFormatError):
                self.writes[key] = {"old": text, "text": None, "copy": DAMAGED + key}
            return None

    def load_deals(self, *deals: int) -> dict[str, str]:
        """All that is stored about these deals."""
        return self.load(*(name for deal in deals for name in names_for(deal)))

    def games_on(self, deal: int) -> dict[str, Record]:
        """The games on a deal under any rules (the cards are the same), oldest first."""
        texts = self.load_deals(deal).items()
        games = [(k, r) for k, text in texts if is_game(k) and (r := self.read(k, text))]
        return dict(sorted(games, key=lambda game: game[1].started))


def is_game(key: str) -> bool:
    return key.startswith((GAMES, DAILIES))


def names_for(deal: int) -> tuple[str, ...]:
    return f"{GAMES}{deal}/", f"{DAILIES}{deal}/", f"{WATCHED}{deal}", f"{SEEN}{deal}"
