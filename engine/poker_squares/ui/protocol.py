"""What both pages are sent. It goes into web/protocol.d.ts with page/protocol.py."""

from typing import NotRequired, TypedDict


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
