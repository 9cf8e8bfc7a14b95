"""The game's keys in storage, and reading its records. `ui.storage` explains the loading."""

from collections.abc import Container, Mapping
from itertools import count

from poker_squares.core.rules import Rules
from poker_squares.errors import NotationError, PokerSquaresError
from poker_squares.records.record import NewerFormatError, Record
from poker_squares.records.summary import digest
from poker_squares.text.messages import N_
from poker_squares.ui.storage import Store

# A name that ends in a slash stands for every key that begins with it.
GAMES = "game/"
DAILIES = "daily/"
DAMAGED = "damaged/"
WATCHED = "watched/"
SEEN = "seen/"
RIVAL = "rival/"
PARTY = "party"
PRACTICE = "practice/"
CHAT = "tab/chat:"
"""With an embed's slot after it: a pasted chat, until it has been read."""
CACHE = "cache/"
"""The page drops these when it needs the room."""


class NotStoredError(NotationError):
    def __init__(self) -> None:
        super().__init__(N_("that game is no longer stored, or cannot be read"), id="not-stored")


def new_key(record: Record, taken: Container[str] = ()) -> str:
    """Named by the game's identity, so that two tabs cannot both add it without noticing."""
    folder = f"{DAILIES if record.daily else GAMES}{record.game.deal}/"
    names = (digest(f"{record.game.rules} {record.started} {number}") for number in count())
    return next(key for name in names if (key := folder + name[:10]) not in taken)


class Storage(Store):
    def __init__(self, loaded: Mapping[str, Mapping[str, str]]) -> None:
        super().__init__(loaded)
        self.unread: dict[str, PokerSquaresError] = {}
        """Why each record that turned out damaged or too new could not be read."""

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

    def finished_on(self, rules: Rules, deal: int) -> list[Record]:
        """Oldest first. Against friends only the first counts, since a later one knew the cards."""
        records = self.games_on(deal).values()
        return [record for record in records if record.game.rules == rules and record.game.is_over]


def is_game(key: str) -> bool:
    return key.startswith((GAMES, DAILIES))


def names_for(deal: int) -> tuple[str, ...]:
    return f"{GAMES}{deal}/", f"{DAILIES}{deal}/", f"{WATCHED}{deal}", f"{SEEN}{deal}"
