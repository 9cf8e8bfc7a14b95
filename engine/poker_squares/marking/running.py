"""A whole run of `poker-squares mark`: take in the work, play what is unplayed, and report."""

import re
import sys
from argparse import Namespace
from pathlib import Path
from typing import Any, NamedTuple

from poker_squares.errors import PokerSquaresError
from poker_squares.marking import download
from poker_squares.marking.download import PassedOver
from poker_squares.marking.gradebook import Gradebook
from poker_squares.marking.markbook import Markbook, Student
from poker_squares.marking.marks import means_of, totals_of, yardsticks
from poker_squares.marking.playing import play
from poker_squares.marking.register import enrol, owner_by_name, play_again, student_called
from poker_squares.marking.reports import scale_of, write_reports
from poker_squares.marking.work import fingerprint, imported
from poker_squares.matches.files import shared_files
from poker_squares.matches.hosts.sandbox import fetching

_PACKAGES = {"sklearn": "scikit-learn", "PIL": "pillow", "cv2": "opencv-python", "yaml": "pyyaml"}
"""By the name that is imported, where that is another."""
_SANDBOXES_FAULTS = re.compile("start new thread|emscripten|made Python crash", re.IGNORECASE)


class Regrade(NamedTuple):
    student: str
    old: float | None
    new: float | None


class MarkedClass(NamedTuple):
    marks: list[dict[str, Any]]
    """The rows of marks.csv."""
    passed_over: list[PassedOver]
    changes: list[Regrade]
    notes: list[str]


def mark_class(options: Namespace, settings: dict[str, Any]) -> MarkedClass:
    """`options` are the command's, and `settings` those of them that make an `Exam`."""
    out: Path = options.out
    if options.folder and out.resolve() == options.folder.resolve():
        raise PokerSquaresError("--out must be another folder than the students' work")
    if options.packages and options.no_sandbox:
        raise PokerSquaresError("--with is for the sandbox; without that, install the package")
    book = Markbook(out, settings)
    _recall_marks(book)
    book.site = options.site or book.site
    book.shared = str(options.shared.resolve()) if options.shared else book.shared
    for private in filter(None, [out, options.folder]):
        if book.shared and private.resolve().is_relative_to(book.shared):
            raise PokerSquaresError(f"every bot would get {private}, which is inside --shared")
    shared = shared_files(Path(book.shared) if book.shared else None)
    if options.folder and not options.no_sandbox:
        fetching.deno()  # say what is missing before anything is written
    unmarked = [student for student in book.students if student.problem]
    passed_over = _take_in(book, options) if options.folder else []
    for name in options.drop:
        book.students.remove(student_called(book, name))
    if not book.students:
        raise PokerSquaresError(f"{out} holds no students; check --out, or give their work")
    _choose_regrades(book, options, fingerprint(shared))
    gradebook = options.gradebook and Gradebook(options.gradebook, book.by_name(), options.column)
    if options.packages:
        fetching.packages(book.packages)  # a misspelt one must not be kept with the run
    book.save()

    play(book, shared, not options.no_sandbox, options.jobs)
    rows, students = write_reports(book), book.by_name()
    marks: dict[str, Any] = {str(row["student"]): row["mark"] for row in rows}
    notes = _missing_packages(book, rows)
    notes += (
        f"{row['student']} may need what the sandbox lacks. If you trust the work, give"
        f" --no-sandbox --again {row['student']!r}."
        for row in rows
        if _SANDBOXES_FAULTS.search(str(row["cause"]))
    )
    if gradebook:
        notes += gradebook.fill(marks, out / "gradebook.csv")
    elif (out / "gradebook.csv").exists() and any(marks[n] != s.mark for n, s in students.items()):
        notes.append(f"{out / 'gradebook.csv'} lacks the new marks; give --gradebook again.")
    changes = [
        Regrade(name, student.mark, marks[name])
        for name, student in students.items()
        if student.mark != marks[name] and (student.mark is not None or student in unmarked)
    ]
    for name, student in students.items():
        student.mark = marks[name]
    book.save()
    return MarkedClass(rows, passed_over, changes, notes)


def _recall_marks(book: Markbook) -> None:
    """Work out the marks that a folder of format 1 did not record, so that a change is seen."""
    old = [
        student
        for student in book.students
        if not student.work and not book.unplayed(student.digest)
    ]
    if old and not any(map(book.unplayed, yardsticks(book.exam.rounds[0].rules))):
        scale = scale_of(book)
        for student in old:
            student.mark = scale.mark(means_of(totals_of(book.matches(student.digest))))


def _take_in(book: Markbook, options: Namespace) -> list[PassedOver]:
    source: Path = options.folder
    skipped = [Path(path) for path in (book.folder, book.shared, options.gradebook) if path]
    owner = options.owner or owner_by_name(book, source)
    with download.opened(source, skipped, owner) as tree:
        found = download.read(tree, source, options.course_site, owner)
        _say(found.summary())
        if found.guessed:
            _say(
                "The zip does not say how its names are spelt. Check these, which were read as"
                f" Western European: {', '.join(found.guessed)}"
            )
        for file, reason in found.passed_over:
            _say(f"Passed over {file}: {reason}")
        for note in enrol(book, found, str(source.resolve()), owner):
            _say(note)
    # A run for late work alone must not lose what was passed over in the rest of the class.
    is_partial = len(found.submissions) < len(book.students)
    book.passed_over = [*dict.fromkeys(book.passed_over * is_partial + found.passed_over)]
    return found.passed_over


def _choose_regrades(book: Markbook, options: Namespace, shared: str) -> None:
    """Have those played again who were named, or for whom something has changed."""
    named = [student_called(book, name) for name in options.again]
    has_new_package = not {*options.packages} <= {*book.packages}
    by_name = {package.partition("=")[0]: package for package in book.packages + options.packages}
    book.packages = sorted(by_name.values())
    for student in book.students:
        if not book.has_work(student):
            if student in named and student.bot:
                raise PokerSquaresError(
                    f"the run has not kept the work of {student.student}; give it alone, with"
                    f" --as {student.student!r}"
                )
            continue
        has_changed = student.shared not in ("", shared)
        # A bot may catch the error of an import, so its forfeits do not tell what it lacked.
        has_changed |= has_new_package and _needs_packages(book, student)
        may_have_more = options.no_sandbox or has_new_package
        if student in named or has_changed or (may_have_more and _lacked(book, student)):
            play_again(student)
        student.shared = shared


def _needs_packages(book: Markbook, student: Student) -> bool:
    files = book.work(student)
    own = {part for name in files for part in Path(name).with_suffix("").parts}
    return bool(imported(files) - own - {"poker_squares"})


def _lacked(book: Markbook, student: Student) -> set[str]:
    """Return the modules for want of which a student's bot forfeited."""
    rounds = book.matches(student.digest)
    forfeits = (match.forfeit for matches in rounds for match in matches if match.forfeit)
    return {forfeit.subject.partition(".")[0] for forfeit in forfeits if forfeit.kind == "missing"}


def _missing_packages(book: Markbook, rows: list[dict[str, object]]) -> list[str]:
    students = book.by_name()
    return [
        f"{row['student']} imports {module}, which was not there. "
        + (
            "It needs --no-sandbox."
            if module in (*sys.stdlib_module_names, "poker_squares")
            else f"For a package, give --with {_PACKAGES.get(module, module)}."
            " For a file of yours, give --shared."
        )
        for row in rows
        if row["forfeits"]
        for module in sorted(_lacked(book, students[str(row["student"])]))
        if module.isidentifier()
    ]


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
