"""The format of library.zip, which takes the place of Pyodide's standard library."""

import marshal
from collections.abc import Mapping
from importlib.util import MAGIC_NUMBER
from typing import Any
from zipfile import ZipFile, ZipInfo

import _zstd

Modules = Mapping[str, tuple[bool, bytes]]
"""For each name: whether it is a package, and its marshalled code."""
Patterns = Mapping[tuple[str | bytes, int], tuple[object, ...]]
"""For each regular expression and its flags: the arguments that `_sre.compile` takes."""

SMALLEST, QUICKEST = 19, 1
"""Levels of compression."""
PYC_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # PEP 552: ignore the source
# Imported before sitecustomize has set up its own importer, so they have to be files.
EARLY = {
    "encodings": "encodings/__init__.pyc",
    "encodings.aliases": "encodings/aliases.pyc",
    "encodings.utf_8": "encodings/utf_8.pyc",
    "sitecustomize": "sitecustomize.pyc",
}


def compiled(source: bytes, filename: str) -> bytes:
    return marshal.dumps(compile(source, filename, "exec", dont_inherit=True, optimize=2))


def table(content: Mapping[Any, object]) -> bytes:
    """Equal content gives equal bytes: version 2 does not record which objects are shared."""
    return marshal.dumps(dict(sorted(content.items(), key=lambda item: repr(item[0]))), 2)


def squeezed(data: bytes, level: int) -> bytes:
    """Zstandard is in Pyodide anyway, and finds repeats far further apart than gzip can."""
    packer = _zstd.ZstdCompressor(level)
    packed: bytes = packer.compress(data, packer.FLUSH_FRAME)
    return packed


def write_library(path: str, modules: Modules, patterns: Patterns, level: int) -> None:
    with ZipFile(path, "w") as library:
        for name, file in EARLY.items():
            library.writestr(ZipInfo(file), PYC_HEADER + modules[name][1])
        library.writestr(ZipInfo("modules.marshal"), squeezed(table(modules), level))
        library.writestr(ZipInfo("patterns.marshal"), squeezed(table(patterns), level))
