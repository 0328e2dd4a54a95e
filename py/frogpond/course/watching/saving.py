"""A run as a file: its source, its setup and its records. See docs/reference/records.md."""

import gzip
import io
import json
import zlib
from collections import deque
from collections.abc import Iterator, Mapping
from typing import Any

from frogpond.course.isolation import Ending
from frogpond.course.record import MAX_MESSAGE_BYTES, MAX_RECORD_BYTES
from frogpond.errors import BadInput
from frogpond.jobs import Job
from frogpond.words import say

FORMAT, VERSION = "frogpond-run", 1
GZIP = b"\x1f\x8b"
MAX_UNPACKED_BYTES = 4 * MAX_RECORD_BYTES
# What tells the later runs of a program from its first.
PURPOSES = ("roll_back", "details_from", "purpose")


class KeptRun:
    """Its messages, each packed by itself. Taking them plays the run again."""

    seconds = 0.0

    def __init__(self, ending: Ending = "returned") -> None:
        self.packed: deque[bytes] = deque()
        self.ended: Ending = ending

    def keep(self, message: bytes) -> None:
        self.packed.append(gzip.compress(message.replace(b"\n", b" ") + b"\n", 1, mtime=0))

    def take(self) -> bytes | None:
        return gzip.decompress(self.packed.popleft()) if self.packed else None

    def stop(self) -> None:
        """Nothing is running."""

    @property
    def ending(self) -> Ending | None:
        return None if self.packed else self.ended


class KeptRuns:
    """A Sandbox that runs nothing, and answers each request as it was answered before."""

    def __init__(self) -> None:
        self.runs: dict[str, KeptRun] = {}

    def add(self, request: Mapping[str, object]) -> KeptRun:
        run = self.runs[purpose(request)] = KeptRun()
        return run

    def start(self, entry: str, request: Any) -> KeptRun:
        kept = self.runs.get(purpose(request), KeptRun("crashed"))
        again = KeptRun(kept.ended)
        again.packed = kept.packed.copy()
        return again

    def warm(self, entry: str) -> None:
        """Nothing needs starting."""


def purpose(request: Mapping[str, object]) -> str:
    return json.dumps({name: request[name] for name in PURPOSES if request.get(name)})


def is_saved_run(data: bytes) -> bool:
    return data.startswith(GZIP)


def packed(heading: Mapping[str, object], kept: KeptRuns) -> bytes:
    parts = [_line({"format": FORMAT, "version": VERSION, **heading})]
    for name, run in kept.runs.items():
        parts += [_line({"run": name, "ending": run.ended}), *run.packed]
    return b"".join(parts)


def _line(data: Mapping[str, object]) -> bytes:
    return gzip.compress(json.dumps(data).encode() + b"\n", mtime=0)


def unpacked(data: bytes) -> Job[tuple[dict[str, Any], KeptRuns]]:
    kept, run = KeptRuns(), KeptRun()
    try:
        lines = _lines(data)
        heading = json.loads(next(lines))
        if heading["format"] != FORMAT:
            raise damaged()
        if heading["version"] > VERSION:
            raise BadInput(say("This run was saved by a later release. Update to open it."))
        for line in lines:
            if line.startswith(b"{"):
                start = json.loads(line)
                run = kept.runs[start["run"]] = KeptRun(start["ending"] or "stopped")
            else:
                run.keep(line)
            yield None
    except BadInput:
        raise
    except (OSError, EOFError, zlib.error, ValueError, LookupError, TypeError) as error:
        raise damaged() from error
    except (StopIteration, RecursionError) as error:
        raise damaged() from error
    return heading, kept


def _lines(data: bytes) -> Iterator[bytes]:
    room = MAX_UNPACKED_BYTES
    with gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
        while line := file.readline(MAX_RECORD_BYTES + MAX_MESSAGE_BYTES):
            if (room := room - len(line) - 100) < 0:
                raise damaged()
            yield line


def damaged() -> BadInput:
    return BadInput(say("This is not a saved run, or it is damaged."))
