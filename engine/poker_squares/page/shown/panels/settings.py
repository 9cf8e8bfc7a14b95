"""The player's settings."""

from ....words import _
from ...exchange import Exchange
from ..sheet import Content
from ..tree import choice, does, el, select


def show(exchange: Exchange) -> Content:
    settings = exchange.settings
    themes = {"auto": _("Follow the device"), "light": _("Light"), "dark": _("Dark")}
    theme = exchange.state.theme or settings["theme"]
    switches = {
        "four_colour": (_("Four-colour deck"), _("Each suit has a face of its own colour.")),
        "auto_turn": (
            _("Turn cards automatically"),
            _("In Diagonals and Shuffle, with no click on the stock."),
        ),
        "winnable": (
            _("Winnable deals"),
            _("New shuffle games have a known winning layout. Daily ones always do."),
        ),
        "shortcuts": (
            _("Keyboard shortcuts"),
            _("Letters, digits and the question mark. Arrows, Enter and Space always work."),
        ),
    }
    body = [
        el(
            "label",
            {"class": "field"},
            _("Table"),
            select("theme", _("Table"), does("set", name="theme"), theme, themes),
        )
    ]
    goals = {"points": _("The most points"), "win": _("The best chance to win")}
    aim = select("hint-goal", _("Hints aim for"), does("set", name="goal"), settings["goal"], goals)
    body.append(el("label", {"class": "field"}, _("Hints aim for"), aim))
    for name, words in switches.items():
        box = {"type": "checkbox", "name": name, "checked": settings.is_on(name)}
        body.append(choice({**box, "data-do": does("set", name=name)}, *words))
    return Content(_("Settings"), body)
