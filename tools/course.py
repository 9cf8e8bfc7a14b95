"""Find five positions for each lesson of the course. Every run finds the same ones."""

from collections.abc import Iterable, Iterator
from itertools import chain, count, islice

from poker_squares import Game
from poker_squares.core.game import after_decisions, decisions
from poker_squares.core.moves import DISCARD
from poker_squares.teaching import puzzles
from poker_squares.teaching.course import LESSONS, Lesson, course, positions
from poker_squares.teaching.grades import unit
from poker_squares.teaching.puzzles import Difficulty, Puzzle

from .bench.support.players import coach, played_out
from .bench.support.pupils import harms, thumbs
from .bench.support.rules_of_thumb import Follower
from .puzzles import AS_GOOD, CLEAR, answers_of, confirmed_margin, pose, self_play

FIRST_DEAL = 4_000_001
LEVELS = (Difficulty.EASY, Difficulty.EASY, Difficulty.MEDIUM, Difficulty.MEDIUM, Difficulty.HARD)


def main() -> None:
    used: set[Puzzle] = set()
    lines: list[str] = []
    # The last lessons have the fewest puzzles to choose from, so they choose first.
    for lesson in reversed(LESSONS.values()):
        if lesson.id == "spares":
            found = spare_positions(lesson)
        else:
            used.update(chosen := choose(lesson, used))
            found = [*map(puzzles.write, chosen)]
        lines[:0] = [f"{lesson.id} {text}\n" for text in found]
    positions.FILE.write_text("".join(lines), newline="\n")


def choose(lesson: Lesson, used: set[Puzzle]) -> list[Puzzle]:
    """Puzzles that turn on a lesson, from easy to hard. Those on the list come first."""
    fitting = [one for one in puzzles.puzzles() if one not in used and turns_on(lesson, one)]
    chosen: list[Puzzle] = []
    for level in LEVELS:
        chosen += islice((one for one in fitting if one.level is level and one not in chosen), 1)
    others = chain((one for one in fitting if one not in chosen), fresh(lesson, used))
    chosen += [*islice(others, len(LEVELS) - len(chosen))]
    return sorted(chosen, key=lambda one: [*Difficulty].index(one.level))


def turns_on(lesson: Lesson, puzzle: Puzzle) -> bool:
    """Whether a pupil needs this lesson to solve a puzzle, on reaching it or after the course."""

    def solves(known: Iterable[Lesson]) -> bool:
        cells = Follower(thumbs(known)).favourites(puzzle.grid, puzzle.card, puzzle.rules)
        return {*cells} <= {*puzzle.answers}

    lessons = course(lesson.rules)
    return puzzle.rules == lesson.rules and any(
        solves(known) and not solves(one for one in known if one != lesson)
        for known in (lessons[: lessons.index(lesson) + 1], lessons)
    )


def fresh(lesson: Lesson, used: set[Puzzle]) -> Iterator[Puzzle]:
    """New puzzles, at most one from a game, which pass the same checks as the others."""
    for deal in count(FIRST_DEAL):
        posed = (pose(grid, card, lesson.rules) for grid, card in self_play(lesson.rules, deal))
        fitting = (one for one in posed if one and one not in used and turns_on(lesson, one))
        clear = (one for one in fitting if answers_of(one, "deep") == one.answers)
        yield from islice(filter(confirmed_margin, clear), 1)


def spare_positions(lesson: Lesson) -> list[str]:
    """Positions whose answer is by turns to discard and to place, with ever more empty cells."""
    deals, found = count(FIRST_DEAL), []
    for number, level in enumerate(LEVELS):
        discards, empty = number % 2 == 0, 3 + number
        games = (played_out(Game(lesson.rules, deal), coach) for deal in deals)
        stops = (after_decisions(game, at) for game in games for at in range(decisions(game)))
        game, answers = next(
            (game, answers)
            for game in stops
            if game.cards_left == empty and (answers := spare_answers(game, discards))
        )
        found.append(f"{game.rules} {level} {game.deal} {game.moves} {answers}")
    return found


def spare_answers(game: Game, discards: bool) -> str:
    """The right moves, if they are clear, and are what the lesson would have a player do."""
    answers = ""
    for effort in ("quick", "deep"):
        advice = game.advise(effort)
        costs = {one.move: (advice[0].expected - one.expected) / unit(game.rules) for one in advice}
        right = [move for move, cost in costs.items() if cost <= AS_GOOD]
        placings = [move for move in costs if move.target]
        is_clear = all(cost >= CLEAR for move, cost in costs.items() if move not in right)
        if discards:
            fits = right == [DISCARD] and all(harms(game, move) for move in placings)
        else:
            fits = DISCARD in costs.keys() - right and not any(harms(game, one) for one in right)
        if not (is_clear and fits):
            return ""
        answers = "".join(sorted(right))
    return answers


if __name__ == "__main__":
    main()
