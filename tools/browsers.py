"""Play one whole game in Firefox and in WebKitGTK, from the single file and from the site.

Playwright drives only its own builds of these two, so they are driven by WebDriver's commands.
"""

import argparse
import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import poker_squares as ps
from poker_squares.cells import LETTERS

from .built import built
from .env import ToolError
from .serve import Host, files_in

T = TypeVar("T")
Driver = Callable[[str, dict[str, Any]], Any]
"""Carries out a WebDriver command, named by its path within the session."""

DEAL = 42
PATIENCE_SECONDS = 120
MARIONETTE_NAMES = {"url": "Navigate", "execute/sync": "ExecuteScript", "actions": "PerformActions"}


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py browsers", description=__doc__)
    parser.add_argument("only", nargs="?", choices=BROWSERS)
    only = parser.parse_args().only
    dist = built()
    with Host(files_in(dist / "site", "/site/")) as host:
        urls = {"file://": (dist / "poker-squares.html").as_uri(), "hosted": f"{host.url}/site/"}
        for name in [only] if only else BROWSERS:
            with BROWSERS[name]() as (version, driver):
                for form, url in urls.items():
                    print(f"{name} {version}, {form}: {play(driver, url)}", flush=True)


def play(driver: Driver, url: str) -> str:
    def read(expression: str) -> Any:
        return driver("execute/sync", {"script": f"return {expression}", "args": []})

    driver("url", {"url": f"{url}#rules=box&deal={DEAL}"})
    until("the page to load", lambda: read("document.documentElement.dataset.state != 'loading'"))
    if read("document.documentElement.dataset.state") != "ready":
        raise ToolError(read("document.getElementById('boot-message').textContent"))

    keys = [
        {"type": kind, "value": key} for key in LETTERS.lower() for kind in ("keyDown", "keyUp")
    ]
    driver("actions", {"actions": [{"type": "key", "id": "keyboard", "actions": keys}]})
    game = ps.Game("box", deal=DEAL)
    for letter in LETTERS:
        game = game.place(letter)
    cards = "[...document.querySelectorAll('[data-cell]')].map(cell => cell.dataset.card)"
    until("the cards that CPython deals", lambda: read(cards) == list(game.grid))
    total = "document.querySelector('[data-total]').textContent"
    until("the total that CPython gives", lambda: read(total) == str(game.score.total))
    return f"25 cards placed and {game.score.total} points, as in CPython"


@contextmanager
def firefox() -> Iterator[tuple[str, Driver]]:
    program, port = find("firefox-esr", "firefox", package="firefox-esr"), free_port()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        Path(profile, "user.js").write_text(f'user_pref("marionette.port", {port});')
        with (
            running(program, "--headless", "--marionette", "--no-remote", "--profile", profile),
            connect(port) as connection,
            connection.makefile("rb") as replies,
        ):

            def receive() -> Any:
                length = b"".join(iter(lambda: replies.read(1) or b":", b":"))
                if not length:
                    raise ToolError("Firefox has stopped")
                return json.loads(replies.read(int(length)))

            def send(command: str, arguments: dict[str, Any]) -> Any:
                message = json.dumps([0, 0, f"WebDriver:{command}", arguments])
                connection.sendall(f"{len(message)}:{message}".encode())
                *_, error, result = receive()
                if error:
                    raise ToolError(f"Firefox says: {error['message']}")
                return result

            receive()  # its greeting
            version = send("NewSession", {})["capabilities"]["browserVersion"]
            yield version, lambda path, arguments: send(MARIONETTE_NAMES[path], arguments)["value"]


@contextmanager
def webkit() -> Iterator[tuple[str, Driver]]:
    program, port = find("WebKitWebDriver", package="webkit2gtk-driver"), free_port()
    screen = [] if "DISPLAY" in os.environ else [find("xvfb-run", package="xvfb"), "-a"]

    def post(path: str, arguments: dict[str, Any]) -> Any:
        url, body = f"http://127.0.0.1:{port}/{path}", json.dumps(arguments).encode()
        try:
            with build_opener(ProxyHandler({})).open(url, body, PATIENCE_SECONDS) as reply:
                return json.load(reply)["value"]
        except HTTPError as error:
            raise ToolError(f"WebKit says: {json.load(error)['value']['message']}") from None

    with running(*screen, program, f"--port={port}"):
        connect(port).close()
        session = post("session", {"capabilities": {}})
        root, version = f"session/{session['sessionId']}", session["capabilities"]["browserVersion"]
        yield version, lambda path, arguments: post(f"{root}/{path}", arguments)


BROWSERS = {"firefox": firefox, "webkit": webkit}


def find(*names: str, package: str) -> str:
    for path in filter(None, map(shutil.which, names)):
        return path
    raise ToolError(f"{names[-1]} is not on PATH; Debian has it in the package {package}")


@contextmanager
def running(*command: str) -> Iterator[None]:
    """In a process group of its own, so that the browser's children end with it."""
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, stdout=quiet, stderr=quiet, start_new_session=True) as process:
        try:
            yield
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as server:
        return int(server.getsockname()[1])


def connect(port: int) -> socket.socket:
    address = ("127.0.0.1", port)
    return until(
        "the browser to start", lambda: socket.create_connection(address, PATIENCE_SECONDS)
    )


def until(what: str, attempt: Callable[[], T]) -> T:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(ConnectionRefusedError):
            if result := attempt():
                return result
        time.sleep(0.2)
    raise ToolError(f"waited {PATIENCE_SECONDS} s in vain for {what}")


if __name__ == "__main__":
    try:
        main()
    except ToolError as error:
        sys.exit(f"build.py: {error}")
