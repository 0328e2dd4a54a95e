"""The inside of a process that subprocesses.py starts: it confines itself, then calls the entry.

One line of JSON comes in, and the end of that pipe means stop. Out go a line that is empty when the
work begins, or says why it cannot; each message after its length; and a length of -1 when the entry
returns.

Starting Python costs as much as a tour. So where there is `fork`, these processes are copies of one
that has imported the entry. It never sees an order, and so no copy holds another's code.
"""

import contextlib
import gc
import importlib
import json
import os
import signal
import sys
from pathlib import Path
from typing import IO, Any

from frogpond.cli.confinement import hooks, linux

HEADER_BYTES = 4
MAX_FILE_BYTES = 64 * 2**20


def main() -> None:
    module, _, function = sys.argv.pop().partition(":")
    entry = getattr(importlib.import_module(module), function)
    _fork_on_request()
    orders, answers = _take_the_pipes()
    order = json.loads(orders.readline())
    _end_with(orders, answers)
    os.chdir(order["folder"])
    os.environ.clear()
    os.environ.update(order["environment"])
    own_id = os.getpid()

    def write(data: bytes) -> None:
        if os.getpid() != own_id:  # A fork would answer everything twice.
            os._exit(0)
        answers.write(data)
        answers.flush()

    try:
        obstacle = _confine(order["rights"]) if order["rights"] else ""
        _set_limits(order["memory"])
        hooks.ration_children()
        write(f"{obstacle}\n".encode())
        if not obstacle:
            entry(order["request"], lambda message: write(_header(len(message)) + message))
            write(_header(-1))
    finally:
        os._exit(0)  # Without waiting for threads that the code left running.


def _fork_on_request() -> None:
    """Returns in each copy. A request brings its two pipes, and is answered with its id."""
    if sys.platform == "win32":
        return
    import socket

    gc.freeze()  # Or each copy's collector would write to every page that they share.
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)  # If ignored, no child could be waited for.
    with socket.socket(fileno=os.dup(0)) as requests, contextlib.suppress(ConnectionError):
        while pipes := socket.recv_fds(requests, 1, 2)[1]:
            copy = os.fork()
            for number, pipe in enumerate(pipes):
                if not copy:
                    os.dup2(pipe, number)
                os.close(pipe)
            if not copy:
                os.setsid()
                return
            requests.sendall(_header(copy))
            _reap(os.WNOHANG)
    _reap(0)
    os._exit(0)


def _reap(options: int) -> None:
    with contextlib.suppress(ChildProcessError):
        while os.waitpid(-1, options)[0]:
            pass


def _confine(rights: dict[str, Any]) -> str:
    """Gives what prevented it, if anything did."""
    readable, writable, landlock = rights["readable"], rights["writable"], rights["landlock"]
    if landlock:
        try:
            linux.confine(landlock, readable, writable, rights["may_chmod"])
        except OSError as error:
            return str(error)
    hooks.confine(readable, writable, may_leave_python=bool(landlock or rights["programs"]))
    return ""


def _end_with(orders: IO[bytes], answers: IO[bytes]) -> None:
    """Returns in the process that is to do the work.

    The one that stays behind is not confined, so it must share no memory with the code.
    """
    if sys.platform == "win32":
        import threading

        threading.Thread(target=_end_on_windows, args=(orders,), daemon=True).start()
        return
    if sys.platform == "linux":
        linux.adopt_orphans()
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
    if worker := os.fork():
        answers.close()
        orders.read()
        _kill_descendants(worker)
        os._exit(0)
    os.setsid()
    orders.close()
    signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def _end_on_windows(orders: IO[bytes]) -> None:
    os.read(orders.fileno(), 1)
    with contextlib.suppress(OSError):  # A hook refuses it, if the code could start nothing.
        kill_on_windows(os.getpid())
    os._exit(0)


def kill_on_windows(process: int) -> None:
    os.system(f"taskkill /F /T /PID {process} >NUL 2>NUL")


def _kill_descendants(worker: int) -> None:
    """On Linux each death hands us the orphans, until there is no child left."""
    children = [worker]
    with contextlib.suppress(ChildProcessError):
        while True:
            for child in children:
                _kill_with_group(child, child if child == worker else os.getpgid(child))
            for child in children:
                os.waitpid(child, 0)
            os.waitpid(-1, os.WNOHANG)
            children = _children()


def _kill_with_group(process: int, group: int) -> None:
    with contextlib.suppress(OSError):
        os.kill(process, signal.SIGKILL)
        os.killpg(group, signal.SIGKILL)


def _children() -> list[int]:
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError, IndexError):
            parent = (process / "stat").read_bytes().rpartition(b")")[2].split()[1]
            if int(parent) == os.getpid():
                found.append(int(process.name))
    return found


def _header(size: int) -> bytes:
    return size.to_bytes(HEADER_BYTES, signed=True)


def _take_the_pipes() -> tuple[IO[bytes], IO[bytes]]:
    """Whatever the code prints is then lost, and it has nothing to read."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    return pipes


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
