"""Find Chromium, installing it if need be, and launch it for a test or a benchmark."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

from .env import ToolError, run

SETTING = "POKER_SQUARES_CHROMIUM"
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
SHELL = "chromium-headless-shell"
"""The same engine without a browser's windows, which makes each new page about a second sooner."""


@contextmanager
def launch_chromium(*flags: str, prefer_shell: bool = False) -> Iterator[Browser]:
    """A headless Chromium, closed on leaving the block. A benchmark needs the whole browser."""
    with sync_playwright() as playwright:
        path = find_chromium(playwright, prefer_shell)
        with playwright.chromium.launch(executable_path=path, args=flags) as browser:
            yield browser


def find_chromium(playwright: Playwright, prefer_shell: bool = False) -> str:
    if chosen := os.environ.get(SETTING):
        if found := shutil.which(chosen):
            return found
        raise ToolError(f"{SETTING} is {chosen!r}, which is not a program")
    own = playwright.chromium.executable_path
    names = (SHELL, *NAMES) if prefer_shell else NAMES
    found = next(filter(None, map(shutil.which, (*names, own))), None)
    return found or _install(Path(own), package=names[0])


def _install(own: Path, package: str) -> str:
    print("Installing Chromium ...", file=sys.stderr)
    try:
        command = ("-m", "playwright", "install", "--no-shell", "chromium")
        run(sys.executable, *command, doing="downloading Chromium")
        return str(own)
    except ToolError:
        if not shutil.which("apt-get") or os.geteuid() != 0:
            raise ToolError(
                f"Chromium could not be installed; install it, or set {SETTING}"
            ) from None
    print("Playwright's download is unavailable; installing Debian's Chromium ...", file=sys.stderr)
    run("apt-get", "update", doing="reading Debian's package list")
    run(
        "apt-get",
        "install",
        "-y",
        "--no-install-recommends",
        package,
        doing="installing Chromium",
    )
    return f"/usr/bin/{package}"
