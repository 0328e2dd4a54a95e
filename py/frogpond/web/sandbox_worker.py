"""The worker's side of the sandbox."""

import io
import json
import pkgutil
import random
import sys
from time import perf_counter

from js import postMessage
from pyodide.ffi import to_js

from frogpond.course.isolation import MESSAGES_A_SECOND


class _Discard(io.TextIOBase):
    def write(self, text: str) -> int:
        return len(text)


def serve(entry: str, request: str) -> None:
    random.seed()  # Every worker wakes from the same snapshot.
    sys.stdout = sys.stderr = _Discard()
    # A second's worth may be sent at once.
    allowed_at = perf_counter() - 1

    def send(message: bytes) -> None:
        nonlocal allowed_at
        allowed_at = max(allowed_at, perf_counter() - 1) + 1 / MESSAGES_A_SECOND
        while perf_counter() < allowed_at:
            pass
        postMessage(to_js(message))

    pkgutil.resolve_name(entry)(json.loads(request), send)
