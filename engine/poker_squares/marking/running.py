"""A whole run of `poker-squares mark`: collect the work, play what is unplayed, and report."""

import shutil
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import closing
from os import sep
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import Any, NamedTuple

from poker_squares.errors import PokerSquaresError
from poker_squares.marking.markbook import Markbook, Student
from poker_squares.marking.marks import yardsticks
from poker_squares.marking.reports import write_reports
from poker_squares.marking.submissions import PassedOver, Submission, collect
from poker_squares.matches.arena.display import with_progress
from poker_squares.matches.arena.pool import Batch, play_all
from poker_squares.matches.match import Match, Terms


class _Playing(NamedTuple):
    """One bot's round, while it is being played."""

    digest: str
    number: int
    folder: Path | None
    """The copy of a student's files in which it runs."""
    matches: list[Match]


def mark_class(
    source: Path, out: Path, settings: dict[str, Any], jobs: int | None, site: str
) -> tuple[list[dict[str, object]], list[PassedOver]]:
    """Return a row of marks for each student, and what was passed over."""
    if out.resolve() == source.resolve():
        raise PokerSquaresError("--out must be another folder than the students' work")
    book = Markbook(out, settings)
    with TemporaryDirectory(prefix="poker-squares-", ignore_cleanup_errors=True) as name:
        scratch = Path(name).resolve()
        submissions, passed_over = collect(source, scratch, out)
        for file, reason in passed_over:
            _say(f"Passed over {file}: {reason}")
        if not submissions:
            raise PokerSquaresError(f"there is no student's bot in {str(source)!r}")
        work = {one.digest(): one for one in submissions}
        book.enrol([Student(one.student, one.id, one.bot, digest) for digest, one in work.items()])
        absent = {name: one for name, one in book.by_name().items() if one.digest not in work}
        # A run for late work alone must not lose what was passed over in the rest of the class.
        book.passed_over = [*dict.fromkeys(book.passed_over * bool(absent) + passed_over)]
        book.site = site or book.site
        book.save()
        built_in = dict.fromkeys(yardsticks(book.exam.rounds[0].rules))
        _play(book, {**built_in}, "built-in bot", jobs, scratch)
        _play(book, {**work}, "student", jobs, scratch)
    unmarked = [name for name, one in absent.items() if not book.is_complete(one.digest)]
    for name in unmarked:
        _say(f"{name} is not in {source}, and has no mark")
    if kept := len(absent) - len(unmarked):
        _say(f"Students who are not in {source} and keep their marks: {kept}")
    return write_reports(book, book.site), passed_over


def _play(
    book: Markbook, bots: dict[str, Submission | None], kind: str, jobs: int | None, scratch: Path
) -> None:
    """Play and keep the rounds that the markbook lacks. A built-in bot has no submission."""
    exam, playing = book.exam, dict[int, _Playing]()
    rounds = range(len(exam.rounds))
    unplayed = [(digest, n) for digest in bots for n in rounds if not book.has(digest, n)]

    def batches() -> Iterator[Batch]:
        for digest, number in unplayed:
            bot, terms, folder = digest, Terms(raw=True, is_contest=True), None
            if submission := bots[digest]:
                folder = Path(mkdtemp(dir=scratch))
                bot, terms = str(submission.copy_to(folder)), exam.terms
            batch = Batch(bot, exam.rounds[number].rules, deque(exam.rounds[number].deals), terms)
            playing[id(batch)] = _Playing(digest, number, folder, [])
            yield batch

    if not unplayed:
        return
    count = len({digest for digest, _ in unplayed})
    _say(f"Playing {count} {kind}{'s' * (count > 1)}")
    # Unshared, a round is played in order by one process, so it does not depend on --jobs.
    with closing(play_all(batches(), jobs, shares=False)) as played:
        for batch, match in with_progress(played, len(unplayed) * exam.games):
            digest, number, folder, matches = playing[id(batch)]
            matches.append(_without_folder(match, folder) if folder else match)
            if len(matches) == exam.games:
                book.keep(digest, number, matches)
                del playing[id(batch)]
                if folder:
                    shutil.rmtree(folder, ignore_errors=True)


def _without_folder(match: Match, folder: Path) -> Match:
    """Name files as the student did, and not by where their copies were."""
    match.forfeit = match.forfeit.replace(f"{folder}{sep}", "")
    match.trace = match.trace.replace(f"{folder}{sep}", "")
    return match


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
