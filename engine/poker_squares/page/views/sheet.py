"""The frame in which a panel opens over the table."""

from collections.abc import Sequence
from importlib import import_module
from typing import NamedTuple

from poker_squares.page.exchange import Exchange
from poker_squares.page.protocol import Action, Child, Sheet
from poker_squares.page.state.panel import Notice, Panel
from poker_squares.page.views.tree import button, does, el, icon
from poker_squares.text.messages import _


class Content(NamedTuple):
    """What a panel's `show` gives."""

    title: str
    body: Sequence[Child]
    size: str = ""
    """ "wide" or "tall", if the usual will not do."""
    keys: dict[str, Action] | None = None


def sheet(exchange: Exchange, panel: Panel) -> Sheet:
    """A panel is the module of its name in `panels`, which is imported when first opened."""
    name, args = panel.opened["name"], panel.opened["args"]
    module = import_module(f".panels.{name.replace('-', '_')}", __package__)
    return framed(module.show(exchange, **args), panel)


def framed(content: Content, panel: Panel) -> Sheet:
    opened, note = panel.opened, panel.note
    close = {"type": "button", "class": "round", "data-close": True, "aria-label": _("Close")}
    task = panel.query.task
    body = {
        "class": "sheet-body",
        "tabindex": 0,
        "data-key": opened["serial"],
        "aria-busy": bool(task and not task.is_done) and "true",
    }
    said = {"id": "note", "role": "alert", "class": note.is_refusal and "fault", "data-id": note.id}
    return {
        "opened": opened,
        "keys": content.keys or {},
        "attributes": {
            "id": opened["name"],
            "class": f"sheet {content.size}",
            "aria-labelledby": "sheet-title",
        },
        "children": [
            el(
                "header",
                {},
                el("h2", {"id": "sheet-title"}, content.title),
                el("button", close, icon("close")),
            ),
            el("div", body, *content.body),
            el("p", said, note.text, *_offer(note)),
            # An open dialog silences the table's own live region.
            el("div", {"class": "unseen", "role": "log", "data-key": opened["serial"]}),
        ],
    }


def _offer(note: Notice) -> list[Child]:
    if not note.offer:
        return []
    words, offered = note.offer
    return [" ", button("note-offer", does(offered["do"], **offered["args"]), words, look="link")]
