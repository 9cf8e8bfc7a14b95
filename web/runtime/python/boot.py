"""What the worker calls once Python is running: install the engine's wheel with micropip."""

import gc
import marshal
import site
from collections.abc import Callable
from pathlib import Path

import micropip
from sitecustomize import StandIns


async def install(engine: bytes) -> Callable[[str], str]:
    """Take the wheel and its bytecode, marshalled by path, and return the engine's entry point."""
    packages = Path(site.getsitepackages()[0])
    for name, data in marshal.loads(engine).items():
        path = packages / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    await micropip.install(f"emfs:{next(packages.glob('*.whl'))}")
    StandIns.withdraw()

    from poker_squares.page import handle

    gc.freeze()  # so that no collection during a game has to look through it all
    gc.enable()
    return handle
