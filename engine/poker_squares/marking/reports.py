"""Writing what a run hands back: the two spreadsheets, the feedback and the class's standings."""

import codecs
import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from itertools import zip_longest
from pathlib import Path

from poker_squares.marking.exam import Exam
from poker_squares.marking.feedback import Feedback, played_words, points_table, unplayed_page
from poker_squares.marking.flags import coachs_share, flags
from poker_squares.marking.markbook import Markbook, Student
from poker_squares.marking.marks import (
    COACH,
    RANDOM,
    ClassRank,
    Figures,
    Scale,
    means_of,
    ranking,
    totals_of,
    yardsticks,
)
from poker_squares.marking.markup import document, wide_table
from poker_squares.marking.writing import replacing, write, write_zip
from poker_squares.markup import el, row
from poker_squares.matches.spreadsheets import csv_text

_LONGEST_NAME = 50
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)", re.IGNORECASE)
_STOPPED = "its games were not all played; give the work again"


def scale_of(book: Markbook) -> Scale:
    return Scale(
        {bot: totals_of(book.matches(bot)) for bot in yardsticks(book.exam.rounds[0].rules)}
    )


def write_reports(book: Markbook) -> list[dict[str, object]]:
    """Write every file, and return the rows of marks.csv."""
    exam, students, scale, results = book.exam, book.by_name(), scale_of(book), list[Figures]()
    earlier_pages = _pages_in(book.folder / "marks.csv")
    _write_csv(book.folder / "games.csv", _each_students_games(book, scale, results))
    places = ranking([result for result in results if result.means])
    flagged = flags(students, results)
    marks = [
        _marks_row(exam, result, students[name], places.get(name), flagged[name])
        for name, result in zip(students, results, strict=True)
    ]
    _write_csv(book.folder / "marks.csv", [[*marks[0]], *([*line.values()] for line in marks)])
    write(book.folder / "standings.html", _standings(exam, scale, results, places))
    returned = (
        (students[result.student].returned_as or page.name, page.read_bytes())
        for result in results
        for page in [book.folder / result.feedback]
    )
    write_zip(book.folder / "feedback.zip", returned)
    pages = {result.feedback.casefold() for result in results}
    for page in earlier_pages.keys() - pages:  # a name has changed
        (book.folder / earlier_pages[page]).unlink(missing_ok=True)
    return marks


def _pages_in(marks: Path) -> dict[str, str]:
    """Return the pages that an earlier report wrote, by their names in small letters."""
    lines = marks.read_text("utf-8-sig", "replace").splitlines() if marks.is_file() else []
    pages = (row.get("feedback") or "" for row in csv.DictReader(lines))
    return {
        page.casefold(): page for page in pages if re.fullmatch(r"feedback/[^/\\]+\.html", page)
    }


def _write_csv(file: Path, rows: Iterable[Sequence[object]]) -> None:
    """Write row by row, as UTF-8 with the mark that tells Excel so."""
    with replacing(file) as stream:
        stream.write(codecs.BOM_UTF8)
        stream.writelines(csv_text([row]).encode(errors="backslashreplace") for row in rows)


def _each_students_games(
    book: Markbook, scale: Scale, results: list[Figures]
) -> Iterator[list[object]]:
    """Yield the rows of games.csv, and on the way write each page and add to `results`.

    Only one student's games are in memory at a time, however large the class.
    """
    yield ["student", "system", "deal", "total", "forfeit", "rules", "moves"]
    exam, taken = book.exam, set[str]()
    for name, student in book.by_name().items():
        page = f"feedback/{_file_name(name, taken)}.html"
        if book.unplayed(student.digest):
            results.append(Figures(name, page, student.problem or _STOPPED, []))
            write(book.folder / page, unplayed_page(results[-1]))
            continue
        rounds = book.matches(student.digest, student.bot)
        totals, lost = totals_of(rounds), [m for matches in rounds for m in matches if m.forfeit]
        result = Figures(
            name,
            page,
            lost[0].cause if lost else "",
            means_of(totals),
            scale.mark(means_of(totals)),
            scale.error(totals, [system.is_drawn for system in exam.rounds]),
            sum(map(len, rounds)),
            len(lost),
            coachs_share(rounds),
        )
        results.append(result)
        write(book.folder / page, Feedback(exam, scale, result, rounds, book.site).page())
        for system, matches in zip(exam.rounds, rounds, strict=True):
            rules = str(system.rules)
            yield from (
                [name, system.name, m.deal, m.total, m.cause, rules, m.moves] for m in matches
            )


def _file_name(student: str, taken: set[str]) -> str:
    """Return a name that any system allows, and that no other student has in any case."""
    name = re.sub(r'[<>:"/\\|?*.]', "_", student)[:_LONGEST_NAME].strip() or "_"
    if name.casefold() in taken or _DEVICES.fullmatch(name):
        name += "-" + sha256(student.encode()).hexdigest()[:6]
    taken.add(name.casefold())
    return name


def _marks_row(
    exam: Exam, result: Figures, student: Student, place: ClassRank | None, flags: str
) -> dict[str, object]:
    means = zip_longest(exam.rounds, (round(mean, 4) for mean in result.means))
    return {
        "student": result.student,
        "mark": result.mark,
        "forfeits": result.forfeits,
        "rank": place and place.rank,
        "shares": place and place.shares,
        **{f"{system.name} mean": mean for system, mean in means},
        "cause": result.cause,
        "feedback": result.feedback,
        "id": student.id,
        "late": {True: "yes", False: "no", None: ""}[student.is_late],
        "error": result.error and result.error.whole,
        "systems error": result.error and result.error.systems,
        "games": result.games,
        "flags": flags,
    }


def _standings(
    exam: Exam, scale: Scale, results: list[Figures], places: dict[str, ClassRank]
) -> bytes:
    """Make the page to show the class. It has the ranking and the means, and nobody's mark."""
    means = {result.student: result.means for result in results}
    systems = [system.name for system in exam.rounds]
    rows = [
        row(
            f"{place.rank}. {student}",
            [f"{n:.2f}" for n in (place.shares, *means[student])],
            {"class": place.rank == 1 and "own"},
        )
        for student, place in places.items()
    ]
    rows += (
        row(title, ["", *(f"{n:.2f}" for n in scale.means[name])], {"class": "note"})
        for title, name in (("The coach", COACH), ("Random play", RANDOM))
    )
    how = (
        "Under each point system, the worst mean in the class earns a share of 0, the best 1, and"
        " the rest in proportion. The ranking is by the sum of the shares, as in Neller's contest."
    )
    return document(
        "Poker Squares standings",
        "Standings",
        f"Poker Squares: {played_words(exam)}",
        el("section", {}, el("p", {}, how), wide_table(["", "shares", *systems], rows)),
        el("section", {}, el("h2", {}, "The points"), points_table(exam)),
    )
