"""The project's own environment: .venv/ and node_modules/, installed from the lock files."""

import hashlib
import shutil
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Literal, get_args

ROOT = Path(__file__).resolve().parent.parent
CACHE = ROOT / ".cache"
DIST = ROOT / "dist"
LOCKS = ROOT / "tools/locks"
NODE_MODULES = ROOT / "node_modules"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
OLDEST_NODE = 20
# Not sys.executable, which may be in the very .venv/ that is to be made again.
BASE_PYTHON = Path(getattr(sys, "_base_executable", sys.executable))

Group = Literal["build", "engine", "dev"]
"""What is needed to build, to test the engine, and for everything. Each holds the one before."""
GROUPS: tuple[Group, ...] = get_args(Group)


class ToolError(Exception):
    """A step failed, for a reason that fits in one line."""


def run(*command: str | Path, doing: str) -> str:
    """Run a command and return its output, which is shown only if it fails."""
    program = shutil.which(command[0])
    if program is None:
        raise ToolError(f"{doing} needs {command[0]}, which was not found")
    done = subprocess.run(
        [program, *command[1:]], cwd=ROOT, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        sys.stderr.write(done.stdout + done.stderr)
        raise ToolError(f"{doing} failed")
    return done.stdout


def install(group: Group) -> None:
    """Bring the environment up to date with the lock files. Quick when it already is."""
    npm = NODE_MODULES, group, lambda _: ROOT / "package-lock.json", _install_node_packages
    with ThreadPoolExecutor() as pool:
        node = pool.submit(_once, *npm) if group != "engine" else None
        if not is_usable(VENV):
            make_venv(VENV)
        _once(VENV, group, lambda name: LOCKS / f"{name}.txt", _install_python_packages)
    if node:
        node.result()


def is_usable(venv: Path) -> bool:
    """Whether this very Python made it, where it now is. Its packages and scripts rely on both."""
    try:
        lines = (venv / "pyvenv.cfg").read_text(encoding="utf-8").splitlines()
    except (OSError, UnicodeError):
        return False
    made = {key: value for key, _, value in (line.partition(" = ") for line in lines)}
    python = venv / PYTHON.relative_to(VENV)
    return (
        made.get("version") == "{}.{}.{}".format(*sys.version_info)
        and Path(made.get("executable", "")).resolve() == BASE_PYTHON.resolve()
        and made.get("command", "").endswith(f" {venv.resolve()}")
        and python.exists()
        and any(python.parent.glob("pip*"))
    )


def make_venv(venv: Path) -> None:
    run(BASE_PYTHON, "-m", "venv", "--clear", venv.resolve(), doing=f"making {venv.name}/")


def _once(
    folder: Path, group: Group, lock: Callable[[Group], Path], step: Callable[[Group], None]
) -> None:
    def stamp(name: Group) -> Path:
        digest = hashlib.sha256(lock(name).read_bytes()).hexdigest()
        return folder / f".installed-{name}-{digest[:12]}"

    if any(stamp(name).exists() for name in GROUPS[GROUPS.index(group) :]):
        return
    print(f"Installing into {folder.name}/ ...", file=sys.stderr)
    for stale in folder.glob(".installed-*"):
        stale.unlink()
    step(group)
    stamp(group).touch()


def _install_node_packages(group: Group) -> None:
    version = run("node", "--version", doing="building the page").strip()
    if int(version.removeprefix("v").split(".")[0]) < OLDEST_NODE:
        raise ToolError(f"Node {OLDEST_NODE} or newer is needed, and this is {version}")
    scope = "--include=dev" if group == "dev" else "--omit=dev"
    run("npm", "ci", "--ignore-scripts", scope, doing="installing the JavaScript packages")


def _install_python_packages(group: Group) -> None:
    options = ["--require-hashes", "--no-compile", "-r", str(LOCKS / f"{group}.txt")]
    run(PYTHON, "-m", "pip", "install", *options, doing="installing the Python packages")
