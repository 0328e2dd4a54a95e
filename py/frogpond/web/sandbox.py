"""Runs other people's code in a worker that can reach neither storage nor another host.

A worker from the site's own address would escape the page's policy, and could write to the cache
from which the app is served. One from a data: address can do neither: see static/worker.js.
"""

import asyncio
import json
import time
from collections import deque
from functools import cache
from typing import Any

from js import ArrayBuffer, Worker
from pyodide.ffi import JsException, create_proxy, to_js

from frogpond.course.isolation import MAX_MEMORY_BYTES, MAX_UNREAD_BYTES, MESSAGES_A_SECOND, Ending
from frogpond.errors import BadInput
from frogpond.web.dom import later
from frogpond.web.sandbox_files import worker_files
from frogpond.words import phrase, say

UNSAFE = phrase("This browser cannot keep code apart from the page, so it has not been run.")
UNFETCHED = phrase("The Python that runs your code could not be fetched. Check your connection.")
BROKEN = phrase("The Python that runs your code could not start. Close other tabs, and try again.")
# A boot takes some of the page's own time, and would hold up the first steps of a run.
SECONDS_BEFORE_WARMING = 0.25


class WorkerRun:
    """One worker, from its boot to the end of the one entry point that it runs."""

    def __init__(self) -> None:
        self._worker: Any = None
        self._listener = create_proxy(self._hear)
        self._booted: asyncio.Future[Any] = asyncio.get_event_loop().create_future()
        self._order: list[str] | None = None
        self._messages: deque[Any] = deque()
        self._unread = self._received = 0
        self._began = self._ended = 0.0
        self._ending: Ending | None = None
        self.trouble = ""

    async def boot(self, module: str, address: Any, files: list[Any]) -> list[Any]:
        """Returns a snapshot of the new interpreter, unless the files ended with one."""
        if self._ending:
            return []
        try:
            self._worker = Worker.new(address, type="module")
        except JsException:
            self.fail(UNSAFE)
            return []
        self._worker.onmessage = self._worker.onerror = self._listener
        # Each worker has copies of its own, so that no run can alter what the next starts from.
        buffers = to_js([file.slice(0) for file in files])
        self._worker.postMessage(to_js([MAX_MEMORY_BYTES, module, *buffers]), buffers)
        made = await self._booted
        self._begin()
        return list(made) if made else []

    def order(self, entry: str, request: object) -> None:
        self._order = [entry, json.dumps(request)]
        self._begin()

    def take(self) -> bytes | None:
        if self.trouble:
            raise BadInput(say(self.trouble))
        if not self._messages:
            return None
        message: bytes = self._messages.popleft().to_bytes()
        self._unread -= len(message)
        return message

    def stop(self) -> None:
        self._end("stopped")

    def fail(self, trouble: str) -> None:
        self.trouble = trouble
        self._end("crashed")

    @property
    def seconds(self) -> float:
        return self._began and (self._ended or time.perf_counter()) - self._began

    @property
    def ending(self) -> Ending | None:
        return None if self._messages or self.trouble else self._ending

    def _begin(self) -> None:
        if self._order and self._booted.done() and not (self._began or self._ending):
            self._began = time.perf_counter()
            self._worker.postMessage(to_js(self._order))

    def _hear(self, event: Any) -> None:
        data = getattr(event, "data", None)
        if self._began:
            self._receive(data)
        elif event.type == "error" or data == "unsafe":
            self.fail(UNSAFE)
        elif data == "broken":
            self.fail(BROKEN)
        else:
            self._booted.set_result(data)

    def _receive(self, data: Any) -> None:
        """From here on, the code that runs may have sent anything."""
        if not ArrayBuffer.isView(data):
            self._end("returned" if data == "returned" else "crashed")
            return
        self._unread += data.buffer.byteLength
        self._received += 1
        too_many = self._received > MESSAGES_A_SECOND * (self.seconds + 2)
        if too_many or self._unread > MAX_UNREAD_BYTES:
            self._end("flooded")
        else:
            self._messages.append(data)

    def _end(self, ending: Ending) -> None:
        if self._ending:
            return
        self._ending, self._ended = ending, time.perf_counter()
        if self._worker:
            self._worker.onmessage = self._worker.onerror = None
            self._worker.terminate()
        self._listener.destroy()
        if not self._booted.done():
            self._booted.set_result(None)


class WorkerSandbox:
    def __init__(self) -> None:
        self._address: Any = None
        self._files: list[Any] = []
        self._spare: WorkerRun | None = None
        self._snapshot: list[Any] = []
        # Until there is a snapshot one boots at a time, so that only one starts from nothing.
        self._turn = asyncio.Lock()

    def start(self, entry: str, request: object) -> WorkerRun:
        run, self._spare = self._spare, None
        if run is None or run.trouble:
            run = self._fresh(entry)
        run.order(entry, request)
        asyncio.get_event_loop().call_later(SECONDS_BEFORE_WARMING, self.warm, entry)
        return run

    def warm(self, entry: str) -> None:
        self._spare = self._spare or self._fresh(entry)

    def _fresh(self, entry: str) -> WorkerRun:
        run = WorkerRun()
        later(self._boot(run, entry.partition(":")[0]))
        return run

    async def _boot(self, run: WorkerRun, module: str) -> None:
        async with self._turn:
            try:
                if not self._files:
                    self._address, self._files = await worker_files()
            except JsException:
                run.fail(UNFETCHED)
                return
            if not self._snapshot:
                self._snapshot = await run.boot(module, self._address, self._files)
                return
        await run.boot(module, self._address, self._files + self._snapshot)


@cache
def sandbox() -> WorkerSandbox:
    return WorkerSandbox()
