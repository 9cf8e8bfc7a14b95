"""Setting up a position for the analysis board, by tapping or from text."""

from poker_squares.core.cards import DECK, SUITS, Card
from poker_squares.core.cells import CELLS
from poker_squares.core.names import card_name
from poker_squares.page.exchange import Exchange
from poker_squares.page.models.pose_draft import CARD, DISCARDS, PILES, RESERVES, PoseDraft
from poker_squares.page.views.parts.rule_sets import rule_choice
from poker_squares.page.views.sheet import Content
from poker_squares.text.messages import _
from poker_squares.ui.board import Choosing, board
from poker_squares.ui.cards import example, face, face_up
from poker_squares.ui.elements import Element, actions, button, does, el, labelled, para


def show(exchange: Exchange, /, **args: str) -> Content:
    draft = PoseDraft.of(args)
    chosen, place = draft.rules, draft.place
    choosing = Choosing({cell: does("adjust", name="place", value=cell) for cell in CELLS}, place)
    slot = button(
        "pose-card",
        does("adjust", name="place", value=CARD),
        face_up(draft.top(CARD), {}),
        el("small", {}, _("Card to place")),
        look="",
        more={"aria-pressed": "true" if place == CARD else "false"},
    )
    tools = el(
        "div",
        {"class": "pose-tools"},
        slot,
        button("pose-remove", does("put"), _("Remove")),
        button(
            "pose-clear",
            does("clear_pose"),
            _("Clear all"),
        ),
    )
    used = {card for cards in draft.cards.values() for card in cards}
    suits = (
        el("div", {}, *(_deck_card(card, card in used) for card in DECK[suit::4]))
        for suit in reversed(range(len(SUITS)))
    )
    pasted = {
        "id": "pose-text",
        "rows": 3,
        "spellcheck": "false",
        "autocapitalize": "off",
        "placeholder": "QH 7S -- -- --",
        "aria-describedby": "note",
        "data-do": does("adjust", name="text"),
    }
    body = [
        el(
            "div",
            {"class": "pose"},
            board(draft.grid, chosen, play=choosing, look="board medium"),
            tools,
        ),
        el("div", {"class": "pose-piles"}, *_piles(draft)),
        el("p", {"class": "quiet", "role": "status"}, _prompt(place)),
        el(
            "div",
            {"class": "deck", "role": "group", "aria-label": _("The deck, a suit to a row")},
            *suits,
        ),
        el(
            "div",
            {"class": "starting"},
            actions(
                rule_choice(exchange, "pose-rules", does("adjust", name="rules"), chosen),
                button("pose-analyse", does("analyse"), _("Analyse"), look="pill primary"),
            ),
        ),
        labelled(
            _("Or paste five rows of cards, with -- for an empty cell"),
            el("textarea", pasted, draft.text),
            button("pose-read", does("read_text"), _("Read")),
        ),
        para(_("If you analyse your current game, it counts as assisted."), look="quiet"),
    ]
    return Content(_("Analysis board"), body, "wide")


def _piles(draft: PoseDraft) -> list[Element]:
    """A button for each pile that the rules have, or that still holds cards from other rules."""
    titles = {name: _("Reserve {number}", number=n) for n, name in enumerate(RESERVES, 1)}
    titles[DISCARDS] = _("Discards")
    in_rules = {*RESERVES[: draft.rules.reserves], DISCARDS if draft.rules.discards else ""}
    return [
        button(
            f"pose-{name}",
            does("adjust", name="place", value=name),
            title,
            example(draft.cards[name], "example strip") if draft.cards[name] else None,
            more={"aria-pressed": "true" if draft.place == name else "false"},
        )
        for name, title in titles.items()
        if name in in_rules or draft.cards[name]
    ]


def _prompt(place: str) -> str:
    if place in PILES:
        return _("Choose the cards of this pile, from the bottom up.")
    if place == CARD:
        return _("Choose the card to place.")
    return _("Choose a card for cell {cell}.", cell=place)


def _deck_card(card: Card, is_used: bool) -> Element:
    more = {"aria-label": card_name(card), "data-put": card}
    return button(
        None, does("put", card=card), face(card, True), look="gone" if is_used else "", more=more
    )
