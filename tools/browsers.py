"""Play a whole game in Chromium, Firefox and WebKitGTK: from the file, hosted, and embedded.

Playwright drives only its own builds of the last two, so this uses Selenium and the system's.
In the first two, it then runs every lesson and every hostile bot of the lab's tests.
"""

import argparse
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

from selenium import webdriver
from selenium.common import TimeoutException, WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.wait import WebDriverWait

import poker_squares as ps
from poker_squares.core.cells import LETTERS

from .built import SETTING as DIST_SETTING
from .built import built
from .chromium import NAMES, SETTING
from .env import ROOT, ToolError
from .serve import Host, files_in

LAB_SETTING = "POKER_SQUARES_LAB_IN"
"""Names the browser in which the lab's tests are all run, in both forms."""
DEAL = 42
PATIENCE_SECONDS = 120
EMBEDDING_PAGE = """<!doctype html>
<title>Another site</title>
<script>
  const events = [];
  for (const type of ["ready", "move", "gameover"]) {{
    addEventListener(type, ({{ detail }}) => events.push({{ type, ...detail }}));
  }}
  window.heard = () => events;
</script>
<script src="{site}embed.js"></script>
<poker-squares rules="box" deal="{deal}" style="max-width: 800px"></poker-squares>
"""


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py browsers", description=__doc__)
    parser.add_argument("only", nargs="?", choices=BROWSERS)
    only = parser.parse_args().only
    # Selenium Manager fetches drivers and reports its use. Given a driver, it should not even run.
    os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")
    dist, link = built(), f"#rules=box&deal={DEAL}"
    with Host(files_in(dist / "site", "/site/")) as host:
        site = f"{host.url}/site/"
        host.files["/index.html"] = EMBEDDING_PAGE.format(site=site, deal=DEAL).encode()
        forms = [
            ("file://", play_page, (dist / "poker-squares.html").as_uri() + link),
            ("hosted", play_page, site + link),
            ("embedded", play_embed, host.url.replace("127.0.0.1", "localhost")),
        ]
        for name in [only] if only else BROWSERS:
            for form, play, url in forms:
                # A browser for each, as Firefox may go on answering from the page that it left.
                with BROWSERS[name]() as driver:
                    version = driver.capabilities["browserVersion"]
                    print(f"{name} {version}, {form}: ", end="", flush=True)
                    driver.get(url)
                    print(f"25 cards placed and {play(driver).score.total} points, as in CPython")
            if name != "webkit":
                check_lab(name, dist)


def check_lab(browser: str, dist: Path) -> None:
    command = [sys.executable, "-m", "pytest", "-q", "tests/browser/lab/test_bots.py"]
    settings = {LAB_SETTING: browser, DIST_SETTING: str(dist)}
    if subprocess.call(command, cwd=ROOT, env=os.environ | settings):
        raise ToolError(f"the lab failed in {browser}")


def play_page(driver: WebDriver) -> ps.Game:
    """Click the first cell, which gives an embed the keyboard, and type the others."""
    state = "document.documentElement.dataset.state"
    wait_for(driver, "the page to load", f"['ready', 'failed'].includes({state})", True)
    if read(driver, state) != "ready":
        raise ToolError(read(driver, "document.getElementById('boot-message').textContent"))

    driver.find_element(By.CSS_SELECTOR, f"[data-cell={LETTERS[0]}]").click()
    webdriver.ActionChains(driver).send_keys(LETTERS[1:].lower()).perform()
    game = ps.Game("box", deal=DEAL)
    for letter in LETTERS:
        game = game.place(letter)
    cards = "[...document.querySelectorAll('[data-cell]')].map(cell => cell.dataset.card)"
    wait_for(driver, "the cards that CPython deals", cards, list(game.grid))
    total = "document.querySelector('[data-total]').textContent"
    wait_for(driver, "the total that CPython gives", total, str(game.score.total))
    return game


def play_embed(driver: WebDriver) -> ps.Game:
    heard = "window.heard?.().map(event => event.type)"
    wait_for(driver, "the embed to be ready", heard, ["ready"])
    frame = "document.querySelector('poker-squares').shadowRoot.querySelector('iframe')"
    driver.switch_to.frame(read(driver, frame))
    game = play_page(driver)
    driver.switch_to.default_content()
    wait_for(driver, "an event for each move", heard, ["ready", *["move"] * 25, "gameover"])
    wait_for(driver, "the last event's total", "heard().at(-1).total", game.score.total)
    return game


def read(driver: WebDriver, expression: str) -> Any:
    return driver.execute_script(f"return {expression}")


def wait_for(driver: WebDriver, what: str, expression: str, expected: object) -> None:
    try:
        WebDriverWait(driver, PATIENCE_SECONDS).until(lambda d: read(d, expression) == expected)
    except TimeoutException:
        raise ToolError(f"waited in vain for {what}; got {read(driver, expression)}") from None


def chromium() -> WebDriver:
    options = webdriver.ChromeOptions()
    names = [os.environ[SETTING]] if os.environ.get(SETTING) else NAMES
    options.binary_location = find(*names, hint="Debian has it in the package chromium")
    for flag in ("--headless", "--window-size=1280,900", "--disable-component-update"):
        options.add_argument(flag)
    if sys.platform != "win32" and os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # as root it does not start otherwise
    driver = find("chromedriver", hint="Debian has it in the package chromium-driver")
    return webdriver.Chrome(options, webdriver.ChromeService(driver))


def firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = find("firefox", "firefox-esr", hint="Debian has firefox-esr")
    options.add_argument("--headless")
    driver = find("geckodriver", hint="conda-forge and Homebrew have it")
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


@contextmanager
def webkit() -> Iterator[WebDriver]:
    driver = find("WebKitWebDriver", hint="Debian has it in the package webkit2gtk-driver")
    with display() as name:
        service = webdriver.WebKitGTKService(driver, env={**os.environ, "DISPLAY": name})
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
            yield browser


BROWSERS: dict[str, Callable[[], AbstractContextManager[WebDriver]]] = {
    "chromium": chromium,
    "firefox": firefox,
    "webkit": webkit,
}


@contextmanager
def display() -> Iterator[str]:
    """The X display, or else a virtual one: WebKitGTK has no headless mode."""
    if name := os.environ.get("DISPLAY"):
        yield name
        return
    xvfb = find("Xvfb", hint="Debian has it in the package xvfb")
    command = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            yield f":{server.stdout.readline().decode().strip()}"
        finally:
            server.terminate()


def find(*names: str, hint: str) -> str:
    for path in filter(None, map(shutil.which, names)):
        return path
    raise ToolError(f"{names[0]} is not on PATH; {hint}")


if __name__ == "__main__":
    try:
        main()
    except ToolError as error:
        sys.exit(f"build.py: {error}")
    except WebDriverException as error:
        sys.exit(f"build.py: the browser says: {error.msg}")
