"""Runs other people's code in confined processes: see docs/reference/confinement.md."""

import contextlib
import copy
import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections import deque
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath
from typing import IO, Self

import frogpond
from frogpond.cli.confined import HEADER_BYTES, kill_on_windows
from frogpond.cli.confinement import linux
from frogpond.cli.confinement.policy import FIXED, Confinement
from frogpond.course.grading.submissions import File
from frogpond.course.isolation import MAX_MEMORY_BYTES, MAX_UNREAD_BYTES, Ending
from frogpond.errors import BadInput

BOOT = "import sys; sys.path.append(sys.argv.pop(1)); import frogpond.cli.confined as c; c.main()"
# Not -I, which would ignore PYTHONHASHSEED.
PYTHON = [sys.executable, "-s", "-P", "-c", BOOT, str(Path(frogpond.__file__).parent.parent)]
LONGEST_WAIT = 0.02
SECONDS_TO_END = 10
CONFINED = Confinement()


class Subprocesses:
    """A Sandbox. Leaving the `with` block ends every process that it started."""

    def __init__(
        self, memory: int = MAX_MEMORY_BYTES, confinement: Confinement | None = CONFINED
    ) -> None:
        self._memory, self.confinement = memory, confinement
        self._news = threading.Event()
        self._runs: list[Subprocess] = []
        # Shared with those that it holds, and closed when the last of them is left.
        self._launchers: dict[tuple[str, Confinement | None], Launcher] = {}
        self._entered: set[Subprocesses] = set()
        # Where runs work. If None, each has an empty folder.
        self.folder: Path | None = None

    @contextlib.contextmanager
    def holding(
        self,
        files: Iterable[File],
        programs: Iterable[str] = (),
        memory: int = 0,
        may_chmod: bool = False,
    ) -> Iterator[Self]:
        """A sandbox whose runs share a folder with a copy of these files, and may start these
        programs. It wakes this one's `wait` too."""
        own = copy.copy(self)
        own._runs, own._memory = [], memory or self._memory
        if self.confinement is not None:
            own.confinement = self.confinement._replace(
                programs=tuple(programs), may_chmod=may_chmod
            )
        with _private_folder() as folder, own:
            own.folder = Path(folder).resolve()
            _write(files, own.folder)
            yield own

    def start(self, entry: str, request: object) -> "Subprocess":
        key = entry, self.confinement
        launcher = self._launchers.setdefault(key, Launcher(*key))
        order = {"request": request, "memory": self._memory}
        self._runs.append(Subprocess(launcher, order, self.folder, self._news))
        return self._runs[-1]

    def warm(self, entry: str) -> None:
        """A process starts too quickly to need it."""

    def wait(self) -> None:
        """Sleep until a run has something to take, or it is time to look at the clock."""
        self._news.wait(LONGEST_WAIT)
        self._news.clear()

    def __enter__(self) -> Self:
        self._entered.add(self)
        return self

    def __exit__(self, *_: object) -> None:
        for run in self._runs:
            run.stop()
        self._entered.discard(self)
        for launcher in () if self._entered else self._launchers.values():
            launcher.close()


class Launcher:
    """Starts the processes of one entry: see confined.py."""

    def __init__(self, entry: str, confinement: Confinement | None) -> None:
        self._entry, self.confinement = entry, confinement
        self._original: tuple[subprocess.Popen[bytes], socket.socket] | None = None

    def environment(self, home: str) -> dict[str, str]:
        return self.confinement.environment(home) if self.confinement else os.environ | FIXED

    def launch(self) -> "subprocess.Popen[bytes] | Forked":
        if sys.platform == "win32":
            return self._python(subprocess.PIPE, subprocess.PIPE)
        if not self._original or self._original[0].poll() is not None:
            self.close()
            requests, theirs = socket.socketpair()
            with theirs:
                self._original = self._python(theirs.fileno(), subprocess.DEVNULL), requests
        return Forked(self._original[1])

    def close(self) -> None:
        if self._original:
            process, requests = self._original
            self._original = None
            requests.close()
            _wait_for(process)

    def _python(self, stdin: int, stdout: int) -> "subprocess.Popen[bytes]":
        return subprocess.Popen(
            [*PYTHON, self._entry],
            stdin=stdin,
            stdout=stdout,
            stderr=subprocess.DEVNULL,
            env=self.environment(os.devnull),
            start_new_session=True,
        )


class Forked:
    """Like a Popen, for a process that is not our child. Its orders' socket closes as it ends."""

    def __init__(self, requests: socket.socket) -> None:
        self._orders, orders = socket.socketpair()
        reading, writing = os.pipe()
        self.stdin, self.stdout = self._orders.makefile("wb"), os.fdopen(reading, "rb")
        self.pid = 0
        # If there is no copy, nothing holds the pipes, and the run is seen to have crashed.
        with orders, os.fdopen(writing, "wb"), contextlib.suppress(ConnectionError):
            socket.send_fds(requests, [b"."], [orders.fileno(), writing])
            self.pid = int.from_bytes(requests.recv(HEADER_BYTES, socket.MSG_WAITALL))

    def hang_up(self) -> None:
        with contextlib.suppress(OSError):
            self._orders.shutdown(socket.SHUT_WR)

    def wait(self) -> None:
        with self._orders, contextlib.suppress(ConnectionError):
            self._orders.recv(1)

    def kill(self) -> None:
        if self.pid:
            os.kill(self.pid, signal.SIGKILL)


def _wait_for(process: "subprocess.Popen[bytes] | Forked") -> None:
    # `wait` with a timeout would poll, and be late.
    backstop = threading.Timer(SECONDS_TO_END, process.kill)
    backstop.start()
    process.wait()
    backstop.cancel()


class Subprocess:
    def __init__(
        self,
        launcher: Launcher,
        order: dict[str, object],
        shared: Path | None,
        news: threading.Event,
    ) -> None:
        self._news = news
        self._messages: deque[bytes] = deque()
        self._received = self._taken = 0
        self._began: float | None = None
        self._ending: Ending | None = None
        self._stopped = False
        self._obstacle = ""
        self._folder = _private_folder()
        home = os.path.realpath(self._folder.name)
        folder = str(shared or home)
        rights = launcher.confinement and _rights(launcher.confinement, home, folder)
        place = {"rights": rights, "folder": folder, "environment": launcher.environment(home)}
        line = json.dumps(order | place).encode()
        self._process = launcher.launch()
        threading.Thread(target=self._converse, args=(line,), daemon=True).start()

    def take(self) -> bytes | None:
        if self._obstacle:
            raise BadInput(f"The code could not be confined ({self._obstacle}). See --unconfined.")
        if not self._messages:
            return None
        self._taken += len(self._messages[0])
        return self._messages.popleft()

    def stop(self) -> None:
        if not self._stopped:
            self._stopped = True
            self._ending = self._ending or "stopped"
            self._end_processes()
            self._folder.cleanup()

    @property
    def seconds(self) -> float:
        return 0.0 if self._began is None else time.monotonic() - self._began

    @property
    def ending(self) -> Ending | None:
        ending = self._ending  # Read first: it is set after the last message is queued.
        return None if self._messages or self._obstacle else ending

    def _end_processes(self) -> None:
        if isinstance(self._process, Forked):
            self._process.hang_up()
        else:
            kill_on_windows(self._process.pid)
        _wait_for(self._process)

    def _converse(self, order: bytes) -> None:
        ending: Ending = "crashed"
        orders, answers = self._process.stdin, self._process.stdout
        assert orders is not None
        assert answers is not None
        with contextlib.suppress(OSError, ValueError), answers, orders:
            orders.write(order + b"\n")
            orders.flush()
            ending = self._listen(answers)
        if isinstance(self._process, Forked):
            self._process.hang_up()
        self._ending = self._ending or ending
        self._news.set()

    def _listen(self, answers: IO[bytes]) -> Ending:
        self._obstacle = answers.readline().decode().strip()
        self._began = time.monotonic()
        while len(header := answers.read(HEADER_BYTES)) == HEADER_BYTES:
            size = int.from_bytes(header, signed=True)
            if size < 0:
                return "returned"
            if self._received + size - self._taken > MAX_UNREAD_BYTES:
                return "flooded"
            if len(message := answers.read(size)) < size:
                break
            self._received += size
            self._messages.append(message)
            self._news.set()
        return "crashed"


def _rights(confinement: Confinement, *folders: str) -> dict[str, object]:
    return {
        "readable": confinement.readable(),
        "writable": [*folders, os.path.realpath(os.devnull)],
        "programs": confinement.programs,
        "may_chmod": confinement.may_chmod,
        "landlock": linux.landlock_version(),
    }


def _private_folder() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="frogpond-", ignore_cleanup_errors=True)


def _write(files: Iterable[File], folder: Path) -> None:
    """A name that would lead out of the folder, or that the system refuses, is left out."""
    for file in files:
        with contextlib.suppress(OSError, ValueError):
            path = folder.joinpath(*PurePosixPath(file.path).parts).resolve()
            if path.is_relative_to(folder) and file.data:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(file.data)
                path.chmod(0o700)
