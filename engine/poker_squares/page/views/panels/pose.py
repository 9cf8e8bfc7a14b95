"""Setting up a position for the analysis board, by tapping or from text."""

from poker_squares.core.cards import DECK, SUITS, Card
from poker_squares.core.cells import CELLS
from poker_squares.core.grid import Grid
from poker_squares.core.names import card_name
from poker_squares.core.rules import RULES, as_rules
from poker_squares.page.exchange import Exchange
from poker_squares.page.models.pose_draft import CARD
from poker_squares.page.protocol import Element
from poker_squares.page.state.analysis import has_coach
from poker_squares.page.views.parts.board import Choosing, board
from poker_squares.page.views.parts.cards import face, face_up
from poker_squares.page.views.sheet import Content
from poker_squares.page.views.tree import actions, button, does, el, para, select
from poker_squares.text.messages import _, translated


def show(
    exchange: Exchange, rules: str, grid: str, card: str, place: str, text: str = ""
) -> Content:
    chosen, cards, face_card = as_rules(rules), Grid(grid), Card(card) if card else None
    titles = {
        str(one): translated(one.title) for one in (*RULES.values(), chosen) if has_coach(one)
    }
    choosing = Choosing({cell: does("adjust", name="place", value=cell) for cell in CELLS}, place)
    slot = button(
        "pose-card",
        does("adjust", name="place", value=CARD),
        face_up(face_card, {}),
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
            does("adjust", name="grid", value=str(Grid()), card="", place="A"),
            _("Clear all"),
        ),
    )
    prompt = (
        _("Choose the card to place.")
        if place == CARD
        else _("Choose a card for cell {cell}.", cell=place)
    )
    used = {*cards, face_card}
    suits = (
        el("div", {}, *(_deck_card(one, one in used) for one in DECK[suit::4]))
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
            board(cards, chosen, play=choosing, look="board medium"),
            tools,
        ),
        el("p", {"class": "quiet", "role": "status"}, prompt),
        el(
            "div",
            {"class": "deck", "role": "group", "aria-label": _("The deck, a suit to a row")},
            *suits,
        ),
        actions(
            select("pose-rules", _("Rule set"), does("adjust", name="rules"), str(chosen), titles),
            button("pose-analyse", does("analyse"), _("Analyse"), look="pill primary"),
        ),
        el(
            "div",
            {"class": "field"},
            el(
                "label",
                {"for": "pose-text"},
                _("Or paste five rows of cards, with -- for an empty cell"),
            ),
            el("textarea", pasted),
            button("pose-read", does("read_text"), _("Read")),
        ),
        para(_("Analysing the game in hand makes it assisted."), look="quiet"),
    ]
    return Content(_("Analysis board"), body, "wide")


def _deck_card(card: Card, is_used: bool) -> Element:
    more = {"aria-label": card_name(card), "data-put": card}
    return button(
        None, does("put", card=card), face(card, True), look="gone" if is_used else "", more=more
    )
