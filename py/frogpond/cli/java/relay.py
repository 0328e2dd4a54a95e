"""Inside a confined process: starts a JVM, hands it each request, and sends on what it answers.

Requests come as files in the working folder, because the pipe that leads here only says stop.
"""

import subprocess
import time
from pathlib import Path

from frogpond.course.isolation import Send

REQUEST = "request"
# How a line of the JVM's begins, if more answer the same request and if none does.
MORE, LAST = b"+", b"."
SECONDS_BETWEEN_LOOKS = 0.003


def main(command: list[str], send: Send) -> None:
    jvm = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    assert jvm.stdin is not None
    assert jvm.stdout is not None
    request = Path(REQUEST)
    while jvm.poll() is None:
        if not request.exists():
            time.sleep(SECONDS_BETWEEN_LOOKS)
            continue
        data = request.read_bytes()
        request.unlink()
        jvm.stdin.write(data)
        jvm.stdin.flush()
        for line in jvm.stdout:
            if line.startswith((MORE, LAST)):
                send(line)
            if line.startswith(LAST):
                break
