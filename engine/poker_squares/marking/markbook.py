"""The output folder as a run's memory: its settings, its students and every finished round.

Each round of each bot is a file of its own, written whole or not at all. So a run that is stopped
loses only the rounds that were being played, and a late student costs only their own.
"""

import json
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

from poker_squares.errors import PokerSquaresError
from poker_squares.marking.exam import Exam
from poker_squares.marking.submissions import PassedOver
from poker_squares.matches.match import Match, Mistake

_KEPT = ("deal", "moves", "total", "forfeit", "trace", "printed", "mistakes")


class Student(NamedTuple):
    student: str
    id: str
    bot: str
    """The name of the bot's file."""
    digest: str
    """The fingerprint of the work, under which its games are kept."""


class Markbook:
    """Opens a run's folder. Settings that are not given are those of the run already there."""

    def __init__(self, folder: Path, settings: dict[str, Any]) -> None:
        self.folder, self._file = folder, folder / "run.json"
        self._students: dict[tuple[str, str], Student] = {}
        self.site = ""
        """The game's address, for replay links."""
        self.passed_over: list[PassedOver] = []
        if not self._file.exists():
            if (folder / "marks.csv").exists():
                raise PokerSquaresError(
                    f"{folder} has a marks.csv but no run.json; give a new --out"
                )
            self.exam = Exam(**settings)
            return
        try:
            run = json.loads(self._file.read_bytes())
            self.exam = Exam(**run["settings"])
            self.exam.rounds  # noqa: B018 - it raises if they make no sense
            self.enrol([Student(**one) for one in run["students"]])
            self.site = run["site"]
            self.passed_over = [PassedOver(**one) for one in run["passed_over"]]
        except (ValueError, LookupError, TypeError) as error:
            raise PokerSquaresError(f"{self._file} is not a run's record: {error!r}") from None
        for name, value in settings.items():
            if value != (before := getattr(self.exam, name)):
                raise PokerSquaresError(
                    f"the run in {folder} has --{name.replace('_', '-')} {before}, not {value};"
                    " leave that out, or give a new --out"
                )

    def enrol(self, students: list[Student]) -> None:
        """Add students, or replace their work. Those of earlier runs stay."""
        self._students |= {(one.student, one.id): one for one in students}

    def by_name(self) -> dict[str, Student]:
        """Return the students in order, with an id after any name that two of them share."""
        students = sorted(self._students.values(), key=lambda one: (one.student.casefold(), one))
        counts = Counter(one.student for one in students)
        return {
            one.student + (f" ({one.id})" if counts[one.student] > 1 else ""): one
            for one in students
        }

    def save(self) -> None:
        run = {
            "settings": asdict(self.exam),
            "systems": self.exam.rounds_as_data(),
            "students": [one._asdict() for one in self.by_name().values()],
            "passed_over": [one._asdict() for one in self.passed_over],
            "site": self.site,
        }
        _write(self._file, json.dumps(run, indent=2))

    def has(self, digest: str, number: int) -> bool:
        return self._round_file(digest, number).exists()

    def is_complete(self, digest: str) -> bool:
        return all(self.has(digest, number) for number in range(len(self.exam.rounds)))

    def keep(self, digest: str, number: int, matches: list[Match]) -> None:
        games = [{name: getattr(match, name) for name in _KEPT} for match in matches]
        _write(self._round_file(digest, number), json.dumps(games))

    def matches(self, digest: str) -> list[list[Match]]:
        """Return a bot's games, round by round. A built-in bot's digest is its name."""
        return [self._read(digest, number) for number in range(len(self.exam.rounds))]

    def _read(self, digest: str, number: int) -> list[Match]:
        file, rules = self._round_file(digest, number), self.exam.rounds[number].rules
        try:
            matches = [Match(digest, rules, **game) for game in json.loads(file.read_bytes())]
        except (ValueError, TypeError):
            raise PokerSquaresError(f"{file} is damaged; delete it to play it again") from None
        for match in matches:
            match.printed = {int(move): text for move, text in match.printed.items()}
            match.mistakes = [Mistake(*mistake) for mistake in match.mistakes]
        return matches

    def _round_file(self, digest: str, number: int) -> Path:
        return self.folder / "played" / f"{digest}-{number + 1}.json"


def _write(file: Path, text: str) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    unfinished = file.with_suffix(".part")
    unfinished.write_text(text, encoding="ascii")
    unfinished.replace(file)
