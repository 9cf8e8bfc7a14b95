"""Loading a bot from an object, source text or a file, and giving every kind one shape."""

import importlib
import importlib.util
import inspect
import linecache
import os
import sys
from collections.abc import Callable
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from poker_squares.core.rules import Rules
from poker_squares.core.turn import Turn
from poker_squares.matches.bot_side.faults import Foul
from poker_squares.matches.players import BUILT_IN, built_in

MODULE_PREFIX = "_bot_"


class Bot(NamedTuple):
    """The three calls that a referee makes, whichever of them the bot's author wrote."""

    play: Callable[[Turn], object]
    start: Callable[[], object] = lambda: None
    prepare: Callable[[Rules, float | None], object] = lambda _rules, _seconds: None


class Source(NamedTuple):
    """The text of a bot's file. Tracebacks call the file by `name`."""

    text: str
    name: str = "bot.py"


def as_bot(player: Any, goal: str = "points") -> Bot:
    """Shape a function, a class or an object with `play`, a `Source`, or a built-in bot's name."""
    if isinstance(player, Source):
        return _member(_run_source(player))
    if isinstance(player, str) and player in BUILT_IN:
        player = built_in(player, goal)
    if inspect.isclass(player):
        player = _instance(player)
    if not hasattr(player, "play"):
        return Bot(_given_turns(player))
    extras = {name: getattr(player, name) for name in ("start", "prepare") if hasattr(player, name)}
    return Bot(_given_turns(player.play), **extras)


def _instance(kind: type) -> object:
    name, line = kind.__name__, vars(kind).get("__firstlineno__")  # since Python 3.13
    if not hasattr(kind, "play"):
        raise Foul("no-play", f"the class {name} has no method called play", name, line)
    try:
        return kind()
    except TypeError as error:
        if error.__traceback__ and error.__traceback__.tb_next:
            raise  # from the bot's own code
        code = getattr(vars(kind).get("__init__"), "__code__", None)
        line = code.co_firstlineno if code else line
        raise Foul("arguments", f"TypeError: {error}", "__init__", line) from None


def is_file(name: str) -> bool:
    return name.lower().endswith(".py")


def find_bot(name: str, goal: str = "points") -> Bot:
    """Load a built-in bot, a file's `Bot` or `play`, `file.py:name` or `module:name`.

    This is for a process that serves one bot: it moves into the folder of the bot's file.
    """
    if name in BUILT_IN:
        return as_bot(name, goal)
    module, _, member = (name, "", "") if is_file(name) else name.rpartition(":")
    file = Path.cwd() / (module if is_file(module) else f"{module}.py")
    if is_file(module) or (file.exists() and not (Path(module) / "__init__.py").exists()):
        return _member(_run_file(file), member)
    sys.path.insert(0, str(Path.cwd()))
    return _member(importlib.import_module(module), member)


def _member(module: ModuleType, name: str = "") -> Bot:
    if not name and not (name := next((n for n in ("Bot", "play") if hasattr(module, n)), "")):
        raise Foul("no-play", "it has no function called play, and no class called Bot")
    found = getattr(module, name)
    if not (callable(found) or hasattr(found, "play")):
        raise Foul("no-play", f"{name} is not a function")
    return as_bot(found)


def _given_turns(play: Callable[..., object]) -> Callable[[Turn], object]:
    """Return `play` as a function of a turn, though it may be one of a grid, a card and rules."""
    return (lambda turn: play(turn.grid, turn.card, turn.rules)) if _takes_three(play) else play


def _takes_three(play: Callable[..., object]) -> bool:
    try:
        signature = inspect.signature(play)
        signature.bind(None, None, None)
    except TypeError:
        return False
    except ValueError:
        return True  # it is written in C
    try:
        signature.bind(None)
    except TypeError:
        return True
    # It could be called either way, so its parameters' names must tell.
    first, *others = signature.parameters.values()
    is_unnamed = first.kind is first.VAR_POSITIONAL
    return is_unnamed or first.name == "grid" or [other.name for other in others[:1]] == ["card"]


def _run_source(source: Source) -> ModuleType:
    text = source.text.removeprefix("\ufeff")
    module = ModuleType(f"{MODULE_PREFIX}{source.name}".replace(".", "_"))
    module.__file__ = source.name
    sys.modules[module.__name__] = module  # dataclasses look their module up there
    linecache.cache[source.name] = len(text), None, text.splitlines(keepends=True), source.name
    exec(compile(text, source.name, "exec", dont_inherit=True), vars(module))
    return module


def _run_file(file: Path) -> ModuleType:
    """Run a file by its path, since importing `random` by name would give Python's own."""
    # It keeps its own name where that is free, so that the files beside it can import it in turn.
    name = file.stem.replace(".", "_")
    if name in sys.modules or name in sys.stdlib_module_names or importlib.util.find_spec(name):
        name = MODULE_PREFIX + name
    os.chdir(file.parent)
    sys.argv[:] = [str(file)]
    # Its folder comes last, so that a classmate's heapq.py cannot take the place of Python's.
    sys.path.append(str(file.parent))
    loader = SourceFileLoader(name, str(file))  # named, so that a suffix in capitals will do
    spec = importlib.util.spec_from_file_location(name, file, loader=loader)
    assert spec
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    loader.exec_module(module)
    return module
