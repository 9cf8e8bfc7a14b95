"""The format of library.zip, which takes the place of Pyodide's standard library."""

import marshal
from collections.abc import Mapping
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile, ZipInfo

Modules = Mapping[str, tuple[bool, bytes]]
"""For each name: whether it is a package, and its marshalled code."""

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


def table(content: Mapping[str, bytes] | Modules) -> bytes:
    """Equal content gives equal bytes: version 2 does not record which objects are shared."""
    return marshal.dumps(dict(sorted(content.items())), 2)


def write_library(path: str, modules: Modules) -> None:
    # Stored, because gzip does better on the whole file.
    with ZipFile(path, "w") as library:
        for name, file in EARLY.items():
            library.writestr(ZipInfo(file), PYC_HEADER + modules[name][1])
        library.writestr(ZipInfo("modules.marshal"), table(modules))
