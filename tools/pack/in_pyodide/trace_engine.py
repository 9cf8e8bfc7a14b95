"""Install the wheel as the page does, and write the page's engine.marshal and pruned.zip."""

import dis
import importlib
import importlib.util
import io
import site
import sys
import traceback
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from types import CodeType, SimpleNamespace
from typing import Any
from zipfile import ZipFile, ZipInfo

from .library import (
    EARLY,
    QUICKEST,
    SMALLEST,
    Patterns,
    compiled,
    squeezed,
    table,
    write_library,
)

NOT_IN_THE_PAGE = {"cli", "bots", "__main__"}
# Looked up by name, so no import statement leads to them.
CODECS = ["ascii", "cp437", "latin_1", "utf_8_sig", "utf_16", "utf_16_be", "utf_16_le"]
SELF_TESTS = {"main", "_main", "test", "_test"}
# Wanted only for file: addresses, other processes and the system's language, none of which a
# worker has.
NOT_FOLLOWED = {"urllib.request", "subprocess", "locale"}
PACKAGES = Path(site.getsitepackages()[0])
IMPORT_NAME = dis.opmap["IMPORT_NAME"]


async def main() -> None:
    wheel = next(Path().glob("*.whl"))
    files = {wheel.name: stored(wheel)}
    boot = importlib.import_module("boot")
    files |= {
        f"poker_squares/text/locales/{mo.name}": mo.read_bytes() for mo in Path().glob("*.mo")
    }
    patterns = compiled_patterns()  # before the engine's, so that they do not change the library
    await boot.install(squeezed(table({"files": files, "modules": {}}), QUICKEST))

    modules = {}
    for path in sorted(PACKAGES.glob("poker_squares/**/*.py")):
        parts = path.relative_to(PACKAGES).with_suffix("").parts
        if parts[1] not in NOT_IN_THE_PAGE:
            follow(name := ".".join(parts).removesuffix(".__init__"))
            modules[name] = (parts[-1] == "__init__", compiled(path.read_bytes(), str(path)))
    tables = table({"files": dict(sorted(files.items())), "modules": modules})
    Path("engine.marshal").write_bytes(squeezed(tables, SMALLEST))

    for codec in CODECS:
        importlib.import_module(f"encodings.{codec}")
    try:
        follow("no_such_module")
    except ImportError:
        traceback.format_exc()  # which imports more on first use

    library = sys.modules["sitecustomize"].Library
    used = [name for name, module in sys.modules.items() if loader_of(module) is library]
    kept = {name: library.modules[name] for name in [*EARLY, *used]}
    write_library("pruned.zip", kept, patterns, SMALLEST)


def stored(wheel: Path) -> bytes:
    """The same wheel with its files not deflated one by one, so that they compress together."""
    with ZipFile(wheel) as old, ZipFile(data := io.BytesIO(), "w") as new:
        for name in old.namelist():
            new.writestr(ZipInfo(name), old.read(name))
    return data.getvalue()


def compiled_patterns() -> Patterns:
    """The regular expressions used so far, in the form that `re` hands to its matching engine."""
    compiler: Any = sys.modules["re._compiler"]
    matcher = compiler._sre

    def record(pattern: str, flags: int, code: list[int], *groups: object) -> tuple[object, ...]:
        return pattern, int(flags), [int(word) for word in code], *groups

    compiler._sre = SimpleNamespace(**{**vars(matcher), "compile": record})
    try:
        used = [(pattern, int(flags)) for _, pattern, flags in sys.modules["re"]._cache]
        return {key: compiler.compile(*key) for key in used}
    finally:
        compiler._sre = matcher


def loader_of(module: object) -> object:
    return getattr(getattr(module, "__spec__", None), "loader", None)


def follow(module: str) -> None:
    """Import a module of the engine, all it may ask for later, and all that those may ask for."""
    importlib.import_module(module)
    for name in imports(module, is_engine=True):
        for member in [m for m in sys.modules if f"{m}.".startswith(f"{name}.")]:
            imports(member, is_engine=False)


def imports(module: str, *, is_engine: bool) -> list[str]:
    """Carry out a module's import statements, and name the library's modules among them.

    In the library, those outside functions have either run or are for another platform.
    """
    spec = getattr(sys.modules[module], "__spec__", None)
    code = spec and hasattr(spec.loader, "get_code") and spec.loader.get_code(spec.name)
    if not spec or not code:
        return []
    found = []
    for block in [code, *functions(code)] if is_engine else functions(code):
        for relative_name, members in statements(block):
            name = importlib.util.resolve_name(relative_name, spec.parent)
            if name.startswith("poker_squares") or (name in NOT_FOLLOWED and not is_engine):
                continue
            with suppress(ImportError):  # for another platform
                __import__(name, fromlist=members)
                submodules = [f"{name}.{member}" for member in members]
                found += [sub if sub in sys.modules else name for sub in submodules] or [name]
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
