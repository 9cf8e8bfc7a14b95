"""The eight computer opponents, from a beginner up to the quick coach.

Every opponent but the strongest has one bad habit and a tolerance for it. It asks the quick coach
what each cell is worth, keeps the cells that are within its tolerance of the best, and takes the
one that its habit likes most. So its mistakes have a pattern that a player can learn to see.

A tolerance is a share of the gap between the best cell and the average cell. That makes it mean
the same under any points, and lets a middling opponent still find a move that stands out. Whether
to discard a card or use a reserve is left to the coach, except that the beginner never does.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import fsum, inf

from poker_squares.coach.advice import Advice, check_rules, rank_moves
from poker_squares.core.cards import Card
from poker_squares.core.deals import whole_number
from poker_squares.core.game import Game
from poker_squares.core.moves import FLIP, Move
from poker_squares.core.position import Aside
from poker_squares.core.turn import Turn
from poker_squares.errors import IllegalMoveError, NotationError, quoted
from poker_squares.opponents import habits
from poker_squares.steps import Steps, finish
from poker_squares.text.messages import N_


@dataclass(frozen=True)
class Opponent:
    """A bot: call it with a turn to get its move, which depends on nothing but what is seen."""

    level: int
    id: str
    name: str = field(repr=False)
    style: str = field(repr=False)
    """One sentence on how it plays."""
    habit: habits.Habit | None = field(default=None, repr=False)
    tolerance: float = field(default=0.0, repr=False)
    uses_spares: bool = field(default=True, repr=False)

    def __call__(self, turn: Turn | Game) -> Move:
        return finish(self.choosing(turn))

    def choosing(self, turn: Turn | Game) -> Steps[Move]:
        """Choose the move, as work that gives way. With no card face up, it is to turn one."""
        check_rules(turn.rules)
        if turn.grid.is_full:
            raise IllegalMoveError(N_("the game is over"), id="game-over")
        if not turn.card:
            return FLIP
        aside = Aside(turn.discarded, turn.reserves)
        advice = yield from rank_moves(turn.grid, turn.card, turn.rules, "quick", "points", aside)
        moves = (choice.move for choice in advice)
        best = next(move for move in moves if self.uses_spares or move.kind == "place")
        if not (self.habit and best.target):
            return best
        card = turn.card if best.reserve is None else turn.reserves[best.reserve][-1]
        cells = [choice for choice in advice if choice.cell and choice.move.reserve == best.reserve]
        return _favourite(self.habit, card, _tolerated(cells, self.tolerance), turn)


def _tolerated(cells: Sequence[Advice], tolerance: float) -> list[Move]:
    """Return the moves that are near enough to the first, which is the best."""
    # `fsum` is rounded exactly, while `sum` rounds differently from one Python to the next.
    costs = [cells[0].expected - choice.expected for choice in cells]
    average = fsum(costs) / len(costs)
    most = tolerance * average if average else 0
    return [choice.move for choice, cost in zip(cells, costs, strict=True) if cost <= most]


def _favourite(habit: habits.Habit, card: Card, moves: list[Move], turn: Turn | Game) -> Move:
    """Return the move that the habit likes most, and among equals the first in reading order."""
    held = [*turn.grid]
    lines = [
        (line.cells, [other for cell in line.cells if (other := held[cell.number])])
        for line in turn.rules.lines
    ]
    return max(
        sorted(moves),
        key=lambda move: habit(card, [cards for cells, cards in lines if move.target in cells]),
    )


OPPONENTS = (
    Opponent(
        1,
        "crab",
        N_("Crab"),
        N_("Looks along the rows, and forgets the columns."),
        habits.minds_rows,
        tolerance=inf,
        uses_spares=False,
    ),
    Opponent(
        2,
        "hare",
        N_("Hare"),
        N_("Hurries to finish lines, good or bad."),
        habits.fills_lines,
        tolerance=1.22,
    ),
    Opponent(
        3,
        "magpie",
        N_("Magpie"),
        N_("Grabs pairs, and lets better hands go."),
        habits.grabs_pairs,
        tolerance=1.38,
    ),
    Opponent(
        4,
        "flamingo",
        N_("Flamingo"),
        N_("Chases flushes, even when they are already spoilt."),
        habits.chases_flushes,
        tolerance=0.85,
    ),
    Opponent(
        5,
        "cat",
        N_("Cat"),
        N_("Likes room, and spreads its cards too thinly."),
        habits.seeks_room,
        tolerance=0.57,
    ),
    Opponent(
        6,
        "ladybird",
        N_("Ladybird"),
        N_("Plays soundly, but likes red with red and black with black."),
        habits.likes_colours,
        tolerance=0.5,
    ),
    Opponent(
        7,
        "fox",
        N_("Fox"),
        N_("Plays well, but is a little too fond of straights."),
        habits.chases_straights,
        tolerance=0.35,
    ),
    Opponent(8, "owl", N_("Owl"), N_("Has no bad habit: it plays as the coach does at a glance.")),
)


def opponent(level: int) -> Opponent:
    """Return the opponent of a level from 1 to 8. It plays any rules where cards stay."""
    number = whole_number(level)
    if number is None or not 1 <= number <= len(OPPONENTS):
        words = N_(
            "{text} is not a level; they run from 1 to {last}",
            text=quoted(level),
            last=len(OPPONENTS),
        )
        raise NotationError(words, id="not-a-level")
    return OPPONENTS[number - 1]
