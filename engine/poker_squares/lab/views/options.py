"""Run and Stop, and what a run is to play."""

from poker_squares.core.rules import RULES
from poker_squares.lab.options import LIMITS, TYPED
from poker_squares.lab.state import Lab
from poker_squares.lab.views.parts import STARTING, field
from poker_squares.matches.arena.systems import SYSTEMS
from poker_squares.matches.players import LEVELS
from poker_squares.text.messages import _, translated
from poker_squares.ui import rule_names
from poker_squares.ui.elements import Child, Element, button, does, el, enabled, select
from poker_squares.ui.notices import Notice, line


def show(lab: Lab) -> list[Child]:
    options = lab.options

    def chosen(name: str, value: str, names: dict[str, str]) -> Element:
        do = does("set_option", name=name)
        key = f"{lab.serial} {len(names)}" if name == "opponent" else lab.serial
        return select(f"option-{name}", None, do, value, names, key)

    def typed(name: str, mode: str) -> Element:
        own = {"id": f"option-{name}", "data-do": does("set_option", name=name), "inputmode": mode}
        plain = {"autocomplete": "off", "autocapitalize": "off", "spellcheck": "false"}
        return el(
            "input", {**own, **plain, "data-key": lab.serial, "value": getattr(options, name)}
        )

    rules = {name: translated(rule_set.title) for name, rule_set in RULES.items()}
    rules |= {str(rule_set): name for rule_set, name in rule_names.kept(lab.settings).items()}
    rules.setdefault(options.rules, options.rules)
    rules[TYPED] = _("Other rules…")
    opponents = {
        id: f"{1 + LEVELS.index(id)} · {name}" if id in LEVELS else name
        for id, name in lab.opponents().items()
    }
    limits = {str(limit): _("{seconds} s", seconds=limit) for limit in LIMITS}
    systems = {"": _("All six point systems")} | {name: name for name in SYSTEMS}
    more = el(
        "details",
        {"id": "more"},
        el("summary", {}, _("Rules and limits: {rules}", rules=rules[options.rules])),
        el(
            "div",
            {},
            field(_("Rules"), chosen("rules", options.rules, rules)),
            field(_("First deal"), typed("deal", "numeric")),
            field(_("Time for a move"), chosen("limit", options.limit, limits)),
            field(_("Mark under"), chosen("system", options.system, systems)),
            field(_("The rules, as in a link"), typed("typed", "text"))
            if options.rules == TYPED
            else None,
        ),
    )
    return [
        button("run", does("run"), _("Run"), look="pill primary"),
        button("stop", does("stop"), _("Stop"), more=enabled(lab.is_running)),
        field(_("Opponent"), chosen("opponent", lab.opponent, opponents)),
        field(_("Games"), typed("games", "numeric")),
        button("mark", does("mark"), _("Get a mark")),
        more,
        el(
            "div",
            {"class": "told"},
            line("run-note", lab.note if lab.note.field in STARTING else Notice()),
        ),
    ]
