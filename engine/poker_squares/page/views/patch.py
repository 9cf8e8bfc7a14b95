"""Sending only the part of the table that has changed."""

from poker_squares.ui.elements import Child, Element


def patch(old: Child, new: Element) -> Element:
    """The new tree, with True for each element that the old one has in the same place."""
    tag, attributes, children = new
    if not isinstance(old, tuple) or len(old[2]) != len(children):
        return new
    patched = [
        now if not isinstance(now, tuple) else True if now == was else patch(was, now)
        for was, now in zip(old[2], children, strict=True)
    ]
    return tag, attributes, patched
