"""All that crosses between web/lab/main.js and the lab's own Python."""

from typing import NotRequired, TypedDict

from poker_squares.page.protocol import Attributes, Child


class World(TypedDict):
    """What a worker cannot find out for itself."""

    site: str
    """The page's address, up to its link."""
    link: str
    languages: list[str]
    single_file: str | None
    """Where the hosted site has the lab as one file."""
    stored: dict[str, dict[str, str]]
    """Texts by key, under `lab/` and under `setting/`."""


class Request(TypedDict):
    do: str
    args: dict[str, str]
    now: float
    """Seconds, by a clock that never goes back."""
    world: NotRequired[World]


class Editor(TypedDict):
    """What the editor is to hold."""

    bot: str
    code: str
    label: str
    phrases: dict[str, str]


class Marker(TypedDict):
    """An error to show in the editor. Line 0 clears it."""

    line: int
    message: str
    go: bool
    """Whether to put the cursor there."""


class Download(TypedDict):
    name: str
    text: str


class Reply(TypedDict, total=False):
    root: Attributes
    title: str
    regions: dict[str, list[Child]]
    """The children of each part of the page that has changed, by its id."""
    editor: Editor
    marker: Marker
    writes: dict[str, str | None]
    """None deletes."""
    download: Download
    drop_link: bool
    """Take the shared bot out of the address."""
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
