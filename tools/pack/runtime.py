"""The worker's assets: its script, CPython, the library, the engine, its wheel and languages."""

import io
import re
import sys
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZipFile

import deflate
from hatchling.builders.wheel import WheelBuilder

from tools.env import LOCKS, NODE_MODULES, ROOT, run

from . import binaryen, exports
from .cache import cached, digest
from .esbuild import bundle

PYODIDE = NODE_MODULES / "pyodide"
STEPS = Path(__file__).parent / "in_pyodide"
BOOT = ROOT / "web/runtime/python"


@dataclass(frozen=True)
class Asset:
    name: str
    content: bytes
    gzipped: bytes
    folder: str = "assets"

    @property
    def path(self) -> str:
        return f"{self.folder}/{self.name}.{digest(self.gzipped)}.gz"


def build_wheel() -> tuple[str, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        (path,) = WheelBuilder(str(ROOT)).build(directory=folder, versions=["standard"])
        return Path(path).name, Path(path).read_bytes()


def fetch_micropip() -> Path:
    lock = LOCKS / "pyodide.txt"
    options = ["--require-hashes", "--no-deps", "--only-binary=:all:", "--python-version=3.14"]

    def download(out: Path) -> None:
        pip = (sys.executable, "-m", "pip", "download")
        run(*pip, *options, "-r", lock, "-d", out, doing="downloading micropip")

    return next(cached("micropip", [lock.read_bytes()], download).glob("*.whl"))


def build_assets(wheel_name: str, wheel: bytes, catalogues: Mapping[str, bytes]) -> list[Asset]:
    interpreter, files = _interpreter(), {wheel_name: _without_lab(wheel), **catalogues}
    library, engine, *late = _traced("trace_engine", "prune_library", files, "assets")
    return [
        _asset("worker", _worker(interpreter / "pyodide.asm.mjs").encode()),
        _asset("python", (interpreter / "pyodide.asm.wasm").read_bytes()),
        library,
        engine,
        *(_asset(name.removesuffix(".mo"), data) for name, data in catalogues.items()),
        *late,
    ]


def build_lab_assets(
    game: list[Asset], wheel_name: str, wheel: bytes, catalogues: Mapping[str, bytes]
) -> list[Asset]:
    """The lab shares the game's worker and CPython, and has a library and an engine of its own."""
    files = {wheel_name: wheel, **catalogues}
    return [*game[:2], *_traced("trace_lab", "prune_lab_library", files, "lab-assets")]


def _traced(trace: str, prune: str, files: Mapping[str, bytes], folder: str) -> list[Asset]:
    sources = {path.name: path.read_bytes() for path in sorted(BOOT.glob("*.py"))}
    sources["stdlib.zip"] = (PYODIDE / "python_stdlib.zip").read_bytes()
    sources["micropip.whl"] = fetch_micropip().read_bytes()
    library = (_in_pyodide("compile_library", sources) / "library.zip").read_bytes()
    traced = _in_pyodide(trace, {"library.zip": library, **files})
    # A step of its own, because few changes to the engine change which modules it uses.
    used = (traced / "used.txt").read_bytes()
    pruned = _in_pyodide(prune, {"library.zip": library, "used.txt": used})
    return [
        _asset("library", (pruned / "pruned.zip").read_bytes(), folder),
        *(
            _asset(file.stem, file.read_bytes(), folder)
            for file in sorted(traced.glob("*.marshal"))
        ),
    ]


def _without_lab(wheel: bytes) -> bytes:
    """Return the wheel that the game installs. A player gets no command, and runs no bots."""
    lab = re.compile(
        rb"^poker_squares/(lab/|marking/|matches/|cli/|gym|__main__).*\n?", re.MULTILINE
    )
    with ZipFile(io.BytesIO(wheel)) as old, ZipFile(data := io.BytesIO(), "w") as new:
        for file in old.infolist():
            if file.filename.endswith("/RECORD"):
                new.writestr(file, lab.sub(b"", old.read(file)))
            elif not lab.match(file.filename.encode()):
                new.writestr(file, old.read(file))
    return data.getvalue()


def _interpreter() -> Path:
    names = ("pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide.mjs")
    script, wasm, loader = ((PYODIDE / name).read_bytes() for name in names)

    def trim(out: Path) -> None:
        new_script, new_wasm = exports.drop_unused_exports(script.decode(), wasm, loader.decode())
        (out / "pyodide.asm.mjs").write_bytes(new_script.encode())
        (out / "pyodide.asm.wasm").write_bytes(new_wasm)
        binaryen.drop_unused_functions(out / "pyodide.asm.wasm")

    steps = (Path(exports.__file__), Path(binaryen.__file__), binaryen.PACKAGE / "package.json")
    return cached("interpreter", [script, wasm, loader, *map(Path.read_bytes, steps)], trim)


def _worker(interpreter_script: Path) -> str:
    return bundle(
        "runtime/worker.js",
        alias={"pyodide/pyodide.asm.mjs": str(interpreter_script)},
        define={"import.meta.url": '"memory://python/"'},
        external=["node:*", "ws"],
        # Pyodide refuses a classic worker, which it knows by this function. A module worker
        # would do, but cannot be started from file://.
        banner={"js": "self.importScripts = undefined;"},
    )


def _in_pyodide(step: str, files: Mapping[str, bytes]) -> Path:
    """Run a step under the Python that the page uses, in a folder that holds these files."""

    def make(folder: Path) -> None:
        for name, data in files.items():
            (folder / name).write_bytes(data)
        run("node", STEPS / "run.mjs", step, folder, doing=f"running {step}.py in Pyodide")
        for name in files:
            (folder / name).unlink()

    own = STEPS / f"{step}.py"
    imported = re.findall(r"^from \.(\w+)", own.read_text(encoding="utf-8"), re.MULTILINE)
    code = [own, *(STEPS / f"{name}.py" for name in imported), STEPS / "run.mjs"]
    code.append(PYODIDE / "package.json")
    return cached(step, [*map(Path.read_bytes, code), *files.values()], make)


def _asset(name: str, content: bytes, folder: str = "assets") -> Asset:
    def compress(out: Path) -> None:
        # libdeflate at its best is about 4% smaller than zlib's, in the same format.
        (out / "gz").write_bytes(deflate.gzip_compress(content, 12))

    return Asset(name, content, (cached(name, [content], compress) / "gz").read_bytes(), folder)
