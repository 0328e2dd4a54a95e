"""Runs the lecturer's commands inside a confined process, and sends back what each printed."""

import json
import os
import re
import subprocess
import tempfile
import time
from typing import IO, Any

from frogpond.course.isolation import Send
from frogpond.course.record import MAX_VALUE_LENGTH

MAX_PRINTED_BYTES = 2**20
MAX_COMPLAINT = 500
# As C, Python, Java and Node put it.
REFUSED = re.compile("(?i:permission denied|not permitted)|AccessDenied|EACCES|EPERM")


def main(request: Any, send: Send) -> None:
    """Each call's name is a command. The record is a runner's: see docs/reference/records.md."""
    send(b'[["loaded", 0, {}]]')
    for call in request["calls"]:
        send(json.dumps(_run(call["name"], request["confined"])).encode())


def _run(command: str, confined: bool) -> list[object]:
    # Files, since a pipe would stay open for as long as any child of the program lives.
    with tempfile.TemporaryFile() as printed, tempfile.TemporaryFile() as errors:
        program = subprocess.Popen(command, shell=True, stdout=printed, stderr=errors)
        while program.poll() is None and _size(printed) <= MAX_PRINTED_BYTES:
            time.sleep(0.002)
        if _size(printed) > MAX_PRINTED_BYTES:
            return [["halt", 0, "output", 0]]
        said = _text(printed), _text(errors)
        refused = confined and any(map(REFUSED.search, said))
        complaint = " ".join((said[1] or said[0]).split())[:MAX_COMPLAINT]
        # A string among the facts must be short, so this goes in pieces.
        pieces = re.findall(f".{{1,{MAX_VALUE_LENGTH}}}", complaint)
        facts = {"status": program.returncode, "complaint": pieces, "refused": refused}
        return [["print", 0, said[0]], ["result", 0, facts, 0]]


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _text(file: IO[bytes]) -> str:
    file.seek(0)
    return file.read(MAX_PRINTED_BYTES).decode(errors="replace")
