"""What one tab holds between requests."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from poker_squares.core.cells import Cell
from poker_squares.core.game import Game, has_moved
from poker_squares.page.protocol import Element, Opened
from poker_squares.page.tasks.analysis import Analysis
from poker_squares.page.tasks.task import Job
from poker_squares.records.daily import Career
from poker_squares.records.record import Par, Record

if TYPE_CHECKING:
    from poker_squares.page.exchange import Exchange


class Table(NamedTuple):
    """The game in hand."""

    record: Record
    key: str
    saved: str | None = None
    """What this tab last saw stored under `key`."""
    previous: tuple[str, ...] = ()
    """The games that were left for this one: a key each, or the record of one never begun."""
    link: str = ""
    """The link that the page's address holds, so that a reload is known for what it is."""
    undone: tuple[Game, ...] = ()
    selected: Cell | None = None
    lifted: int | None = None
    """The reserve whose top card has been picked up."""
    wants_hint: bool = False
    asked: str | None = None
    """While moves are asked about rather than played: the last one, or "" before the first."""
    guess: str | None = None
    """Where a position is posed as a puzzle: the reader's answer, or "" until there is one."""
    behind: Table | None = None
    """A posed position is never stored. It stands in front of this, the game that it replaced."""

    @property
    def game(self) -> Game:
        return self.record.game

    @property
    def can_go_back(self) -> bool:
        return bool(self.previous) and (bool(self.behind) or not has_moved(self.game))

    @property
    def can_undo(self) -> bool:
        """One undo too many must not run on into the game before."""
        return has_moved(self.game) or (self.can_go_back and not self.undone)

    def at(self, game: Game, undone: tuple[Game, ...] = ()) -> Table:
        """The table after a move, an undo or a redo."""
        hints = self.behind is not None and not game.is_over
        return self.emptied()._replace(record=self.record.at(game), undone=undone, wants_hint=hints)

    def emptied(self) -> Table:
        """With no card picked up, and no question being asked."""
        return self._replace(selected=None, lifted=None, asked=None, guess=None)

    def assisted(self) -> Table:
        return self._replace(record=self.record._replace(assisted=True))

    def helped(self) -> Table:
        """The table once advice has been shown, which is no help where there is no choice left."""
        game = self.game
        has_choice = not game.is_over and (
            game.rules.cards_move or game.cards_left > 1 or len(game.legal_moves()) > 1
        )
        return self.assisted() if has_choice else self


class Notice(NamedTuple):
    text: str = ""
    id: str = ""
    is_refusal: bool = False


@dataclass
class Awaited:
    """The long work that a panel is waiting for."""

    key: Hashable = None
    job: Job[Any] | None = None
    latest: Any = None
    """What the last such work gave, to show until this has ended."""


class Panel(NamedTuple):
    opened: Opened
    awaited: Awaited
    note: Notice = Notice()
    exported: str = ""
    """The text of a download, in case the browser blocked it."""
    behind: Panel | None = None
    """The one that a warning stands in front of."""

    def adjusted(self, **args: str) -> Panel:
        opened = self.opened.copy()
        opened["args"] = opened["args"] | args
        return self._replace(opened=opened, note=Notice())


class Beat(NamedTuple):
    """What is to happen next in something that plays by itself."""

    token: str
    step: Callable[[Exchange], None]


class Rival(NamedTuple):
    """A friend's grid, if there is one for the game under `key`."""

    key: str = ""
    layout: Par | None = None


NO_TABLE = Table(Record(Game(deal=1), 0), key="")


@dataclass
class State:
    """Each request works on a copy, which is kept only if the request is carried out."""

    table: Table = NO_TABLE
    analysis: Analysis = field(default_factory=lambda: Analysis(NO_TABLE.game))
    panel: Panel | None = None
    notice: Notice = field(default_factory=Notice)
    """Stands in front of the status until the player next changes the table."""
    prompt: str = ""
    """The id of the first game's prompt that is showing."""
    career: Career = field(default_factory=lambda: Career({}))
    rival: Rival = field(default_factory=Rival)
    side: tuple[Game, list[Element]] | None = None
    """What stands beside the board, and the game for which that was drawn."""
    pointed: str = ""
    """The id of the line whose draw is being shown."""
    status: str = ""
    """As it was last announced."""
    theme: str | None = None
    """One that the link or the embed asks for."""
    asked_language: str = ""
    """The same."""
    language: str = ""
    """The one being spoken."""
    unreported: frozenset[str] = frozenset()
    """The keys of games that ended in this embed, whose host has yet to hear their par."""
    beat: Beat | None = None
    errands: tuple[Job[None], ...] = ()
    """Long work that the player is waiting for."""
    chores: tuple[Job[None], ...] = ()
    """Long work that nobody is waiting for."""
    trouble: str = ""
    """Why an import's writes were not made."""
    told: frozenset[str] = frozenset()
    """What is said only once, and has been."""
