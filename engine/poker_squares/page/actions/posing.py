"""The controls of the analysis board's editor, and the ways from other panels to that board."""

from contextlib import suppress

from poker_squares.core.cards import Card
from poker_squares.core.grid import Grid
from poker_squares.core.rules import DEFAULT_RULES
from poker_squares.errors import PokerSquaresError
from poker_squares.links import Link
from poker_squares.page.actions import opening
from poker_squares.page.exchange import Exchange
from poker_squares.page.models.pose_draft import PoseDraft
from poker_squares.page.saves import drafts
from poker_squares.page.state.analysis import has_coach
from poker_squares.text.messages import _
from poker_squares.ui.notices import Offer


def set_up(exchange: Exchange, afresh: str = "") -> None:
    """Open the editor on the player's unfinished position, or else on what is on the table."""
    game = exchange.game
    link = Link(game.rules if has_coach(game.rules) else DEFAULT_RULES)
    if has_coach(game.rules) and not game.is_over:
        link = Link.to_position(game)
    args = PoseDraft.from_link(link).args
    if afresh and _draft(exchange):
        text = _("This is the position on the table.")
        drafts.replace(exchange, args, "replaced", text, is_blank=True)
        return
    exchange.open("pose", **args)
    with suppress(PokerSquaresError):
        stored = drafts.load(exchange, "pose")
        if stored and (draft := PoseDraft.of(stored).args) != args:
            exchange.open("pose", **draft)
            offer = Offer("offer", _("Start from the table"), "set_up", {"afresh": "on"})
            exchange.tell("draft", _("Your unfinished position is back."), offer)


def put(exchange: Exchange, card: str = "") -> None:
    """Put a card on the place being filled, taking it from any other, or with none take one off."""
    if draft := _draft(exchange):
        if draft.text.strip():  # else Analyse would read it later, over this card
            with suppress(PokerSquaresError):
                draft = _read(draft)._replace(place=draft.place)
        changed = draft.with_card(Card(card)) if card else draft.without({draft.top(draft.place)})
        exchange.adjust(**changed.args)


def clear(exchange: Exchange) -> None:
    if draft := _draft(exchange):
        empty = PoseDraft.from_link(Link(draft.rules))._replace(text=draft.text)
        drafts.replace(exchange, empty.args, "cleared", _("The board is cleared."))


def read_text(exchange: Exchange) -> None:
    if draft := _draft(exchange):
        drafts.replace(exchange, _read(draft).args, "read", _("The position was read."))


def analyse(exchange: Exchange) -> None:
    """Lay the editor's position on the table. Text that is yet to be read is read first."""
    if draft := _draft(exchange):
        opening.follow(exchange, (_read(draft) if draft.text.strip() else draft).link)
        drafts.drop(exchange)


def analyse_link(exchange: Exchange, link: str) -> None:
    """Lay a position from the open panel on the table, so that Done comes back to that panel."""
    if panel := exchange.state.panel:
        opening.follow(exchange, Link.read(link))
        exchange.table = exchange.table._replace(came_from=panel.opened)


def _draft(exchange: Exchange) -> PoseDraft | None:
    """The editor's position, unless the editor was closed while a click was on its way."""
    return PoseDraft.of(exchange.panel_args) if "place" in exchange.panel_args else None


def _read(draft: PoseDraft) -> PoseDraft:
    """The draft with its text read, which is a grid or a link to a position."""
    if "grid=" in draft.text.lower():
        return PoseDraft.from_link(Link.typed(draft.text, DEFAULT_RULES))
    return draft.with_grid(Grid(draft.text))
