"""Counts a program's work, gathers its events and its output, and sends them on in batches."""

import builtins
import io
import json
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import cycle, islice, repeat
from types import FrameType
from typing import Any, TypeVar

from frogpond.course.isolation import Send
from frogpond.course.python.inside.values import SCALARS, flattened, named
from frogpond.course.record import (
    LINES_A_FILE,
    MAX_EVENTS,
    MAX_NUMBERED,
    MAX_OUTPUT,
    MAX_RECORD_BYTES,
    Event,
)

T = TypeVar("T")

# The limit is looked at, and events are sent, once in so many units of work.
BEAT = 1024
# A program that makes few events is still heard from, after so many beats.
QUIET_BEATS = 64
BATCH = 2048
# Batches double from this, so that the first steps show at once.
FIRST_BATCH = 128
# Variables are noted at so many events, which cost as much as a hundred others each.
DETAILED_EVENTS = 4_000
VARIABLES_WEIGHT = 16
WORK_A_SECOND = 5_000_000
# A helper that puts the token should not hide the search that called it.
FRAMES_SHOWN = 2
# A run that prints this much with no other event is ended.
ENDLESS_OUTPUT = 4_000_000

UNCOUNTED = repeat(1)
_as_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Halt(BaseException):
    """Ends the visitor's code. `except Exception` does not catch it."""


def _own_locals() -> dict[str, Any]:
    """Of the caller's caller, without those that rewriting gave the function."""
    frame = sys._getframe(2)
    added = [name for name in frame.f_code.co_varnames if name[:2] == name[-2:] == "__"]
    values = frame.f_locals
    if isinstance(values, dict) and not added:  # From 3.13, a function's are only a proxy.
        return values
    return {name: values[name] for name in values if name not in added}


SEEING_LOCALS: dict[str, Callable[..., object]] = {
    "locals": lambda: _own_locals(),
    "vars": lambda *of: vars(*of) if of else _own_locals(),
    "dir": lambda *of: dir(*of) if of else sorted(_own_locals()),
}


class Tape:
    def __init__(self, send: Send, files: Sequence[str], details_from: int = 0) -> None:
        # The program's own built-in names, among which are those that its rewriting calls.
        self.names: dict[str, Any] = vars(builtins) | {"__next__": next, "__beat__": self._beat}
        self.names |= SEEING_LOCALS
        self.first_places = {name: index * LINES_A_FILE for index, name in enumerate(files)}
        # It is quick while it records, and notes no variables.
        self.recording = self.is_quick = False
        # Why the present call was ended, and where. The program may catch Halt, but not undo it.
        self.halted: tuple[int, str] | None = None
        self._send, self.details_from = send, details_from
        # Events and numbers are kept as JSON, so that a message has only to be joined.
        self._items: list[str] = []
        self.emit = self._items.append
        self._numbers: dict[Event, str] = {}
        # That of the latest step, if it has one.
        self.latest_number = ""
        self._most_weight = FIRST_BATCH
        self._clock_readings = self._beats = self._most_work = self._details_left = 0
        self._slept = 0.0
        self._weight = self._sent_items = self._sent_bytes = 0

    def begin(self, most_work: int, recording: bool) -> None:
        self.names["__ticks__"] = cycle(range(BEAT - 1, -1, -1))
        self._beats, self._most_work, self.halted = 0, most_work, None
        self.recording = recording
        self._detail(DETAILED_EVENTS if recording and not self.details_from else 0)

    def _detail(self, events: int) -> None:
        self._details_left, self.is_quick = events, self.recording and not events

    def end(self) -> int:
        """The work done since `begin`."""
        self.recording = self.is_quick = False
        within_beat: int = 0 if self.halted else BEAT - 1 - next(self.names["__ticks__"])
        self.names["__ticks__"] = UNCOUNTED
        return self._beats * BEAT + within_beat

    def tick(self) -> None:
        """A unit of work that is done on the program's behalf."""
        if not next(self.names["__ticks__"]):
            self._beat()

    def clock(self) -> float:
        """For the program to tell the time by: it goes with the work, and never stands still."""
        self._clock_readings += 1
        return (self._beats * BEAT + self._clock_readings) / WORK_A_SECOND + self._slept

    def sleep(self, seconds: float) -> None:
        """An animation would only keep its watcher waiting."""
        self._slept += seconds

    def step(self, event: Event, has_variables: bool = True) -> None:
        """An event that has come before is sent as its number."""
        if self._details_left and has_variables:
            self._detail(self._details_left - 1)
            self.describe(sys._getframe(2))
        numbers = self._numbers
        if number := numbers.get(event, ""):
            self.emit(number)
        else:
            self.emit(_as_json(event))
            if len(numbers) < MAX_NUMBERED:
                number = numbers[event] = str(len(numbers))
            self._weigh(1)
        self.latest_number = number

    def note(self, event: Event, weight: int = 1) -> None:
        self.emit(_as_json(event))
        self._weigh(weight)

    def _weigh(self, weight: int) -> None:
        self._weight += weight
        if self._weight >= self._most_weight:
            self._most_weight = min(2 * self._most_weight, BATCH)
            self.send()

    @property
    def is_detailed(self) -> bool:
        return self._details_left > 0

    @property
    def events(self) -> int:
        return self._sent_items + len(self._items)

    def describe(self, frame: FrameType | None) -> None:
        """Notes the variables in view, out to the nearest recursive call."""
        in_view: dict[str, str] = {}
        for own in islice(self.own_frames(frame), FRAMES_SHOWN):
            if in_view and own.f_code.co_name == "<module>":
                break
            scope = own.f_locals
            is_recursive = "__place__" in scope
            if is_recursive and not in_view and SCALARS.issuperset(map(type, scope.values())):
                self.emit(_scalar_variables(tuple(scope), *scope.values()))
                return self._weigh(VARIABLES_WEIGHT)
            in_view = in_view | self.aside(named, scope) | in_view
            if is_recursive:
                break
        return self.note(_variables(in_view), VARIABLES_WEIGHT)

    def aside(self, look: Callable[..., T], *values: object) -> T:
        """Looking at a value may run the program's code, which is then not counted or recorded."""
        names = self.names
        before = names["__ticks__"], self.recording, self.is_quick
        names["__ticks__"], self.recording, self.is_quick = UNCOUNTED, False, False
        try:
            return look(*values)
        finally:
            names["__ticks__"], self.recording, self.is_quick = before

    def own_frames(self, frame: FrameType | None) -> Iterator[FrameType]:
        """From the innermost out."""
        while frame:
            if frame.f_code.co_filename in self.first_places:
                yield frame
            frame = frame.f_back

    def place(self, outward: int = 0) -> int:
        """Where the program is, or where it was called from."""
        frame: FrameType | None = sys._getframe(1)
        while frame:
            if (first := self.first_places.get(frame.f_code.co_filename)) is not None:
                if not outward:
                    return first + (frame.f_lineno or 0)
                outward -= 1
            frame = frame.f_back
        return 0

    def halt(self, why: str) -> None:
        if not self.halted:
            self.halted = self.place(), why
            if self.recording:
                self.describe(sys._getframe())
        self.names["__ticks__"], self.recording, self.is_quick = repeat(0), False, False
        raise Halt

    def send(self) -> None:
        if self._items:
            message = f"[{','.join(self._items)}]".encode()
            self._sent_items += len(self._items)
            self._sent_bytes += len(message)
            self._items.clear()
            self._weight = 0
            self._send(message)

    def _beat(self) -> bool:
        if self.halted:
            raise Halt
        self._beats += 1
        work = self._beats * BEAT
        if work >= self._most_work:
            self.halt("work")
        if self._sent_bytes > MAX_RECORD_BYTES or self._sent_items > MAX_EVENTS:
            self.halt("record")
        if work == self.details_from:
            self._detail(DETAILED_EVENTS)
        if self.recording and (len(self._items) >= BATCH or self._beats % QUIET_BEATS == 1):
            self.emit(_as_json(("work", self.place(), work)))
            self.send()
        return True


def _variables(texts: dict[str, str]) -> Event:
    return "variables", 0, flattened(texts.items())


@lru_cache(maxsize=256, typed=True)
def _scalar_variables(names: tuple[str, ...], *values: object) -> str:
    """A search whose calls hold only numbers comes back to the same few again and again."""
    return _as_json(_variables(named(dict(zip(names, values, strict=True)))))


class Output(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, tape: Tape) -> None:
        self._tape = tape
        self._printed = self._printed_since_event = self._events = 0

    def write(self, text: str) -> int:
        tape = self._tape
        if self._events != tape.events:
            self._printed_since_event = 0
        if text and self._printed <= MAX_OUTPUT:
            tape.note(("print", 0, text[: MAX_OUTPUT + 1 - self._printed]), 1 + len(text) // 100)
        self._events = tape.events
        self._printed += len(text)
        self._printed_since_event += len(text)
        if self._printed_since_event > ENDLESS_OUTPUT:
            self._printed_since_event = 0
            tape.halt("output")
        return len(text)

    def reconfigure(self, **_: object) -> None:
        """Code written on Windows often begins by asking for UTF-8."""


class Input(io.RawIOBase):
    """When the answers run out and more may come, the run ends, to be made again with them."""

    def __init__(self, tape: Tape, answers: str, is_all: bool, echo: Output | None) -> None:
        self._tape, self._is_all, self._echo = tape, is_all, echo
        self._answers = io.BytesIO(answers.encode(errors="replace"))

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        line = self._answers.readline(len(buffer))
        if not (line or self._is_all):
            self._tape.halt("input")
        if self._echo:
            self._echo.write(line.decode(errors="replace"))
        buffer[: len(line)] = line
        return len(line)
