"""Write pruned.zip: library.zip with only the modules that are named in used.txt."""

import sys
from pathlib import Path

from .library import EARLY, SMALLEST, write_library


async def main() -> None:
    modules = sys.modules["sitecustomize"].Library.modules
    names = [*EARLY, *Path("used.txt").read_text().split()]
    write_library("pruned.zip", {name: modules[name] for name in names}, SMALLEST)
