"""The caller's screen, for a television or a projector: each card large, and a way to join in."""

from collections.abc import Sequence

from poker_squares.core.cards import Card
from poker_squares.core.deals import dealt_cards
from poker_squares.core.game import Game
from poker_squares.core.names import card_name
from poker_squares.core.rules import Rules, as_rules, spare_cards, stock_size
from poker_squares.page.exchange import Exchange
from poker_squares.page.views.company.room import invitation
from poker_squares.page.views.parts.points import points_chart
from poker_squares.page.views.parts.rule_sets import rule_choice
from poker_squares.page.views.sheet import Content
from poker_squares.page.wording.verdicts import deal_caption
from poker_squares.text.messages import _, capitalised
from poker_squares.ui.cards import example, face_up
from poker_squares.ui.elements import Element, actions, button, does, el, enabled, opens, para
from poker_squares.ui.protocol import action
from poker_squares.ui.wording.rule_sets import sentence

# A presenter's clicker sends the page keys, or either pair of arrows.
_ONWARD = (" ", "ArrowRight", "ArrowDown", "PageDown")
_BACK = ("ArrowLeft", "ArrowUp", "PageUp")


def show(exchange: Exchange, rules: str = "box", deal: str = "1", cards: str = "0") -> Content:
    played, number, count = as_rules(rules), int(deal), int(cards)
    is_last = count == stock_size(played)
    back = button("call-back", does("call", by="-1"), _("Back"), more=enabled(count > 0))
    onward = button(
        "call-next",
        does("call", by="1"),
        _("Next card") if count else _("First card"),
        look="pill primary",
        more=enabled(not is_last),
    )
    choice = rule_choice(exchange, "caller-rules", does("start_calling"), played)
    paper = opens("blank-grids", rules=rules)
    beside = el(
        "div",
        {"class": "room"},
        invitation(exchange, played, number),
        points_chart(Game(played, number)),
        actions(
            None if count else choice,
            button("open-blank-grids", paper, _("Print blank grids")),
            button("call-new", does("start_calling"), _("New deal")),
        ),
    )
    attributes = {"class": "calling", "data-awake": True}
    called = dealt_cards(number, count) if count else ()
    # What grows comes after the buttons, so that they stay under the caller's finger.
    before = example(called[:-1], "example called") if called[1:] else None
    calling = el(
        "div",
        attributes,
        *_last_called(played, called),
        actions(back, onward),
        el("div", {"id": "called-before"}, before if called else para(sentence(played))),
    )
    keys = dict.fromkeys(_ONWARD, action("call", by="1")) | dict.fromkeys(
        _BACK, action("call", by="-1")
    )
    title = deal_caption(exchange, played, number)
    return Content(title, [calling, beside], "whole", keys)


def _last_called(rules: Rules, cards: Sequence[Card]) -> list[Element]:
    """The card that is up, with its name and number."""
    card, count = cards[-1] if cards else None, len(cards)
    title, note = _("Is everyone ready?"), ""
    if card:
        title = capitalised(card_name(card))
        note = _("Card {number} of {count}", number=count, count=stock_size(rules))
        if spare_cards(rules):
            note = _("Card {number} of up to {count}", number=count, count=stock_size(rules))
        if count == stock_size(rules):
            note = _("That is the last card. Now add up your lines!")
    words = el(
        "div", {"role": "status"}, para(title, id="called-name"), para(note, id="called-count")
    )
    return [face_up(card, {"id": "called-card", "data-shows": card}), words]
