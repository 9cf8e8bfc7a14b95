"""Finding a bot, which is a function or a class, and giving every kind one shape."""

import importlib
import importlib.util
import inspect
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from poker_squares.bots.players import Coach, at_random
from poker_squares.bots.turn import Turn
from poker_squares.coach.advice import EFFORTS
from poker_squares.core.rules import Rules
from poker_squares.errors import PokerSquaresError, quoted

BUILT_IN = ("random", *EFFORTS)


class Bot(NamedTuple):
    play: Callable[[Turn], object]
    start: Callable[[], object] = lambda: None
    prepare: Callable[[Rules, float | None], object] = lambda _rules, _seconds: None


class LoadError(PokerSquaresError):
    """With the bot's own traceback as its note, if it has one."""


def named(names: list[str]) -> list[str]:
    """The bots, with each folder's files in its place."""
    bots = []
    for name in names:
        if name in BUILT_IN or not Path(name).is_dir():
            bots.append(name)
        elif files := sorted(Path(name).glob("[!_.]*.py")):
            bots += map(str, files)
        else:
            raise PokerSquaresError(f"the folder {quoted(name)} has no .py files")
    for bot in bots:
        if bots.count(bot) > 1:
            raise PokerSquaresError(f"the bot {quoted(bot)} is named twice")
        if not (bot in BUILT_IN or bot.endswith(".py") or all(bot.rpartition(":")[::2])):
            raise PokerSquaresError(
                f"{quoted(bot)} is not a bot; give {', '.join(BUILT_IN)} or module:function"
            )
    return bots


def find_bot(name: str, goal: str = "points") -> Bot:
    """A built-in bot, `module:name`, or a file's `Bot` or `play`. The current folder is first."""
    if name == "random":
        return Bot(at_random)
    if name in EFFORTS:
        return _shaped(Coach(name, goal))
    module, _, member = (name, "", "") if name.endswith(".py") else name.rpartition(":")
    try:
        loaded = _load(module)
        member = member or ("Bot" if hasattr(loaded, "Bot") else "play")
        found = getattr(loaded, member)
        if inspect.isclass(found) and hasattr(found, "play"):
            return _shaped(found())
    except BaseException as error:
        failure = LoadError(f"cannot load {name}: {described(error)}")
        failure.add_note(traced(error))
        raise failure from None
    if not callable(found):
        raise LoadError(f"cannot load {name}: {member} is not a function")
    return Bot(_given_turns(found))


def _shaped(player: Any) -> Bot:
    extras = {name: getattr(player, name) for name in ("start", "prepare") if hasattr(player, name)}
    return Bot(_given_turns(player.play), **extras)


def _given_turns(play: Callable[..., object]) -> Callable[[Turn], object]:
    """Whatever can take three arguments is given the grid, the card and the rules."""
    try:
        inspect.signature(play).bind(None, None, None)
    except TypeError:
        return play
    except ValueError:
        pass  # it is written in C
    return lambda turn: play(turn.grid, turn.card, turn.rules)


def _load(module: str) -> ModuleType:
    """A file is loaded by its path: importing `random` by name would give Python's own."""
    is_path = module.endswith(".py")
    file = Path.cwd() / (module if is_path else f"{module}.py")
    sys.path.insert(0, str(file.parent))
    if not is_path and (file.with_suffix("").joinpath("__init__.py").exists() or not file.exists()):
        return importlib.import_module(module)
    # It keeps its own name where that is free, so that its siblings can import it in turn.
    taken = file.stem in sys.modules or file.stem in sys.stdlib_module_names
    spec = importlib.util.spec_from_file_location(f"_bot_{file.stem}" if taken else file.stem, file)
    assert spec
    assert spec.loader
    loaded = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(loaded)
    return loaded


def traced(error: BaseException) -> str:
    """The bot's own part of a traceback, or nothing if it has none."""
    found, here = traceback.TracebackException.from_exception(error), str(Path(__file__).parent)
    while found.stack and found.stack[0].filename.startswith((here, "<frozen")):
        del found.stack[0]
    text = "".join(found.format()) if found.stack or isinstance(error, SyntaxError) else ""
    return "".join(sign for sign in text if sign.isprintable() or sign == "\n")


def described(error: BaseException) -> str:
    """What a bot raised, on one short line."""
    words = " ".join(traceback.format_exception_only(error)[-1].split())
    return "".join(filter(str.isprintable, words))[:200]
