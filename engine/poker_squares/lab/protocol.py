"""All that crosses between web/lab/main.js and the lab's own Python."""

from typing import NotRequired, TypedDict

from poker_squares.markup import Attributes, Child
from poker_squares.ui.protocol import Attachment, Write


class World(TypedDict):
    """What a worker cannot find out for itself."""

    site: str
    """The page's address, up to its link."""
    link: str
    languages: list[str]
    single_file: str | None
    """Where the hosted site has the lab as one file."""
    stored: dict[str, dict[str, str]]
    """Texts by key, under `lab/`, `setting/` and `tab/undo:lab`."""


class LabRequest(TypedDict):
    do: str
    args: dict[str, str]
    now: float
    """Seconds, by a clock that never goes back."""
    is_unsaved: bool
    """Whether the page holds anything that the browser would not take."""
    world: NotRequired[World]
    """It comes with all but `tick`."""


class Editor(TypedDict):
    """What the editor is to hold."""

    bot: str
    code: str
    label: str
    members: dict[str, dict[str, str]]
    """By the name before a dot, the names that may follow it, each with its explanation."""
    phrases: dict[str, str]


class Marker(TypedDict):
    """An error to show in the editor. Line 0 clears it."""

    line: int
    message: str
    go: bool
    """Whether to put the cursor there."""


class LabReply(TypedDict, total=False):
    root: Attributes
    title: str
    regions: dict[str, list[Child]]
    """The children of each part of the page that has changed, by its id."""
    editor: Editor
    marker: Marker
    writes: dict[str, Write]
    download: Attachment
    drop_link: bool
    """Take the shared bot out of the address."""
    leave_for: str
    """Drop the offline copy and go to the site's new address. "" is wherever it redirects."""
    find: bool
    """Open the editor's search."""
    say: str
    focus: str
    reveal: str
    """The id of an element to scroll into view."""
    sandboxes: list[str]
    """The names of those that are to be in use. Each new one is joined to this Python by a port."""
    spares: int
    """Have at least so many fresh sandboxes ready for later."""
    tick_in: int
    """Milliseconds until `tick` is wanted."""
