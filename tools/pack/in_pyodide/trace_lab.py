"""Make the lab's engine.marshal from the wheel, and list in used.txt what it and a bot import."""

import re
import sys
import traceback
from pathlib import Path

from .trace_engine import LOCALES, data_files, follow, pack_and_trace, write_used

NOT_IN_THE_LAB = re.compile(
    r"poker_squares\.(__main__|cli|gym|marking\.(?!__init__|exam|marks)"
    r"|matches\.(files|judge|pool|bot_side\.child"
    r"|hosts\.(process|sandbox)|arena\.(?!contest|display|results|systems)))"
)


async def main() -> None:
    wheel = next(Path().glob("*.whl"))
    files = {f"{LOCALES}/{mo.name}": mo.read_bytes() for mo in Path().glob("*.mo")}
    files |= {
        path: data
        for path, data in data_files(wheel).items()
        if not NOT_IN_THE_LAB.match(path.replace("/", "."))
    }
    pack_and_trace(wheel, files, NOT_IN_THE_LAB, "lab_boot")
    for name in sys.modules["poker_squares.lab.library"].STANDARD_LIBRARY:
        follow(name)
    try:
        _ = sys.arvg  # type: ignore[attr-defined]
    except AttributeError:
        traceback.format_exc()  # which imports more, to suggest a name
    write_used()
