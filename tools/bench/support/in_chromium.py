"""Call a benchmark's functions on Pyodide in Chromium, with the engine as it is in this folder."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from playwright.sync_api import Page

from tools.chromium import launch_chromium
from tools.env import ROOT
from tools.pack.runtime import PYODIDE
from tools.serve import Host, files_in

_START = """async () => {
    const { loadPyodide } = await import("./pyodide.mjs");
    globalThis.pyodide = await loadPyodide();
    pyodide.unpackArchive(await (await fetch("source.zip")).arrayBuffer(), "zip");
}"""
_CALL = """([module, name, args]) => pyodide.runPython(
    `import json, ${module}; json.dumps(${module}.${name}(*json.loads(${JSON.stringify(args)})))`
)"""


class InChromium:
    def __init__(self, page: Page, version: str) -> None:
        self.version = version
        self._page = page
        self._devtools = page.context.new_cdp_session(page)
        self._devtools.send("Performance.enable")

    def call(self, function: Callable[..., object], *args: object) -> Any:
        """Arguments and result travel as JSON. The function's module may import only the engine."""
        request = [function.__module__, function.__name__, json.dumps(args)]
        return json.loads(self._page.evaluate(_CALL, request))

    def thread_time(self) -> float:
        """Seconds of CPU that the page has used, which Python in the page cannot tell."""
        metrics = self._devtools.send("Performance.getMetrics")["metrics"]
        return next(float(metric["value"]) for metric in metrics if metric["name"] == "ThreadTime")


@contextmanager
def in_chromium() -> Iterator[InChromium]:
    files = files_in(PYODIDE) | {"/index.html": b"<!doctype html>", "/source.zip": _source()}
    with launch_chromium() as browser, Host(files) as host:
        page = browser.new_page()
        page.goto(host.url)
        page.evaluate(_START)
        yield InChromium(page, browser.version)


def _source() -> bytes:
    files = files_in(ROOT / "engine", "") | files_in(ROOT / "tools", "tools/")
    archive = BytesIO()
    with ZipFile(archive, "w") as source:
        for name, data in files.items():
            if "__pycache__" not in name:
                source.writestr(name, data)
    return archive.getvalue()
