"""Getting what the sandbox needs, once, into the user's cache: Pyodide, and any packages."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from poker_squares.errors import PokerSquaresError

SETTING = "POKER_SQUARES_CACHE"
PYODIDE_FILES = (
    *("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"),
    *("python_stdlib.zip", "pyodide-lock.json"),
)
PYTHON = "3.14"
_PLATFORM = "pyemscripten_2026_0_wasm32"
_LOCK = Path(__file__).with_name("deno.lock")
_NO_EXTRA = (
    "the sandbox needs Deno, which comes with the extra `mark`. Install Poker Squares again as"
    ' poker-squares[mark], such as with: pip install ".[mark]"'
)


def deno() -> str:
    try:
        from deno import find_deno_bin

        return str(find_deno_bin())
    except (ImportError, FileNotFoundError):
        raise PokerSquaresError(_NO_EXTRA) from None


def cached(name: str, make: Callable[[Path], object]) -> Path:
    """Return a folder of the cache. If it is not there, `make` fills it, whole or not at all."""
    try:
        from platformdirs import user_cache_path
    except ImportError:
        raise PokerSquaresError(_NO_EXTRA) from None

    folder = Path(os.environ.get(SETTING) or user_cache_path("poker-squares")).resolve() / name
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder.parent) as scratch:
            (draft := Path(scratch) / name).mkdir()
            make(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.exists():  # else another run was quicker
                    raise
    return folder


def pyodide() -> Path:
    """Return the folder of Pyodide's files. Deno fetches them, and checks the lock's hash."""
    ((specifier, version),) = json.loads(_LOCK.read_bytes())["specifiers"].items()

    def fetch(folder: Path) -> None:
        _say(f"Fetching Pyodide {version}, the sandbox's Python. Later runs need no network.")
        work = folder.parent
        shutil.copyfile(_LOCK, work / _LOCK.name)
        (work / "deno.json").write_text('{"nodeModulesDir": "auto"}')
        variables = {"DENO_DIR": str(work / "deno"), "DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"}
        _run([deno(), "cache", "--frozen", specifier], "Pyodide", work, variables)
        for name in PYODIDE_FILES:
            shutil.copyfile(work / "node_modules/pyodide" / name, folder / name)

    return cached(f"pyodide-{version}", fetch)


def packages(names: Sequence[str]) -> Path:
    """Return a folder in which these packages, built for Pyodide, are installed together."""

    def fetch(folder: Path) -> None:
        _say(f"Fetching {', '.join(names)} for the sandbox. Later runs need no network.")
        command = [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile"]
        command += [f"--platform={_PLATFORM}", f"--python-version={PYTHON}", "--only-binary=:all:"]
        command += ["--ignore-requires-python"]  # pip would hold it against its own Python
        command += ["--disable-pip-version-check", f"--target={folder}", "--", *names]
        hint = "\nA package that is not built for Pyodide needs --no-sandbox."
        _run(command, " and ".join(names), folder.parent, {}, hint)

    digest = sha256(ascii([_PLATFORM, sorted(names)]).encode()).hexdigest()
    return cached(f"packages-{digest[:16]}", fetch)


def _run(
    command: list[str], what: str, folder: Path, variables: dict[str, str], hint: str = ""
) -> None:
    done = subprocess.run(command, cwd=folder, env=os.environ | variables, capture_output=True)
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip()[-800:]
        raise PokerSquaresError(f"{what} could not be fetched for the sandbox:\n{said}{hint}")


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
