"""The discards and the reserves: on the table, in a panel, and in words."""

from collections.abc import Mapping

from poker_squares.core.cards import Card
from poker_squares.core.game import Game, allows
from poker_squares.core.moves import DISCARD, RESERVINGS, Move
from poker_squares.core.names import card_name
from poker_squares.core.rules import RESERVE_DEPTH, spare_cards
from poker_squares.page.protocol import Attributes, Child, Element
from poker_squares.page.views.parts.board import Mark
from poker_squares.page.views.parts.cards import example, face
from poker_squares.page.views.tree import button, does, el, enabled
from poker_squares.text.messages import _, capitalised, ngettext


def spares(game: Game, lifted: int | None, marks: Mapping[str, Mark] | None) -> Element:
    """The row between the dealer and the board."""
    marks, piles = marks or {}, []
    for number, (move, cards) in enumerate(zip(RESERVINGS, game.reserves, strict=False)):
        label = _("Keep the card on reserve {number}", number=number + 1)
        put = _put(f"keep-{number + 1}", game, move, [_("Keep")], label, marks)
        piles.append(el("div", {"class": "pile"}, put, _reserve(number, cards, lifted, marks)))
    if game.rules.discards:
        left = max(0, game.rules.discards - len(game.discarded))
        count = ngettext("{count} left", "{count} left", left)
        words: list[Child] = [name := _("Discard"), " ", el("small", {}, count)]
        put = _put("discard", game, DISCARD, words, f"{name}, {count}", marks)
        gone = example(game.discarded, "example strip") if game.discarded else None
        piles.append(el("div", {"class": "pile"}, put, gone))
    attributes = {"class": "spares", "role": "group", "aria-label": _("Cards set aside")}
    return el("div", attributes, *piles)


def _put(
    id: str, game: Game, move: Move, words: list[Child], label: str, marks: Mapping[str, Mark]
) -> Element:
    more = {"data-drop": move, **enabled(allows(game, move)), **_marked(label, marks.get(id))}
    return button(id, does("set_aside", move=move), *words, look="put", more=more)


def _reserve(
    number: int, cards: tuple[Card, ...], lifted: int | None, marks: Mapping[str, Mark]
) -> Element:
    id = f"reserve-{number + 1}"
    more = {
        "aria-pressed": "true" if lifted == number else "false",
        "data-drop": RESERVINGS[number],
        **_marked(_pile_words(number, cards), marks.get(id)),
    }
    top = {"data-drag": does("drag", reserve=str(number))}
    places = [el("span", top if card == cards[-1] else {}, face(card, True)) for card in cards]
    places += [el("span", {"class": "free"})] * (RESERVE_DEPTH - len(cards))
    # With nothing to pick up, a tap can only mean to put the card there.
    do = does("lift", reserve=str(number)) if cards else does("set_aside", move=RESERVINGS[number])
    return button(id, do, *places, look="reserve", more=more)


def _marked(label: str, mark: Mark | None) -> Attributes:
    if not mark:
        return {"aria-label": label}
    return {"aria-label": f"{label}, {mark.label}", "data-heat": mark.heat, "data-mark": mark.text}


def on_piles(marks: Mapping[Move, Mark]) -> dict[str, Mark]:
    """By the id of each control, given marks for the moves, best first."""
    found: dict[str, Mark] = {}
    for move, mark in marks.items():
        if move.reserve is not None:
            found.setdefault(f"{'reserve' if move.target else 'keep'}-{move.reserve + 1}", mark)
        elif move is DISCARD:
            found["discard"] = mark
    return found


def set_aside(game: Game) -> Element | None:
    """For a board in a panel."""
    if not spare_cards(game.rules):
        return None
    piles = {_("Reserve {number}", number=n): cards for n, cards in enumerate(game.reserves, 1)}
    piles |= {_("Discards"): game.discarded} if game.rules.discards else {}
    shown = (
        el("span", {}, title, example(cards, "example strip") if cards else " –")
        for title, cards in piles.items()
    )
    return el("p", {"class": "set-aside"}, *shown)


def card_moved(game: Game, move: Move) -> Card:
    is_taken = move.target and move.reserve is not None
    card = game.reserves[move.reserve or 0][-1] if is_taken else game.card
    assert card
    return card


def move_advised(game: Game, move: Move) -> str:
    number = (move.reserve or 0) + 1
    if move.kind == "take":
        card = card_name(card_moved(game, move))
        return _("Best: the {card} to {cell}.", card=card, cell=move.target)
    if move.kind == "reserve":
        return _("Best: keep it on reserve {number}.", number=number)
    return _("Best: discard it.") if move is DISCARD else _("Best: {cell}.", cell=move.target)


def move_made(game: Game, move: Move) -> str:
    """For a move that uses a discard or a reserve."""
    names = {"card": card_name(card_moved(game, move)), "number": (move.reserve or 0) + 1}
    if move.target:
        return _("The {card} went from reserve {number} to {cell}.", cell=move.target, **names)
    if move is DISCARD:
        return _("The {card} was thrown away.", **names)
    return _("The {card} went on reserve {number}.", **names)


def spare_changes(old: Game, new: Game) -> list[str]:
    """For a screen reader."""
    piles = enumerate(zip(old.reserves, new.reserves, strict=True))
    said = [f"{_pile_words(number, now)}." for number, (was, now) in piles if was != now]
    if old.discarded != new.discarded and not new.is_over:
        said += [
            capitalised(_("{card} thrown away.", card=card_name(card)))
            for card in new.discarded[len(old.discarded) :]
        ]
        said.append(_discards_left(new))
    return said


def spare_standing(game: Game) -> list[str]:
    said = [f"{_pile_words(number, cards)}." for number, cards in enumerate(game.reserves)]
    return [*said, _discards_left(game)] if game.rules.discards else said


def _discards_left(game: Game) -> str:
    left = max(0, game.rules.discards - len(game.discarded))
    return ngettext("{count} discard left.", "{count} discards left.", left)


def _pile_words(number: int, cards: tuple[Card, ...]) -> str:
    if not cards:
        return _("Reserve {number} is empty", number=number + 1)
    names = ", ".join(map(card_name, reversed(cards)))
    return _("Reserve {number}, from the top: {cards}", number=number + 1, cards=names)
