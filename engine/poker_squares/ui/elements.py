"""Elements, and the small pieces that every panel is made of."""

import json
from collections.abc import Iterable, Sequence
from functools import lru_cache

from poker_squares.markup import Attributes as Attributes
from poker_squares.markup import Child as Child
from poker_squares.markup import Element as Element
from poker_squares.markup import el as el
from poker_squares.markup import row, table
from poker_squares.text.messages import _, numeral

DIALOG = {"aria-haspopup": "dialog"}


@lru_cache(maxsize=256)
def does(do: str, /, **args: str | int) -> str:
    """A value for `data-do`: the action that a click on an element, or input to it, sends."""
    return json.dumps({"do": do, "args": {name: str(value) for name, value in args.items()}})


def opens(panel: str, /, **args: str) -> str:
    return does("open", panel=panel, **args)


def button(
    id: str | None,
    do: str | None,
    *content: Child,
    look: str = "pill",
    more: Attributes | None = None,
) -> Element:
    attributes = {"type": "button", "id": id, "class": look, "data-do": do}
    return el("button", {**attributes, **more} if more else attributes, *content)


def enabled(is_enabled: bool) -> Attributes:
    """Dims a button but leaves it in the tab order, so that focus is never dropped."""
    return {"aria-disabled": None if is_enabled else "true"}


def icon(name: str) -> Element:
    return el("svg", {"aria-hidden": "true"}, el("use", {"href": f"#icon-{name}"}))


def para(*content: Child, look: str | None = None, id: str | None = None) -> Element:
    return el("p", {"class": look, "id": id}, *content)


def heading(text: str) -> Element:
    return el("h3", {}, text)


def for_screen_reader(text: str) -> Element:
    """Text that a screen reader says, and that is not shown."""
    return el("span", {"class": "unseen"}, text)


def noted(title: str, *note: Child) -> Element:
    """A title in bold, over a note in small print."""
    return el("span", {}, el("b", {}, title), " ", el("small", {}, *note))


def actions(*buttons: Child) -> Element:
    return el("div", {"class": "actions"}, *buttons)


def select(
    id: str,
    label: str | None,
    do: str,
    chosen: str,
    options: dict[str, str],
    key: object = None,
) -> Element:
    """It is made anew whenever its `key` changes."""
    entries = (
        el("option", {"value": value, "selected": value == chosen, "data-key": value}, text)
        for value, text in options.items()
    )
    return el("select", {"id": id, "aria-label": label, "data-do": do, "data-key": key}, *entries)


def labelled(label: str, control: Element, *more: Child, look: str = "field") -> Element:
    return el("div", {"class": look}, el("label", {"for": control[1]["id"]}, label), control, *more)


def segments(legend: Element, name: str, do: str, chosen: str, options: dict[str, str]) -> Element:
    """Radio buttons, side by side."""
    radio = {"type": "radio", "name": name, "data-do": do}
    labels = (
        el("label", {}, el("input", {**radio, "value": value, "checked": value == chosen}), text)
        for value, text in options.items()
    )
    return el("fieldset", {"class": "segments"}, legend, el("div", {}, *labels))


def choice(control: Attributes, title: str, note: str, picture: Child = None) -> Element:
    """A checkbox or a radio button, with its words."""
    words = el("span", {}, title, " ", el("small", {}, note))
    return el("label", {"class": "choice"}, picture, words, el("input", control))


def figures(*tiles: tuple[str, str, Child]) -> Element:
    """Tiles of a number over its name, each given as its id, the name and the number."""
    return el(
        "dl",
        {"class": "figures"},
        *(
            el("div", {"data-figure": id}, el("dt", {}, name), el("dd", {}, number))
            for id, name, number in tiles
        ),
    )


def data_table(
    headings: Sequence[str], rows: Iterable[Sequence[Child]], look: str | None = None
) -> Element:
    """A table whose first column names its rows."""
    return table(headings, (row(name, rest) for name, *rest in rows), {"class": look})


def copyable(id: str, title: str, text: str, rows: int) -> Element:
    """A text, and a button that copies it."""
    box = el("textarea", {"id": id, "readonly": True, "rows": rows, "aria-label": title}, text)
    more = {"data-copies": id, "aria-describedby": f"{id}-title"}
    return el(
        "section",
        {"class": "copyable"},
        el("h3", {"id": f"{id}-title"}, title),
        box,
        button(f"copy-{id}", does("copied"), _("Copy"), more=more),
    )


def minus(number: int) -> str:
    return str(number).replace("-", "−")


def signed(number: float) -> str:
    return numeral(number, "+.1f").replace("-", "−")
