"""One line on what a placement does: the lines that gain most, and their outs.

A line's outs are the unseen cards that would improve its hand, or take its draw a card further.
"""

from typing import NamedTuple

from ..cards import Card
from ..cells import SIDE, Cell
from ..errors import IllegalMoveError
from ..grid import Grid
from ..hands import Hand, classify
from ..rules import Rules
from .advice import check_position
from .features import ALL_CARDS, outlook

_LONGEST = 90


class _Remark(NamedTuple):
    weight: int
    """What is at stake: the line's cards times the points of the hand in view. Below 0, a loss."""
    text: str


def reason(grid: Grid, card: Card, rules: Rules, cell: Cell) -> str:
    """What the card does in that cell, short enough for a phone."""
    check_position(grid, card, rules)
    if grid[cell]:
        raise IllegalMoveError(f"cell {cell} is taken")
    unseen = ALL_CARDS ^ _bits([card, *filter(None, grid)])
    remarks = []
    for name, cells in rules.lines:
        if cell in cells:
            held = [other for place in cells if (other := grid[place])]
            weight, text = _remark(held, card, unseen, rules)
            remarks.append(_Remark(weight, f"{name} {text}"))
    texts = [remark.text for remark in sorted(remarks, key=lambda remark: -remark.weight)]
    while len(sentence := "; ".join(texts) + ".") > _LONGEST:
        texts.pop()
    return sentence[0].upper() + sentence[1:]


def _remark(held: list[Card], card: Card, unseen: int, rules: Rules) -> _Remark:
    if not held:
        return _Remark(0, "starts afresh")
    cards = [*held, card]
    hand = classify(cards)
    points = rules.points[hand]
    if len(cards) == SIDE and points:
        improved = hand != classify(held)
        return _Remark(2 * SIDE * points if improved else 1, f"scores {points} for {_named(hand)}")
    if len(cards) < SIDE and points:
        outs = outlook(_bits(cards), unseen, 0).matches.bit_count()
        text = _named(hand) + ("" if hand is Hand.FOUR_OF_A_KIND else _outs(outs))
        if hand == classify(held):
            return _Remark(1, f"keeps {text}")
        return _Remark(len(cards) * max(points, rules.points[Hand.FULL_HOUSE]), f"makes {text}")
    if draw := _draw(cards, unseen, rules):
        hand, outs = draw
        return _Remark(
            len(cards) * rules.points[hand], f"has {len(cards)} to a {hand}{_outs(outs)}"
        )
    if draw := _draw(held, unseen, rules):
        return _Remark(-1, f"gives up its {draw[0]} draw")
    return _Remark(0, "ends with nothing" if len(cards) == SIDE else "takes it as a spare")


def _draw(cards: list[Card], unseen: int, rules: Rules) -> tuple[Hand, int] | None:
    """The best straight or flush that two to four cards can still make, and its outs."""
    if not 2 <= len(cards) < SIDE:
        return None
    seen = outlook(_bits(cards), unseen, 0)
    draws = {Hand.STRAIGHT: seen.straight, Hand.FLUSH: seen.flush}
    if len(cards) > 2:  # from two cards it is too long a shot to be the reason
        draws[Hand.STRAIGHT_FLUSH] = seen.wants[-1]
    alive = [(hand, outs.bit_count()) for hand, outs in draws.items() if outs]
    return max(alive, key=lambda draw: rules.points[draw[0]], default=None)


def _named(hand: Hand) -> str:
    counted = hand in (Hand.TWO_PAIR, Hand.THREE_OF_A_KIND, Hand.FOUR_OF_A_KIND)
    return hand if counted else f"a {hand}"


def _outs(count: int) -> str:
    return f" ({count or 'no'} out{'' if count == 1 else 's'})"


def _bits(cards: list[Card]) -> int:
    return sum(1 << card.number for card in cards)
