"""The review of a finished game: what each move cost, and how much of the score was luck.

At any moment the coach expects some final total. That figure changes in two ways only: a card is
turned, or the player moves. The change from a turned card is luck, since nobody chose it. The
change from a move is its cost, which is zero for the coach's own move.

Before the first card the figure is the coach's average, and after the last it is the score. So the
average, all the luck and all the costs add up to the score, and the costs judge the player alone.
"""

from dataclasses import dataclass, replace

from poker_squares.coach.advice import Advice, check_rules
from poker_squares.coach.par import Progress, average_total, cells_filled, reporting, thinking_over
from poker_squares.coach.turns import takings
from poker_squares.core.game import Game, is_posed, position_of, replayed
from poker_squares.core.moves import FLIP, Move, read_moves
from poker_squares.errors import IllegalMoveError
from poker_squares.steps import Steps
from poker_squares.teaching.grades import Grade, accuracy, grade
from poker_squares.text.messages import N_

_MISTAKES_KEPT = 3


@dataclass(frozen=True)
class Step:
    """One decision. The expected total moves by `luck - cost`."""

    game: Game
    """The game as it stood before the move."""
    move: Move
    best: Move
    """The move that the coach would have made."""
    expected: float
    """The final total to expect after the move."""
    luck: float
    """What turning this card did to the expected total."""
    cost: float
    """What the player's move gave up against the coach's."""
    grade: Grade
    advice: tuple[Advice, ...]
    """Every legal move, best first."""


@dataclass(frozen=True)
class Review:
    """A score taken apart: `average + luck + decisions` is exactly the score."""

    average: float
    luck: float
    decisions: float
    steps: tuple[Step, ...]
    accuracy: int
    """A figure from 0, for play no better than random, to 100, for best moves only."""

    @property
    def worst(self) -> int | None:
        """The number in `steps` of the costliest move, or None if every move is graded best."""
        flawed = [number for number, step in enumerate(self.steps) if step.grade is not Grade.BEST]
        return max(flawed, key=lambda number: self.steps[number].cost, default=None)

    @property
    def mistakes(self) -> tuple[int, ...]:
        """The numbers in `steps` of the moves most worth trying again, the worst first.

        One made before the next card was turned is left out, since its answer is to turn that.
        """
        bad = [
            number
            for number, step in enumerate(self.steps)
            if step.grade in (Grade.MISTAKE, Grade.BLUNDER) and step.game.card
        ]
        return tuple(sorted(bad, key=lambda number: -self.steps[number].cost)[:_MISTAKES_KEPT])


def review(game: Game, effort: str = "deep") -> Progress[Review]:
    """Take a finished game's score apart into luck and decisions, move by move."""
    check_rules(rules := game.rules)
    if not game.is_over:
        raise IllegalMoveError(N_("only a finished game can be reviewed"), id="not-finished")
    moves, game = read_moves(game.moves), replayed(game, [])
    posed = is_posed(game)
    average = expected = 0.0 if posed else (yield from reporting(0, average_total(rules)))
    steps: list[Step] = []
    for move in moves:
        if move is not FLIP:
            step = yield from reporting(
                cells_filled(game), _grade_move(game, move, effort, expected)
            )
            if posed and not steps:
                average, step = step.expected + step.cost, replace(step, luck=0.0)
            steps.append(step)
            expected = step.expected
        game = game.play(move)
        yield cells_filled(game)
    luck, decisions = sum(step.luck for step in steps), 0 - sum(step.cost for step in steps)
    lost = [0.0 if step.grade is Grade.BEST else step.cost for step in steps]
    return Review(average, luck, decisions, tuple(steps), accuracy(lost, rules))


def _grade_move(game: Game, move: Move, effort: str, before: float) -> Steps[Step]:
    advice = yield from (thinking_over(game, effort) if game.card else takings(position_of(game)))
    values = {choice.move: choice.expected for choice in advice}
    best = advice[0]
    graded = grade(cost := best.expected - values[move], game.rules)
    if graded is not Grade.BEST and game.card:
        yield
        quick = yield from thinking_over(game, "quick")
        # The quick coach is the coach too, so whatever is as good as its move is best.
        if values[move] >= values[quick[0].move]:
            graded = Grade.BEST
    luck = best.expected - before
    return Step(game, move, best.move, values[move], luck, cost, graded, tuple(advice))
