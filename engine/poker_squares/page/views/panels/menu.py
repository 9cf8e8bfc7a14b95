"""The menu."""

from poker_squares.page.exchange import Exchange
from poker_squares.page.views.sheet import Content
from poker_squares.text import languages
from poker_squares.text.messages import _
from poker_squares.ui.elements import Element, button, does, el, icon, opens


def show(exchange: Exchange) -> Content:
    return content(
        exchange.browser["single_file"],
        is_posed=exchange.table.is_posed,
        can_improve=exchange.state.analysis.can_improve(exchange.game),
    )


def content(
    single_file: str | None, *, is_posed: bool = False, can_improve: bool = False
) -> Content:
    def entry(id: str, do: str, image: str, title: str) -> Element:
        return button(id, do, icon(image), title, look="")

    share = _("Share this position") if is_posed else _("Share this deal")
    link = {"id": "download", "href": single_file, "download": "poker-squares.html"}
    entries = [
        # First, since a panel grows upwards and the rest must not move when this appears.
        entry("menu-show-best", does("show_best"), "swap", _("Show me the best layout"))
        if can_improve
        else None,
        entry("open-help", opens("help"), "help", _("How to play")),
        entry("open-calendar", opens("calendar"), "calendar", _("Daily deals")),
        entry("open-company", opens("company"), "people", _("Play with somebody")),
        entry("open-practice", opens("practice"), "hint", _("Practice and analysis")),
        entry("open-statistics", opens("statistics"), "bars", _("Statistics and history")),
        entry("open-share", opens("share"), "share", share),
        entry("play-again", does("again"), "undo", _("Play this deal again")),
        _lab(is_hosted=single_file is not None),
        entry("open-settings", opens("settings"), "settings", _("Settings")),
        el("a", link, icon("save"), _("Download the game as one file")) if single_file else None,
    ]
    return Content(_("Poker Squares"), [el("div", {"class": "menu"}, *entries)])


def _lab(*, is_hosted: bool) -> Element:
    """The lab opens in a tab of its own, since an embed's frame is too small for it."""
    file = "lab.html" if is_hosted else "poker-squares-lab.html"
    where = (
        None if is_hosted else el("small", {}, _("Needs poker-squares-lab.html in this folder."))
    )
    link = {"id": "open-lab", "href": f"{file}?lang={languages.spoken}", "target": "_blank"}
    return el("a", link, icon("code"), el("span", {}, _("Write a bot in the lab"), where))
