"""One stored game. docs/saved-games.md gives the format."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import Any, NamedTuple, TypeVar

from poker_squares.core.cells import CELLS, NOWHERE, is_layout
from poker_squares.core.deals import dealt_cards
from poker_squares.core.game import Game, has_moved
from poker_squares.core.grid import Grid
from poker_squares.core.rules import MAX_MARK, Rules, stock_size
from poker_squares.core.scoring import score
from poker_squares.errors import NotationError, quoted
from poker_squares.text.messages import N_

NEWEST_FORMAT = 2
LEVELS = 8
"""How many opponents there are."""
_FORMAT_1_RULES = ("box", "aisleriot", "shuffle", "american", "american-shuffle")

_LAST_MOMENT = 8_640_000_000_000_000  # the latest that a JavaScript Date can show
_MOST_UNDONE = 10**9
_MOST_DECISIONS = 99

T = TypeVar("T")


class NewerFormatError(NotationError):
    """Data from a later release. It is not damaged, and must be left as it is."""


class Par(NamedTuple):
    """What the coach, the solver or a friend made of a deal."""

    total: int
    cells: str
    """Where it put each card, in the order of the deal."""

    @classmethod
    def of(cls, game: Game, grid: Grid) -> Par:
        cell_of = dict(zip(grid, CELLS, strict=True))
        cards = dealt_cards(game.deal, stock_size(game.rules))
        cells = "".join(cell_of.get(card, NOWHERE) for card in cards)
        return cls(score(grid, game.rules).total, cells.rstrip(NOWHERE))

    @classmethod
    def laid(cls, game: Game, cells: str) -> Par:
        return cls.of(game, cls(0, cells).grid(game.deal))

    def grid(self, deal: int) -> Grid:
        card_at = dict(zip(self.cells, dealt_cards(deal, len(self.cells)), strict=True))
        return Grid(card_at[cell] for cell in CELLS)


class Reviewed(NamedTuple):
    """What is kept of the coach's review."""

    accuracy: int
    mistakes: tuple[int, ...]
    """The costliest moves, worst first, each by the number of decisions before it."""


class Versus(NamedTuple):
    """The opponent that plays a game's deal beside the player."""

    level: int
    game: Game | None = None
    """Its own game. This is kept once both are over, so that no later release plays it anew."""


class Record(NamedTuple):
    game: Game
    started: int
    """Milliseconds since 1970."""
    daily: date | None = None
    """The player's calendar date, if this was that day's daily deal."""
    assisted: bool = False
    par: Par | None = None
    undone: int = 0
    """How many letters were ever taken back from the moves. It tells which copy is the later."""
    review: Reviewed | None = None
    caught_up: date | None = None
    """The date whose daily deal this is, if it was played too late to count for a streak."""
    versus: Versus | None = None
    animals: tuple[int, ...] = ()
    """What each opponent scores on this deal, from level 1 up. A finished game gains them."""
    rival: int = 0
    """The level of the animal to beat on a daily deal, or 0."""

    @property
    def identity(self) -> tuple[Rules, int, int]:
        """What names this game for life, and in every copy, whatever becomes of its moves."""
        return self.game.rules, self.game.deal, self.started

    @property
    def is_begun(self) -> bool:
        return bool(self.undone) or has_moved(self.game)

    def at(self, game: Game) -> Record:
        """The record after a move, an undo or a redo."""
        undone = self.undone + max(0, len(self.game.moves) - len(game.moves))
        return self._replace(game=game, undone=min(undone, _MOST_UNDONE))

    def to_text(self) -> str:
        game = self.game
        fields: dict[str, object] = {
            "format": 1 if str(game.rules) in _FORMAT_1_RULES else 2,
            "rules": str(game.rules),
            "deal": game.deal,
            "moves": game.moves,
            "started": self.started,
        }
        if self.daily:
            fields["daily"] = self.daily.isoformat()
        if self.caught_up:
            fields["caught_up"] = self.caught_up.isoformat()
        if self.assisted:
            fields["assisted"] = True
        if self.par:
            fields["par"], fields["par_cells"] = self.par
        if self.review:
            fields["accuracy"], fields["mistakes"] = self.review
        if self.versus:
            fields["vs"] = self.versus.level
            if self.versus.game:
                fields["vs_moves"] = self.versus.game.moves
        if self.animals:
            fields["animals"] = self.animals
        if self.rival:
            fields["rival"] = self.rival
        if self.undone:
            fields["undone"] = self.undone
        return json.dumps(fields, separators=(",", ":"))

    @classmethod
    def from_text(cls, text: str) -> Record:
        with reading_json():
            fields = json.loads(text)
        return cls.from_fields(fields)

    @classmethod
    def from_fields(cls, fields: Any) -> Record:
        """Check every field and replay every move."""
        check_format(fields)
        game = Game(
            _field(fields, "rules", str), _field(fields, "deal", int), _field(fields, "moves", str)
        )
        return cls(
            game,
            _number(fields, "started", 0, _LAST_MOMENT),
            _day(_field(fields, "daily", str)) if "daily" in fields else None,
            "assisted" in fields and _field(fields, "assisted", bool),
            _par(fields, game.rules) if "par" in fields else None,
            _number(fields, "undone", 0, _MOST_UNDONE) if "undone" in fields else 0,
            _review(fields) if "accuracy" in fields and game.is_over else None,
            _day(_field(fields, "caught_up", str)) if "caught_up" in fields else None,
            _versus(fields, game) if "vs" in fields else None,
            _animals(fields) if "animals" in fields and game.is_over else (),
            _number(fields, "rival", 1, LEVELS) if "rival" in fields else 0,
        )


@contextmanager
def reading_json() -> Iterator[None]:
    """Turns the JSON parser's errors into refusals."""
    try:
        yield
    except json.JSONDecodeError as error:
        words = N_(
            "it is cut short or is not JSON (line {line}, column {column})",
            line=error.lineno,
            column=error.colno,
        )
        raise NotationError(words, id="not-json") from None
    except (ValueError, RecursionError):
        words = N_("it holds a number or a nesting too large to read")
        raise NotationError(words, id="not-json") from None


def check_format(fields: object) -> None:
    if not isinstance(fields, dict):
        raise NotationError(N_("it is not a saved game"), id="not-a-record")
    version = _field(fields, "format", int)
    if version > NEWEST_FORMAT:
        words = N_("it is from a newer version (format {number})", number=quoted(version))
        raise NewerFormatError(words, id="newer-format")
    if version < 1:
        raise NotationError(N_("there is no format {number}", number=quoted(version)), id="format")


def _field(fields: dict[str, Any], name: str, kind: type[T]) -> T:
    value = fields.get(name)
    if type(value) is not kind:
        words = N_('its "{name}" is missing or of the wrong kind', name=name)
        raise NotationError(words, id="bad-field")
    return value


def _number(fields: dict[str, Any], name: str, least: int, most: int) -> int:
    if not least <= (number := _field(fields, name, int)) <= most:
        raise NotationError(N_('its "{name}" is out of range', name=name), id="bad-field")
    return number


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise NotationError(N_("{text} is not a date", text=quoted(text)), id="bad-field") from None


def _par(fields: dict[str, Any], rules: Rules) -> Par:
    total, cells = _number(fields, "par", -MAX_MARK, MAX_MARK), _field(fields, "par_cells", str)
    if not is_layout(cells, stock_size(rules)):
        raise NotationError(N_("its par is not a score and a layout"), id="bad-field")
    return Par(total, cells)


def _versus(fields: dict[str, Any], game: Game) -> Versus:
    level = _number(fields, "vs", 1, 0 if game.rules.cards_move else LEVELS)
    if not (game.is_over and "vs_moves" in fields):
        return Versus(level)
    theirs = Game(game.rules, game.deal, _field(fields, "vs_moves", str))
    return Versus(level, theirs if theirs.is_over else None)


def _animals(fields: dict[str, Any]) -> tuple[int, ...]:
    """Totals that cannot be read are dropped, since they can be worked out again."""
    totals = fields["animals"]
    is_whole = isinstance(totals, list) and len(totals) == LEVELS
    is_sound = is_whole and all(type(total) is int and abs(total) <= MAX_MARK for total in totals)
    return tuple(totals) if is_sound else ()


def _review(fields: dict[str, Any]) -> Reviewed:
    mistakes = _field(fields, "mistakes", list)[: len(CELLS)]
    numbers = (_number({"mistakes": move}, "mistakes", 0, _MOST_DECISIONS) for move in mistakes)
    return Reviewed(_number(fields, "accuracy", 0, 100), tuple(numbers))
