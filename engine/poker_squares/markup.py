"""Markup, as trees of elements. A page paints them, and a file or a notebook gets them as text."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

Attributes: TypeAlias = Mapping[str, object]
"""Text and numbers. True is an attribute with no value; False and None are no attribute."""
Element: TypeAlias = tuple[str, Attributes, Sequence["Child"]]
Child: TypeAlias = Element | str | int | None
"""Text is only ever text. None and False show nothing, but keep their siblings in place.

In the game's table, True stands for the element that was last sent in the same place.
"""


def el(tag: str, attributes: Attributes, /, *children: Child) -> Element:
    """The painter keeps a node for as long as its tag, `id` and `data-key` stay the same."""
    return tag, attributes, children


def table(headings: Iterable[str], rows: Iterable[Element], attributes: Attributes) -> Element:
    head = el("tr", {}, *(el("th", {"scope": "col"}, text) for text in headings))
    return el("table", attributes, el("thead", {}, head), el("tbody", {}, *rows))


def row(name: Child, values: Iterable[Child], attributes: Attributes | None = None) -> Element:
    cells = (el("td", {}, value) for value in values)
    return el("tr", attributes or {}, el("th", {"scope": "row"}, name), *cells)


def as_html(child: Child) -> str:
    from html import escape  # here, since the game never needs it

    if not isinstance(child, tuple):
        return "" if child is None or child is False else escape(str(child))
    tag, attributes, children = child
    written = "".join(
        f" {name}" if value is True else f' {name}="{escape(str(value))}"'
        for name, value in attributes.items()
        if value is not None and value is not False
    )
    return f"<{tag}{written}>{''.join(map(as_html, children))}</{tag}>"
