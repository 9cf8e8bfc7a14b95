"""What each hand is worth, and how many of each a game has made."""

from collections.abc import Callable

from poker_squares.core.game import Game
from poker_squares.core.hands import Hand
from poker_squares.core.names import hand_name
from poker_squares.core.rules import Rules
from poker_squares.core.scoring import hands_in
from poker_squares.text.messages import _
from poker_squares.ui.elements import Child, Element, data_table, minus


def paying(rules: Rules) -> list[Hand]:
    """The hands that score, the best paid first."""
    return sorted(filter(rules.points.get, Hand), key=lambda hand: -rules.points[hand])


def points_chart(game: Game, shown: Callable[[Hand], Child] = hand_name) -> Element:
    points = game.rules.points
    made = [hand for hand, is_full in hands_in(game.grid, game.rules) if is_full]
    rows = (
        (shown(hand), f"×{made.count(hand)}" if hand in made else "", minus(points[hand]))
        for hand in paying(game.rules)
    )
    return data_table((_("Hand"), _("Made"), _("Points")), rows, look="chart")
