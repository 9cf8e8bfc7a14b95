"""Install the wheel as the page does. Write engine.zip, and used.txt: the library files needed."""

import dis
import importlib
import importlib.util
import io
import py_compile
import site
import sys
import traceback
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from types import CodeType
from zipfile import ZipFile, ZipInfo

NOT_IN_THE_PAGE = {"cli", "arena", "__main__"}
# Looked up by name, so no import statement leads to them.
CODECS = ["ascii", "cp437", "latin_1", "utf_8_sig", "utf_16", "utf_16_be", "utf_16_le"]
SELF_TESTS = {"main", "_main", "test", "_test"}
LIBRARY = next(entry for entry in sys.path if entry.endswith(".zip")) + "/"
PACKAGES = Path(site.getsitepackages()[0])
IMPORT_NAME = dis.opmap["IMPORT_NAME"]


async def main() -> None:
    wheel = next(Path().glob("*.whl"))
    files = {wheel.name: wheel.read_bytes()}
    await importlib.import_module("boot").install(archive(files))

    for path in sorted(PACKAGES.glob("poker_squares/**/*.py")):
        parts = path.relative_to(PACKAGES).with_suffix("").parts
        if parts[1] not in NOT_IN_THE_PAGE:
            follow(".".join(parts).removesuffix(".__init__"))
            compiled = precompile(path)
            files[str(compiled.relative_to(PACKAGES))] = compiled.read_bytes()
    Path("engine.zip").write_bytes(archive(files))

    for codec in CODECS:
        importlib.import_module(f"encodings.{codec}")
    try:
        follow("no_such_module")
    except ImportError:
        traceback.format_exc()  # which imports more on first use

    paths = {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}
    # A module that is frozen into the interpreter names its source, and needs no file.
    used = [p.removeprefix(LIBRARY) for p in paths if p.startswith(LIBRARY) and p.endswith(".pyc")]
    Path("used.txt").write_text("\n".join(sorted(used)))


def follow(module: str) -> None:
    """Import a module of the engine, all it may ask for later, and all that those may ask for."""
    importlib.import_module(module)
    for name in imports(module, nested_only=False):
        if not name.startswith("poker_squares"):
            for member in [m for m in sys.modules if f"{m}.".startswith(f"{name}.")]:
                imports(member, nested_only=True)


def imports(module: str, *, nested_only: bool) -> list[str]:
    """Carry out the import statements in a module's functions, and name what they import."""
    spec = getattr(sys.modules[module], "__spec__", None)
    code = spec and hasattr(spec.loader, "get_code") and spec.loader.get_code(spec.name)
    if not spec or not code:
        return []
    found = []
    for block in [*([] if nested_only else [code]), *functions(code)]:
        for relative_name, members in statements(block):
            name = importlib.util.resolve_name(relative_name, spec.parent)
            if name.startswith("poker_squares"):
                continue
            with suppress(ImportError):  # for another platform
                __import__(name, fromlist=members)
                found.append(name)
    return found


def functions(code: CodeType) -> Iterator[CodeType]:
    skipped = () if "poker_squares" in code.co_filename else SELF_TESTS
    for inner in code.co_consts:
        if isinstance(inner, CodeType) and inner.co_name not in skipped:
            yield inner
            yield from functions(inner)


def statements(code: CodeType) -> Iterator[tuple[str, tuple[str, ...]]]:
    if IMPORT_NAME in code.co_code[::2]:  # far quicker than disassembling everything
        steps = [step for step in dis.get_instructions(code) if step.opname != "EXTENDED_ARG"]
        for level, members, step in zip(steps, steps[1:], steps[2:], strict=False):
            if step.opcode == IMPORT_NAME:
                yield "." * level.argval + step.argval, members.argval or ()


def precompile(source: Path) -> Path:
    target = importlib.util.cache_from_source(str(source))
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(str(source), target, doraise=True, optimize=2, invalidation_mode=unchecked)
    return Path(target)


def archive(files: dict[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as out:
        for name, data in files.items():
            out.writestr(ZipInfo(name), data)
    return buffer.getvalue()
