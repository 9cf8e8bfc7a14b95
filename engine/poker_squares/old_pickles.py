"""Keeps pickles from earlier releases loading, though their classes have moved to other modules.

A pickle names each class by its module. So every module that used to hold one is registered
again under its old name, as an empty module that finds the class where it now lives.
"""

import sys
from importlib import import_module
from types import ModuleType

_CORE = ("cards", "cells", "game", "grid", "hands", "moves", "position", "rules", "scoring")
_NEW_NAMES = {
    **{name: f"core.{name}" for name in _CORE},
    "words": "text.messages",
    "arena": "matches",
    "arena.turn": "core.turn",
}


class _MovedModule(ModuleType):
    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):  # tools that look through every module ask for these
            raise AttributeError(name)
        package, _, old_name = self.__name__.partition(".")
        return getattr(import_module(f"{package}.{_NEW_NAMES[old_name]}"), name)


def register_old_modules() -> None:
    for name in _NEW_NAMES:
        sys.modules[f"poker_squares.{name}"] = _MovedModule(f"poker_squares.{name}")
