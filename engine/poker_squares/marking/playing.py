"""Playing the rounds that a markbook lacks: the built-in bots', and then the students'."""

import sys
from collections import deque
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from functools import partial
from itertools import repeat
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from poker_squares.errors import PokerSquaresError
from poker_squares.marking.exam import FEWEST_GAMES
from poker_squares.marking.feedback import MAX_PRINTED
from poker_squares.marking.markbook import Markbook, Student
from poker_squares.marking.marks import COACH, RANDOM, yardsticks
from poker_squares.matches.arena.display import with_progress
from poker_squares.matches.files import beside
from poker_squares.matches.hosts import Host
from poker_squares.matches.hosts.process import python
from poker_squares.matches.hosts.sandbox import Sandbox
from poker_squares.matches.judge import Judge
from poker_squares.matches.match import Match, Terms
from poker_squares.matches.pool import Job, Pool
from poker_squares.matches.referee import Referee

_HABIT_ROUNDS, _HABIT_GAMES = 3, 5
"""A habit is looked for in this many point systems, and in this many games of each."""

_Games = Generator[bool | None, None, None]
"""Yields True for each game that is done with."""


def play(book: Markbook, shared: Mapping[str, bytes], in_sandbox: bool, jobs: int | None) -> None:
    exam, pool = book.exam, Pool[bool](jobs)
    students = [student for student in book.students if student.bot and book.has_work(student)]
    students = [student for student in students if book.unplayed(student.digest)]
    sandbox = (
        Sandbox(book.packages, has_coach=exam.allow_coach) if in_sandbox and students else None
    )

    # Only the two ends of the scale need many games. The opponents are there to be looked at.
    few = max(exam.fewest_games, exam.most_games // 5)
    bots = [bot for bot in yardsticks(exam.rounds[0].rules) if book.unplayed(bot)]
    games = {bot: exam.most_games if bot in (RANDOM, COACH) else few for bot in bots}
    rounds = [
        (partial(_built_in_round, book, bot, number, games[bot]), games[bot])
        for bot in bots
        for number in book.unplayed(bot)
    ]
    _run(pool, rounds, len(bots), "built-in bot")
    rounds = [
        (partial(_students_round, book, student, number, shared, sandbox, pool), exam.most_games)
        for student in students
        for number in book.unplayed(student.digest)
    ]
    _run(pool, rounds, len(students), "student")


def _run(pool: Pool[bool], rounds: Sequence[tuple[Job[bool], int]], bots: int, kind: str) -> None:
    if rounds:
        print(f"Playing {bots} {kind}{'s' * (bots > 1)}", file=sys.stderr, flush=True)
        with closing(pool.run(job for job, _ in rounds)) as done:
            deque(with_progress(done, sum(games for _, games in rounds)), 0)


def _built_in_round(book: Markbook, bot: str, number: int, games: int, _: Judge) -> _Games:
    round, matches = book.exam.rounds[number], list[Match]()
    referee = Referee(bot, round.rules, Terms(is_contest=True), python)
    with closing(referee.matches(round.deals[:games])) as played:
        for match in played:
            matches += filter(None, [match])
            if match and match.forfeit:  # which would spoil every mark
                raise PokerSquaresError(f"the built-in bot {bot} failed at {match.cause}")
            yield bool(match) or None
    book.keep(bot, number, matches)


def _students_round(
    book: Markbook,
    student: Student,
    number: int,
    shared: Mapping[str, bytes],
    sandbox: Sandbox | None,
    pool: Pool[bool],
    judge: Judge,
) -> _Games:
    """One process plays the deals in order, since the bot may remember earlier games."""
    exam, round, matches = book.exam, book.exam.rounds[number], list[Match]()
    traces, printed, played, ready_at = set[str](), 0, 0, 0.0
    with _hosts(beside(student.bot, shared, book.work(student)), sandbox) as start_host:
        referee = Referee(student.bot, round.rules, exam.terms, start_host, machine=pool.machine)
        with closing(referee.matches(round.deals)) as games:
            for match in games:
                if not match:
                    yield None
                    continue
                matches.append(match)
                if len(matches) <= FEWEST_GAMES:
                    with pool.machine(False):
                        judge.review(match)
                        if number < _HABIT_ROUNDS and len(matches) <= _HABIT_GAMES:
                            judge.gather_evidence(match)
                # Keep only what the feedback can show.
                if printed > MAX_PRINTED:
                    match.printed = {}
                printed += sum(map(len, match.printed.values()))
                if match.forfeit and match.trace in traces:
                    match.forfeit = match.forfeit._replace(trace="")
                traces.add(match.trace)
                if len(matches) == 1:
                    ready_at = referee.seconds
                if not (match.forfeit and match.forfeit.ends_play):
                    played = len(matches)
                # A bot that gives up forfeits as many more games as it would have had time for.
                seconds = (referee.seconds - ready_at) * len(matches) / (played or 1)
                is_over = seconds > exam.seconds_a_round or not played
                if is_over and len(matches) >= exam.fewest_games:
                    break
                if len(matches) < exam.most_games:
                    yield True
    book.keep(student.digest, number, matches)
    yield from repeat(True, exam.most_games - len(matches) + 1)


@contextmanager
def _hosts(files: Mapping[str, bytes], sandbox: Sandbox | None) -> Iterator[Callable[[], Host]]:
    """Give a way to start hosts, each with a fresh copy of the files."""
    if sandbox:
        yield partial(sandbox.start, files)
        return
    with TemporaryDirectory(prefix="poker-squares-", ignore_cleanup_errors=True) as scratch:

        def start() -> Host:
            folder = Path(mkdtemp(dir=scratch))
            for name, data in files.items():
                with suppress(FileExistsError, IsADirectoryError, NotADirectoryError):  # by case
                    (folder / name).parent.mkdir(parents=True, exist_ok=True)
                    (folder / name).write_bytes(data)
            return python(folder=folder)

        yield start
