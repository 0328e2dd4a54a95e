"""Runs the lecturer's commands inside a confined process, and sends back what each printed."""

import json
import os
import re
import subprocess
import tempfile
import time
from typing import IO, Any

from frogpond.course.isolation import Send

MAX_PRINTED_BYTES = 2**20
# As C, Python, Java and Node put it.
REFUSED = re.compile("(?i:permission denied|not permitted)|AccessDenied|EACCES|EPERM")


def main(request: Any, send: Send) -> None:
    send(b"{}")  # Nothing to load, and so no fault
    send(b"{}")  # and no classes.
    for script in request["scripts"]:
        for command in script:
            send(json.dumps(_run(command, request["confined"])).encode())


def _run(command: str, confined: bool) -> dict[str, object]:
    # Files, since a pipe would stay open for as long as any child of the program lives.
    with tempfile.TemporaryFile() as printed, tempfile.TemporaryFile() as errors:
        program = subprocess.Popen(command, shell=True, stdout=printed, stderr=errors)
        while program.poll() is None and _size(printed) <= MAX_PRINTED_BYTES:
            time.sleep(0.002)
        if _size(printed) > MAX_PRINTED_BYTES:
            return {"fault": "output"}
        said = _text(printed), _text(errors)
        refused = confined and any(map(REFUSED.search, said))
        return {"value": [program.returncode, *said, refused]}


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _text(file: IO[bytes]) -> str:
    file.seek(0)
    return file.read(MAX_PRINTED_BYTES).decode(errors="replace")
