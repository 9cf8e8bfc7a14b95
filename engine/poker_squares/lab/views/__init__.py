"""Drawing the lab. The page has a region for each part, and the editor between them."""

from poker_squares.lab.state import Lab
from poker_squares.lab.views import bots, games, lesson, options, reference, results
from poker_squares.text import languages
from poker_squares.text.messages import _
from poker_squares.ui.elements import Attributes, Child, button, does, el, select

_PANELS = {"lesson": lesson, "results": results, "games": games, "reference": reference}


def title() -> str:
    return _("Poker Squares lab")


def root(lab: Lab) -> Attributes:
    return {
        "lang": languages.spoken,
        "data-state": "ready",
        "data-theme": lab.look.get("theme") or lab.settings["theme"],
        "data-deck": lab.settings.is_on("four_colour") and "four-colour",
        "data-run": lab.run and (lab.run.ending or "running"),
    }


def regions(lab: Lab) -> dict[str, list[Child]]:
    panel = {"id": lab.tab, "data-key": lab.tab == "lesson" and lab.bot.lesson}
    return {
        "top": _top(lab),
        "bots": bots.show(lab),
        "keys": [_("Ctrl+Enter runs. Tab indents. To leave the editor, press Esc and then Tab.")],
        "options": options.show(lab),
        "tabs": _tabs(lab),
        "panel": [el("section", panel, *_PANELS[lab.tab].show(lab))],
    }


def _top(lab: Lab) -> list[Child]:
    names = {code: languages.own_name(code) for code in languages.codes()}
    is_hosted = lab.visit["browser"]["single_file"]
    return [
        el("h1", {}, title()),
        el("a", {"id": "game", "href": "./"}, _("Play the game")) if is_hosted else None,
        select("language", _("Language"), does("language"), languages.spoken, names),
    ]


def _tabs(lab: Lab) -> list[Child]:
    names = {
        "lesson": _("Lessons"),
        "results": _("Results"),
        "games": _("Moves"),
        "reference": _("Reference"),
    }
    return [
        button(
            f"tab-{tab}",
            does("show_tab", tab=tab),
            name,
            look="tab",
            more={"aria-current": tab == lab.tab and "true"},
        )
        for tab, name in names.items()
    ]
