"""Deciding whose work each submission is, and whether it replaces what they had."""

import re
import secrets
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from pathlib import Path, PurePosixPath

from poker_squares.errors import PokerSquaresError, quoted
from poker_squares.marking.download import FULL_NAME, Download, Submission, tidy
from poker_squares.marking.markbook import Markbook, Student
from poker_squares.marking.upgrading import old_digest
from poker_squares.marking.work import Work, imported, is_zip
from poker_squares.matches.bot_side.loading import is_file


def enrol(book: Markbook, download: Download, source: str, owner: str | None) -> Iterator[str]:
    """Add new students and take in new work. Yield what the teacher should know about that."""
    roll = _Roll(book.students)
    known = [
        _named(book, owner) if owner else roll.find(submission)
        for submission in download.submissions
    ]
    # Two of one name are two students, unless only one of them can be meant.
    claims = Counter(known)
    for number, (handed_in, student) in enumerate(zip(download.submissions, known, strict=True)):
        if not student:
            known[number] = None if owner else _of_format_1(book, handed_in, known)
        elif claims[student] > 1:
            is_exact = (handed_in.student, handed_in.id) == (student.student, student.id)
            known[number] = student if is_exact else None
    pairs = [*zip(download.submissions, known, strict=True)]
    is_class_again = 2 * sum(map(bool, known)) > len(book.students) and any(
        student and student.work == submission.work().fingerprint() for submission, student in pairs
    )
    is_late = bool(book.students)
    for submission, student in pairs:
        work = submission.work()
        if work.remark:
            yield work.remark
        if not submission.is_in_order:
            yield (
                f"The dates of {submission.student}'s attempts cannot be read. To choose one, give"
                " it alone, with --as."
            )
        if not student:
            if is_late:
                is_mailed = len(pairs) == 1 and not submission.site
                yield _welcome(submission.student, book.by_name() if is_mailed else ())
            book.students.append(student := Student(submission.student))
        elif not owner and {work.fingerprint(), work.code()} & {*student.replaced}:
            yield (
                f"{student.student} keeps the work that was accepted after this. To go back,"
                " give their earlier files alone, with --as."
            )
            continue
        elif not (owner or student.work):  # from a folder of format 1
            if old_digest(student.student, student.entry, work.files) == student.digest:
                student.work = work.fingerprint()
            elif not book.unplayed(student.digest):
                yield (
                    f"{student.student} keeps the mark from an earlier version. If this work is"
                    f" new, give it alone, with --as {student.student!r}."
                )
                _describe(student, submission)
                continue
        elif not (owner or is_class_again or _is_surely_theirs(student, submission, work, source)):
            raise PokerSquaresError(
                f"there is already a student called {student.student!r}. If this is their new"
                f" work, give it alone, with --as {student.student!r}. If not, use another name"
            )
        if not submission.site and (mended := _mended(book, student, submission, work)):
            yield f"This is only part of the work, so {student.student} keeps the rest from before."
            work = mended
        _describe(student, submission)
        _take_in(book, student, work, source)


def _welcome(name: str, known: Iterable[str]) -> str:
    """Announce a new student, whose name may be a slip for one of the `known`."""
    in_order = {" ".join(sorted(_words(other))): other for other in known}
    alike = map(in_order.get, get_close_matches(" ".join(sorted(_words(name))), in_order, 1, 0.8))
    slip = "".join(
        f" If you meant {other!r}, add --drop {name!r} --as {other!r}." for other in alike
    )
    return f"{name} is a new student.{slip}"


def _of_format_1(
    book: Markbook, submission: Submission, claimed: list[Student | None]
) -> Student | None:
    """Find a student by their very files, since an earlier version may have misread the name."""
    old = [student for student in book.students if not student.work and student not in claimed]
    files = submission.work().files if old and submission.site else {}
    return next((s for s in old if old_digest(s.student, s.entry, files) == s.digest), None)


def _mended(book: Markbook, student: Student, submission: Submission, work: Work) -> Work | None:
    """A student's earlier work with a part that was sent: a bot alone, or files but no bot."""
    if not (work.files and book.has_work(student)):
        return None
    earlier, added = Work(book.work(student), student.bot), work.files
    if work.has_bot:
        sent, *others = submission.attempts[0]
        if others or is_zip(sent):
            return None
        modules = {PurePosixPath(name).stem for name in earlier.files if is_file(name)}
        if PurePosixPath(work.bot).stem not in modules | imported(earlier.files):
            added = {name: data for name, data in added.items() if name not in (sent, work.bot)}
            added[student.bot] = work.files[work.bot]
    mended = earlier.with_files(added, student.student)
    return None if {*mended.files.values()} <= {*work.files.values()} else mended


def _is_surely_theirs(student: Student, submission: Submission, work: Work, source: str) -> bool:
    """A file's name alone may be another student's too, unless it is a full name."""
    is_on_register = student.id and (submission.id or len(_words(submission.student)) > 1)
    is_named = is_on_register or FULL_NAME.fullmatch(submission.student)
    is_same_folder = source == student.source and Path(source).name not in submission.attempts[0]
    return bool(is_named) or is_same_folder or work.fingerprint() == student.work


def play_again(student: Student) -> None:
    student.digest = secrets.token_hex(10)


def owner_by_name(book: Markbook, source: Path) -> str | None:
    """Return the student of a site's register whose full name a folder or a zip has."""
    name = source.resolve().name if source.is_dir() else source.stem
    student = len(_words(name)) > 1 and _named(book, name)
    return name if student and student.id else None


def student_called(book: Markbook, name: str) -> Student:
    if student := _named(book, name):
        return student
    raise PokerSquaresError(
        f"the run has no student called {quoted(name)}; marks.csv has the names"
    )


def _named(book: Markbook, name: str) -> Student | None:
    """Find a student by the name or the id that marks.csv has."""
    wanted, students = tidy(name).casefold(), book.by_name()
    found = [student for shown, student in students.items() if shown.casefold() == wanted]
    found = found or [student for student in book.students if student.id.casefold() == wanted]
    found = found or [
        student
        for student in book.students
        if _letters(student.student) in _spellings(name, student)
    ]
    if len(found) > 1:
        shown = " or ".join(repr(shown) for shown, student in students.items() if student in found)
        raise PokerSquaresError(f"{quoted(name)} could be {shown}; give one of those")
    return found[0] if found else None


def _describe(student: Student, submission: Submission) -> None:
    """Note what the site says of a student. Work that comes by another way leaves that alone."""
    if submission.site:
        student.student, student.site, student.id = (
            submission.student,
            submission.site,
            submission.id,
        )
        student.is_late, student.returned_as = submission.is_late, submission.returned_as
        student.entry = submission.entry if student.work or not student.digest else student.entry


def _take_in(book: Markbook, student: Student, work: Work, source: str) -> None:
    if (fingerprint := work.fingerprint()) != student.work:
        old_code = Work(book.work(student)).code() if book.has_work(student) else ""
        replaced = {*student.replaced, student.work, old_code}
        student.replaced = sorted(replaced - {"", fingerprint, work.code()})
        student.work = fingerprint
        play_again(student)
    student.source, student.bot, student.problem = source, work.bot, work.problem
    student.likeness = work.likeness()
    if work.bot:
        book.keep_work(fingerprint, work.files)


class _Roll:
    """The students who were there before a download."""

    def __init__(self, students: list[Student]) -> None:
        self._by_id = defaultdict[str, list[Student]](list)
        self._by_name = defaultdict[str, list[Student]](list)
        for student in students:
            self._by_id[student.id].append(student)
            self._by_name[_letters(student.student)].append(student)

    def find(self, submission: Submission) -> Student | None:
        for student in self._by_id[submission.id] if submission.id else ():
            if student.site in ("", submission.site):
                return student
        alike = [s for turn in _turns(submission.student) for s in self._by_name[turn]]
        alike = [s for s in alike if _letters(s.student) in _spellings(submission.student, s)]
        if submission.site:  # one who came by mail may since have used the site
            alike += (
                s
                for s in self._by_id[""]
                if _letters(submission.student) in _spellings(s.student, submission)
            )
        found = [student for student in dict.fromkeys(alike) if not (student.id and submission.id)]
        exact = [
            student for student in found if student.student == submission.student and not student.id
        ]
        if not exact and len(found) > 1 and not submission.id:
            raise PokerSquaresError(
                f"several students are called {submission.student!r}; give this work alone, with"
                " --as and the name that marks.csv has"
            )
        return next(iter(exact or found), None)


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name).casefold()) or [name]


def _letters(name: str) -> str:
    return "".join(_words(name))


def _turns(name: str) -> list[str]:
    words = _words(name)
    return ["".join(words[first:] + words[:first]) for first in range(len(words))]


def _spellings(name: str, other: Student | Submission) -> list[str]:
    """Return how `other` may spell a name. Canvas has one word, with the last name first."""
    return _turns(name) if len(_words(other.student)) == 1 else [_letters(name)]
