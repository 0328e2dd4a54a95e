"""What the worker and the editor are made of. None of it is fetched until it is wanted."""

import asyncio
import json
from contextlib import suppress
from typing import Any

from js import Promise, document, navigator, window
from pyodide.ffi import JsException, to_js

from frogpond.web.dom import later

PLACES = json.loads(document.querySelector("boot-config").textContent)["sandbox"]
ON_DEMAND = {path.rpartition("/")[2]: path for path in PLACES["files"]}
SECONDS_BETWEEN_LOOKS = 0.5


async def worker_files() -> tuple[Any, list[Any]]:
    """The worker's address, and the files that static/worker.js expects, in its order."""
    runtime = [f"{PLACES['runtime']}/{name}" for name in ("pyodide.asm.wasm", "pyodide-lock.json")]
    paths = [ON_DEMAND["worker.txt"], *runtime, ON_DEMAND["stdlib-and-frogpond.zip"]]
    address, *files = await asyncio.gather(*map(_fetch, paths))
    later(_keep_for_offline())
    # Left in an array, so that its megabyte of text never passes through Python.
    text = await Promise.all(to_js([address.text()]))
    return text, [await file.arrayBuffer() for file in files]


async def _fetch(path: str) -> Any:
    response = await window.fetch(path)
    if not response.ok:
        await window.reloadIfOutdated()
        raise JsException("Error", f"{path}: {response.status}")
    return await response.blob()


async def _keep_for_offline() -> None:
    """The service worker keeps these as they pass, but on a first visit they passed before it."""
    with suppress(JsException, AttributeError):
        await navigator.serviceWorker.ready
        while not navigator.serviceWorker.controller:
            await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
        for path in ON_DEMAND.values():
            await _fetch(path)
