"""What both pages are sent. It goes into web/protocol.d.ts with page/protocol.py."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NotRequired, TypeAlias, TypedDict

Attributes: TypeAlias = Mapping[str, object]
"""Text and numbers. True is an attribute with no value; False and None are no attribute."""
Element: TypeAlias = tuple[str, Attributes, Sequence["Child"]]
Child: TypeAlias = Element | str | int | None
"""Text is only ever text. None and False show nothing, but keep their siblings in place.

In the table, True stands for the element that was last sent in the same place.
"""


class Write(TypedDict):
    text: str | None
    """None deletes."""
    old: NotRequired[str | None]
    """Write only if this is what the key holds."""
    copy: NotRequired[str]
    """A key at which to keep the old text first."""


class Download(TypedDict):
    name: str
    text: str
