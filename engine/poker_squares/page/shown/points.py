"""What each hand is worth, and how many of each a game has made."""

from functools import lru_cache

from ...game import Game
from ...hands import Hand
from ...names import hand_name
from ...rules import Rules
from ...scoring import hands_in
from ...words import _, capitalised
from ..protocol import Element
from .tree import table


def points_chart(game: Game) -> Element:
    made = tuple([hand for hand, is_full in hands_in(game.grid, game.rules) if is_full])
    return _chart(game.rules, made)


@lru_cache(maxsize=4)
def _chart(rules: Rules, made: tuple[Hand, ...]) -> Element:
    points = rules.points
    rows = (
        (capitalised(hand_name(hand)), f"×{made.count(hand)}" if hand in made else "", points[hand])
        for hand in sorted(Hand, key=lambda hand: -points[hand])
        if points[hand]
    )
    return table((_("Hand"), _("Made"), _("Points")), rows, look="chart")
