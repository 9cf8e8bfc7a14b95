"""One stored game. docs/saved-games.md gives the format."""

from __future__ import annotations

import json
from datetime import date
from typing import Any, NamedTuple, TypeVar

from ..cells import CELLS, LETTERS
from ..deals import dealt_cards
from ..errors import NotationError, quoted
from ..game import Game
from ..grid import Grid
from ..moves import FLIP
from ..scoring import score

FORMAT = 1

_LAST_MOMENT = 8_640_000_000_000_000  # the latest that a JavaScript Date can show
_MAX_PAR = 1_000

T = TypeVar("T")


class NewerFormatError(NotationError):
    """Data from a later release. It is not damaged, and must be left as it is."""


class Par(NamedTuple):
    """What the coach or the solver made of a deal."""

    total: int
    cells: str
    """Where it put each card, in the order of the deal."""

    @classmethod
    def of(cls, game: Game, grid: Grid) -> Par:
        cell_of = dict(zip(grid, CELLS, strict=True))
        cells = "".join(cell_of[card] for card in dealt_cards(game.deal))
        return cls(score(grid, game.rules).total, cells)

    def grid(self, deal: int) -> Grid:
        card_at = dict(zip(self.cells, dealt_cards(deal), strict=True))
        return Grid(card_at[cell] for cell in CELLS)


class Record(NamedTuple):
    game: Game
    started: int
    """Milliseconds since 1970. With the rules and deal, it tells one game from another."""
    daily: date | None = None
    """The player's calendar date, if this was that day's daily deal."""
    assisted: bool = False
    par: Par | None = None

    @property
    def is_begun(self) -> bool:
        """Looking at the first card is not yet playing."""
        return self.game.moves not in ("", FLIP)

    def knowing(self, other: Record) -> Record:
        """This record, with what another copy of the same game knows."""
        return self._replace(assisted=self.assisted or other.assisted, par=self.par or other.par)

    def to_text(self) -> str:
        game = self.game
        fields: dict[str, object] = {
            "format": FORMAT,
            "rules": game.rules.name,
            "deal": game.deal,
            "moves": game.moves,
            "started": self.started,
        }
        if self.daily:
            fields["daily"] = self.daily.isoformat()
        if self.assisted:
            fields["assisted"] = True
        if self.par:
            fields["par"], fields["par_cells"] = self.par
        return json.dumps(fields, separators=(",", ":"))

    @classmethod
    def from_text(cls, text: str) -> Record:
        return cls.from_fields(read_json(text))

    @classmethod
    def from_fields(cls, fields: Any) -> Record:
        """Check every field and replay every move."""
        check_format(fields)
        game = Game(
            _field(fields, "rules", str), _field(fields, "deal", int), _field(fields, "moves", str)
        )
        started = _field(fields, "started", int)
        if not 0 <= started <= _LAST_MOMENT:
            raise NotationError("its starting time is out of range")
        return cls(
            game,
            started,
            read_day(_field(fields, "daily", str)) if "daily" in fields else None,
            "assisted" in fields and _field(fields, "assisted", bool),
            _par(fields) if "par" in fields else None,
        )


def read_json(text: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise NotationError(f"it is cut short or is not JSON ({place})") from None
    except (ValueError, RecursionError):
        raise NotationError("it holds a number or a nesting too large to read") from None


def check_format(fields: object) -> None:
    if not isinstance(fields, dict):
        raise NotationError("it is not a saved game")
    version = _field(fields, "format", int)
    if version > FORMAT:
        raise NewerFormatError(f"it is from a newer version (format {quoted(version)})")
    if version < FORMAT:
        raise NotationError(f"there is no format {quoted(version)}")


def _field(fields: dict[str, Any], name: str, kind: type[T]) -> T:
    value = fields.get(name)
    if type(value) is not kind:
        raise NotationError(f'its "{name}" is missing or of the wrong kind')
    return value


def read_day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise NotationError(f"{quoted(text)} is not a date") from None


def is_layout(cells: str) -> bool:
    """Whether the text names each cell once."""
    return len(cells) == len(LETTERS) and not LETTERS.strip(cells)


def _par(fields: dict[str, Any]) -> Par:
    total, cells = _field(fields, "par", int), _field(fields, "par_cells", str)
    if not 0 <= total <= _MAX_PAR or not is_layout(cells):
        raise NotationError("its par is not a score and a layout")
    return Par(total, cells)
