"""A Sandbox for Java: one warm compiler for a class, and a JVM for each student's runs."""

import json
import tempfile
import time
from collections.abc import Generator, Iterable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any, Self

from frogpond.cli.confinement import policy
from frogpond.cli.java import findings, relay
from frogpond.cli.java.jdk import find_jdk, runner_jar
from frogpond.cli.subprocesses import Subprocesses
from frogpond.course.calls import in_camel_case
from frogpond.course.grading.submissions import File
from frogpond.course.isolation import MAX_MEMORY_BYTES, Ending
from frogpond.course.java.sources import left_out
from frogpond.course.java.starter import interface
from frogpond.course.record import file_and_line
from frogpond.decoding import UNDECODED
from frogpond.errors import BadInput, excerpt, printable

JAR = "runner.jar"
# The heap, and as much again three times for the JVM's own stacks and tables.
PROCESS_BYTES = 4 * MAX_MEMORY_BYTES
SECONDS_TO_COMPILE = 120
# A JVM that takes longer to end a run that is no longer wanted is replaced.
SECONDS_TO_ABANDON = 3
# The file that tells it to.
UNWANTED = "unwanted"
OPTIONS = f"""
    -cp {JAR} -Xmx{MAX_MEMORY_BYTES} -Xms32m -Xss8m -Xlog:disable -XX:+IgnoreUnrecognizedVMOptions
    -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -XX:+DisableAttachMechanism
    -Djava.io.tmpdir=. -Djava.awt.headless=true -Duser.language=en -Duser.country=US
""".split()
# Every identity hash is 1, and every exception has its trace, so that a run can be made again.
REPEATABLE = "-XX:+UnlockExperimentalVMOptions", "-XX:hashCode=2", "-XX:-OmitStackTraceInFastThrow"


class NotRun(BadInput):
    """It is no fault of the student's, and so must earn no mark."""


class Jvm:
    """It answers one request at a time."""

    def __init__(self, processes: Subprocesses, *main: str) -> None:
        try:
            jar = File(JAR, runner_jar(jdk := find_jdk()))
        except BadInput as error:
            raise NotRun(str(error)) from None
        self._stack = ExitStack()
        own = self._stack.enter_context(processes.holding([jar], [jdk.java], PROCESS_BYTES))
        assert own.folder is not None
        self._folder = own.folder
        self._run = own.start(f"{relay.__name__}:main", [jdk.java, *OPTIONS, *main])
        self.is_free = True

    def ask(self, fields: Iterable[object]) -> None:
        parts = (str(field).encode(errors="replace") for field in fields)
        self._put(relay.REQUEST, b"".join(len(part).to_bytes(4) + part for part in parts))
        self.is_free = False

    def abandon(self) -> None:
        """Asks it to cut its answer short."""
        self._put(UNWANTED, b"")

    def freed(self) -> Generator[None, None, bool]:
        """Whether it can be asked again, once the rest of an abandoned answer has gone by."""
        deadline = time.monotonic() + SECONDS_TO_ABANDON
        while not (self.is_free or self.ending or time.monotonic() > deadline):
            if not self.take():
                yield None
        with suppress(OSError):
            (self._folder / UNWANTED).unlink()
        return self.is_free and not self.ending

    def _put(self, name: str, data: bytes) -> None:
        """The code may write in this folder, so no name there is trusted to be what it seems."""
        try:
            with tempfile.NamedTemporaryFile(dir=self._folder, delete=False) as draft:
                draft.write(data)
            Path(draft.name).replace(self._folder / name)
        except OSError:
            self._run.stop()

    def take(self) -> bytes | None:
        line = None if self.is_free else self._run.take()
        self.is_free |= bool(line and line.startswith(relay.LAST))
        return line and line[1:]

    @property
    def ending(self) -> Ending | None:
        return self._run.ending

    def close(self) -> None:
        self._stack.close()


class Java:
    """Nothing is started, and no JDK is looked for, until there is Java to run."""

    def __init__(self, processes: Subprocesses) -> None:
        self.processes = processes
        self._compiler: Jvm | None = None
        self._is_compiling = False

    @contextmanager
    def sandbox(self) -> Iterator["JavaSandbox"]:
        """For one student."""
        with closing(JavaSandbox(self)) as sandbox:
            yield sandbox

    def compiled(self, files: Mapping[str, str]) -> Generator[None, None, dict[str, Any]]:
        """The compiler's report. That JVM sees everyone's source, and so runs nobody's code."""
        # A letter of an old encoding may be part of a name.
        texts = [text.replace(UNDECODED, "ø") for text in files.values()]
        homes = left_out(files)
        for name, package in homes.items():
            texts.append(f"package {package};" * bool(package) + interface(name))
        while self._is_compiling:
            yield None
        compiler = self._compiler = self._compiler or Jvm(self.processes, "frogpond.Compiler")
        self._is_compiling, deadline = True, time.monotonic() + SECONDS_TO_COMPILE
        try:
            compiler.ask(_counted(texts))
            while not (answer := compiler.take()):
                if compiler.ending or time.monotonic() > deadline:
                    raise NotRun("The Java compiler gave way on this code, so it was not run.")
                yield None
        finally:
            self._is_compiling = False
            if not compiler.is_free:
                self.close()
        report: dict[str, Any] = json.loads(answer)
        self._require_runnable(report, list(files))
        return report

    def _require_runnable(self, report: Mapping[str, Any], paths: list[str]) -> None:
        if failure := report.get("failure"):
            why = excerpt(failure, 200)
            raise NotRun(f"This code compiles, but not with its work counted ({why}).")
        is_safe = self.processes.confinement is None or policy.system_confines()
        if not is_safe and (reach := findings.first_reach(report)):
            index, line = file_and_line(reach[0])
            raise NotRun(
                f"It was not run: {printable(paths[index][:200])}, line {line}, uses {reach[1]},"
                " and this system cannot confine Java. Read it, and then see --unconfined."
            )

    def close(self) -> None:
        if self._compiler:
            self._compiler.close()
        self._compiler = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class JavaSandbox:
    """Each run loads the classes afresh, in the JVM of the run before."""

    def __init__(self, java: Java) -> None:
        self._java = java
        self._reports: dict[tuple[tuple[str, str], ...], dict[str, Any]] = {}
        self._jvms: list[Jvm] = []
        self._spare: list[Jvm] = []
        self._runs: list[JavaRun] = []

    def start(self, entry: str, request: Any) -> "JavaRun":
        self._runs.append(JavaRun(self._messages(request)))
        return self._runs[-1]

    def warm(self, entry: str) -> None:
        """Most runs find a JVM waiting."""

    def close(self) -> None:
        for run in self._runs:
            run.stop()
        for jvm in self._jvms:
            jvm.close()

    def _messages(self, request: Mapping[str, Any]) -> Generator[bytes | None, None, Ending]:
        files = request["files"]
        if (key := tuple(files.items())) not in self._reports:
            self._reports[key] = yield from self._java.compiled(files)
        report = self._reports[key]
        jvm = yield from self._free_jvm()
        try:
            jvm.ask(_request(report, request))
            yield json.dumps(findings.events_of(report, files)).encode()
            while not jvm.is_free:
                if ending := jvm.ending:
                    return "flooded" if ending == "flooded" else "crashed"
                yield jvm.take()
            return "returned"
        finally:
            jvm.abandon()
            self._spare.append(jvm)

    def _free_jvm(self) -> Generator[None, None, Jvm]:
        while self._spare:
            if (yield from (jvm := self._spare.pop()).freed()):
                return jvm
            jvm.close()
        self._jvms.append(Jvm(self._java.processes, *REPEATABLE, "frogpond.Runner"))
        return self._jvms[-1]


class JavaRun:
    """Its clock starts at the first message, once the code has been compiled."""

    def __init__(self, messages: Generator[bytes | None, None, Ending]) -> None:
        self._messages = messages
        self._began: float | None = None
        self.ending: Ending | None = None

    def take(self) -> bytes | None:
        try:
            message = next(self._messages)
        except StopIteration as end:
            self.ending = self.ending or end.value
            return None
        if message and self._began is None:
            self._began = time.monotonic()
        return message

    def stop(self) -> None:
        self.ending = self.ending or "stopped"
        self._messages.close()

    @property
    def seconds(self) -> float:
        return 0.0 if self._began is None else time.monotonic() - self._began


def _request(report: Mapping[str, Any], request: Mapping[str, Any]) -> Iterator[object]:
    """In the order in which Runner.java reads it."""
    classes = report.get("classes", {})
    yield from (*_counted(classes), *_counted(classes.values()))
    yield from _counted(part for one in report.get("chosen", ()) for part in one)
    yield from _counted(report.get("words", ()))
    yield from (request["size"], request.get("details_from", 0), request.get("input", ""))
    yield from (int(request.get("input_is_all", True)), len(request["calls"]))
    for call in request["calls"]:
        yield from (call["on"], in_camel_case(call["name"]))
        yield from _counted(map(_argument, call["with"]))
        yield from (call["keep"], call.get("times", 0), call["work"], int(call["watch"]))


def _argument(given: object) -> str:
    match given:
        case {"kept": name}:
            return f"kept {name}"
        case {"make": name, "with": arguments}:
            return " ".join(["make", name, *map(_argument, arguments)])
    return "null" if given is None else str(given)


def _counted(items: Iterable[object]) -> list[object]:
    fields = list(items)
    return [len(fields), *fields]
