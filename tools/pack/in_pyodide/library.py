"""The format of library.zip, which takes the place of Pyodide's standard library."""

import marshal
from collections.abc import Mapping
from importlib.util import MAGIC_NUMBER
from typing import Any
from zipfile import ZipFile, ZipInfo

import _zstd

Modules = Mapping[str, tuple[bool, bytes]]
"""For each name: whether it is a package, and its marshalled code."""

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


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def compiled(source: bytes, filename: str) -> bytes:
    return marshal.dumps(compile(source, filename, "exec", dont_inherit=True, optimize=2))


def marshalled(content: Mapping[Any, object]) -> bytes:
    """Marshal a dict so that equal content gives equal bytes: version 2 records no sharing."""
    return marshal.dumps(dict(sorted(content.items(), key=lambda item: repr(item[0]))), 2)


def compressed(data: bytes, level: int) -> bytes:
    """Compress with Zstandard, which Pyodide has anyway and which packs tighter than gzip."""
    packer = _zstd.ZstdCompressor(level)
    packed: bytes = packer.compress(data, packer.FLUSH_FRAME)
    return packed


def write_library(path: str, modules: Modules, level: int) -> None:
    with ZipFile(path, "w") as library:
        for name, file in EARLY.items():
            library.writestr(ZipInfo(file), PYC_HEADER + modules[name][1])
        library.writestr(ZipInfo("modules.marshal"), compressed(marshalled(modules), level))
