"""The four assets that the worker needs: its script, CPython, the library and the engine."""

import io
import sys
import tempfile
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import deflate
from hatchling.builders.wheel import WheelBuilder

from ..env import LOCKS, NODE_MODULES, ROOT, run
from .cache import cached, digest
from .esbuild import bundle

PYODIDE = NODE_MODULES / "pyodide"
STEPS = Path(__file__).parent / "in_pyodide"
BOOT = ROOT / "web/runtime/boot.py"


@dataclass(frozen=True)
class Asset:
    name: str
    content: bytes
    gzipped: bytes

    @property
    def path(self) -> str:
        return f"assets/{self.name}.{digest(self.gzipped)}.gz"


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


def build_assets(wheel_name: str, wheel: bytes) -> list[Asset]:
    whole = _in_pyodide(
        "compile_library",
        {
            "stdlib.zip": (PYODIDE / "python_stdlib.zip").read_bytes(),
            "micropip.whl": fetch_micropip().read_bytes(),
            "boot.py": BOOT.read_bytes(),
        },
    ).joinpath("library.zip")
    traced = _in_pyodide("trace_engine", {"library.zip": whole.read_bytes(), wheel_name: wheel})
    with zipfile.ZipFile(whole) as library:
        used = {name: library.read(name) for name in (traced / "used.txt").read_text().split()}
    return [
        _asset("worker", _worker().encode()),
        _asset("python", (PYODIDE / "pyodide.asm.wasm").read_bytes()),
        _asset("library", _zip(used)),
        _asset("engine", (traced / "engine.zip").read_bytes()),
    ]


def _worker() -> str:
    return bundle(
        "runtime/worker.js",
        define={"import.meta.url": '"memory://python/"'},
        external=["node:*", "ws"],
        # Pyodide refuses a classic worker, which it knows by this function. A module worker
        # would do, but cannot be started from file://.
        banner={"js": "self.importScripts = undefined;"},
    )


def _in_pyodide(step: str, files: Mapping[str, bytes]) -> Path:
    """Run a step under the Python that the page uses, in a folder that holds these files."""
    runner, script = STEPS / "run.mjs", STEPS / f"{step}.py"

    def make(folder: Path) -> None:
        for name, data in files.items():
            (folder / name).write_bytes(data)
        run("node", runner, script, folder, doing=f"running {script.name} in Pyodide")
        for name in files:
            (folder / name).unlink()

    code = [path.read_bytes() for path in (runner, script, PYODIDE / "package.json")]
    return cached(step, [*code, *files.values()], make)


def _zip(files: Mapping[str, bytes]) -> bytes:
    """Stored and undated: gzip does better on the whole, and equal files give equal bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return buffer.getvalue()


def _asset(name: str, content: bytes) -> Asset:
    def compress(out: Path) -> None:
        # libdeflate at its best is about 4% smaller than zlib's, in the same format.
        (out / "gz").write_bytes(deflate.gzip_compress(content, 12))

    return Asset(name, content, (cached(name, [content], compress) / "gz").read_bytes())
