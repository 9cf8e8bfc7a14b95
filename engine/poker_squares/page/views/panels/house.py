"""Making house rules from any rule set, and sharing them."""

from poker_squares.core.hands import Hand
from poker_squares.core.names import hand_name
from poker_squares.core.rules import MAX_DISCARDS, MAX_RESERVES, RULES, Rules, as_rules
from poker_squares.errors import NotationError
from poker_squares.links import Link
from poker_squares.page.exchange import Exchange
from poker_squares.page.models.house_draft import MAX_NAME, drafted
from poker_squares.page.protocol import Child, Element
from poker_squares.page.views.sheet import Content
from poker_squares.page.views.tree import (
    actions,
    button,
    choice,
    copyable,
    does,
    el,
    heading,
    para,
    select,
)
from poker_squares.text.messages import _, capitalised, sentence, translated


def show(exchange: Exchange, /, **fields: str) -> Content:
    fields.setdefault("rules", str(exchange.game.rules))
    start, names = as_rules(fields["rules"]), exchange.rule_names
    titles = {
        str(one): names.get(one) or translated(one.title)
        for one in (*RULES.values(), *names, start)
    }
    try:
        rules, fault = drafted(fields), None
    except NotationError as error:
        rules, fault = None, error
    site = exchange.site if exchange.site.startswith("http") else ""
    name = {"maxlength": MAX_NAME, "data-enter": does("keep_rules")}
    form = el(
        "div",
        {"data-key": str(start)},  # so that another start gives fresh fields
        _field("title", _("Name"), names.get(start), name),
        heading(_("Points")),
        el("div", {"class": "numbers"}, *_points(start)),
        heading(_("How it is played")),
        *_play(start, fields),
        _field("win_mark", _("Win mark (empty for none)"), start.win_mark, {}),
    )
    body: list[Child] = [
        _row(
            "house-start",
            _("Start from"),
            select("house-start", _("Start from"), does("start_rules"), str(start), titles),
        ),
        form,
        el(
            "div",
            {"class": "starting"},
            el(
                "p",
                {
                    "id": "house-fault",
                    "class": "fault",
                    "role": "status",
                    "data-id": fault and fault.id,
                },
                sentence(translated(fault.words)) if fault else None,
            ),
            actions(
                button("keep-rules", does("keep_rules"), _("Keep and play"), look="pill primary"),
                button("forget-rules", does("forget_rules", rules=str(start)), _("Remove"))
                if start in names
                else None,
            ),
        ),
    ]
    if rules:
        link = f"{site}#{Link(rules)}"
        body.append(copyable("shared-rules", _("A link to these rules"), link, 3))
    if rules and not site:
        body.append(para(_("A friend can paste this under “Choose a game”."), look="quiet"))
    return Content(_("House rules"), body)


def _points(rules: Rules) -> list[Element]:
    return [_field(hand.id, capitalised(hand_name(hand)), rules.points[hand], {}) for hand in Hand]


def _play(rules: Rules, fields: dict[str, str]) -> list[Element]:
    switches = {
        "diagonals": (_("Diagonals"), _("The two long diagonals score too.")),
        "cards_move": (_("Cards can move"), _("Swap them until you press Finish.")),
        "touching": (_("Touching"), _("Each card must touch another.")),
    }
    counts = {"discards": (_("Discards"), MAX_DISCARDS), "reserves": (_("Reserves"), MAX_RESERVES)}
    found = []
    for name, words in switches.items():
        box = {"type": "checkbox", "role": "switch", "id": f"house-{name}"}
        more = {"checked": getattr(rules, name), "data-do": does("adjust", name=name)}
        found.append(choice(box | more, *words))
    for name, (title, most) in counts.items():
        id, options = f"house-{name}", {str(n): str(n) for n in range(most + 1)}
        chosen = fields.get(name, str(getattr(rules, name)))
        found.append(_row(id, title, select(id, title, does("adjust", name=name), chosen, options)))
    return found


def _field(name: str, title: str, value: object, more: dict[str, object]) -> Element:
    """Not of the type `number`: a phone's number pad may have no minus sign."""
    attributes = {
        "id": f"house-{name}",
        "value": value,
        "autocomplete": "off",
        "spellcheck": "false",
        "data-do": does("adjust", name=name),
    }
    return _row(f"house-{name}", title, el("input", attributes | more))


def _row(id: str, title: str, control: Element) -> Element:
    return el("div", {"class": "setting"}, el("label", {"for": id}, title), control)
