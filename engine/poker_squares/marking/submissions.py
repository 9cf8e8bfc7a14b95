"""Sorting a folder or a zip into each student's files, and listing whatever is left over."""

import re
import shutil
import sys
import unicodedata
from collections import defaultdict
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from poker_squares.errors import PokerSquaresError
from poker_squares.marking.course_sites import Label, label_of
from poker_squares.marking.unzipping import Unzipper
from poker_squares.matches.arena.entrants import bot_among, defines_bot, files_under, is_clutter
from poker_squares.matches.faults import printable
from poker_squares.matches.loading import is_file

MAX_STUDENT_BYTES = 200_000_000
_DOCUMENTS = (".pdf", ".doc", ".docx", ".odt", ".pages", ".ipynb", ".html", ".rar", ".7z")
_NAMELESS = ("bot.py", "main.py")
_IMPORT = re.compile(rb"^\s*(?:from|import)\s+([\w ,]+)", re.MULTILINE)

Files = dict[str, Path]
"""Where each file is now, by the relative name that it has when the bot runs."""


class PassedOver(NamedTuple):
    file: str
    reason: str


@dataclass
class Submission:
    """One student's work."""

    student: str
    id: str
    """Tells two students of one name apart: a course site's number, or the file's name."""
    files: Files
    bot: str
    """Which of the files is the bot."""
    shared: Files = field(default_factory=dict)
    """The files that lay beside a bot that has no folder of its own."""

    def digest(self) -> str:
        """Return a fingerprint of the work, which changes if a file that it uses does."""
        source = self.files[self.bot].read_bytes()
        used = {name: path for name, path in self.shared.items() if _is_named(name, source)}
        parts = [
            (name, sha256(path.read_bytes()).hexdigest())
            for name, path in sorted((used | self.files).items())
        ]
        return sha256(ascii([self.student, self.id, parts]).encode()).hexdigest()[:20]

    def copy_to(self, folder: Path) -> Path:
        """Lay the work out in an empty folder, with no classmate's, and return the bot's path."""
        for name, path in (self.shared | self.files).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, folder / name)
        return folder / self.bot


def collect(source: Path, scratch: Path, out: Path) -> tuple[list[Submission], list[PassedOver]]:
    """Read a folder, a zip or one bot's file. Zips are unpacked in `scratch`; `out` is skipped."""
    if not source.exists():
        raise PokerSquaresError(f"there is no folder or zip called {str(source)!r}")
    sorter = _Sorter(Unzipper(scratch))
    if source.is_dir() or not is_file(source.name):
        folder = source if source.is_dir() else sorter.unzipper.unpack(source)
        entries = [path for path in _top_level(folder) if path.resolve() != out.resolve()]
        if _is_one_students(entries):
            sorter.add_one(source.resolve().name if source.is_dir() else source.stem, entries)
            return sorter.submissions, sorter.passed_over
    elif source.name.lower() in _NAMELESS:
        raise PokerSquaresError(
            f"{source.name} does not say whose it is; give the folder or zip that has their name"
        )
    else:
        entries = [source]
    sorter.sort(entries)
    return sorter.submissions, sorter.passed_over


def _is_one_students(entries: list[Path]) -> bool:
    """Whether the only bot among these files and folders is a loose one with no student's name."""
    works = [
        file
        for path in entries
        if not is_clutter(path.name)
        for file in (files_under(path) if path.is_dir() else [path])
        if _is_zip(file) or (is_file(file.name) and defines_bot(file))
    ]
    return len(works) == 1 and works[0] in entries and works[0].name.lower() in _NAMELESS


def _top_level(folder: Path) -> list[Path]:
    """List a folder, or the one folder inside it if that holds the class and not one student."""
    entries = sorted(folder.iterdir())
    match [path for path in entries if not is_clutter(path.name)]:
        case [only] if only.is_dir() and not label_of(only.name):
            files = files_under(only)
            is_students = any(f.parent == only and f.name.lower() == "bot.py" for f in files)
            works = [f for f in files if _is_zip(f) or (is_file(f.name) and defines_bot(f))]
            if len(works) > 1 and not is_students:
                return _top_level(only)
    return entries


class _Sorter:
    def __init__(self, unzipper: Unzipper) -> None:
        self.unzipper = unzipper
        self.submissions: list[Submission] = []
        self.passed_over: list[PassedOver] = []
        self._shared: Files = {}

    def sort(self, entries: list[Path]) -> None:
        labelled: defaultdict[tuple[str, str], list[tuple[Label, Path]]] = defaultdict(list)
        loose = [path for path in entries if path.is_file() and is_file(path.name)]
        helpers = _helpers_among(loose)
        for path in entries:
            if is_clutter(path.name):
                self._pass_over(path, "it is hidden, or was left by a system or a tool")
            elif label := label_of(path.name):
                labelled[label.student, label.id].append((label, path))
            elif path.name.startswith("_"):
                self._share(path, "its name begins with _")
            elif path in helpers:
                self._share(path, "it has no bot, and another file imports it")
            elif path in loose:
                self._add(path.stem, path.name, {path.name: path}, path, self._shared)
            elif path.is_dir() or _is_zip(path):
                name = path.name if path.is_dir() else path.stem
                self._add(name, path.name, {path.name: path}, path)
            else:
                self._share(path, "it is not a .py file")
        for (student, number), parts in labelled.items():
            self._add_labelled(student, number, parts)

    def add_one(self, name: str, entries: list[Path]) -> None:
        """Take all the entries as the work of one student, whose folder or zip has this name."""
        files: Files = {}
        for path in (path for path in entries if not is_clutter(path.name)):
            files |= _listed(path, path.parent) if path.is_dir() else {path.name: path}
        label = label_of(name)
        self._add(label.student if label else name, label.id if label else name, files, Path(name))

    def _add_labelled(self, student: str, number: str, parts: list[tuple[Label, Path]]) -> None:
        last, own = max(label.attempt for label, _ in parts), {}
        for label, path in parts:
            if label.attempt != last:
                self._pass_over(path, "there is a later attempt")
            elif label.attempt and label.file == ".txt":
                self._pass_over(path, "it is the course site's receipt")
            else:
                own[label.file if label.file.strip(".") else path.name] = path
        self._add(student, number, own, parts[-1][1])

    def _add(
        self, student: str, id: str, own: Files, path: Path, shared: Files | None = None
    ) -> None:
        student = " ".join(printable(unicodedata.normalize("NFC", student)).split()) or "unnamed"
        try:
            files = self._opened(own)
            if sum(file.stat().st_size for file in files.values()) > MAX_STUDENT_BYTES:
                raise PokerSquaresError(f"it holds more than {MAX_STUDENT_BYTES // 10**6} MB")
            if path.is_dir() and not label_of(path.name) and not any(map(is_file, files)):
                self._share(path, "it has no .py file")
                return
            bot = bot_among(files, student)
        except (PokerSquaresError, OSError) as reason:
            self._pass_over(path, str(reason))
        else:
            beside = {} if shared is None else shared
            self.submissions.append(Submission(student, printable(id), files, bot, beside))

    def _opened(self, own: Files) -> Files:
        """Put the contents of each folder in its place, and of each zip unless there is a bot."""
        files: Files = {}
        for name, path in own.items():
            files |= _listed(path, path) if path.is_dir() else {name: path}
        if not any(map(is_file, files)):
            for path in [*filter(_is_zip, files.values())]:
                folder = self.unzipper.unpack(path, MAX_STUDENT_BYTES)
                files |= _listed(folder, folder)
        return files

    def _share(self, path: Path, reason: str) -> None:
        """Pass over something that a bot beside it may still want to import or open."""
        self._pass_over(path, reason)
        for name, file in (
            _listed(path, path.parent) if path.is_dir() else {path.name: path}
        ).items():
            if file.is_file() and file.suffix.lower() not in _DOCUMENTS:
                self._shared[name] = file

    def _pass_over(self, path: Path, reason: str) -> None:
        self.passed_over.append(PassedOver(printable(path.name), printable(reason)))


def _listed(folder: Path, root: Path) -> Files:
    return {file.relative_to(root).as_posix(): file for file in files_under(folder)}


def _is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


def _is_named(name: str, source: bytes) -> bool:
    return Path(Path(name).parts[0]).stem.encode(errors="replace") in source


def _helpers_among(files: list[Path]) -> list[Path]:
    """Return the files that have no bot and are imported. Any other file is a student's try."""
    lines = (line for file in files for line in _IMPORT.findall(file.read_bytes()))
    imported = {name.decode() for line in lines for name in re.findall(rb"\w+", line)}
    imported -= sys.stdlib_module_names
    return [file for file in files if file.stem in imported and not defines_bot(file)]
