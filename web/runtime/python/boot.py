"""What the worker calls once Python is running: install the engine's wheel with micropip."""

import gc
import sys
from collections.abc import Callable

import micropip
from shipped import Engine, write_files
from sitecustomize import StandIns, unpacked


async def install(engine: bytes) -> Callable[[str], str]:
    """Take the wheel, its catalogues and its bytecode, and return the engine's entry point."""
    shipped = unpacked(engine)
    paths = write_files(shipped["files"])
    await micropip.install([f"emfs:{path}" for path in paths if path.endswith(".whl")])
    StandIns.withdraw()
    Engine.modules = shipped["modules"]
    sys.meta_path.insert(0, Engine)

    from poker_squares.page import handle

    gc.freeze()  # so that no collection during a game has to look through it all
    gc.enable()
    return handle
