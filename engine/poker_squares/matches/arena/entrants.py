"""Turning the names on a command line into bots, and finding the bot in a student's folder."""

import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from poker_squares.errors import PokerSquaresError, quoted
from poker_squares.matches.bot_side.loading import is_file
from poker_squares.matches.files import (
    beside,
    in_folder,
    is_clutter,
    on_disk,
    read_all,
    shared_files,
)
from poker_squares.matches.hosts import Host
from poker_squares.matches.hosts.process import python
from poker_squares.matches.hosts.sandbox import Sandbox
from poker_squares.matches.players import BUILT_IN, BUILT_IN_WORDS

# A pattern rather than a parser, so that a bot with a syntax error is still found.
_DEFINES_BOT = re.compile(
    rb"^(?:\xef\xbb\xbf)?(?:(?:def\s+play|class\s+Bot)\b|(?:play|Bot)\s*[=:]"
    rb"|from\s+\S+\s+import\b[^#\n]*\b(?:play|Bot)[ \t]*(?:[,#\r]|$))",
    re.MULTILINE,
)


class NoBotError(PokerSquaresError):
    """A folder in which no one file is the bot. The message is a reason to pass it over."""


class Entrant(NamedTuple):
    name: str
    """The name by which its host finds it."""
    start_host: Callable[[], Host] = python


def named(names: list[str]) -> dict[str, Path | None]:
    """Return the bots, with those in each folder in its place, and list what is passed over.

    A bot that has a folder of its own is given with that.
    """
    found: list[tuple[str, Path | None]] = []
    for name in names:
        if name in BUILT_IN or not Path(name).is_dir():
            found.append((name, None))
        elif bots := [*_bots_in(Path(name))]:
            found += bots
        else:
            raise PokerSquaresError(f"the folder {quoted(name)} has no .py files")
    for bot, count in Counter(bot for bot, _ in found).items():
        if count > 1:
            raise PokerSquaresError(f"the bot {quoted(bot)} is named twice")
        if not (bot in BUILT_IN or is_file(bot) or all(bot.rpartition(":")[::2])):
            raise PokerSquaresError(
                f"{quoted(bot)} is not a bot; give {BUILT_IN_WORDS}, a file or module:function"
            )
    return dict(found)


def starters(
    bots: Mapping[str, Path | None], in_sandbox: bool, shared: Path | None, packages: Sequence[str]
) -> dict[str, Entrant]:
    """Say how each bot is started. In the sandbox it has only its file, or its own folder."""
    entrants = {bot: Entrant(bot) for bot in bots}
    if not in_sandbox:
        return entrants
    sandbox, common = Sandbox(packages, has_coach=True), shared_files(shared)
    for bot in (bot for bot in bots if bot not in BUILT_IN):
        module, colon, member = (bot, "", "") if is_file(bot) else bot.rpartition(":")
        file, folder = Path(module if is_file(module) else f"{module}.py"), bots[bot]
        if not file.is_file():
            raise PokerSquaresError(f"cannot load {bot}: there is no file called {str(file)!r}")
        name = file.relative_to(folder or file.parent).as_posix()
        files = beside(
            name, common, read_all(in_folder(folder) if folder else {name: on_disk(file)})
        )
        entrants[bot] = Entrant(name + colon + member, partial(sandbox.start, files))
    return entrants


def defines_bot(source: bytes) -> bool:
    return bool(_DEFINES_BOT.search(source))


def _may_be_bot(name: str, source: bytes) -> bool:
    return defines_bot(source) or (Path(name).stem.lower() == "bot" and b"import *" in source)


def bot_among(files: Mapping[str, bytes], owner: str) -> str:
    """Return which of one person's files, given by their relative names, is their bot."""
    sources = [name for name in files if is_file(name)]
    if not sources:
        raise NoBotError("it has no .py file")
    bots = [name for name in sources if _may_be_bot(name, files[name])] or sources
    for stem in ("bot", "main", owner.casefold()):
        bots = [name for name in bots if Path(name).stem.casefold() == stem] or bots
    depth = min(name.count("/") for name in bots)
    bots = [name for name in bots if name.count("/") == depth]
    if len(bots) > 1:
        raise NoBotError(f"any of {', '.join(bots[:5])} could be the bot; call one bot.py")
    return bots[0]


def _bots_in(folder: Path) -> Iterator[tuple[str, Path | None]]:
    for path in sorted(folder.iterdir()):
        if is_clutter(path.name):
            continue
        try:
            yield str(_bot_at(path)), path if path.is_dir() else None
        except NoBotError as reason:
            print(f"Passed over {path}: {reason}", file=sys.stderr)


def _bot_at(path: Path) -> Path:
    if path.name.startswith("_"):
        raise NoBotError("its name begins with _")
    if not path.is_dir():
        if not is_file(path.name):
            raise NoBotError("it is not a .py file")
        return path
    sources = {name: file.read() for name, file in in_folder(path).items() if is_file(name)}
    if not defines_bot(sources[bot := bot_among(sources, path.name)]):
        raise NoBotError("it has no function called play, and no class called Bot")
    return path / bot
