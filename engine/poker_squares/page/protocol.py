"""All that crosses between the page and the engine. web/protocol.d.ts is made from this file."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from poker_squares.markup import Attributes, Child, Element
from poker_squares.ui.protocol import Attachment, Write


class Action(TypedDict):
    do: str
    """Its name in `routes.ROUTES`."""
    args: dict[str, str]


def action(do: str, /, **args: str) -> Action:
    return {"do": do, "args": args}


class Browser(TypedDict):
    agent: str
    slot: str
    """Tells an embed from others, across reloads. It is empty at top level."""
    is_installed: bool
    can_share: bool
    languages: Sequence[str]
    single_file: str | None
    """Where the hosted site has the game as one file."""


class Opened(TypedDict):
    """A panel, and what it is showing."""

    name: str
    args: dict[str, str]
    serial: int
    """New at each opening."""


class Request(TypedDict):
    """An action, with what a worker cannot find out for itself."""

    action: Action
    now: int
    today: str
    midnight: int
    """The moment at which the player's next day begins."""
    seed: int
    """Chance comes from the page, so that a request which is sent again picks the same deal."""
    site: str
    """The page's address, up to its link."""
    link: str
    """The address's query and fragment, or what an embed's attributes ask for."""
    browser: Browser
    focus: str
    """The cell that the arrow keys have reached."""
    opened: Opened | None
    """The page closes a panel by itself, and a new worker takes over the one that is open."""
    stored: dict[str, dict[str, str]]
    """Texts by key, under each name asked for. One that ends in a slash stands for all below it."""
    is_unsaved: bool
    """Whether the page holds anything that the browser would not take."""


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


class Fault(TypedDict):
    id: str
    message: str


class HostEvent(TypedDict):
    type: Literal["ready", "move", "gameover", "result", "answer", "error"]
    detail: Detail | Fault


class Later(TypedDict):
    ms: int
    action: Action


class Reply(TypedDict, total=False):
    need: list[str]
    """Nothing was done: send the request again, with these from storage."""
    needs_wheel: bool
    """Nothing was done: send the request again once the wheel is installed."""
    bring: list[str]
    """What every request should bring from storage."""
    writes: dict[str, Write]
    all_or_none: bool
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
    leave_for: str
    """Drop the offline copy and go to the site's new address. "" is wherever it redirects."""
    events: list[HostEvent]
    download: Attachment
    persist: bool
    """Ask the browser not to erase what is stored."""
    work_in: int
    """Milliseconds until `work` is wanted, unless the player acts first."""
    later: Later
