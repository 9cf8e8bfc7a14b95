"""The discards and the reserves, as controls on the table and as pictures in a panel."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from poker_squares.core.cards import Card
from poker_squares.core.game import Game, allows
from poker_squares.core.moves import DISCARD, RESERVINGS, Move
from poker_squares.core.rules import RESERVE_DEPTH, spare_cards
from poker_squares.text.messages import _, ngettext
from poker_squares.ui.board import Mark
from poker_squares.ui.cards import example, face
from poker_squares.ui.elements import Attributes, Child, Element, button, does, el, enabled
from poker_squares.ui.wording.spares import pile_words


class Scope(NamedTuple):
    """Whose piles they are: what their ids begin with, and what makes their actions."""

    prefix: str = ""
    does: Callable[..., str] = does


_TABLE = Scope()


def spares(
    game: Game, lifted: int | None, marks: Mapping[str, Mark] | None, scope: Scope = _TABLE
) -> Element:
    """The row between the dealer and the board."""
    marks, piles = marks or {}, []
    for number, (move, cards) in enumerate(zip(RESERVINGS, game.reserves, strict=False)):
        label = _("Keep the card on reserve {number}", number=number + 1)
        put = _put(f"keep-{number + 1}", game, move, [_("Keep")], label, marks, scope)
        piles.append(
            el("div", {"class": "pile"}, put, _reserve(number, cards, lifted, marks, scope))
        )
    if game.rules.discards:
        left = max(0, game.rules.discards - len(game.discarded))
        count = ngettext("{count} left", "{count} left", left)
        words: list[Child] = [name := _("Discard"), " ", el("small", {}, count)]
        put = _put("discard", game, DISCARD, words, f"{name}, {count}", marks, scope)
        gone = example(game.discarded, "example strip") if game.discarded else None
        piles.append(el("div", {"class": "pile"}, put, gone))
    attributes = {"class": "spares", "role": "group", "aria-label": _("Cards set aside")}
    return el("div", attributes, *piles)


def _put(
    id: str,
    game: Game,
    move: Move,
    words: list[Child],
    label: str,
    marks: Mapping[str, Mark],
    scope: Scope,
) -> Element:
    more = {"data-drop": move, **enabled(allows(game, move)), **_marked(label, marks.get(id))}
    return button(
        scope.prefix + id, scope.does("set_aside", move=move), *words, look="put", more=more
    )


def _reserve(
    number: int,
    cards: tuple[Card, ...],
    lifted: int | None,
    marks: Mapping[str, Mark],
    scope: Scope,
) -> Element:
    id = f"reserve-{number + 1}"
    more = {
        "aria-pressed": "true" if lifted == number else "false",
        "data-drop": RESERVINGS[number],
        **_marked(pile_words(number, cards), marks.get(id)),
    }
    top = {"data-drag": does("drag", reserve=str(number))}
    places = [el("span", top if card == cards[-1] else {}, face(card, True)) for card in cards]
    places += [el("span", {"class": "free"})] * (RESERVE_DEPTH - len(cards))
    # With nothing to pick up, a tap can only mean to put the card there.
    do = scope.does("set_aside", move=RESERVINGS[number])
    if cards:
        do = scope.does("lift", reserve=str(number))
    return button(scope.prefix + id, do, *places, look="reserve", more=more)


def _marked(label: str, mark: Mark | None) -> Attributes:
    if not mark:
        return {"aria-label": label}
    return {"aria-label": f"{label}, {mark.label}", "data-heat": mark.heat, "data-mark": mark.text}


def on_piles(marks: Mapping[Move, Mark]) -> dict[str, Mark]:
    """The mark for each pile's control, by its id, given marks for the moves, best first."""
    found: dict[str, Mark] = {}
    for move, mark in marks.items():
        if move.reserve is not None:
            found.setdefault(f"{'reserve' if move.target else 'keep'}-{move.reserve + 1}", mark)
        elif move is DISCARD:
            found["discard"] = mark
    return found


def set_aside(game: Game) -> Element | None:
    """The discards and the reserves of a board in a panel, which cannot be played."""
    if not spare_cards(game.rules):
        return None
    piles = {_("Reserve {number}", number=n): cards for n, cards in enumerate(game.reserves, 1)}
    piles |= {_("Discards"): game.discarded} if game.rules.discards else {}
    shown = (
        el("span", {}, title, example(cards, "example strip") if cards else " –")
        for title, cards in piles.items()
    )
    return el("p", {"class": "set-aside"}, *shown)
