"""Telling the user: what is not saved, what just happened, and what can be undone."""

from collections.abc import Mapping
from typing import NamedTuple

from poker_squares.text.messages import _
from poker_squares.ui.elements import Child, Element, button, does, el


class Offer(NamedTuple):
    """A button that goes with a notice."""

    id: str
    words: str
    do: str
    args: Mapping[str, str]


class Notice(NamedTuple):
    """A passing message. Its `id` names it to tests and styles, whatever its language."""

    text: str = ""
    id: str = ""
    is_refusal: bool = False
    offers: tuple[Offer, ...] = ()
    field: str = ""
    """The name of the field that was refused."""
    percent: int | None = None
    """How far the work that it tells of has got."""
    outlasts_typing: bool = False


def forked() -> Notice:
    words = _("This was changed in another tab too. Both are kept.")
    return Notice(words, "forked", outlasts_typing=True)


def unsaved(is_unsaved: bool) -> Notice:
    """It stands for as long as the page holds anything that the browser would not take."""
    words = _("Not saved: storage is full or blocked.")
    return Notice(words, "not-saved", is_refusal=True) if is_unsaved else Notice()


def told(note: Notice, undoable: Notice, *, is_unsaved: bool) -> Element:
    """Each line is always there, so that a screen reader hears it change, and Undo stays put."""
    lines = line("unsaved", unsaved(is_unsaved)), line("note", note), line("undoable", undoable)
    return el("div", {"class": "told"}, *lines)


def line(id: str, notice: Notice) -> Element:
    parts: list[Child] = [el("span", {}, notice.text)] if notice.text else []
    for offer in notice.offers:
        do = does(offer.do, **offer.args)
        parts += [" ", button(f"note-{offer.id}", do, offer.words, look="link")]
    if notice.percent is not None:
        bar = {"max": 100, "value": notice.percent, "aria-label": notice.text}
        parts.append(el("progress", bar))
    look = notice.is_refusal and "fault"
    return el("p", {"id": id, "role": "alert", "class": look, "data-id": notice.id}, *parts)
