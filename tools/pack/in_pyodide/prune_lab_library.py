"""Write the lab's pruned.zip: the modules named in used.txt, with `lab_boot` as its `boot`."""

import marshal
import sys
from pathlib import Path
from types import CodeType

from .library import EARLY, SMALLEST, write_library


async def main() -> None:
    library, modules = sys.modules["sitecustomize"].Library, {}
    for name in [*EARLY, *Path("used.txt").read_text().split()]:
        # A bot's traceback leaves out frozen modules, and so has only the student's own frames.
        code = renamed(library.get_code(name), f"<frozen {name}>")
        modules[name] = (library.modules[name][0], marshal.dumps(code))
    modules["boot"] = modules.pop("lab_boot")
    write_library("pruned.zip", modules, SMALLEST)


def renamed(code: CodeType, file: str) -> CodeType:
    inner = (renamed(c, file) if isinstance(c, CodeType) else c for c in code.co_consts)
    return code.replace(co_filename=file, co_consts=tuple(inner))
