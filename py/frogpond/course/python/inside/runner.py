"""The entry point: runs a request, and sends its record. See docs/reference/records.md."""

import dis
import io
import operator
import random
import sys
import time
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from types import FrameType, TracebackType
from typing import Any

from frogpond.course.calls import INTERFACES, ROUND
from frogpond.course.isolation import Send
from frogpond.course.jumps import Coordinate
from frogpond.course.python.inside.interfaces import Each, Submitted
from frogpond.course.python.inside.loader import Loader
from frogpond.course.python.inside.makers import Missing
from frogpond.course.python.inside.recorder import CallRecorder, Hooks, Recorder, watch_stack
from frogpond.course.python.inside.rollback import Rollback
from frogpond.course.python.inside.tape import Halt, Input, Output, Tape
from frogpond.course.record import Event

# Few programs need this, and it imports all our solvers. Only a worker has the time, as it waits.
if sys.platform == "emscripten":
    import frogpond.course.python.inside.given  # noqa: F401

# The largest board takes 900 calls, and some solvers make several for each jump.
RECURSION_LIMIT = 4000
CALLS_SHOWN = 8
# Enough for a demo that solves a small field.
WORK_TO_LOAD = 5_000_000
WORK_TO_DESCRIBE = 2_000_000
# Not `monotonic`, by which the library times its real waits.
CLOCKS = ("time", "perf_counter", "process_time")
# What a call may ask of an object beside its methods.
OPERATORS: dict[str, Callable[..., object]] = {"equals": operator.eq, "hash_code": hash}


def main(request: dict[str, Any], send: Send) -> None:
    tape = Tape(send, list(request["files"]), request.get("details_from", 0))
    with _surroundings(tape, request):
        runner = Runner(request, tape)
        getattr(runner, request["kind"])()
    tape.send()


@contextmanager
def _surroundings(tape: Tape, request: dict[str, Any]) -> Iterator[None]:
    """Nothing that a program meets depends on luck or on the clock, so it can be run again."""
    seed, output = random.Random.seed, Output(tape)
    echo = output if request.get("echoes") else None
    answers = Input(tape, request.get("input", ""), request.get("input_is_all", True), echo)

    def fixed_seed(luck: random.Random, a: Any = None, version: int = 2) -> None:
        seed(luck, random.getrandbits(64) if a is None else a, version)

    changes: list[tuple[Any, str, Any]] = [
        (sys, "stdin", io.TextIOWrapper(io.BufferedReader(answers), "utf-8")),
        (sys, "stdout", output),
        (sys, "stderr", output),
        (sys, "argv", list(request["files"])[:1]),
        (time, "sleep", tape.sleep),
        *((time, name, tape.clock) for name in CLOCKS),
        *((time, f"{name}_ns", lambda: round(tape.clock() * 1e9)) for name in CLOCKS),
        (random.Random, "seed", fixed_seed),
        (random, "seed", partial(fixed_seed, vars(random)["_inst"])),
    ]
    before = [(owner, name, getattr(owner, name)) for owner, name, _ in changes]
    limit, first_module = sys.getrecursionlimit(), sys.modules["__main__"]
    for change in changes:
        setattr(*change)
    sys.setrecursionlimit(RECURSION_LIMIT)
    try:
        yield
    finally:
        for change in before:
            setattr(*change)
        sys.setrecursionlimit(limit)
        sys.modules["__main__"] = first_module


def _hooks_for(request: dict[str, Any], tape: Tape) -> Hooks:
    """No more than are needed, since each slows the program."""
    if "roll_back" in request:
        return Rollback(tape, **request["roll_back"])
    if request["kind"] == "script" or any(call["watch"] for call in request.get("calls", ())):
        return Recorder(tape)
    return CallRecorder(tape) if request["kind"] == "solver" else Hooks(tape)


class Runner:
    """It has a method for each kind of program."""

    def __init__(self, request: dict[str, Any], tape: Tape) -> None:
        self._request, self._tape = request, tape
        self._loader = Loader(request["files"], _hooks_for(request, tape))
        self._kept: dict[str, object] = {}
        self._submitted = Submitted((), (), tape)
        self._returned_on = 0
        # Freeing a long traceback can overflow a browser's stack, so that waits until all is sent.
        self._too_deep: list[BaseException] = []

    def script(self) -> None:
        def run() -> None:
            try:
                self._loader.run_first("__main__")
            except SystemExit:  # A program may end itself, whatever status it gives.
                return

        self._answer(run, self._request["work"], is_watched=True)

    def solver(self) -> None:
        from frogpond.course.python.inside import given
        from frogpond.course.solver import NoTourError

        field = given.RecordedField(self._request["size"], self._tape)
        start = Coordinate(*self._request["start"])
        self._submitted.classes["Coordinate"] = Coordinate

        def run() -> object:
            solve = self._function("solve")
            try:
                answer = self._noting_its_return(
                    solve, field, given.recorded_stack(self._tape), start
                )
            except NoTourError:
                return None
            except SystemExit:  # A blunt way out of a recursion, but no mistake once it has a tour.
                if field.max_token() < field.size() ** 2:
                    raise
                return None
            return None if answer is field else answer

        self._answer(run, self._request["work"], is_watched=True)

    def problem(self) -> None:
        from frogpond.course.python.inside import given

        def run() -> None:
            given.search(self._function("problem")(), self._tape)

        self._answer(run, self._request["work"], is_watched=False)

    def submission(self) -> None:
        tape, loader = self._tape, self._loader
        loader.load_all(self._load)
        self._submitted = submitted = Submitted(loader.modules.values(), loader.trees, tape)
        tape.note(("loaded", 0, {name: one.__name__ for name, one in submitted.classes.items()}))
        stack = submitted.classes.get("JumpsStack")
        calls = self._request["calls"]
        if hasattr(stack, "push") and hasattr(stack, "pop") and any(c["watch"] for c in calls):
            watch_stack(stack, tape)
        misses = 0
        for call in calls:
            self._kept.pop(call["keep"], None)
            action = partial(self._repeated if call.get("times") else self._call, call)
            side = call["with"][0] if call["name"] in INTERFACES["SolveFrogField"] else None
            self._answer(action, call["work"], call["watch"], call["keep"], side)
            if side and call["name"] == "solve" and not call["watch"]:
                if side > self._request.get("size", side):
                    misses = 0 if call["keep"] in self._kept else misses + 1
                if misses == self._request.get("most_misses"):
                    return

    def _function(self, name: str) -> Any:
        function = getattr(self._loader.run_first("solver"), name, None)
        if not callable(function):
            raise Missing(name)
        return function

    def _repeated(self, call: dict[str, Any]) -> Each:
        return Each(self._call(call, n) for n in range(1, call["times"] + 1))

    def _call(self, call: dict[str, Any], round: int = 0) -> object:
        arguments = [self._value(one, round) for one in call["with"]]
        if not call["on"]:
            return self._submitted.makers.make(
                call["name"], arguments, self._request.get("size", 5)
            )
        owner = self._value({"kept": call["on"]})
        if call["name"] in OPERATORS:
            return OPERATORS[call["name"]](owner, *arguments)
        method = partial(self._submitted.call, owner, call["name"], arguments)
        return self._noting_its_return(method) if call["watch"] else method()

    def _value(self, argument: Any, round: int = 0) -> object:
        if not isinstance(argument, dict):
            return round if argument == ROUND else argument
        if "make" in argument:
            return self._call({"on": "", "name": argument["make"], "with": argument["with"]}, round)
        if argument["kept"] not in self._kept:
            raise Missing(argument["kept"])
        return self._kept[argument["kept"]]

    def _noting_its_return(self, function: Callable[..., object], *arguments: object) -> object:
        """A frame that has returned still knows from which line."""
        tracer, frames, first_places = sys.gettrace(), list[FrameType](), self._tape.first_places

        def catch_frame(frame: FrameType, *_: object) -> None:
            if frame.f_code.co_filename in first_places:
                frames.append(frame)
                sys.settrace(tracer)

        code = getattr(function, "__code__", None)
        self._returned_on = code.co_firstlineno if code and code.co_filename in first_places else 0
        sys.settrace(catch_frame)
        try:
            return function(*arguments)
        finally:
            sys.settrace(tracer)
            for frame in frames:
                self._returned_on = first_places[frame.f_code.co_filename] + frame.f_lineno

    def _load(self, statement: Callable[[], object]) -> bool:
        """An import runs within the statement that asked for it, which then starts afresh."""
        _, failure, _ = self._attempt(statement, WORK_TO_LOAD, is_watched=False)
        if failure:
            self._tape.note(failure)
        self._tape.begin(WORK_TO_LOAD, recording=False)
        return bool(failure and failure[0] == "halt")

    def _answer(
        self,
        action: Callable[[], object],
        most_work: int,
        is_watched: bool,
        keep: str = "",
        side: int | None = None,
    ) -> None:
        self._returned_on = 0
        value, failure, work = self._attempt(action, most_work, is_watched)
        if not failure:
            describe = partial(self._submitted.describe, value, self._kept, side)
            facts, _, _ = self._attempt(describe, WORK_TO_DESCRIBE, is_watched=False)
            if keep:
                self._kept[keep] = value
        self._tape.note(failure or ("result", self._returned_on, facts or {"type": "?"}, work))
        self._tape.send()

    def _attempt(
        self, action: Callable[[], object], most_work: int, is_watched: bool
    ) -> tuple[object, Event | None, int]:
        """What it gave, or the event that says why it gave nothing; and the work that it took."""
        tape = self._tape
        random.seed(0)
        tape.begin(most_work, is_watched)
        try:
            value = action()
        except Halt:
            value = None
        except BaseException as error:
            if isinstance(error, RecursionError):
                self._too_deep.append(error)
            if not tape.halted:
                work = tape.end()
                failure = (*self._error(error, is_watched), work)
                return None, failure, work
        work = tape.end()
        if tape.halted:
            return None, ("halt", *tape.halted, work), work
        return value, None, work

    def _error(self, error: BaseException, is_watched: bool) -> Event:
        tape = self._tape
        own = [
            (frame, tape.first_places[frame.f_code.co_filename] + (line or 0))
            for frame, line in traceback.walk_tb(error.__traceback__)
            if frame.f_code.co_filename in tape.first_places
        ]
        if isinstance(error, RecursionError):
            # The stack runs out on any line at all. The one to blame is the call that comes again.
            times = Counter(place for _, place in own)
            while len(times) < len(own) and times[own[-1][1]] == 1:
                del times[own.pop()[1]]
        if isinstance(error, MemoryError):
            traceback.clear_frames(error.__traceback__)
            if own and self._request["kind"] != "submission":
                own[0][0].f_globals.clear()
        if isinstance(error, SyntaxError) and error.filename in tape.first_places:
            place = tape.first_places[error.filename] + (error.lineno or 0)
            return "error", place, "syntax", error.msg, [], False
        if isinstance(error, Missing):
            kind = "missing" if self._request["kind"] == "submission" else "no-function"
            return "error", 0, kind, str(error), [], False
        if own and is_watched:
            tape.describe(own[-1][0])
        summary = traceback.TracebackException.from_exception(error, limit=0)
        sentence = "".join(summary.format_exception_only()).strip()[:300]
        # A recursion passes the same lines again and again. Each is shown where it came last.
        latest_first = dict.fromkeys((place, frame.f_code.co_name) for frame, place in own[::-1])
        return (
            "error",
            own[-1][1] if own else self._returned_on,
            type(error).__name__,
            sentence.replace("RecordedField", "Field"),
            list(latest_first)[:CALLS_SHOWN][::-1],
            self._was_raised_by_the_program(error.__traceback__),
        )

    def _was_raised_by_the_program(self, trace: TracebackType | None) -> bool:
        while trace and trace.tb_next:
            trace = trace.tb_next
        if not trace or trace.tb_frame.f_code.co_filename not in self._tape.first_places:
            return False
        return trace.tb_frame.f_code.co_code[trace.tb_lasti] == dis.opmap["RAISE_VARARGS"]
