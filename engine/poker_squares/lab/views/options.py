"""Run and Stop, and what a run is to play."""

from poker_squares.core.rules import RULES
from poker_squares.lab.options import LIMITS, TYPED
from poker_squares.lab.state import Lab
from poker_squares.lab.views.parts import does, field, select
from poker_squares.matches.players import LEVELS
from poker_squares.text.messages import _, translated
from poker_squares.ui.elements import Attributes, Child, Element, button, el, enabled
from poker_squares.ui.notices import Notice, line


def show(lab: Lab) -> list[Child]:
    options = lab.options

    def control(name: str) -> Attributes:
        return {
            "id": f"option-{name}",
            "data-do": does("set_option", name=name),
            "data-key": lab.serial,
        }

    def typed(name: str, mode: str) -> Element:
        plain = {"autocomplete": "off", "autocapitalize": "off", "spellcheck": "false"}
        value = getattr(options, name)
        return el("input", {**control(name), **plain, "inputmode": mode, "value": value})

    rules = {name: translated(one.title) for name, one in RULES.items()}
    rules |= {str(one): name for one, name in lab.house_rules().items()}
    rules.setdefault(options.rules, options.rules)
    rules[TYPED] = _("Other rules…")
    opponents = {
        id: f"{1 + LEVELS.index(id)} · {name}" if id in LEVELS else name
        for id, name in lab.opponents().items()
    }
    limits = {str(limit): _("{seconds} s", seconds=limit) for limit in LIMITS}
    opponent = {**control("opponent"), "data-key": f"{lab.serial} {len(opponents)}"}
    more = el(
        "details",
        {"id": "more"},
        el("summary", {}, _("Rules and limits: {rules}", rules=rules[options.rules])),
        el(
            "div",
            {},
            field(_("Rules"), select(control("rules"), options.rules, rules)),
            field(_("First deal"), typed("deal", "numeric")),
            field(_("Time for a move"), select(control("limit"), options.limit, limits)),
            field(_("The rules, as in a link"), typed("typed", "text"))
            if options.rules == TYPED
            else None,
        ),
    )
    return [
        button("run", does("run"), _("Run"), look="pill primary"),
        button("stop", does("stop"), _("Stop"), more=enabled(lab.is_running)),
        field(_("Opponent"), select(opponent, lab.opponent, opponents)),
        field(_("Games"), typed("games", "numeric")),
        more,
        el(
            "div",
            {"class": "told"},
            line("run-note", lab.note if lab.note.field == "run" else Notice()),
        ),
    ]
