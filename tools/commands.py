"""The commands of build.py. This runs before anything is installed: standard library only."""

import os
import platform
import subprocess
import sys
import webbrowser
from pathlib import Path

from . import env


def main(args: list[str], usage: str) -> int:
    try:
        return dispatch(args, usage)
    except env.ToolError as error:
        print(f"build.py: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def dispatch(args: list[str], usage: str) -> int:
    match args:
        case []:
            return build(env.DIST)
        case ["--out", folder]:
            return build(Path(folder).resolve())
        case ["--address", address]:
            return build(env.DIST, address)
        case ["--out", folder, "--address", address] | ["--address", address, "--out", folder]:
            return build(Path(folder).resolve(), address)
        case ["play"]:
            return build(env.DIST) or play(env.DIST / "poker-squares.html")
        case ["test"]:
            return run_module("dev", "tools.checks")
        case ["test", *rest]:
            return run_module("dev", "pytest", *rest)
        case ["bench", name, *rest] if name in benchmarks():
            return run_module("dev", f"tools.bench.{name}", *rest)
        case ["bench", *_]:
            raise env.ToolError(f"name a benchmark: {', '.join(benchmarks())}")
        case ["train", *_] if (sys.platform, platform.machine()) == ("darwin", "x86_64"):
            raise env.ToolError("training needs Numba, which has no wheel for Intel Macs")
        case [
            "browsers"
            | "train"
            | "winnable"
            | "protocol"
            | "messages"
            | "puzzles"
            | "standings"
            | "screenshot" as tool,
            *rest,
        ]:
            return run_module("dev", f"tools.{tool}", *rest)
        case ["-h" | "--help"]:
            print(usage, end="")
            return 0
    raise env.ToolError(f"cannot understand {' '.join(args)!r}; see `python3 build.py --help`")


def benchmarks() -> list[str]:
    return sorted(path.stem for path in (env.ROOT / "tools/bench").glob("[a-z]*.py"))


def build(out: Path, address: str = "") -> int:
    return run_module("build", "tools.pack", f"--out={out}", f"--address={address}")


def play(page: Path) -> int:
    print(f"Open this file in a browser to play:\n{page}")
    # Without a display, webbrowser would fall back on a text browser, which cannot run the game.
    if sys.platform in ("darwin", "win32") or {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        webbrowser.open(page.as_uri())
    return 0


def run_module(group: env.Group, module: str, *args: str) -> int:
    env.install(group)
    path = os.pathsep.join([str(env.ROOT / "engine"), str(env.ROOT)])
    command = [str(env.PYTHON), "-m", module, *args]
    return subprocess.call(command, cwd=env.ROOT, env={**os.environ, "PYTHONPATH": path})
