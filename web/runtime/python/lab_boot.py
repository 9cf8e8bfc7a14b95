"""The lab's `boot`. Each run starts a Python, so the build has already unpacked the wheel."""

import gc
import sys
from collections.abc import Callable
from importlib import import_module

from shipped import Engine, write_files
from sitecustomize import StandIns, unpacked


def start(engine: bytes, _languages: object) -> Callable[[str], str]:
    """Take the wheel's data and bytecode, and return the entry point of this kind of worker."""
    shipped = unpacked(engine)
    write_files(shipped["files"])
    StandIns.withdraw()
    Engine.modules = shipped["modules"]
    sys.meta_path.insert(0, Engine)

    is_sandbox = getattr(import_module("js"), "name", "") == "sandbox"
    door = import_module(f"poker_squares.lab.{'sandbox' if is_sandbox else 'session'}")
    handle: Callable[[str], str] = door.handle
    gc.freeze()
    gc.enable()
    return handle
