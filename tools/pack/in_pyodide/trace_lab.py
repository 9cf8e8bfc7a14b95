"""Make the lab's engine.marshal from the wheel, and list in used.txt what it and a bot import."""

import re
import sys
import traceback
from pathlib import Path
from zipfile import ZipFile

from .trace_engine import follow, pack_and_trace, write_used

NOT_IN_THE_LAB = re.compile(
    r"poker_squares\.(__main__|cli|gym|marking|matches\.(files|judge|pool|bot_side\.child"
    r"|hosts\.(process|sandbox)|arena\.(?!contest|display|results|systems)))"
)


async def main() -> None:
    wheel = next(Path().glob("*.whl"))
    with ZipFile(wheel) as archive:
        data = [p for p in archive.namelist() if p.startswith("poker_squares/") and p[-3:] != ".py"]
        data = [path for path in data if not NOT_IN_THE_LAB.match(path.replace("/", "."))]
        files = {path: archive.read(path) for path in data}
    await pack_and_trace(wheel, files, NOT_IN_THE_LAB, "lab_boot")
    for name in sys.modules["poker_squares.lab.library"].STANDARD_LIBRARY:
        follow(name)
    try:
        _ = sys.arvg  # type: ignore[attr-defined]
    except AttributeError:
        traceback.format_exc()  # which imports more, to suggest a name
    write_used()
