"""The opponent, as the table and the panels show it: its score, and its grid so far."""

from typing import NamedTuple

from poker_squares.core.cards import Card
from poker_squares.core.game import Game
from poker_squares.core.moves import DISCARD, Move
from poker_squares.core.scoring import certain_total
from poker_squares.opponents import Opponent, opponent
from poker_squares.page.exchange import Exchange
from poker_squares.page.views.company.faces import face
from poker_squares.records.lockstep import after_cards, cards_used, last_move
from poker_squares.text.messages import _, cached_words, ngettext, translated
from poker_squares.ui.board import Mark, board
from poker_squares.ui.elements import DIALOG, Child, Element, button, el, minus, noted, opens, para
from poker_squares.ui.spares import set_aside


class Shown(NamedTuple):
    """As much of the opponent's game as the player may see."""

    opponent: Opponent
    game: Game
    face_down: frozenset[Card] = frozenset()
    """The cards on its finished grid that were dealt after the player's last."""

    @property
    def name(self) -> str:
        return translated(self.opponent.name)

    @property
    def total(self) -> int:
        return certain_total(self.game.grid, self.game.rules)


def shown(exchange: Exchange, own: Game) -> Shown:
    """The opponent's game, after as many cards as the player has dealt with in `own`."""
    whole = exchange.state.analysis.opponent_game(exchange.table.record)
    who = opponent(exchange.table.level)
    if not whole:
        return Shown(who, Game(own.rules, own.deal))
    if own.is_over:
        return Shown(who, whole, frozenset(filter(None, whole.grid)).intersection(own.unseen))
    return Shown(who, after_cards(whole, cards_used(own)))


@cached_words(1)
def on_table(seen: Shown) -> tuple[Element, Element]:
    """The button that holds the opponent's score, and its grid for the side of a wide screen."""
    score = el("b", {"id": "opponent-score"}, minus(seen.total))
    content = face(seen.opponent.id), score, " ", el("span", {}, seen.name)
    more = {"data-level": seen.opponent.level, **DIALOG}
    chip = button("open-opponent", opens("opponent"), *content, look="", more=more)
    return chip, el("section", {"id": "opponent-side"}, heading(seen), grid(seen), *notes(seen))


def heading(seen: Shown) -> Element:
    return el(
        "div",
        {"class": "player"},
        face(seen.opponent.id),
        noted(titled(seen.opponent), _latest(seen)),
    )


def titled(who: Opponent) -> str:
    return _("{name}, level {level}", name=translated(who.name), level=who.level)


def grid(seen: Shown, look: str = "board medium") -> Element:
    cell = last_move(seen.game).target if seen.game.moves else None
    marks = {cell: Mark("latest", "", _("the latest move"))} if cell else {}
    return board(seen.game.grid, seen.game.rules, marks=marks, look=look, face_down=seen.face_down)


def notes(seen: Shown) -> list[Child]:
    """Its discards and reserves; or once the game is over, why some cards are face down."""
    if not seen.game.is_over:
        return [set_aside(seen.game)]
    words = ngettext(
        "{count} card came after your last, and stays face down.",
        "{count} cards came after your last, and stay face down.",
        len(seen.face_down),
    )
    return [para(words, look="quiet") if seen.face_down else None]


def _latest(seen: Shown) -> str:
    if not cards_used(seen.game):
        return _("You move first.")
    return _("Last move: {move}.", move=move_name(last_move(seen.game)))


def move_name(move: Move) -> str:
    """Where a move put its card, in a word or two."""
    if move.target:
        return _("cell {cell}", cell=move.target)
    return _("discarded") if move is DISCARD else _("to a reserve")


def announcement(seen: Shown) -> str:
    """What a screen reader says once the opponent has moved."""
    points = ngettext("{count} point", "{count} points", seen.total)
    return f"{seen.name}, {points}. {_latest(seen)}" if cards_used(seen.game) else ""


def invitation(level: int) -> str:
    """What the table says before the first move."""
    name = translated(opponent(level).name)
    return _("{name} gets the same cards as you, and moves after you.", name=name)
