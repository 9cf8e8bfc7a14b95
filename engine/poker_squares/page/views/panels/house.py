"""The editor of house rules: making them from any rule set, and sharing them."""

from collections.abc import Mapping

from poker_squares.core.hands import Hand
from poker_squares.core.names import hand_name
from poker_squares.core.rules import Rules, as_rules
from poker_squares.core.rules.editing import EDITOR_OPTIONS
from poker_squares.core.rules.options import Option
from poker_squares.errors import NotationError
from poker_squares.links import Link
from poker_squares.markup import Attributes, Child, Element, el
from poker_squares.page.exchange import Exchange
from poker_squares.page.models.house_draft import (
    MAX_NAME,
    drafted,
    drafted_name,
    rules_being_edited,
)
from poker_squares.page.views.parts.rule_sets import rule_choice
from poker_squares.page.views.sheet import Content
from poker_squares.text.messages import _, capitalised, sentence, translated
from poker_squares.ui.elements import (
    actions,
    button,
    choice,
    copyable,
    does,
    heading,
    labelled,
    para,
    select,
)


def show(exchange: Exchange, /, **fields: str) -> Content:
    fields.setdefault("rules", str(exchange.game.rules))
    start, names = as_rules(fields["rules"]), exchange.rule_names
    try:
        rules, fault = drafted(fields), None
    except NotationError as error:
        rules, fault = None, error
    faulty = fault.field if fault else exchange.state.notice.field
    form = _Form(start, fields | {"title": drafted_name(fields, names)}, faulty)
    said = {"id": "house-fault", "class": "fault", "role": "status", "data-id": fault and fault.id}
    old = rules_being_edited(fields, names)
    starts = rule_choice(exchange, "house-start", does("start_rules"), start, may_move=True)
    body: list[Child] = [
        labelled(_("Start from"), starts, look="setting"),
        form.text(
            "title", _("Name"), "", {"maxlength": MAX_NAME, "data-enter": does("keep_rules")}
        ),
        heading(_("Points")),
        el("div", {"class": "numbers"}, *map(form.points, Hand)),
        heading(_("How it is played")),
        *map(form.option, EDITOR_OPTIONS),
        el(
            "div",
            {"class": "starting"},
            el("p", said, sentence(translated(fault.words)) if fault else None),
            actions(
                button("keep-rules", does("keep_rules"), _("Keep and play"), look="pill primary"),
                button("forget-rules", does("forget_rules", rules=str(old)), _("Remove"))
                if old
                else None,
            ),
        ),
    ]
    if rules:
        link = f"{exchange.share_address}#{Link(rules, house=exchange.rule_names.get(rules, ''))}"
        body.append(copyable("shared-rules", _("A link to these rules"), link, 3))
    if rules and not exchange.share_address:
        body.append(para(_("A friend can paste this under “Choose a game”."), look="quiet"))
    return Content(_("House rules"), body)


class _Form:
    """Draws each field with what was typed in it, or else with its value in the starting rules."""

    def __init__(self, start: Rules, typed: Mapping[str, str], faulty: str) -> None:
        self._start, self._typed, self._faulty = start, typed, faulty

    def points(self, hand: Hand) -> Element:
        return self.text(hand.id, capitalised(hand_name(hand)), self._start.points[hand], {})

    def option(self, option: Option) -> Element:
        name, title = option.name, translated(option.title)
        value = getattr(self._start, name)
        if option.kind == "number":
            return self.text(name, title, value, {})
        if option.kind == "switch":
            is_on = self._typed[name] == "on" if name in self._typed else value
            box = {"type": "checkbox", "role": "switch", "checked": is_on}
            return choice({**box, **self._control(name)}, title, translated(option.note))
        counts = {str(count): str(count) for count in range(option.least, option.most + 1)}
        chosen, do = self._typed.get(name, str(value)), does("adjust", name=name)
        return labelled(title, select(f"house-{name}", title, do, chosen, counts), look="setting")

    def text(self, name: str, title: str, value: object, more: Attributes) -> Element:
        # Not of the type `number`: a phone's number pad may have no minus sign.
        box = {"value": self._typed.get(name, value), "autocomplete": "off", "spellcheck": "false"}
        return labelled(title, el("input", {**box, **self._control(name), **more}), look="setting")

    def _control(self, name: str) -> Attributes:
        is_faulty = name == self._faulty
        return {
            "id": f"house-{name}",
            "data-do": does("adjust", name=name),
            "aria-invalid": is_faulty and "true",
            "aria-describedby": is_faulty and "house-fault note",
        }
