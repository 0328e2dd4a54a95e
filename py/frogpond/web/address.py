"""Keeps the address bar describing the board."""

import contextlib
import time
from collections.abc import Callable
from typing import Any

from js import Object, history, location, performance, window
from pyodide.ffi import JsException

from frogpond.ui.platform import StorageError
from frogpond.web.dom import callback, listen
from frogpond.web.storage import BrowserStore

# Safari throws if the address changes much more often.
SECONDS_BETWEEN_WRITES = 0.5
UNWRITTEN = "unwritten-address"


class Address:
    def __init__(self, on_edit: Callable[[str], None]) -> None:
        self._on_edit = on_edit
        self._tab_store = BrowserStore("sessionStorage")
        self._wanted = ""
        self._visits = 0
        self._written_at = -SECONDS_BETWEEN_WRITES
        self._timer = 0
        self._on_timer = callback(self.flush)
        listen(window, "hashchange", self._on_hash_change)

    def opening(self) -> str:
        """The fragment to open. A quick reload can come before the address has caught up."""
        fragment = str(location.hash)
        reloaded = any(e.type == "reload" for e in performance.getEntriesByType("navigation"))
        with contextlib.suppress(StorageError):
            stale, _, wanted = (self._tab_store.read(UNWRITTEN) or "").partition("\n")
            if reloaded and wanted and stale == fragment:
                return wanted
        return fragment

    def describe(self, fragment: str, visits: int, embedded: bool) -> None:
        if visits != self._visits:
            self.flush()
            self._visits, self._wanted = visits, fragment
            if fragment != location.hash:
                # A frame's history is its host's too.
                framed = embedded or not Object.is_(window.top, window)
                self._write(history.replaceState if framed else history.pushState)
        elif fragment != self._wanted:
            self._wanted = fragment
            wait = self._written_at + SECONDS_BETWEEN_WRITES - time.perf_counter()
            if wait <= 0:
                self.flush()
                return
            self._note(f"{location.hash}\n{fragment}")
            self._timer = self._timer or window.setTimeout(self._on_timer, wait * 1000 + 1)

    def flush(self) -> None:
        self._cancel()
        if self._wanted and self._wanted != location.hash:
            self._write(history.replaceState)

    def _write(self, method: Callable[..., None]) -> None:
        self._written_at = time.perf_counter()
        with contextlib.suppress(JsException):  # A sandboxed frame has no history to change.
            method(None, "", self._wanted)

    def _note(self, text: str) -> None:
        with contextlib.suppress(StorageError):
            self._tab_store.write(UNWRITTEN, text)

    def _cancel(self) -> None:
        window.clearTimeout(self._timer)
        self._timer = 0

    def _on_hash_change(self, event: Any) -> None:
        self._cancel()
        self._note("")
        self._wanted = ""
        _, mark, fragment = event.newURL.partition("#")
        self._on_edit(mark + fragment)
