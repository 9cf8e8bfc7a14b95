"""Drop the symbols that Pyodide exports only for extension modules, of which the game has none.

There are over 8,000, and Pyodide's script links every one of them at each start.
"""

import io
import re
from collections import Counter
from collections.abc import Iterator

IMPORT_SECTION, EXPORT_SECTION = 2, 7
HEADER_SIZE = 8
# How Emscripten's script takes up an export. Data symbols have the last part.
BINDING = re.compile(r'([\w$]+)=Module\["\1"\]=wasmExports\["([\w$]+)"\](?:\.value>>>0)?;?')


def drop_unused_exports(script: str, wasm: bytes, loader: str) -> tuple[str, bytes]:
    """Return the script and the module with only the exports that something names."""
    sections = list(_sections(wasm))
    imports, exports = (dict(sections)[kind] for kind in (IMPORT_SECTION, EXPORT_SECTION))
    mentions = Counter(re.findall(r"[\w$]+", f"{BINDING.sub('', script)} {loader}"))
    kept = {
        name: entry
        for name, entry in _exports(exports)
        # A C name gains an underscore in the script, where one mention only declares it.
        # The module also imports some of its own exports.
        if mentions[name] or mentions[f"_{name}"] > 1 or _sized(name.encode()) in imports
    }
    new_exports = _number(len(kept)) + b"".join(kept.values())
    new_wasm = wasm[:HEADER_SIZE] + b"".join(
        bytes([kind]) + _sized(new_exports if kind == EXPORT_SECTION else body)
        for kind, body in sections
    )
    return BINDING.sub(lambda binding: binding[0] if binding[2] in kept else "", script), new_wasm


def _sections(wasm: bytes) -> Iterator[tuple[int, bytes]]:
    stream = io.BytesIO(wasm[HEADER_SIZE:])
    while kind := stream.read(1):
        yield kind[0], stream.read(_read_number(stream))


def _exports(section: bytes) -> Iterator[tuple[str, bytes]]:
    stream = io.BytesIO(section)
    for _ in range(_read_number(stream)):
        name = stream.read(_read_number(stream))
        kind, index = stream.read(1), _read_number(stream)
        yield name.decode(), _sized(name) + kind + _number(index)


def _sized(data: bytes) -> bytes:
    return _number(len(data)) + data


def _number(value: int) -> bytes:
    """LEB128: seven bits a byte, lowest first, with the top bit set on all but the last."""
    return bytes([value]) if value < 128 else bytes([value % 128 + 128]) + _number(value // 128)


def _read_number(stream: io.BytesIO) -> int:
    (byte,) = stream.read(1)
    return byte if byte < 128 else byte - 128 + 128 * _read_number(stream)
