"""A loopback server for a built site, with the types and compression that GitHub Pages uses."""

import gzip
import os
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from urllib.parse import urlsplit

from frogpond.site.runtime import BuildError

LOOPBACK = "127.0.0.1"
# Spelled out because Windows mislabels some, and a wrong type for .wasm stops the boot.
TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".py": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".zip": "application/zip",
}
ALREADY_COMPRESSED = (".png", ".zip", ".zst")


@lru_cache(maxsize=128)
def gzipped(data: bytes) -> bytes:
    return gzip.compress(data, 6)


class SiteServer(ThreadingHTTPServer):
    # On Windows this option would let us bind a port that another program is using.
    allow_reuse_address = os.name != "nt"

    def __init__(self, files: Mapping[str, bytes], port: int = 0, base: str = "/") -> None:
        self.files = files
        self.base = base
        try:
            super().__init__((LOOPBACK, port), _Handler)
        except (OSError, OverflowError) as error:
            raise BuildError(f"Port {port} cannot be used ({error}). Try another.") from error

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.server_port}{self.base}"


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer

    def do_GET(self) -> None:
        body = self._send_head()
        with suppress(ConnectionError):  # The tab was closed or reloaded.
            self.wfile.write(body)

    def do_HEAD(self) -> None:
        self._send_head()

    def _send_head(self) -> bytes:
        path = urlsplit(self.path).path
        name = path.removeprefix(self.server.base) or "index.html"
        if (body := self.server.files.get(name)) is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        suffix = PurePosixPath(name).suffix
        self.send_response(HTTPStatus.OK)
        if "gzip" in self.headers.get("Accept-Encoding", "") and suffix not in ALREADY_COMPRESSED:
            body = gzipped(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", TYPES.get(suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600" if "/" in name else "no-cache")
        self.end_headers()
        return body

    def log_message(self, format: str, *args: object) -> None:
        """A line per file would bury the address that the user is looking for."""
