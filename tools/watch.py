"""`build.py serve`: the site on loopback, built again and reloaded after every edit.

The reloader is added to each page as it is sent, so no built file ever holds it.
"""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from .env import CACHE, ROOT, ToolError
from .serve import Host, files_in

SOURCES = [ROOT / name for name in ("engine", "web", "tools/pack", "tools/messages")]
OUT = CACHE / "served"
_SECONDS = 0.3
# It comes before the page's Content-Security-Policy, which would forbid it.
_RELOADER = b"""<head><script>setInterval(async () => {
  const reply = await fetch("/build", {cache: "no-store"}).catch(() => null);
  if (reply?.ok && await reply.text() !== "%b") location.reload();
}, 500)</script>"""


def serve(build: Callable[[Path], int], port: int) -> NoReturn:
    try:
        host = Host({}, port)
    except (OSError, OverflowError) as error:
        raise ToolError(f"cannot serve on port {port}: {error}; give another --port") from None
    with host:
        built_from = None
        while True:
            # Noted before the build, so that an edit during it brings another.
            if (sources := edit_times(SOURCES)) != built_from:
                built_from = sources
                if build(OUT):
                    print("The build failed, and the next edit will try it again.", flush=True)
                else:
                    host.files = reloading(files_in(OUT / "site"))
                    print(f"Serving {host.url}/ until Ctrl+C", flush=True)
            time.sleep(_SECONDS)


def edit_times(folders: Iterable[Path]) -> dict[Path, int]:
    """When each source was last written. Bytecode and editors' own files are not sources."""
    times = {}
    for path in (path for folder in folders for path in folder.rglob("[!.#]*[!~]")):
        with suppress(FileNotFoundError):  # an editor may save by replacing the file
            if path.is_file() and path.parent.name != "__pycache__":
                times[path] = path.stat().st_mtime_ns
    return times


def reloading(site: dict[str, bytes]) -> dict[str, bytes]:
    """The site with the reloader, and without the service workers, which would keep old builds."""
    name = b"%d" % time.time_ns()
    return {"/build": name} | {
        path: data.replace(b"<head>", _RELOADER % name, 1) if path.endswith(".html") else data
        for path, data in site.items()
        if not path.endswith("sw.js")
    }
