"""Make engine.marshal and wheel.marshal, and list in used.txt the modules that the engine needs.

The list comes from starting the engine as the page does, and then carrying out every import
statement in it, even those inside functions.
"""

import dis
import importlib
import importlib.util
import io
import re
import site
import sys
import traceback
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import CodeType
from zipfile import ZipFile, ZipInfo

from .library import QUICKEST, SMALLEST, Modules, compiled, compressed, marshalled, module_name

NOT_IN_THE_PAGE = re.compile(r"poker_squares\.(__main__|cli|gym|marking|matches)\b")
"""Matches the engine's modules that get no bytecode, and so cannot be imported in the page."""
# Looked up by name, so no import statement leads to them.
CODECS = ["ascii", "cp437", "latin_1", "utf_8_sig"]
CODECS += [f"utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")]
LOCALES = "poker_squares/text/locales"
LATE = re.compile(r"\.weights$")
"""Matches the files that come with the wheel alone. What reads one calls `installation.require`."""
SELF_TESTS = {"main", "_main", "test", "_test"}
# Wanted only for file: addresses, other processes and the system's language, none of which a
# worker has.
NOT_FOLLOWED = {"urllib.request", "subprocess", "locale"}
PACKAGES = Path(site.getsitepackages()[0])
IMPORT_NAME = dis.opmap["IMPORT_NAME"]


async def main() -> None:
    """Split the page's Python into what the first move needs, and what only the wheel does."""
    wheel = next(Path().glob("*.whl"))
    # An empty catalogue tells the engine of a language that is still on its way.
    files = {f"{LOCALES}/{mo.name}": b"" for mo in Path().glob("*.mo")}
    files |= {path: data for path, data in data_files(wheel).items() if not LATE.search(path)}
    pack_and_trace(wheel, files, NOT_IN_THE_PAGE, "boot")
    write_used()

    early = set(used())
    late = {"files": {wheel.name: uncompressed(wheel)}, "modules": {}, "imports": []}
    await sys.modules["boot"].install(compressed(marshalled(late), QUICKEST), {})
    # A module is listed once it has been imported, and so after those that it needs.
    names = [name for name in used() if name not in early]
    modules = sys.modules["sitecustomize"].Library.modules
    late["modules"] = {name: modules[name] for name in sorted(names)}
    late["imports"] = sorted(names, key=lambda name: name.startswith("micropip"))
    Path("wheel.marshal").write_bytes(compressed(marshalled(late), SMALLEST))


def data_files(wheel: Path) -> dict[str, bytes]:
    with ZipFile(wheel) as archive:
        paths = (path for path in archive.namelist() if path.startswith("poker_squares/"))
        return {path: archive.read(path) for path in paths if not path.endswith(".py")}


def pack_and_trace(
    wheel: Path, files: dict[str, bytes], left_out: re.Pattern[str], boot: str
) -> None:
    """Pack files and bytecode, start them through `boot`, and follow every import."""
    modules = bytecode(wheel, left_out)
    engine = marshalled({"files": dict(sorted(files.items())), "modules": modules})
    Path("engine.marshal").write_bytes(compressed(engine, SMALLEST))

    importlib.import_module(boot).start(compressed(engine, QUICKEST), {})
    for name in modules:
        follow(name)


def write_used() -> None:
    """List the library's modules that have been imported, and those that none imports by name."""
    for codec in CODECS:
        importlib.import_module(f"encodings.{codec}")
    try:
        follow("no_such_module")
    except ImportError:
        traceback.format_exc()  # which imports more on first use

    Path("used.txt").write_text("\n".join(sorted(used())))


def used() -> list[str]:
    library = sys.modules["sitecustomize"].Library
    return [name for name, module in sys.modules.items() if loader_of(module) is library]


def bytecode(wheel: Path, left_out: re.Pattern[str]) -> Modules:
    """Compile the wheel's modules that the page may import, as if from where they are installed."""
    modules = {}
    with ZipFile(wheel) as archive:
        for path in sorted(path for path in archive.namelist() if path.endswith(".py")):
            name = module_name(path)
            if not left_out.match(name):
                code = compiled(archive.read(path), str(PACKAGES / path))
                modules[name] = (path.endswith("/__init__.py"), code)
    return modules


def uncompressed(wheel: Path) -> bytes:
    """Repack a wheel without deflating its files one by one, so that they compress together."""
    with ZipFile(wheel) as old, ZipFile(data := io.BytesIO(), "w") as new:
        for name in old.namelist():
            new.writestr(ZipInfo(name), old.read(name))
    return data.getvalue()


def loader_of(module: object) -> object:
    return getattr(getattr(module, "__spec__", None), "loader", None)


def follow(module: str) -> None:
    """Import a module of the engine, all it may ask for later, and all that those may ask for."""
    importlib.import_module(module)
    for name in imports(module, is_engine=True):
        for member in [m for m in sys.modules if f"{m}.".startswith(f"{name}.")]:
            imports(member, is_engine=False)


@cache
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
    """Yield the code of every function and class inside some code, at any depth."""
    skipped = () if "poker_squares" in code.co_filename else SELF_TESTS
    for inner in code.co_consts:
        if isinstance(inner, CodeType) and inner.co_name not in skipped:
            yield inner
            yield from functions(inner)


def statements(code: CodeType) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Yield each import statement in some code, as its module and the names taken from it."""
    if IMPORT_NAME in code.co_code[::2]:  # far quicker than disassembling everything
        steps = [step for step in dis.get_instructions(code) if step.opname != "EXTENDED_ARG"]
        for level, members, step in zip(steps, steps[1:], steps[2:], strict=False):
            if step.opcode == IMPORT_NAME:
                yield "." * level.argval + step.argval, members.argval or ()
