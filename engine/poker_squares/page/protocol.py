"""What the game's page shows. web/protocol.d.ts is made from this file and ui/protocol.py."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from poker_squares.markup import Attributes, Child, Element
from poker_squares.ui.protocol import Action, ClientReply, Opened


class Sheet(TypedDict):
    opened: Opened
    attributes: Attributes
    children: Sequence[Child]
    keys: dict[str, Action]
    is_kept: bool
    """Whether what is done in it is to be done after a reload, if the engine has not answered."""


class Screen(TypedDict):
    root: Attributes
    table: Element
    sheet: Sheet | None
    keys: dict[str, Action]
    on_input: Action | None
    """For any key or press, ahead of whatever else it does."""


class Motion(TypedDict):
    """One animation, at places that are given as CSS selectors."""

    kind: Literal["slide", "refuse", "cheer", "count"]
    at: str
    origin: NotRequired[str]
    strength: NotRequired[int]
    turn: NotRequired[int]
    """A cheer runs along its line."""
    span: NotRequired[list[int]]
    """The numbers from which and to which to count."""


class Note(TypedDict):
    hz: int
    at: int
    ms: int


class Detail(TypedDict):
    rules: str
    deal: int
    grid: str
    total: int
    won: NotRequired[bool]
    assisted: NotRequired[bool]
    par: NotRequired[int]
    accuracy: NotRequired[int | None]
    cell: NotRequired[str]
    right: NotRequired[bool]


class EmbedError(TypedDict):
    id: str
    message: str


class HostEvent(TypedDict):
    type: Literal["ready", "move", "gameover", "result", "answer", "error"]
    detail: Detail | EmbedError


class Reply(ClientReply, total=False):
    screen: Screen
    pictures: dict[str, list[str]]
    """Keys at which to keep this screen, each with the links at which it is to be shown again."""
    pictures_until: int
    """The moment from which a visit may open on another game, if there is one."""
    motions: list[Motion]
    notes: list[Note]
    say: list[str]
    light: str
    """The cells to light, on the board that is being played."""
    focus: str
    is_new_game: bool
    link: str
    """The address's new query and fragment."""
    events: list[HostEvent]
    persist: bool
    """Ask the browser not to erase what is stored."""
