"""Turning the names on a command line into bots, and finding the bot in a student's folder."""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from poker_squares.errors import PokerSquaresError, quoted
from poker_squares.matches.loading import is_file
from poker_squares.matches.players import BUILT_IN, BUILT_IN_WORDS

# A pattern rather than a parser, so that a bot with a syntax error is still found.
_DEFINES_BOT = re.compile(
    rb"^(?:\xef\xbb\xbf)?(?:(?:def\s+play|class\s+Bot)\b|(?:play|Bot)\s*[=:]"
    rb"|from\s+\S+\s+import\b[^#\n]*\b(?:play|Bot)[ \t]*(?:[,#\r]|$))",
    re.MULTILINE,
)
_CLUTTER = ("__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini", "venv", "site-packages")


class NoBotError(PokerSquaresError):
    """A folder in which no one file is the bot. The message is a reason to pass it over."""


def named(names: list[str]) -> list[str]:
    """Return the bots, with those in each folder in its place, and list what is passed over."""
    bots = []
    for name in names:
        if name in BUILT_IN or not Path(name).is_dir():
            bots.append(name)
        elif files := [*_bots_in(Path(name))]:
            bots += map(str, files)
        else:
            raise PokerSquaresError(f"the folder {quoted(name)} has no .py files")
    for bot, count in Counter(bots).items():
        if count > 1:
            raise PokerSquaresError(f"the bot {quoted(bot)} is named twice")
        if not (bot in BUILT_IN or is_file(bot) or all(bot.rpartition(":")[::2])):
            raise PokerSquaresError(
                f"{quoted(bot)} is not a bot; give {BUILT_IN_WORDS}, a file or module:function"
            )
    return bots


def is_clutter(name: str) -> bool:
    """Say whether a file or folder is one that a system or a tool leaves, and nobody hands in."""
    return name.startswith(".") or name in _CLUTTER


def files_under(folder: Path) -> list[Path]:
    """Return the files at any depth, without clutter, and without following links to folders."""
    found = []
    for path in sorted(folder.iterdir()):
        if path.is_file() and not is_clutter(path.name):
            found.append(path)
        elif path.is_dir() and not (path.is_symlink() or is_clutter(path.name)):
            found += files_under(path)
    return found


def defines_bot(file: Path) -> bool:
    return bool(_DEFINES_BOT.search(file.read_bytes()))


def bot_among(files: dict[str, Path], owner: str) -> str:
    """Return which of one person's files, given by their relative names, is their bot."""
    sources = [name for name in files if is_file(name)]
    if not sources:
        raise NoBotError("it has no .py file")
    bots = [name for name in sources if defines_bot(files[name])] or sources
    depth = min(name.count("/") for name in bots)
    bots = [name for name in bots if name.count("/") == depth]
    for stem in ("bot", "main", owner.casefold()):
        bots = [name for name in bots if Path(name).stem.casefold() == stem] or bots
    if len(bots) > 1:
        raise NoBotError(f"any of {', '.join(bots[:5])} could be the bot; call one bot.py")
    return bots[0]


def _bots_in(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if is_clutter(path.name):
            continue
        try:
            yield _bot_at(path)
        except NoBotError as reason:
            print(f"Passed over {path}: {reason}", file=sys.stderr)


def _bot_at(path: Path) -> Path:
    if path.name.startswith("_"):
        raise NoBotError("its name begins with _")
    if not path.is_dir():
        if not is_file(path.name):
            raise NoBotError("it is not a .py file")
        return path
    files = {file.relative_to(path).as_posix(): file for file in files_under(path)}
    if not defines_bot(bot := files[bot_among(files, path.name)]):
        raise NoBotError("it has no function called play, and no class called Bot")
    return bot
