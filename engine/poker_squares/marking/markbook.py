"""The output folder as a run's memory: its settings, its students, their work and their games.

Each round of each bot is a file of its own, written whole or not at all. So a run that is stopped
loses only the rounds that were being played, and a late student costs only their own.
"""

import json
import zipfile
from collections import Counter
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from poker_squares import __version__
from poker_squares.errors import PokerSquaresError
from poker_squares.marking.download import PassedOver
from poker_squares.marking.exam import Exam
from poker_squares.marking.upgrading import FORMAT, upgraded_game, upgraded_run
from poker_squares.marking.writing import write, write_zip
from poker_squares.matches.forfeits import Forfeit
from poker_squares.matches.match import Match, Mistake

_KEPT = (
    "deal",
    "moves",
    "total",
    "forfeit",
    "printed",
    "mistakes",
    "evidence",
    "choices",
    "coachs_choices",
)


@dataclass(eq=False)
class Student:
    student: str
    site: str = ""
    id: str = ""
    """The course site's, if one named the work."""
    is_late: bool | None = None
    returned_as: str = ""
    entry: str = ""
    source: str = ""
    """The folder, zip or file from which the work came."""
    bot: str = ""
    """The name of the bot's file."""
    problem: str = ""
    """Why the work cannot be played, if it has no bot."""
    work: str = ""
    """The fingerprint of the work, under which it is kept."""
    replaced: list[str] = field(default_factory=list)
    """Those of earlier work and of its code, which an old download must not bring back."""
    likeness: str = ""
    shared: str = ""
    """The fingerprint of the shared files that it plays with."""
    digest: str = ""
    """The name under which its games are kept. A new one has them played again."""
    mark: float | None = None
    """As last reported."""


class Markbook:
    """Opens a run's folder. Settings that are not given are those of the run already there."""

    def __init__(self, folder: Path, settings: dict[str, Any]) -> None:
        self.folder, self._file = folder, folder / "run.json"
        self.students: list[Student] = []
        self.site = ""
        """The game's address, for replay links."""
        self.shared = ""
        """The folder of the teacher's files."""
        self.packages: list[str] = []
        self.passed_over: list[PassedOver] = []
        if not self._file.exists():
            if (folder / "marks.csv").exists():
                raise PokerSquaresError(
                    f"{folder} has a marks.csv but no run.json; give a new --out"
                )
            self.exam = Exam(**settings)
            return
        try:
            run = upgraded_run(json.loads(self._file.read_bytes()))
            self.exam = Exam(**run["settings"])
            self.exam.rounds  # noqa: B018 - it raises if they make no sense
            self.students = [Student(**fields) for fields in run["students"]]
            self.site, self.shared, self.packages = run["site"], run["shared"], run["packages"]
            self.passed_over = [PassedOver(**fields) for fields in run["passed_over"]]
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            cause = error if isinstance(error, PokerSquaresError) else repr(error)
            raise PokerSquaresError(f"{self._file} is not a run's record: {cause}") from None
        for name, value in settings.items():
            if value != (before := getattr(self.exam, name)):
                option = f"--{name.replace('_', '-')}"
                had = f"no {option}" if before is None else f"{option} {before}"
                raise PokerSquaresError(
                    f"the run in {folder} has {had}, not {value};"
                    " leave that out, or give a new --out"
                )

    def by_name(self) -> dict[str, Student]:
        """Return the students in order, with an id after any name that two of them share."""
        students = sorted(
            self.students, key=lambda student: (student.student.casefold(), student.id)
        )
        counts = Counter(student.student for student in students)
        return {
            student.student
            + (f" ({student.id})" if student.id and counts[student.student] > 1 else ""): student
            for student in students
        }

    def save(self) -> None:
        run = {
            "format": FORMAT,
            "version": __version__,
            "settings": asdict(self.exam),
            "shared": self.shared,
            "packages": self.packages,
            "site": self.site,
            "students": [asdict(student) for student in self.by_name().values()],
            "passed_over": [file._asdict() for file in self.passed_over],
            "systems": self.exam.rounds_as_data(),
        }
        write(self._file, json.dumps(run, indent=2).encode())

    def keep_work(self, work: str, files: dict[str, bytes]) -> None:
        if not self._work_file(work).exists():
            write_zip(self._work_file(work), files.items())

    def work(self, student: Student) -> dict[str, bytes]:
        try:
            with zipfile.ZipFile(file := self._work_file(student.work)) as archive:
                return {name: archive.read(name) for name in archive.namelist()}
        except (OSError, zipfile.BadZipFile):
            raise PokerSquaresError(
                f"{file}, the work of {student.student}, is damaged;"
                " delete it, and give the work again"
            ) from None

    def has_work(self, student: Student) -> bool:
        return self._work_file(student.work).exists()

    def unplayed(self, digest: str) -> list[int]:
        """Return the numbers of the rounds that a bot has yet to play."""
        return [n for n in range(len(self.exam.rounds)) if not self._round_file(digest, n).exists()]

    def keep(self, digest: str, number: int, matches: list[Match]) -> None:
        games = [{name: getattr(match, name) for name in _KEPT} for match in matches]
        write(self._round_file(digest, number), json.dumps(games).encode())

    def matches(self, digest: str, bot: str = "") -> list[list[Match]]:
        """Return a bot's games in the rounds it has played. A built-in's digest is its name."""
        played = sorted({*range(len(self.exam.rounds))} - {*self.unplayed(digest)})
        return [self._read(digest, number, bot) for number in played]

    def _read(self, digest: str, number: int, bot: str) -> list[Match]:
        file, rules = self._round_file(digest, number), self.exam.rounds[number].rules
        try:
            games = map(upgraded_game, json.loads(file.read_bytes()))
            matches = [Match(bot, rules, **game) for game in games]
            for match in matches:
                match.forfeit = match.forfeit and Forfeit(*match.forfeit)
                match.printed = {int(move): text for move, text in match.printed.items()}
                match.mistakes = [Mistake(*mistake) for mistake in match.mistakes]
        except (ValueError, TypeError, LookupError):
            raise PokerSquaresError(f"{file} is damaged; delete it to play it again") from None
        return matches

    def _round_file(self, digest: str, number: int) -> Path:
        return self.folder / "played" / f"{digest}-{number + 1}.json"

    def _work_file(self, work: str) -> Path:
        return self.folder / "work" / f"{work}.zip"
