"""The review of a finished game: what each move cost, and how much of the score was luck."""

from dataclasses import dataclass, replace

from poker_squares.coach.advice import Choice, check_rules
from poker_squares.coach.par import Progress, average_total, cells_filled, reporting, thinking_over
from poker_squares.coach.turns import takings
from poker_squares.core.game import Game, position_of, replayed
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
    """As it stood before the move."""
    move: Move
    best: Move
    """The coach's."""
    expected: float
    """The final total to expect after the move."""
    luck: float
    """What turning this card did to the expected total."""
    cost: float
    """What the player's move gave up against the coach's."""
    grade: Grade
    advice: tuple[Choice, ...]
    """Every legal move, best first."""


@dataclass(frozen=True)
class Review:
    """A score taken apart: `average + luck + decisions` is exactly the score."""

    average: float
    luck: float
    decisions: float
    steps: tuple[Step, ...]
    accuracy: int
    """From 0, for play no better than random, to 100, when every move is graded best."""

    @property
    def mistakes(self) -> tuple[int, ...]:
        """The numbers of the choices of a cell most worth trying again, worst first."""
        bad = [
            number
            for number, step in enumerate(self.steps)
            if step.grade in (Grade.MISTAKE, Grade.BLUNDER)
            and step.move.kind == step.best.kind == "place"
        ]
        return tuple(sorted(bad, key=lambda number: -self.steps[number].cost)[:_MISTAKES_KEPT])


def review(game: Game, effort: str = "deep") -> Progress[Review]:
    """How luck and decisions made a finished game's score."""
    check_rules(rules := game.rules)
    if not game.is_over:
        raise IllegalMoveError(N_("only a finished game can be reviewed"), id="not-finished")
    moves, game = read_moves(game.moves), replayed(game, [])
    is_posed = any(game.grid)
    average = expected = 0.0 if is_posed else (yield from reporting(0, average_total(rules)))
    steps: list[Step] = []
    for move in moves:
        if move is not FLIP:
            step = yield from reporting(cells_filled(game), _judged(game, move, effort, expected))
            if is_posed and not steps:
                average, step = step.expected + step.cost, replace(step, luck=0.0)
            steps.append(step)
            expected = step.expected
        game = game.play(move)
        yield cells_filled(game)
    luck, decisions = sum(step.luck for step in steps), 0 - sum(step.cost for step in steps)
    lost = [0.0 if step.grade is Grade.BEST else step.cost for step in steps]
    return Review(average, luck, decisions, tuple(steps), accuracy(lost, rules))


def _judged(game: Game, move: Move, effort: str, before: float) -> Steps[Step]:
    advice = yield from (thinking_over(game, effort) if game.card else takings(position_of(game)))
    values = {choice.move: choice.expected for choice in advice}
    best = advice[0]
    mark = grade(cost := best.expected - values[move], game.rules)
    if mark is not Grade.BEST and game.card:
        yield
        glance = yield from thinking_over(game, "quick")
        # The quick coach is the coach too, so whatever is as good as its move is best.
        if values[move] >= values[glance[0].move]:
            mark = Grade.BEST
    luck = best.expected - before
    return Step(game, move, best.move, values[move], luck, cost, mark, tuple(advice))
