"""The sandbox: Pyodide in a Deno that has no permissions, with only the files that it is sent."""

import json
import os
import shutil
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from hashlib import sha256
from pathlib import Path

from poker_squares.errors import PokerSquaresError
from poker_squares.matches.bot_side.child import MARKER
from poker_squares.matches.bot_side.withholding import HELPERS
from poker_squares.matches.forfeits import MOST_MEMORY_MB, MOST_WRITTEN_MB
from poker_squares.matches.hosts.process import ENGINE, Process
from poker_squares.matches.hosts.sandbox import fetching

_HERE = Path(__file__).parent
_PACKAGES = f"/lib/python{fetching.PYTHON}/site-packages"
_BOTS_NEED = ("core", "text", "matches", "records", "ui")
_PRELOAD = (
    "import poker_squares.matches.bot_side.in_pyodide, bisect, copy, dataclasses, heapq, statistics"
)
_MB = 2**20
_SLACK_MB = 256
"""For what JavaScript needs besides Python's memory and its files."""
_OPTIONS = (
    *("run", "--quiet", "--no-prompt", "--no-config", "--no-lock", "--no-code-cache"),
    *("--no-remote", "--no-npm", "--deny-import"),
    f"--v8-flags=--wasm-max-mem-pages={MOST_MEMORY_MB * _MB // 2**16}",
)
# Deno keeps a script's storage in its own folder without asking, so it is given none.
_VARIABLES = {"DENO_DIR": os.devnull, "DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"}
_VARIABLES |= {name: os.environ[name] for name in ["SYSTEMROOT"] if name in os.environ}


class Sandbox:
    """Making one fetches whatever it lacks. It then starts any number of hosts."""

    def __init__(self, packages: Sequence[str] = (), *, has_coach: bool) -> None:
        self._command = [fetching.deno(), *_OPTIONS, str(_HERE / "guard.js")]
        pyodide = fetching.pyodide()
        self._files = {name: (pyodide / name).read_bytes() for name in fetching.PYODIDE_FILES}
        self._files |= _engine(["*.py"], _BOTS_NEED)
        self._files["snapshot"] = self._snapshot().read_bytes()
        self._files |= _engine([], [*HELPERS] if has_coach else [])
        if packages:
            folder = fetching.packages(packages)
            self._files |= _installed(folder, folder.rglob("*"))

    def start(self, files: Mapping[str, bytes]) -> Process:
        """Start a host whose current folder holds these files, by their relative names."""
        own = {f"/home/bot/{name}": data for name, data in files.items()}
        return Process(self._command, _VARIABLES, _HERE, _packed(self._files | own))

    def _snapshot(self) -> Path:
        """Return Python's memory as it is once started, from which it starts many times sooner."""
        given = b"".join(_packed(self._files))

        def make(folder: Path) -> None:
            done = subprocess.run(self._command, input=given, env=_VARIABLES, capture_output=True)
            if done.stderr or not done.stdout:
                said = done.stderr.decode(errors="replace").strip()[-800:]
                raise PokerSquaresError(f"the sandbox could not start:\n{said}")
            (folder / "memory").write_bytes(done.stdout)

        made = fetching.cached(f"snapshot-{sha256(given).hexdigest()[:16]}", make)
        for older in sorted(made.parent.glob("snapshot-*"), key=os.path.getmtime)[:-3]:
            if older != made:
                shutil.rmtree(older, ignore_errors=True)
        return made / "memory"


def _engine(patterns: Sequence[str], folders: Sequence[str]) -> dict[str, bytes]:
    patterns = [*patterns, *(f"{folder}/**/*" for folder in folders)]
    return _installed(
        ENGINE.parent, (path for pattern in patterns for path in ENGINE.glob(pattern))
    )


def _installed(root: Path, paths: Iterator[Path]) -> dict[str, bytes]:
    files = sorted(path for path in paths if path.is_file() and "__pycache__" not in path.parts)
    return {f"{_PACKAGES}/{path.relative_to(root).as_posix()}": path.read_bytes() for path in files}


def _packed(files: Mapping[str, bytes]) -> list[bytes]:
    """Return what `worker.js` reads first."""

    def report(kind: str) -> str:
        return f"{MARKER.decode()}{json.dumps(['fail', kind, '', '', '', None])}\n"

    head = {
        "sizes": [(name, len(data)) for name, data in files.items()],
        "marker": MARKER.decode(),
        "preload": _PRELOAD,
        "mostWritten": MOST_WRITTEN_MB * _MB,
        "mostHeld": (MOST_MEMORY_MB + MOST_WRITTEN_MB + _SLACK_MB) * _MB,
        "onFiles": report("files"),
        "onMemory": report("memory"),
    }
    return [json.dumps(head).encode() + b"\n", *files.values()]
