"""What the worker calls once Python is running: install the engine's wheel with micropip."""

import gc
import io
import os
import site
import sys
from collections.abc import Callable
from types import ModuleType

import micropip
from sitecustomize import Library, StandIns, unpacked


class Engine(Library):
    """An importer for the engine's modules, from the bytecode that is shipped beside the wheel."""

    @classmethod
    def exec_module(cls, module: ModuleType) -> None:
        code = cls.get_code(module.__name__)
        module.__file__ = code.co_filename  # beside which their data lies
        exec(code, vars(module))


async def install(engine: bytes) -> Callable[[str], str]:
    """Take the wheel, its catalogues and its bytecode, and return the engine's entry point."""
    packages, shipped = site.getsitepackages()[0], unpacked(engine)
    files = {f"{packages}/{name}": data for name, data in shipped["files"].items()}
    for folder in set(map(os.path.dirname, files)):
        os.makedirs(folder, exist_ok=True)
    for path, data in files.items():
        with io.FileIO(path, "w") as file:
            file.write(data)
    await micropip.install([f"emfs:{path}" for path in files if path.endswith(".whl")])
    StandIns.withdraw()
    Engine.modules = shipped["modules"]
    sys.meta_path.insert(0, Engine)

    from poker_squares.page import handle

    gc.freeze()  # so that no collection during a game has to look through it all
    gc.enable()
    return handle
