"""Compile the standard library, micropip and boot.py into library.zip."""

import marshal
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile

UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # PEP 552: do not compare with the source


async def main() -> None:
    sources = {"boot.py": Path("boot.py").read_bytes()}
    for name in ("stdlib.zip", "micropip.whl"):
        with ZipFile(name) as archive:
            sources |= {p: archive.read(p) for p in archive.namelist() if p.endswith(".py")}
    # micropip has folders with no __init__.py, which a zip without folder entries would hide.
    for folder in {folder for path in sources for folder in Path(path).parents[:-1]}:
        sources.setdefault(f"{folder}/__init__.py", b"")

    with ZipFile("library.zip", "w") as library:
        for path, source in sorted(sources.items()):
            code = compile(source, path, "exec", dont_inherit=True, optimize=2)
            library.writestr(f"{path}c", MAGIC_NUMBER + UNCHECKED + marshal.dumps(code))
