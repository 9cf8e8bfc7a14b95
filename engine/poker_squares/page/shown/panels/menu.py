"""The menu."""

from ....words import _
from ...exchange import Exchange
from ..sheet import Content
from ..tree import button, does, el, opens


def show(exchange: Exchange) -> Content:
    return content(exchange.browser["single_file"], is_posed=bool(exchange.table.behind))


def content(single_file: str | None, *, is_posed: bool = False) -> Content:
    entries = [
        ("open-help", opens("help"), _("How to play")),
        ("open-practice", opens("practice"), _("Practice and analysis")),
        ("open-statistics", opens("statistics"), _("Statistics and history")),
        (
            "open-share",
            opens("share"),
            _("Share this position") if is_posed else _("Share this deal"),
        ),
        ("play-again", does("again"), _("Play this deal again")),
        ("watch-coach", does("watch_coach"), _("Watch the coach play")),
        ("open-settings", opens("settings"), _("Settings")),
    ]
    link = {"id": "download", "href": single_file, "download": "poker-squares.html"}
    download = el("a", link, _("Download the game as one file")) if single_file else None
    buttons = (button(*entry, look="") for entry in entries)
    return Content(_("Poker Squares"), [el("div", {"class": "menu"}, *buttons, download)])
