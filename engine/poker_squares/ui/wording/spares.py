"""Sentences about discards and reserves, and about the moves that use them."""

from poker_squares.core.cards import Card
from poker_squares.core.game import Game, card_of
from poker_squares.core.moves import DISCARD, Move
from poker_squares.core.names import card_name
from poker_squares.text.messages import _, capitalised, ngettext


def move_advised(game: Game, move: Move) -> str:
    number = (move.reserve or 0) + 1
    if move.kind == "take":
        card = card_name(card_of(game, move))
        return _("Best: the {card} to {cell}.", card=card, cell=move.target)
    if move.kind == "reserve":
        return _("Best: keep it on reserve {number}.", number=number)
    return _("Best: discard it.") if move is DISCARD else _("Best: {cell}.", cell=move.target)


def put_back(card: Card) -> str:
    """What comes before a hint that does not move the card which the player has picked up."""
    return _("Put the {card} back first.", card=card_name(card))


def move_made(game: Game, move: Move) -> str:
    """A sentence that tells of a move which used a discard or a reserve."""
    names = {"card": card_name(card_of(game, move)), "number": (move.reserve or 0) + 1}
    if move.target:
        return _("The {card} went from reserve {number} to {cell}.", cell=move.target, **names)
    if move is DISCARD:
        return _("The {card} was thrown away.", **names)
    return _("The {card} went on reserve {number}.", **names)


def spare_changes(old: Game, new: Game) -> list[str]:
    """What a move did to the discards and the reserves, for a screen reader."""
    piles = enumerate(zip(old.reserves, new.reserves, strict=True))
    said = [f"{pile_words(number, now)}." for number, (was, now) in piles if was != now]
    if old.discarded != new.discarded and not new.is_over:
        said += [
            capitalised(_("{card} thrown away.", card=card_name(card)))
            for card in new.discarded[len(old.discarded) :]
        ]
        said.append(_discards_left(new))
    return said


def spare_standing(game: Game) -> list[str]:
    said = [f"{pile_words(number, cards)}." for number, cards in enumerate(game.reserves)]
    return [*said, _discards_left(game)] if game.rules.discards else said


def _discards_left(game: Game) -> str:
    left = max(0, game.rules.discards - len(game.discarded))
    return ngettext("{count} discard left.", "{count} discards left.", left)


def pile_words(number: int, cards: tuple[Card, ...]) -> str:
    if not cards:
        return _("Reserve {number} is empty", number=number + 1)
    names = ", ".join(map(card_name, reversed(cards)))
    return _("Reserve {number}, from the top: {cards}", number=number + 1, cards=names)
