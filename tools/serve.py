"""A plain static host on loopback, for `serve`, tests and benchmarks. It can misbehave."""

import mimetypes
import threading
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit


@dataclass
class Reply:
    body: bytes
    status: int = 200
    headers: dict[str, str] = field(default_factory=dict)
    chunks: Iterable[bytes] | None = None
    """Sent in place of the body, whose length is still the one announced."""


def redirect(address: str, headers: Mapping[str, str] | None = None) -> Reply:
    return Reply(b"", status=301, headers={"Location": address, **(headers or {})})


def files_in(folder: Path, under: str = "/") -> dict[str, bytes]:
    found = (path for path in folder.rglob("*") if path.is_file())
    return {under + path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


class Host:
    """Serves `files`, by path, for the length of a `with` block."""

    def __init__(self, files: dict[str, bytes], port: int = 0) -> None:
        self.files = files
        self.tamper: Callable[[str, Reply], Reply | None] = lambda _path, _reply: None
        """May change a reply, or return another."""
        self.redirects: dict[str, str] = {}
        """Where to send a request, by its exact path. `tamper` sees a folder as its index.html."""
        self.sent: list[tuple[str, int]] = []
        """Each path asked for, with the length of its reply."""
        host = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self) -> None:
                reply = host._reply(urlsplit(self.path).path)
                with suppress(ConnectionError):  # the page was closed
                    self.send_response(reply.status)
                    for name, value in {"Content-Length": len(reply.body), **reply.headers}.items():
                        self.send_header(name, str(value))
                    self.end_headers()
                    self.wfile.writelines(reply.chunks or [reply.body])

            def log_message(self, format: str, *args: object) -> None:
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", port), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self) -> Self:
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> None:
        self._server.shutdown()
        self._server.server_close()

    def _reply(self, path: str) -> Reply:
        if path in self.redirects:
            return redirect(self.redirects[path])
        name = path + "index.html" if path.endswith("/") else path
        if name in self.files:
            kind, encoding = mimetypes.guess_type(name)
            kind = kind if kind and not encoding else "application/octet-stream"
            reply = Reply(self.files[name], headers={"Content-Type": kind})
        else:
            reply = Reply(b"Not found", status=404)
        reply = self.tamper(name, reply) or reply
        self.sent.append((name, len(reply.body)))
        return reply
