"""The first Python that the worker runs: it installs the engine's wheel with micropip."""

import io
import site
from collections.abc import Callable
from zipfile import ZipFile

import micropip


async def install(engine: bytes) -> Callable[[str], str]:
    """Take a zip of the wheel and its bytecode, and return the engine's entry point."""
    packages = site.getsitepackages()[0]
    with ZipFile(io.BytesIO(engine)) as archive:
        archive.extractall(packages)
        wheel = next(name for name in archive.namelist() if name.endswith(".whl"))
    await micropip.install(f"emfs:{packages}/{wheel}")

    from poker_squares.page import handle

    return handle
