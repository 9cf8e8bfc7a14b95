"""What the worker calls once Python is running: install the engine's wheel with micropip."""

import gc
import io
import os
import site
from collections.abc import Callable

import micropip
from sitecustomize import StandIns, unpacked


async def install(engine: bytes) -> Callable[[str], str]:
    """Take the wheel and its bytecode, marshalled by path, and return the engine's entry point."""
    packages = site.getsitepackages()[0]
    files = {f"{packages}/{name}": data for name, data in unpacked(engine).items()}
    for folder in set(map(os.path.dirname, files)):
        os.makedirs(folder, exist_ok=True)
    for path, data in files.items():
        with io.FileIO(path, "w") as file:
            file.write(data)
    await micropip.install([f"emfs:{path}" for path in files if path.endswith(".whl")])
    StandIns.withdraw()

    from poker_squares.page import handle

    gc.freeze()  # so that no collection during a game has to look through it all
    return handle
