"""Writing what a run hands back: the two spreadsheets, the feedback and the class's standings."""

import re
from collections.abc import Iterator
from hashlib import sha256

from poker_squares.marking.exam import Exam
from poker_squares.marking.feedback import Feedback, played_words, points_table
from poker_squares.marking.markbook import Markbook
from poker_squares.marking.marks import (
    COACH,
    RANDOM,
    Place,
    Result,
    Scale,
    means_of,
    ranking,
    yardsticks,
)
from poker_squares.marking.markup import document, row, table, tag
from poker_squares.matches.spreadsheets import write_csv

_LONGEST_NAME = 50
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)", re.IGNORECASE)


def write_reports(book: Markbook, site: str) -> list[dict[str, object]]:
    """Write every file, for the students whose rounds are all played. Return the marks' rows."""
    exam, results = book.exam, list[Result]()
    bots = yardsticks(exam.rounds[0].rules)
    scale = Scale({name: means_of(book.matches(name)) for name in bots})
    (book.folder / "feedback").mkdir(exist_ok=True)
    write_csv(book.folder / "games.csv", _each_students_games(book, scale, site, results))
    places = ranking(results)
    marks = [_marks_row(exam, one, places[one.student]) for one in results]
    write_csv(book.folder / "marks.csv", [[*marks[0]], *([*one.values()] for one in marks)])
    (book.folder / "standings.html").write_bytes(_standings(exam, scale, results, places))
    return marks


def _each_students_games(
    book: Markbook, scale: Scale, site: str, results: list[Result]
) -> Iterator[list[object]]:
    """Yield the rows of games.csv, and on the way write each page and add to `results`.

    Only one student's games are in memory at a time, however large the class.
    """
    yield ["student", "system", "deal", "total", "forfeit", "rules", "moves"]
    taken: set[str] = set()
    for name, student in book.by_name().items():
        if not book.is_complete(student.digest):
            continue
        rounds = book.matches(student.digest)
        means, causes = means_of(rounds), [m.forfeit for one in rounds for m in one if m.forfeit]
        page = f"feedback/{_file_name(name, taken)}.html"
        result = Result(name, scale.mark(means), means, len(causes), "".join(causes[:1]), page)
        results.append(result)
        (book.folder / page).write_bytes(Feedback(book.exam, scale, result, rounds, site).page())
        for one, matches in zip(book.exam.rounds, rounds, strict=True):
            rules = str(one.rules)
            yield from (
                [name, one.name, m.deal, m.total, m.forfeit, rules, m.moves] for m in matches
            )


def _file_name(student: str, taken: set[str]) -> str:
    """Return a name that any system allows, and that no other student has in any case."""
    name = re.sub(r'[<>:"/\\|?*.]', "_", student)[:_LONGEST_NAME].strip()
    if name.casefold() in taken or _DEVICES.fullmatch(name):
        name += "-" + sha256(student.encode()).hexdigest()[:6]
    taken.add(name.casefold())
    return name


def _marks_row(exam: Exam, result: Result, place: Place) -> dict[str, object]:
    means = zip(exam.rounds, result.means, strict=True)
    return {
        "student": result.student,
        "mark": result.mark,
        "forfeits": result.forfeits,
        "rank": place.rank,
        "shares": place.shares,
        **{f"{one.name} mean": round(mean, 4) for one, mean in means},
        "cause": result.cause,
        "feedback": result.feedback,
    }


def _standings(exam: Exam, scale: Scale, results: list[Result], places: dict[str, Place]) -> bytes:
    """Make the page to show the class. It has the ranking and the means, and nobody's mark."""
    means, systems = {one.student: one.means for one in results}, [r.name for r in exam.rounds]
    rows = [
        row(
            f"{place.rank}. {student}",
            [f"{n:.2f}" for n in (place.shares, *means[student])],
            ".own" if place.rank == 1 else "",
        )
        for student, place in places.items()
    ]
    rows += (
        row(title, ["", *(f"{n:.2f}" for n in scale.means[name])], ".note")
        for title, name in (("The coach", COACH), ("Random play", RANDOM))
    )
    how = (
        "Under each point system, the worst mean in the class earns a share of 0, the best 1, and"
        " the rest in proportion. The ranking is by the sum of the shares, as in Neller's contest."
    )
    return document(
        "Poker Squares standings",
        tag(
            "header",
            tag("div", tag("h1", "Standings"), tag("p", f"Poker Squares: {played_words(exam)}")),
        ),
        tag("section", tag("p", how), table(["", "shares", *systems], rows)),
        tag("section", tag("h2", "The points"), points_table(exam)),
    )
