"""A bot is a function from the visible position to a cell."""

import importlib
import random
import sys
import traceback
from collections.abc import Callable
from pathlib import Path

from ..cards import Card
from ..coach import advise
from ..errors import PokerSquaresError, quoted
from ..grid import Grid
from ..rules import Rules

Bot = Callable[[Grid, Card, Rules], object]

BUILT_IN: dict[str, Bot] = {
    "random": lambda grid, card, rules: random.choice(grid.empty_cells),
    "quick": lambda grid, card, rules: advise(grid, card, rules, "quick")[0].cell,
    "deep": lambda grid, card, rules: advise(grid, card, rules, "deep")[0].cell,
}


def find_bot(name: str) -> Bot:
    """A built-in bot, or `module:function`, looked for in the current folder first."""
    if name in BUILT_IN:
        return BUILT_IN[name]
    module, _, function = name.rpartition(":")
    if not module or not function:
        raise PokerSquaresError(
            f"{quoted(name)} is not a bot; give {', '.join(BUILT_IN)} or module:function"
        )
    folder = Path.cwd()
    if module.endswith(".py"):
        folder, module = folder / Path(module).parent, Path(module).stem
    sys.path.insert(0, str(folder))
    try:
        bot: Bot = getattr(importlib.import_module(module), function)
    except BaseException as error:
        raise PokerSquaresError(f"cannot load {name}: {described(error)}") from None
    if not callable(bot):
        raise PokerSquaresError(f"cannot load {name}: {function} is not a function")
    return bot


def described(error: BaseException) -> str:
    """What a bot raised, on one short line."""
    words = " ".join(traceback.format_exception_only(error)[-1].split())
    return "".join(filter(str.isprintable, words))[:200]
