"""The ways to play with somebody."""

from poker_squares.page.exchange import Exchange
from poker_squares.page.views.company.faces import face
from poker_squares.page.views.sheet import Content
from poker_squares.text import languages
from poker_squares.text.messages import _
from poker_squares.ui.elements import Element, button, does, el, icon, noted, opens, para


def show(exchange: Exchange) -> Content:
    entries = [
        _entry(
            "open-ladder",
            opens("ladder"),
            face("fox"),
            _("Play an opponent"),
            _("Eight animals, from beginner to expert."),
        ),
        _entry(
            "open-party",
            does("resume_party"),
            _sign("people"),
            _("Pass the phone"),
            _("Two to six players take turns on this device."),
        ),
        _entry(
            "open-caller",
            does("resume_calling"),
            _sign("screen"),
            _("Call the cards"),
            _("A big screen for a room, with phones or paper."),
        ),
        _entry(
            "open-friends",
            opens("friends"),
            _sign("share"),
            _("Challenge friends"),
            _("Swap results by link, and see the standings."),
        ),
        _lab(is_hosted=exchange.browser["single_file"] is not None),
    ]
    note = para(_("Everyone gets the same cards, so it is always fair."), look="quiet")
    return Content(_("Play with somebody"), [el("div", {"class": "menu entries"}, *entries), note])


def _lab(*, is_hosted: bool) -> Element:
    """The lab opens in a tab of its own, since an embed's frame is too small for it."""
    file, note = "lab.html", _("Teach it to beat the animals, in Python.")
    if not is_hosted:
        file, note = "poker-squares-lab.html", _("Needs poker-squares-lab.html in this folder.")
    link = {"id": "open-lab", "href": f"{file}?lang={languages.spoken}", "target": "_blank"}
    return el("a", link, _sign("code"), noted(_("Write a bot in the lab"), note))


def _sign(name: str) -> Element:
    return el("span", {"class": "face sign"}, icon(name))


def _entry(id: str, do: str, picture: Element, title: str, note: str) -> Element:
    return button(id, do, picture, noted(title, note), look="")
