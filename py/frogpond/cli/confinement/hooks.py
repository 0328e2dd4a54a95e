"""Audit hooks, which refuse what Python code may not do, and say why.

They hold on every platform, but only inside this interpreter.
"""

import errno
import itertools
import os
import sys
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

# More than the commands that `grade --run` has for one student.
MAX_CHILDREN = 32
STARTS_A_CHILD = ("os.fork", "os.forkpty", "os.system", "os.posix_spawn", "subprocess.Popen")
STARTS_A_PROGRAM = ("os.exec", "os.spawn", "os.startfile", "_winapi.CreateProcess")
CALLS_C = ("ctypes.dlopen", "ctypes.dlsym", "ctypes.dlsym/handle", "ctypes.call_function")
READS = ("os.listdir", "os.scandir", "os.getxattr", "os.listxattr")
WRITES = (
    *("os.mkdir", "os.rmdir", "os.remove", "os.truncate", "sqlite3.connect", "_winapi.CreateFile"),
    *("os.chmod", "os.chown", "os.chflags", "os.utime", "os.setxattr", "os.removexattr"),
)
WRITES_TWO = ("os.rename", "os.link", "_winapi.CopyFile2", "_winapi.CreateJunction")
USES_THE_NETWORK = (
    *("socket.bind", "socket.connect", "socket.sendto", "socket.sendmsg", "socket.getaddrinfo"),
    *("socket.gethostbyname", "socket.gethostbyaddr", "socket.getnameinfo"),
)
USES_THE_REGISTRY = ("winreg.OpenKey", "winreg.CreateKey", "winreg.DeleteKey", "winreg.SetValue")
SIGNALS = ("os.kill", "os.killpg", "_winapi.OpenProcess")
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND


def ration_children() -> None:
    """A loop that starts processes would otherwise hold up the whole class."""
    own_id, started = os.getpid(), itertools.count(1)

    def audit(event: str, _: object) -> None:
        if event in STARTS_A_CHILD and (os.getpid() != own_id or next(started) > MAX_CHILDREN):
            raise OSError("too many processes")

    sys.addaudithook(audit)


def confine(readable: Iterable[str], writable: Iterable[str], may_leave_python: bool) -> None:
    """`may_leave_python` allows what no hook can follow: other processes, and calls into C."""
    files = FileGuard(readable, writable)
    guards: dict[str, Callable[..., None]] = {
        "open": files.open,
        "socket.__new__": _guard_socket,
        **dict.fromkeys(READS, files.read),
        **dict.fromkeys(WRITES, files.write),
        **dict.fromkeys(WRITES_TWO, files.write_both),
        **dict.fromkeys(USES_THE_NETWORK, partial(_refuse, "use the network")),
        **dict.fromkeys(USES_THE_REGISTRY, partial(_refuse, "use the registry")),
    }
    if not may_leave_python:
        starting = partial(_refuse, "start a process on this system")
        guards |= dict.fromkeys(STARTS_A_CHILD + STARTS_A_PROGRAM, starting)
        guards |= dict.fromkeys(CALLS_C, partial(_refuse, "call C on this system"))
        guards |= dict.fromkeys(SIGNALS, partial(_refuse, "signal a process"))
        if sys.platform != "win32":
            import _posixsubprocess

            # multiprocessing calls it directly, and it raises no event.
            vars(_posixsubprocess)["fork_exec"] = starting

    def audit(event: str, arguments: tuple[Any, ...]) -> None:
        if event in guards:
            guards[event](*arguments)

    sys.addaudithook(audit)


class FileGuard:
    def __init__(self, readable: Iterable[str], writable: Iterable[str]) -> None:
        self._writable = tuple(map(_as_prefix, writable))
        self._readable = (*map(_as_prefix, readable), *self._writable)

    def open(self, path: Any, _: object, flags: int) -> None:
        (self.write if flags & WRITING else self.read)(path)

    def read(self, path: Any, *_: object) -> None:
        why = "Confined code may read only its own folder, and one named by --allow"
        _require_within(path or ".", self._readable, why)

    def write(self, path: Any, *_: object) -> None:
        _require_within(path, self._writable, "Confined code may write only in its own folder")

    def write_both(self, source: Any, target: Any, *_: object) -> None:
        self.write(source)
        self.write(target)


def _require_within(path: Any, places: tuple[str, ...], why: str) -> None:
    is_open_already = isinstance(path, int)
    if not is_open_already:
        name = os.fsdecode(path)
        if not _as_prefix(os.path.realpath(name)).startswith(places):
            raise PermissionError(errno.EACCES, why, name)


def _as_prefix(path: str) -> str:
    return os.path.normcase(Path(path)).rstrip(os.sep) + os.sep


def _guard_socket(_: object, family: int, *__: object) -> None:
    """asyncio needs a pair of Unix sockets, which lead only to each other."""
    if family != getattr(sys.modules["_socket"], "AF_UNIX", None):
        _refuse("use the network")


def _refuse(act: str, *_: object) -> NoReturn:
    raise PermissionError(errno.EACCES, f"Confined code may not {act} (see --unconfined)")
