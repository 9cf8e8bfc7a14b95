"""The files of a folder or a zip, listed without clutter and read only when they are wanted."""

import os
import re
import zipfile
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple, TypeVar

from poker_squares.errors import PokerSquaresError

T = TypeVar("T")

MAX_BYTES = 200_000_000
MAX_FILES = 5_000
"""In one bot's work, or in what is shared."""

_CLUTTER = {"__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"}
_CLUTTER |= {"site-packages", "node_modules"}
_HIDDEN = re.compile(r"\.(?! |[^\W_].*\.py$)")
_ENVIRONMENT = "pyvenv.cfg"
_IN_ENVIRONMENT = (
    _ENVIRONMENT,
    "bin",
    "Scripts",
    "lib",
    "Lib",
    "lib64",
    "include",
    "Include",
    "share",
)
_IS_UTF8 = 0x800
_LONGEST_NAME, _DEEPEST = 200, 20
_NOT_IN_A_NAME = re.compile(r'[<>:"|?*\x00-\x1f\ud800-\udfff]')


class File(NamedTuple):
    size: int
    read: Callable[[], bytes]
    is_guessed: bool = False
    """Whether its zip does not say how its name is spelt."""


Tree = dict[str, File]
"""Files by their relative names, with / between the parts."""


def is_clutter(name: str) -> bool:
    """Say whether a file or folder is one that a system or a tool leaves, and nobody hands in."""
    return bool(_HIDDEN.match(name)) or name in _CLUTTER


def in_folder(folder: Path, skipped: Iterable[Path] = ()) -> Tree:
    """List a folder. Links are left out, since they may lead to anybody's files."""
    tree, root, unwanted = Tree(), folder.resolve(), {path.resolve() for path in skipped}

    def wanted(parent: str, names: list[str]) -> list[Path]:
        paths = (Path(parent, name) for name in sorted(names) if not is_clutter(name))
        return [path for path in paths if not (path in unwanted or path.is_symlink())]

    for parent, folders, names in os.walk(root):
        if _ENVIRONMENT in names:  # which may lie right beside the bot
            unwanted.update(Path(parent, name) for name in _IN_ENVIRONMENT)
        folders[:] = [path.name for path in wanted(parent, folders)]
        files = filter(Path.is_file, wanted(parent, names))
        tree |= {path.relative_to(root).as_posix(): on_disk(path) for path in files}
    return dict(sorted(tree.items()))


def on_disk(path: Path) -> File:
    return File(path.stat().st_size, path.read_bytes)


def in_zip(source: IO[bytes]) -> Tree:
    """List a zip. Its files can be read for as long as `source` is open."""
    archive, tree = _reading(partial(zipfile.ZipFile, source)), Tree()
    for entry in archive.infolist():
        name, is_guessed = _name_of(entry)
        parts = [part for part in re.split(r"[/\\]", name) if part.strip(".")]
        if parts and not name.endswith(("/", "\\")) and not any(map(is_clutter, parts)):
            read = partial(_reading, partial(archive.read, entry))
            tree["/".join(parts)] = File(entry.file_size, read, is_guessed)
    roots = (
        name.removesuffix(_ENVIRONMENT) for name in tree if f"/{name}".endswith(f"/{_ENVIRONMENT}")
    )
    unwanted = tuple(f"{root}{name}/" for root in roots for name in _IN_ENVIRONMENT)
    return {name: tree[name] for name in sorted(tree) if not f"{name}/".startswith(unwanted)}


def read_all(tree: Tree) -> dict[str, bytes]:
    """Read files that are within the limits, under names that any system can lay out."""
    if len(tree) > MAX_FILES:
        raise PokerSquaresError(f"it has more than {MAX_FILES:,} files")
    if sum(file.size for file in tree.values()) > MAX_BYTES:
        raise PokerSquaresError(f"it holds more than {MAX_BYTES // 10**6} MB")
    named = {_usable(name): file for name, file in tree.items()}
    return {name: named[name].read() for name in _without_folders(named)}


def shared_files(folder: Path | None) -> dict[str, bytes]:
    if folder and not folder.is_dir():
        raise PokerSquaresError(f"there is no folder called {str(folder)!r}, for --shared")
    try:
        return read_all(in_folder(folder)) if folder else {}
    except PokerSquaresError as error:
        raise PokerSquaresError(f"{folder} cannot be shared: {error}") from None


def beside(bot: str, shared: Mapping[str, bytes], own: Mapping[str, bytes]) -> dict[str, bytes]:
    """Return a bot's files with the shared ones beside it. On a clash, its own is kept."""
    folder = bot[: bot.rfind("/") + 1]
    files = {folder + name: data for name, data in shared.items()} | dict(own)
    return {name: files[name] for name in _without_folders(files)}


def _without_folders(names: Collection[str]) -> list[str]:
    """Leave out any file that has the name of a folder, since both could not be laid out."""
    folders = {name[: cut.start()] for name in names for cut in re.finditer("/", name)}
    return [name for name in names if name not in folders]


def _usable(name: str) -> str:
    parts = _NOT_IN_A_NAME.sub("_", name).split("/")
    ends = (part.encode()[-_LONGEST_NAME:].decode(errors="ignore") for part in parts[-_DEEPEST:])
    return "/".join(ends)


def _name_of(entry: zipfile.ZipInfo) -> tuple[str, bool]:
    """Return an entry's name, and whether that is a guess.

    A Mac writes names in UTF-8 without saying so, and Windows in the code page of its country.
    """
    name = entry.filename
    if entry.flag_bits & _IS_UTF8 or name.isascii() or name != entry.orig_filename:
        return name, False
    with suppress(UnicodeError):
        return name.encode("cp437").decode(), False
    return name.encode("cp437").decode("cp850"), True


def _reading(read: Callable[[], T]) -> T:
    try:
        return read()
    except Exception as error:  # each method of compression has errors of its own
        cause = "it has a password" if "password" in str(error) else error
        raise PokerSquaresError(f"the zip cannot be read: {cause}") from None
