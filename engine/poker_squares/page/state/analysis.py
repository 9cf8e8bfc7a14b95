"""The thinking about one deal: hints, par and the best layout.

The coach and the solver are imported only when they are first wanted, to keep start-up short.
"""

from __future__ import annotations

from collections.abc import Callable, Generator, Hashable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from poker_squares.core.game import Game, after_decisions, decisions, is_posed, same_start
from poker_squares.core.moves import FLIP, Move, read_moves, swap
from poker_squares.core.rules import Rules
from poker_squares.errors import IllegalMoveError
from poker_squares.page.state.task import Task
from poker_squares.records.record import LEVELS, Par, Record, Reviewed, Versus
from poker_squares.steps import Steps
from poker_squares.text.messages import N_

if TYPE_CHECKING:
    from poker_squares.coach import Advice
    from poker_squares.solver import Arrangement
    from poker_squares.teaching.review import Review

T = TypeVar("T")

_NEARLY_AS_LIKELY = 0.98


class Aim(NamedTuple):
    """What advice plays for."""

    goal: str = "points"
    mark: int | None = None
    """The total whose chance is given. None leaves that to the rules."""


FOR_POINTS = Aim()


def has_coach(rules: Rules) -> bool:
    return not rules.cards_move


def hint_refusal(game: Game) -> IllegalMoveError | None:
    """Why there is no hint to be had, if there is none."""
    if game.is_over:
        return IllegalMoveError(N_("the game is over"), id="game-over")
    if game.rules.cards_move:
        words = N_("hints come once all 25 cards are on the grid")
        return IllegalMoveError(words, id="cards-unplaced") if game.cards_left else None
    return None if game.card else IllegalMoveError(N_("turn a card first"), id="no-card-up")


class Analysis:
    """The tasks that think about one game. Each is made when it is first asked for."""

    def __init__(self, game: Game) -> None:
        self.has_coach = has_coach(game.rules)
        self._coach = Task(_coach_game(game)) if self.has_coach and not is_posed(game) else None
        self._best: Task[Arrangement] | None = None
        self._opponents = {
            level: Task(opponent_game(level, game.rules, game.deal))
            for level in range(1, LEVELS + 1)
        }
        self._animals = Task(_totals(self._opponents.values())) if self._coach else None
        self._game = game
        self._tasks: dict[Hashable, Task[Any]] = {}
        """The tasks that hold only for `_game`, and are dropped at the next move."""

    def for_game(self, game: Game) -> Analysis:
        """The analysis of another game. With the same start, it takes over par and best layout."""
        other = Analysis(game)
        if same_start(game, self._game):
            other._coach, other._best = self._coach, self._best
            other._opponents, other._animals = self._opponents, self._animals
        return other

    def advice_task(self, game: Game, aim: Aim = FOR_POINTS) -> Task[list[Advice]] | None:
        if not (self.has_coach and game.card):
            return None
        aim = Aim(aim.goal, None if aim.mark == game.rules.mark else aim.mark)
        return self._task(game, aim, lambda: advise(game, aim))

    def hindsight_task(self, game: Game) -> Task[None] | None:
        """Thinking over moves that were made too quickly, so that Results need not wait."""
        return self._task(game, "hindsight", lambda: _think_back(game)) if self._coach else None

    def review_task(self, game: Game) -> Task[Review] | None:
        if not (self.has_coach and game.is_over and game.moves):
            return None
        return self._task(game, "review", lambda: _review(game))

    def opponent_task(self, record: Record) -> Task[Game] | None:
        """The whole game of the record's opponent, unless the record has it already."""
        level, played = record.versus or (0, None)
        return None if played else self._opponents.get(level)

    def opponent_game(self, record: Record) -> Game | None:
        """All of the opponent's game, if it is ready. It may hold cards that are yet unseen."""
        task = self.opponent_task(record)
        return task.result if task else record.versus and record.versus.game

    def missing_tasks(self, record: Record) -> list[Task[Any]]:
        """The tasks for the animals' games, the par and the review that a record still lacks."""
        animals = None if record.animals else self._animals
        par = None if record.par else self.par_task(record.game)
        review = None if record.review else self.review_task(record.game)
        return [task for task in (self.opponent_task(record), animals, par, review) if task]

    def completed(self, record: Record) -> Record:
        """A finished game's record, with all that it lacked, as far as that is ready."""
        game = record.game
        if record.versus and not record.versus.game:
            record = record._replace(versus=Versus(record.versus.level, self.opponent_game(record)))
        if not record.animals and self._animals and self._animals.result:
            totals = [*self._animals.result]
            if record.versus and record.versus.game:  # as it was played, by whichever release
                totals[record.versus.level - 1] = record.versus.game.score.total
            record = record._replace(animals=tuple(totals))
        par, review = self.par_task(game), self.review_task(game)
        if not record.par and par and par.result:
            record = record._replace(par=Par.of(game, par.result.grid))
        if not record.review and review and review.result:
            record = record._replace(
                review=Reviewed(review.result.accuracy, review.result.mistakes)
            )
        return record

    def best_task(self, game: Game) -> Task[Arrangement] | None:
        """The search for the best layout, once every card is showing."""
        if game.cards_left:
            return None
        self._best = self._best or Task(_search(game))
        return self._best

    def par_task(self, game: Game) -> Task[Any] | None:
        return self.best_task(game) if game.rules.cards_move else self._coach

    def advice(self, game: Game, aim: Aim = FOR_POINTS) -> list[Advice] | None:
        task = self.advice_task(game, aim)
        return task.result if task else None

    def best(self, game: Game) -> Arrangement | None:
        task = self.best_task(game)
        return task.result if task else None

    def can_improve(self, game: Game) -> bool:
        """Whether cards can still move, and a better layout than the player's is known."""
        best = self.best(game) if game.rules.cards_move and not game.is_over else None
        return best is not None and best.total > game.score.total

    def next_swap(self, game: Game) -> Move | None:
        """The next swap on the way to the best layout, if that is better than the player's."""
        if not (self.can_improve(game) and (best := self.best(game))):
            return None
        from poker_squares.solver import swaps_toward

        return swap(*swaps_toward(game.grid, best.grid, game.rules)[0])

    def _task(
        self, game: Game, name: Hashable, work: Callable[[], Generator[Any, None, T]]
    ) -> Task[T]:
        if game is not self._game and game != self._game:
            self._game, self._tasks = game, {}
        if name not in self._tasks:
            self._tasks[name] = Task(work())
        return self._tasks[name]


def is_right(move: Move, advice: Sequence[Advice], game: Game, aim: Aim) -> bool:
    """Whether a move is as good as the coach's own, for what the advice plays for."""
    from poker_squares.teaching.grades import is_as_good

    best, chosen = advice[0], next(choice for choice in advice if choice.move == move)
    if aim.goal == "win" and best.win_chance and best.win_chance != advice[-1].win_chance:
        return (chosen.win_chance or 0) >= _NEARLY_AS_LIKELY * best.win_chance
    return is_as_good(best.expected - chosen.expected, game.rules)


def advise(game: Game, aim: Aim) -> Steps[list[Advice]]:
    """The coach's deepest advice on a game with a card face up."""
    from poker_squares.coach import thinking_over

    yield
    return (yield from thinking_over(game, goal=aim.goal, mark=aim.mark))


def opponent_game(level: int, rules: Rules, deal: int) -> Steps[Game]:
    """An opponent's game of a deal. For each move it is given only what a player would see."""
    from poker_squares.opponents import opponent

    game = Game(rules, deal)
    while not game.is_over:
        yield
        game = game.play((yield from opponent(level).choosing(game.as_turn())))
    return game


def _totals(games: Iterable[Task[Game]]) -> Generator[int, None, tuple[int, ...]]:
    totals = []
    for task in games:
        if not (game := (yield from task.wait())):
            return ()
        totals.append(game.score.total)
    return tuple(totals)


def _think_back(game: Game) -> Steps[None]:
    from poker_squares.teaching.habits.evidence import judged

    moves = read_moves(game.moves.replace(FLIP, ""))
    for count in range(decisions(game)):
        if (earlier := after_decisions(game, count)).card:
            yield from advise(earlier, FOR_POINTS)
            yield from judged(earlier, moves[count])


def _review(game: Game) -> Generator[int, None, Review]:
    from poker_squares.teaching.review import review

    return (yield from review(game))


def _coach_game(game: Game) -> Generator[int, None, Game]:
    from poker_squares.coach import coach_game

    return (yield from coach_game(game.rules, game.deal))


def _search(game: Game) -> Generator[Arrangement, None, Arrangement]:
    from poker_squares.solver import search

    return (yield from search([card for card in game.grid if card], game.rules))
