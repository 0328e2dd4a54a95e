"""A file named on the command line, or - for standard input."""

import sys
from pathlib import Path

from frogpond.errors import BadInput, excerpt


def read_bytes(name: str, limit: int) -> bytes:
    """At most one byte past the limit, which is enough for a reader to refuse it."""
    try:
        if name == "-":
            return sys.stdin.buffer.read(limit + 1)
        with Path(name).open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise BadInput(f"{excerpt(name, 200)} cannot be opened: {error.strerror}.") from error
