"""One student's work: their files, unpacked, and which of them is the bot."""

import io
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from hashlib import sha256
from pathlib import PurePosixPath
from typing import NamedTuple

from poker_squares.errors import PokerSquaresError
from poker_squares.marking.notebooks import definitions, is_notebook, written_files
from poker_squares.matches.arena.entrants import bot_among, defines_bot
from poker_squares.matches.bot_side.loading import is_file
from poker_squares.matches.files import MAX_BYTES, File, Tree, in_zip, read_all

_DEEPEST_ZIP = 3
_IMPORT = re.compile(
    rb"(?:^|[:;])[ \t]*(?:from[ \t]+\.*(\w+)|import[ \t]+([\w ,.]+))", re.MULTILINE
)
_COMMENT = re.compile(rb"#.*|\xef\xbb\xbf")


class Work(NamedTuple):
    files: dict[str, bytes]
    bot: str = ""
    problem: str = ""
    """Why it cannot be played, if it has no bot."""
    remark: str = ""
    """What the teacher should know about how it was put together."""

    @property
    def has_bot(self) -> bool:
        """Whether the file that would be played looks like a bot."""
        return bool(self.bot) and defines_bot(self.files[self.bot])

    def fingerprint(self) -> str:
        return fingerprint(self.files, self.problem)

    def code(self) -> str:
        """Return a fingerprint of the code alone, to the byte."""
        return fingerprint({}, sorted(data for name, data in self.files.items() if is_file(name)))

    def with_files(self, added: dict[str, bytes], student: str) -> "Work":
        """Return the work with more files. Each replaces its namesake, or lies beside the bot."""
        places = {PurePosixPath(name).name: name for name in self.files}
        folder, files = PurePosixPath(self.bot).parent, dict(self.files)
        for name, data in added.items():
            files[name if name in files else places.get(name, str(folder / name))] = data
        return unpack({name: held(data) for name, data in files.items()}, student)

    def likeness(self) -> str:
        """Return a fingerprint of the code, without its file names, comments and spacing."""
        sources = (data for name, data in self.files.items() if _is_code(name) or name == self.bot)
        bare = sorted(filter(None, (b"".join(_COMMENT.sub(b"", data).split()) for data in sources)))
        return sha256(b"\0".join(bare)).hexdigest()[:20] if self.bot else ""


def fingerprint(files: dict[str, bytes], *more: object) -> str:
    parts = [(name, sha256(data).hexdigest()) for name, data in sorted(files.items())]
    return sha256(ascii([*more, parts]).encode()).hexdigest()[:20]


def imported(files: Mapping[str, bytes]) -> set[str]:
    """Return the top names of the modules that are imported, but for Python's own."""
    sources = (data for name, data in files.items() if is_file(name))
    lines = (b"".join(found) for source in sources for found in _IMPORT.findall(source))
    names = (name for line in lines for name in re.findall(rb"(?:^|,) *(\w+)", line))
    return {name.decode() for name in names} - sys.stdlib_module_names


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def unpack(tree: Tree, student: str) -> Work:
    """Find the bot: in a .py file, or else in a notebook, or else in a zip. It never raises."""
    files, troubles = dict[str, bytes](), list[str]()
    try:
        for _ in range(_DEEPEST_ZIP + 1):
            files = read_all(tree)
            for name in [*filter(is_notebook, files)]:
                with _noting(troubles):
                    files |= _from_notebook(name, files)
            code = {name: data for name, data in files.items() if _is_code(name)}
            if _has_bot(code) or not (zips := [*filter(is_zip, files)]):
                break
            tree = {name: held(data) for name, data in files.items() if name not in zips}
            for name in zips:
                with _noting(troubles):
                    tree |= in_zip(io.BytesIO(files[name]))
        if troubles and not _has_bot(files):
            raise PokerSquaresError(troubles[0])
        return Work(files, bot_among(files, student))
    except (PokerSquaresError, OSError) as problem:
        return Work(files, problem=str(problem))


@contextmanager
def _noting(troubles: list[str]) -> Iterator[None]:
    """A stray file that cannot be read matters only if no other has the bot."""
    try:
        yield
    except PokerSquaresError as trouble:
        troubles.append(str(trouble))


def has_bot(name: str, file: File) -> bool:
    """Say whether a file is, or may hold, a bot of its own."""
    return is_zip(name) or is_notebook(name) or defines_bot(source_of(name, file))


def source_of(name: str, file: File) -> bytes:
    """Return a .py file's text. It is empty for another file, or one that `unpack` would refuse."""
    try:
        return file.read() if is_file(name) and file.size <= MAX_BYTES else b""
    except (PokerSquaresError, OSError):
        return b""


def _is_code(name: str) -> bool:
    return is_file(name) and not PurePosixPath(name).name.startswith("test_")


def _has_bot(files: dict[str, bytes]) -> bool:
    return any(is_file(name) and defines_bot(data) for name, data in files.items())


def _from_notebook(name: str, files: dict[str, bytes]) -> dict[str, bytes]:
    """A script is the likelier bot, unless the notebook has the name that was asked for."""
    script = PurePosixPath(name).with_suffix(".py")
    scripts = {other: data for other, data in files.items() if f"{other[:-3]}.ipynb" not in files}
    if defines_bot(files.get(str(script), b"")) or (script.stem != "bot" and _has_bot(scripts)):
        return {}
    if not (source := definitions(files[name])):
        raise PokerSquaresError("its notebook has no function called play, and no class called Bot")
    written = {str(script.parent / own): data for own, data in written_files(files[name]).items()}
    helpers = {
        own: data for own, data in written.items() if not (own in files or defines_bot(data))
    }
    return helpers | {f"{name}.py" if str(script) in files else str(script): source}


def held(data: bytes) -> File:
    return File(len(data), lambda: data)
