"""All that one tab holds between requests, as one value."""

from dataclasses import dataclass, field
from typing import NamedTuple

from poker_squares.core.game import Game
from poker_squares.page.state.analysis import Analysis
from poker_squares.page.state.panel import Panel, Query
from poker_squares.page.state.table import NO_TABLE, Table
from poker_squares.page.state.task import Task
from poker_squares.records.career import Career
from poker_squares.records.record import Par
from poker_squares.ui.elements import Element
from poker_squares.ui.notices import Notice
from poker_squares.ui.protocol import Action


class Timer(NamedTuple):
    """The next step of something that plays by itself, such as a replay."""

    token: str
    """Tells the page's timeout for this timer from those of timers that were stopped."""
    action: Action


class Entry(NamedTuple):
    """A line of the standings on a deal."""

    name: str
    layout: Par
    key: str = ""
    """Where a friend's result is stored. The player's own has none."""


class Rival(NamedTuple):
    """The friends' results for the game under `key`. The first is the best, and the one to beat."""

    key: str = ""
    entries: tuple[Entry, ...] = ()
    first: Game | None = None
    """The player's earlier game on the deal, which counts against them in place of this one."""

    def own(self, total: int) -> int:
        """The player's total that counts, given that of the game in hand."""
        return self.first.score.total if self.first else total

    @property
    def layout(self) -> Par | None:
        return self.entries[0].layout if self.entries else None

    @property
    def name(self) -> str:
        return self.entries[0].name if self.entries else ""


@dataclass
class State:
    """Each request works on a copy, which is kept only if the request is carried out."""

    table: Table = NO_TABLE
    analysis: Analysis = field(default_factory=lambda: Analysis(NO_TABLE.game))
    panel: Panel | None = None
    notice: Notice = field(default_factory=Notice)
    """Stands in the open panel, or else under the board, until the player changes that."""
    is_notice_in_panel: bool = False
    prompt: str = ""
    """The id of the first game's prompt that is showing."""
    career: Career = field(default_factory=lambda: Career({}))
    """It is replaced whenever the history changes, so it is the key for any query of that."""
    rival: Rival = field(default_factory=Rival)
    side: tuple[Game, list[Element]] | None = None
    """What stands beside the board, and the game for which that was drawn."""
    pointed: str = ""
    """The id of the line whose draw is being shown."""
    status: str = ""
    """The line under the board, as it was last read out to a screen reader."""
    language: str = ""
    """The code of the language that the screen was last drawn in."""
    unreported: frozenset[str] = frozenset()
    """The keys of games that ended in this embed, whose host has yet to hear their par."""
    timer: Timer | None = None
    foreground: tuple[Task[None], ...] = ()
    """Tasks that the player is waiting for."""
    background: tuple[Task[None], ...] = ()
    """Tasks that nobody is waiting for."""
    lookups: dict[str, Query] = field(default_factory=dict)
    """By name, work for a part of a panel, which the rest of the panel does not wait for."""
    trouble: str = ""
    """Why an import's writes were not made."""
    told: frozenset[str] = frozenset()
    """The ids of notices that are given only once, and have been."""
