"""Compile the standard library, micropip and web/runtime/python/ into library.zip."""

from pathlib import Path
from zipfile import ZipFile

from .library import QUICKEST, compiled, module_name, write_library


async def main() -> None:
    sources: dict[str, bytes] = {}
    for name in ("stdlib.zip", "micropip.whl"):
        with ZipFile(name) as archive:
            sources |= {p: archive.read(p) for p in archive.namelist() if p.endswith(".py")}
    sources |= {path.name: path.read_bytes() for path in Path().glob("*.py")}
    # Some of micropip's packages are bare folders.
    for folder in {folder for path in sources for folder in Path(path).parents[:-1]}:
        sources.setdefault(f"{folder}/__init__.py", b"")

    modules = {}
    for path, source in sorted(sources.items()):
        modules[module_name(path)] = (path.endswith("/__init__.py"), compiled(source, path))
    write_library("library.zip", modules, QUICKEST)
