"""Everything that `python3 build.py test` runs. A check that fails does not stop the others."""

import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path

from .built import SETTING, built
from .chromium import launch_chromium
from .env import CACHE, NODE_MODULES, ToolError, run

ACTIONLINT = "1.7.12"
PYTHON = (sys.executable, "-m")
BIOME = ("node", NODE_MODULES / "@biomejs/biome/bin/biome")
TSC = ("node", NODE_MODULES / "typescript/bin/tsc")
PROCESSES = min((os.cpu_count() or 1) + 1, 4)
"""One more than the cores, since a browser test spends part of its time waiting."""


def main() -> None:
    # Containers often set this, and the tests' many processes would each compile every module.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    checks: dict[str, tuple[str | Path, ...]] = {
        "ruff check": (*PYTHON, "ruff", "check"),
        "ruff format": (*PYTHON, "ruff", "format", "--check"),
        # An Intel Mac has no Numba, which only the trainer needs.
        "mypy": (*PYTHON, "mypy", *(() if find_spec("numba") else ("--exclude", "^tools/train/"))),
        "import directions": (Path(sys.executable).with_name("lint-imports"), "--no-cache"),
        "Biome": (*BIOME, "ci", "--error-on-warnings"),
        "tsc, the page": (*TSC, "-p", "tsconfig.json"),
        "tsc, the workers": (*TSC, "-p", "tsconfig.workers.json"),
    }
    if actionlint := find_actionlint():
        checks["actionlint"] = (actionlint, *Path(".github/workflows").glob("*.yml"))

    # The page is built and Chromium installed once, here, rather than by each of pytest's
    # processes. The other checks need neither, so they run meanwhile.
    with ThreadPoolExecutor() as pool:
        building = pool.submit(built)
        with launch_chromium(prefer_shell=True) as browser:
            version = browser.version
        failed = [name for name, command in checks.items() if not passes(name, command)]
        os.environ[SETTING] = str(building.result())
    print(f"Testing {os.environ[SETTING]} in Chromium {version}")
    if not passes("pytest", (*PYTHON, "pytest", f"-n={PROCESSES}", "--dist=worksteal")):
        failed.append("pytest")
    if not actionlint:
        print("The workflow was NOT checked: that needs actionlint, micromamba or Go on PATH.")
    if failed:
        raise ToolError(f"failed: {'; '.join(failed)}")
    print("All checks passed.")


def passes(name: str, command: tuple[str | Path, ...]) -> bool:
    print(f"== {name}", flush=True)
    start = time.monotonic()
    passed = subprocess.call(command) == 0
    print(f"== {name}: {'passed' if passed else 'FAILED'} in {time.monotonic() - start:.0f} s")
    return passed


def find_actionlint() -> str | None:
    """Find or install actionlint, which is on neither PyPI nor npm and so not in the lock files."""
    prefix = CACHE / f"actionlint-{ACTIONLINT}"

    def find() -> str | None:
        return shutil.which("actionlint", path=prefix / "bin") or shutil.which("actionlint")

    doing = "installing actionlint"
    if not find() and shutil.which("micromamba"):
        package = ("--channel", "conda-forge", f"actionlint={ACTIONLINT}")
        run("micromamba", "create", "--yes", "--prefix", prefix, *package, doing=doing)
    elif not find() and shutil.which("go"):
        os.environ["GOBIN"] = str(prefix / "bin")
        module = f"github.com/rhysd/actionlint/cmd/actionlint@v{ACTIONLINT}"
        run("go", "install", module, doing=doing)
    return find()


if __name__ == "__main__":
    try:
        main()
    except ToolError as error:
        sys.exit(f"build.py: {error}")
