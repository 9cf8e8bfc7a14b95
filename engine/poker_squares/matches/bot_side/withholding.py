"""Stand-ins for the coach, the solver and the opponents, where a bot may not have them.

A sandbox lacks their files. The stand-ins let `from poker_squares import *` work all the same, and
give a call its proper cause.
"""

import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, NoReturn

from poker_squares.matches.bot_side.faults import Foul

HELPERS = {
    "coach": "the coach",
    "teaching": "the coach",
    "solver": "the solver",
    "opponents": "an opponent",
}
"""By the engine's folder."""


class StandIns:
    """An importer, whose modules have every name as a function that forfeits."""

    def __init__(self, on_foul: Callable[[Foul], object]) -> None:
        self._on_foul = on_foul

    def install(self) -> None:
        sys.meta_path.insert(0, self)
        for name in [*filter(self.find_spec, sys.modules)]:  # the lab has loaded some already
            del sys.modules[name]

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        package, folder, *_rest = f"{name}.".split(".")
        loader: Any = self
        is_helper = package == "poker_squares" and folder in HELPERS
        return ModuleSpec(name, loader, is_package=True) if is_helper else None

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        helper = HELPERS[module.__name__.split(".")[1]]

        def refuse(*_: object, **__: object) -> NoReturn:
            self._on_foul(foul := Foul("withheld", f"{helper} is not here", helper))
            raise foul

        def member(name: str) -> object:
            if name.startswith("__"):
                raise AttributeError(name)
            return refuse

        vars(module)["__getattr__"] = member
