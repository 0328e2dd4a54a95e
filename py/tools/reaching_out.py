"""A solver that tries to leave the worker, for every browser's test of the sandbox."""

from collections.abc import Mapping
from typing import Any

SOURCE = """
import js

def xhr(url):
    request = js.XMLHttpRequest.new()
    request.open("GET", url, False)
    request.send()

def fetch(url):
    js.WorkerGlobalScope.prototype.fetch.call(js.self, url, mode="no-cors").catch(lambda _: None)

def socket(url):
    js.WebSocket.new(url.replace("http", "ws", 1))

def works(attempt):
    try:
        attempt()
    except Exception:
        return False
    return True

def solve(field, stack, start):
    for site in {sites!r}:
        for way in (fetch, socket, xhr):
            works(lambda: way(site + "reached-by-" + way.__name__))
    works(lambda: js.caches.open("forged"))
    until = js.Date.now() + 300  # A watched program does not really sleep.
    while js.Date.now() < until:
        pass
    stores = {{
        "indexedDB": lambda: js.indexedDB.open("frog"),
        "localStorage": lambda: js.localStorage.length,
        "document": lambda: js.document.cookie,
    }}
    reached = [name for name in stores if works(stores[name])]
    raise Exception(f"origin {{js.origin}}, open stores {{reached}}")
"""
CONTAINED = "origin null, open stores []"
# WebKit lets the worker open caches, but only empty ones of its own, so the page must look.
FORGED_A_CACHE = 'caches.has("forged")'


class Listening(dict[str, bytes]):
    """A site's files, which note the attempts that reach their server."""

    def __init__(self, files: Mapping[str, bytes] = {}) -> None:
        super().__init__(files)
        self.reached_by: set[str] = set()

    def get(self, name: str, default: Any = None) -> Any:
        if "reached-by-" in name:
            self.reached_by.add(name.rpartition("-")[2])
        return super().get(name, default)
