"""What web/ui/client.js sends and takes back, for the game and the lab alike."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict


class Action(TypedDict):
    do: str
    """Its name among the page's actions."""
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


class Write(TypedDict):
    text: str | None
    """None deletes."""
    old: NotRequired[str | None]
    """Write only if this is what the key holds."""
    copy: NotRequired[str]
    """A key at which to keep the old text first."""


class Attachment(TypedDict):
    name: str
    text: str


class Later(TypedDict):
    ms: int
    action: Action


class ClientReply(TypedDict, total=False):
    """The part of a reply that the client carries out. Each page adds what it shows."""

    need: list[str]
    """Nothing was done: send the request again, with these from storage."""
    needs_wheel: bool
    """Nothing was done: send the request again once the wheel is installed."""
    bring: list[str]
    """What every request should bring from storage."""
    writes: dict[str, Write]
    all_or_none: bool
    download: Attachment
    leave_for: str
    """Drop the offline copy and go to the site's new address. "" is wherever it redirects."""
    work_in: int
    """Milliseconds until `work` is wanted, unless the player acts first."""
    later: Later
