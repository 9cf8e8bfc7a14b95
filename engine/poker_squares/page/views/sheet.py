"""The frame in which a panel opens over the table."""

from collections.abc import Sequence
from importlib import import_module
from typing import NamedTuple

from poker_squares.page.exchange import Exchange
from poker_squares.page.models.scopes import scope_of
from poker_squares.page.protocol import Sheet
from poker_squares.page.state.panel import Panel
from poker_squares.text.messages import _
from poker_squares.ui.elements import Child, Element, button, el, icon
from poker_squares.ui.notices import Notice, told
from poker_squares.ui.protocol import Action

_WITH_SETTINGS = ("settings", "share", "standings")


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
    content, scope = module.show(exchange, **args), scope_of(panel.opened)
    undoable = exchange.history.offer(scope) if scope else Notice()
    note = exchange.state.notice if exchange.state.is_notice_in_panel else Notice()
    notices = told(note, undoable, is_unsaved=exchange.request["is_unsaved"])
    return framed(content, panel, notices)


def framed(content: Content, panel: Panel, notices: Element | None = None) -> Sheet:
    opened = panel.opened
    close = {"data-close": True, "aria-label": _("Close")}
    task = panel.query.task
    body = {
        "class": "sheet-body",
        "tabindex": 0,
        "data-key": opened["serial"],
        "aria-busy": bool(task and not task.is_done) and "true",
    }
    return {
        "opened": opened,
        "keys": content.keys or {},
        "is_kept": bool(scope_of(opened)) or opened["name"] in _WITH_SETTINGS,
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
                button(None, None, icon("close"), look="round", more=close),
            ),
            el("div", body, *content.body),
            notices,
            # An open dialog silences the table's own live region.
            el("div", {"class": "unseen", "role": "log", "data-key": opened["serial"]}),
        ],
    }
