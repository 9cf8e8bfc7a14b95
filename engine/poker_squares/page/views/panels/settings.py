"""The player's settings."""

from poker_squares.page.exchange import Exchange
from poker_squares.page.views.sheet import Content
from poker_squares.text import languages
from poker_squares.text.messages import _
from poker_squares.ui.elements import Element, choice, does, el, icon, labelled, segments, select


def show(exchange: Exchange) -> Content:
    settings = exchange.settings
    themes = {"auto": _("Automatic"), "light": _("Light"), "dark": _("Dark")}
    goals = {"points": _("Most points"), "win": _("Best chance to win")}
    tongues = {"": _("Automatic")} | {code: languages.own_name(code) for code in languages.codes()}
    spoken = exchange.state.language if exchange.asked_look("lang") else settings.text("lang")
    language = select("language", _("Language"), does("set", name="lang"), spoken, tongues)
    body = [
        labelled(_("Language"), language, look="setting"),
        _segments("theme", _("Table"), themes, exchange.theme),
        _segments("goal", _("Hints aim for"), goals, settings["goal"]),
    ]
    switches = ("four_colour", "sound", "auto_turn", "winnable", "shortcuts")
    body += [switch(exchange, name) for name in switches]
    if address := exchange.browser["single_file"]:
        link = {"id": "download", "href": address, "download": "poker-squares.html"}
        download = el("a", link, icon("save"), _("Download the game as one file"))
        body.append(el("div", {"class": "menu"}, download))
    return Content(_("Settings"), body)


def switch(exchange: Exchange, name: str) -> Element:
    """The control for a setting that is on or off."""
    words = {
        "four_colour": (_("Four-colour deck"), _("Each suit has its own colour.")),
        "sound": (_("Sound"), _("A soft tap for a card, and a chime for a hand.")),
        "auto_turn": (
            _("Turn cards automatically"),
            _("In Diagonals and Shuffle, with no click on the stock."),
        ),
        "winnable": (
            _("Winnable deals"),
            _(
                "In games that let you move cards, you only get deals that can be won. "
                "Daily deals always can."
            ),
        ),
        "shortcuts": (
            _("Keyboard shortcuts"),
            _("Letters, digits and the question mark. Arrows, Enter and Space always work."),
        ),
    }
    box = {"type": "checkbox", "role": "switch", "checked": exchange.settings.is_on(name)}
    return choice({**box, "name": name, "data-do": does("set", name=name)}, *words[name])


def _segments(name: str, title: str, options: dict[str, str], chosen: str) -> Element:
    return segments(el("legend", {}, title), name, does("set", name=name), chosen, options)
