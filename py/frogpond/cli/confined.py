"""The inside of a process that subprocesses.py starts: it sets its limits, then calls the entry.

One line of JSON comes in. Out go a byte when the work begins, each message after its length, and
a length of -1 when the entry returns.
"""

import contextlib
import importlib
import itertools
import json
import os
import signal
import sys
import threading
from pathlib import Path
from typing import IO

HEADER_BYTES = 4
MAX_FILE_BYTES = 64 * 2**20
# More than the commands that `grade --run` has for one student.
MAX_CHILDREN = 32
STARTS_A_CHILD = ("os.fork", "os.system", "os.posix_spawn", "subprocess.Popen")


def main() -> None:
    orders, answers = _take_the_pipes()
    order = json.loads(orders.readline())
    module, _, function = order["entry"].partition(":")
    entry = getattr(importlib.import_module(module), function)
    threading.Thread(target=_end_with_the_parent, args=(orders,), daemon=True).start()
    _set_limits(order["memory"])
    own_id = os.getpid()
    _ration_children(own_id)

    def write(data: bytes) -> None:
        if os.getpid() != own_id:  # A fork would answer everything twice.
            os._exit(0)
        answers.write(data)
        answers.flush()

    try:
        write(b"\0")
        entry(order["request"], lambda message: write(_header(len(message)) + message))
        write(_header(-1))
    finally:
        os._exit(0)  # Without waiting for threads that the code left running.


def kill_family(leader: int) -> None:
    """A process and all that it started."""
    if sys.platform == "win32":
        os.system(f"taskkill /F /T /PID {leader} >NUL 2>NUL")
    else:
        # Its own group last, since a leader may be ending itself.
        for group in [*_groups_in_session(leader) - {leader}, leader]:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(group, signal.SIGKILL)


def _groups_in_session(leader: int) -> set[int]:
    """A command such as `timeout` makes a group of its own. Only Linux lists them."""
    groups = set()
    if sys.platform == "linux":
        for process in Path("/proc").glob("[0-9]*"):
            with contextlib.suppress(OSError):
                if os.getsid(int(process.name)) == leader:
                    groups.add(os.getpgid(int(process.name)))
    return groups


def _header(size: int) -> bytes:
    return size.to_bytes(HEADER_BYTES, signed=True)


def _take_the_pipes() -> tuple[IO[bytes], IO[bytes]]:
    """Whatever the code prints is then lost, and it has nothing to read."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    return pipes


def _end_with_the_parent(orders: IO[bytes]) -> None:
    os.read(orders.fileno(), 1)
    kill_family(os.getpid())


def _ration_children(own_id: int) -> None:
    """A loop that starts processes would otherwise hold up the whole class."""
    started = itertools.count(1)

    def audit(event: str, _: object) -> None:
        if event in STARTS_A_CHILD and (os.getpid() != own_id or next(started) > MAX_CHILDREN):
            raise OSError("too many processes")

    sys.addaudithook(audit)


def _set_limits(memory: int) -> None:
    if sys.platform != "win32":
        import resource

        # Not RLIMIT_AS: Java and Node reserve far more addresses than they use.
        limits = {
            resource.RLIMIT_DATA: memory,
            resource.RLIMIT_FSIZE: MAX_FILE_BYTES,
            resource.RLIMIT_CORE: 0,
        }
        for kind, limit in limits.items():
            with contextlib.suppress(ValueError, OSError):  # A lower one is already in force.
                resource.setrlimit(kind, (limit, limit))
