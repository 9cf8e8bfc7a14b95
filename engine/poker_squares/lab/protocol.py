"""What the lab's page shows. web/lab/protocol.d.ts is made from this file."""

from typing import TypedDict

from poker_squares.markup import Attributes, Child
from poker_squares.ui.protocol import ClientReply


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


class LabReply(ClientReply, total=False):
    root: Attributes
    title: str
    regions: dict[str, list[Child]]
    """The children of each part of the page that has changed, by its id."""
    editor: Editor
    marker: Marker
    drop_link: bool
    """Take the shared bot out of the address."""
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
