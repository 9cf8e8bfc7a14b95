"""A bot is a function from the visible position to a cell."""

import importlib
import importlib.util
import random
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from types import ModuleType

from ..cards import Card
from ..coach.advice import EFFORTS, advise
from ..errors import PokerSquaresError, quoted
from ..grid import Grid
from ..rules import Rules

Bot = Callable[[Grid, Card, Rules], object]

BUILT_IN = ("random", *EFFORTS)


def find_bot(name: str, goal: str = "points") -> Bot:
    """A built-in bot, or `module:function`, looked for in the current folder first."""
    if name == "random":
        return lambda grid, card, rules: random.choice(grid.empty_cells)
    if name in EFFORTS:
        return lambda grid, card, rules: advise(grid, card, rules, name, goal)[0].cell
    module, _, function = name.rpartition(":")
    if not module or not function:
        raise PokerSquaresError(
            f"{quoted(name)} is not a bot; give {', '.join(BUILT_IN)} or module:function"
        )
    try:
        bot: Bot = getattr(_load(module), function)
    except BaseException as error:
        raise PokerSquaresError(f"cannot load {name}: {described(error)}") from None
    if not callable(bot):
        raise PokerSquaresError(f"cannot load {name}: {function} is not a function")
    return bot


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


def described(error: BaseException) -> str:
    """What a bot raised, on one short line."""
    words = " ".join(traceback.format_exception_only(error)[-1].split())
    return "".join(filter(str.isprintable, words))[:200]
