"""Make the lab's engine.marshal from the wheel, and list in used.txt what it and a bot import."""

import importlib
import re
import sys
import traceback
from pathlib import Path
from zipfile import ZipFile

from .library import QUICKEST, SMALLEST, compressed, marshalled
from .trace_engine import bytecode, follow, write_used

NOT_IN_THE_LAB = re.compile(
    r"poker_squares\.(__main__|cli|gym|bots\.marking|bots\.arena\.(?!contest|display|results|systems))"
)


async def main() -> None:
    wheel = next(Path().glob("*.whl"))
    with ZipFile(wheel) as archive:
        data = [p for p in archive.namelist() if p.startswith("poker_squares/") and p[-3:] != ".py"]
        files = {path: archive.read(path) for path in data}
    files |= {
        f"poker_squares/text/locales/{mo.name}": mo.read_bytes() for mo in Path().glob("*.mo")
    }
    modules = bytecode(wheel, NOT_IN_THE_LAB)
    engine = marshalled({"files": dict(sorted(files.items())), "modules": modules})
    Path("engine.marshal").write_bytes(compressed(engine, SMALLEST))

    await importlib.import_module("lab_boot").install(compressed(engine, QUICKEST))
    for name in modules:
        follow(name)
    for name in sys.modules["poker_squares.lab.library"].STANDARD_LIBRARY:
        follow(name)
    try:
        _ = sys.arvg  # type: ignore[attr-defined]
    except AttributeError:
        traceback.format_exc()  # which imports more, to suggest a name
    write_used()
