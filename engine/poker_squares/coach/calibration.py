"""Where the chance of a win is true enough to be stated. Elsewhere it only ranks the moves.

Under other points, or with many spare cards, it can be ten points off or more, even in the last
few cards, so no useful range would hold. `python3 build.py bench chances` measures this.
"""

from poker_squares.coach.search.expectimax import SOLVED
from poker_squares.core.game import Game
from poker_squares.core.rules import MAX_MARK, RULES, Rules, spare_cards

LOWEST_MARKS = {
    "box": -MAX_MARK,
    "aisleriot": -MAX_MARK,
    "touching": 70,
    "american": 135,
    "discards": 165,
    "one-reserve": 160,
    "two-reserves": 215,
}
"""For each preset, the mark from which its chances are measured to be within three points."""


def is_calibrated(rules: Rules, mark: int | None = None) -> bool:
    """Whether rules play and score as a preset does, for a mark at which that was measured."""
    mark = rules.mark if mark is None else mark
    return mark is not None and any(
        mark >= lowest and _play(rules) == _play(RULES[name])
        for name, lowest in LOWEST_MARKS.items()
    )


def has_true_chances(game: Game, mark: int | None = None) -> bool:
    """Whether the chances of reaching a mark, or else the rules' own, are exact or calibrated."""
    has_spares = spare_cards(game.rules) > len(game.discarded)
    return is_calibrated(game.rules, mark) or (game.cards_left <= SOLVED and not has_spares)


def _play(rules: Rules) -> tuple[object, ...]:
    return rules.lines, rules.points, rules.discards, rules.reserves, rules.touching
