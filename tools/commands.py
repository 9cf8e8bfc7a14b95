"""The commands of build.py. This runs before anything is installed: standard library only."""

import argparse
import os
import platform
import subprocess
import sys
import webbrowser
from pathlib import Path
from typing import NoReturn

from . import env, watch

TOOLS = {
    "browsers": "play whole games in Chromium, Firefox and WebKitGTK",
    "train": "train the coach",
    "winnable": "search for deals that can be won",
    "puzzles": "find the puzzles again",
    "messages": "update the translations, or start a language",
    "protocol": "write the page's types again from the engine's",
    "screenshot": "retake the README's picture",
}
"""The commands that are a module of tools/, which reads its own arguments."""

ENGINE_TESTS = (env.ROOT / "tests/engine", env.ROOT / "tests/page")


class _CommandLine(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise env.ToolError(f"{message}; see `python3 build.py --help`")


def main(args: list[str]) -> int:
    try:
        return dispatch(args)
    except env.ToolError as error:
        print(f"build.py: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def command_line() -> argparse.ArgumentParser:
    parser = _CommandLine(
        prog="build.py",
        description="Build the single file, the site and the wheel, or run one of the commands."
        " Each first installs what it needs, in this folder.",
        allow_abbrev=False,
    )
    parser.add_argument("--out", type=Path, default=env.DIST, metavar="DIR", help="default: dist/")
    parser.add_argument(
        "--address", default="", metavar="URL", help="the site's, so that chats show its picture"
    )
    add = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND").add_parser
    add("play", help="build, then open the game")
    serve = add("serve", help="serve the site, and rebuild and reload it after every edit")
    serve.add_argument("--port", type=int, default=8000, help="default: %(default)s")
    add("test", add_help=False, help="run every check; with arguments, only pytest with those")
    benchmarks = add("bench", help="run a benchmark").add_subparsers(dest="name", required=True)
    for path in sorted((env.ROOT / "tools/bench").glob("[a-z]*.py")):
        benchmarks.add_parser(path.stem, add_help=False)
    for name, summary in TOOLS.items():
        add(name, add_help=False, help=summary)
    return parser


def dispatch(args: list[str]) -> int:
    parser = command_line()
    options, rest = parser.parse_known_args(args)
    match options.command:
        case "test" if rest:
            return run_module(group_for(rest), "pytest", *rest)
        case "test":
            return run_module("dev", "tools.checks")
        case "bench":
            return run_module("dev", f"tools.bench.{options.name}", *rest)
        case "train" if (sys.platform, platform.machine()) == ("darwin", "x86_64"):
            raise env.ToolError("training needs Numba, which has no wheel for Intel Macs")
        case tool if tool in TOOLS:
            return run_module("dev", f"tools.{tool}", *rest)
        case _ if rest:
            parser.error(f"unrecognized arguments: {' '.join(rest)}")
        case "serve":
            watch.serve(build, options.port)
    out = options.out.resolve()
    status = build(out, options.address)
    return status or (play(out / "poker-squares.html") if options.command else 0)


def group_for(pytest_args: list[str]) -> env.Group:
    """The small group, if only the engine's tests are named, and none of the trainer's."""
    paths = [(env.ROOT / arg.partition("::")[0]).resolve() for arg in pytest_args]
    named = [path for path in paths if os.path.exists(path)]  # noqa: PTH110 - takes any text
    is_small = all(
        any(map(path.is_relative_to, ENGINE_TESTS)) and not path.match("*_trainer.py")
        for path in named
    )
    return "engine" if named and is_small else "dev"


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
