"""The menu."""

from poker_squares.page.exchange import Exchange
from poker_squares.page.views.sheet import Content
from poker_squares.text.messages import _
from poker_squares.ui.elements import Element, button, el, icon, opens


def show(_exchange: Exchange) -> Content:
    return content()


def content() -> Content:
    entries = [
        _entry("help", "help", _("How to play")),
        _entry("calendar", "calendar", _("Daily deals")),
        _entry("company", "people", _("Play with somebody")),
        _entry("practice", "hint", _("Learn to play well")),
        _entry("statistics", "bars", _("Statistics and history")),
        _entry("share", "share", _("Share")),
        _entry("settings", "settings", _("Settings")),
    ]
    return Content(_("Poker Squares"), [el("div", {"class": "menu"}, *entries)])


def _entry(panel: str, image: str, title: str) -> Element:
    return button(f"open-{panel}", opens(panel), icon(image), title, look="")
