"""What the worker calls once Python is running: start the engine, and then install its wheel."""

import asyncio
import gc
import sys
from collections.abc import Callable
from importlib import import_module

from shipped import Engine, write_files
from sitecustomize import Library, StandIns, unpacked


def start(engine: bytes, languages: dict[str, bytes]) -> Callable[[str], str]:
    """Take the engine's bytecode with its small files, and return its entry point."""
    shipped = unpacked(engine)
    write_files(shipped["files"] | _catalogues(languages))
    Engine.modules = shipped["modules"]
    sys.meta_path.insert(0, Engine)

    from poker_squares import installation
    from poker_squares.page import handle

    installation.is_complete = False
    gc.freeze()  # so that no collection during a game has to look through it all
    gc.enable()
    return handle


async def install(wheel: bytes, languages: dict[str, bytes]) -> None:
    """Take the wheel with micropip's bytecode, and install it in steps that let a key go first."""
    shipped = unpacked(wheel)
    paths = write_files(shipped["files"] | _catalogues(languages))
    Library.modules |= shipped["modules"]
    gc.disable()
    for name in shipped["imports"]:
        await asyncio.sleep(0)
        import_module(name)
    await asyncio.sleep(0)
    wheels = [f"emfs:{path}" for path in paths if path.endswith(".whl")]
    await import_module("micropip").install(wheels)
    StandIns.withdraw()
    vars(import_module("poker_squares.installation"))["is_complete"] = True
    gc.freeze()
    gc.enable()


def _catalogues(languages: dict[str, bytes]) -> dict[str, bytes]:
    return {f"poker_squares/text/locales/{code}.mo": data for code, data in languages.items()}
