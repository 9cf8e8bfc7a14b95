"""Sentences that say which hand a line is waiting for, and which cards would help it."""

from poker_squares.core.cards import SUIT_SIGNS
from poker_squares.core.cells import SIDE, Line
from poker_squares.core.grid import Grid
from poker_squares.core.hands import Hand
from poker_squares.core.names import (
    any_card,
    any_rank,
    any_suit,
    hand_name,
    hand_objects,
    line_name,
)
from poker_squares.teaching.draws import Draw
from poker_squares.text.messages import _, capitalised, ngettext

_MOST_NAMED = 6


def waiting_for(grid: Grid, line: Line, draw: Draw | None) -> str:
    """Say what the line is waiting for, given its entry in `draws`."""
    name = line_name(line)
    if not draw:
        return capitalised(_no_draw(sum(bool(grid[cell]) for cell in line.cells), name))
    cards, count = cards_name(draw), len(draw.cards)
    names = {"line": name, "hand": hand_objects()[draw.hand]}
    if draw.needs == 1:
        said = [
            _(
                "{line} can make {hand} with {cards} ({count} left).",
                cards=cards,
                count=count,
                **names,
            )
        ]
    else:
        said = [_("{line} needs {count} more cards for {hand}.", count=draw.needs, **names)]
        if draw.by == "rank" and len({card.rank for card in draw.cards}) > _MOST_NAMED:
            said.append(_("Two cards of one rank would help."))
        else:
            said.append(_("{cards} would help ({count} left).", cards=cards, count=count))
    if draw.others:
        said.append(
            ngettext(
                "Another hand is in reach too: {hands}.",
                "Other hands are in reach too: {hands}.",
                len(draw.others),
                hands=", ".join(map(hand_name, draw.others)),
            )
        )
    return " ".join(map(capitalised, said))


def cards_name(draw: Draw) -> str:
    """The cards that would help: "any 6 or jack"."""
    if draw.by == "suit":
        return any_suit(draw.cards[0].suit)
    return any_rank(draw.cards) if draw.by == "rank" else any_card(draw.cards)


def cards_in_short(draw: Draw) -> str:
    """The cards that would help, as their corners show them: "6/J"."""
    if draw.hand is Hand.FLUSH:
        return SUIT_SIGNS[draw.cards[0].suit]
    ranks = "/".join(dict.fromkeys(card[0].replace("T", "10") for card in draw.cards))
    is_suited = draw.hand in (Hand.STRAIGHT_FLUSH, Hand.ROYAL_FLUSH)
    return ranks + SUIT_SIGNS[draw.cards[0].suit] * is_suited


def _no_draw(held: int, line: str) -> str:
    if held == 0:
        return _("{line} is empty.", line=line)
    if held == 1:
        return _("{line} has only one card, so it is too early to say.", line=line)
    if held == SIDE:
        return _("{line} is full.", line=line)
    return _("No unseen card can improve {line}.", line=line)
