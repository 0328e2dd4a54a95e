"""Proves a missing undo, in a search whose rules we do not know.

A write that is never undone is no proof: a memo and a maze's visited cells are right as they are.
So the program is run again with its undoing done for it, and accused only if it then does better.
"""

import zlib
from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple

from frogpond.course.calls import drained
from frogpond.course.record import Event, Value
from frogpond.course.running import Stream
from frogpond.jobs import Job

MOST_RESULTS = 10_000
MOST_VARIABLES_TRIED = 4


class Undone(NamedTuple):
    """The first write to a variable that the program had left behind."""

    place: int
    name: str
    # How many recursive calls had been made by then.
    calls: int


class Findings:
    """What a run's recursive calls came to."""

    def __init__(self) -> None:
        self.calls = self.deepest = self._depth = 0
        # Of each outermost call.
        self.results: list[Value] = []
        # How often each answer was found, and at which depths.
        self.answers = Counter[str]()
        self.depths: set[int] = set()
        # Checksums of all that was printed, and of what was printed as an answer.
        self.printed = self.printed_answers = 0
        self._is_answering = False
        self.undone: list[Undone] = []
        self.has_ended = False

    def take(self, event: Event) -> None:
        match event[0]:
            case "call":
                self.call()
            case "return" | "unwind":
                self.leave(event)
            case "found":
                self.found(event[2])
            case "print":
                self.print(event[2])
            case "undone":
                self.undone.append(Undone(*event[1:]))
            case "result":
                self.has_ended = True

    def call(self) -> None:
        self.calls += 1
        self._is_answering = False
        self._depth += 1
        if self._depth > self.deepest:
            self.deepest = self._depth

    def leave(self, event: Event) -> None:
        self._depth -= 1
        self._is_answering = False
        if not self._depth and len(self.results) < MOST_RESULTS:
            self.results.append(event[2] if event[0] == "return" else None)

    def found(self, answer: str) -> None:
        self.answers[answer if len(self.answers) < MOST_RESULTS else ""] += 1
        self.depths.add(self._depth)
        self._is_answering = True

    def print(self, text: str) -> None:
        self.printed = zlib.crc32(text.encode(), self.printed)
        if self._is_answering:
            self.printed_answers = zlib.crc32(text.encode(), self.printed_answers)

    @property
    def distinct(self) -> int:
        """An answer with nothing to tell it by counts each time."""
        return len(self.answers) + max(self.answers[""] - 1, 0)


def _now_succeeds(before: Findings, after: Findings) -> bool:
    """The first outermost call to end otherwise had failed, and now does not."""
    changed = ((a, b) for a, b in zip(before.results, after.results, strict=False) if a != b)
    old, new = next(changed, (None, None))
    return not old and bool(new)


def _now_finds_more(before: Findings, after: Findings) -> bool:
    """Where one way to each place is all that is wanted, the other ways are of other lengths."""
    are_more = after.distinct > before.distinct and after.answers.total() > before.answers.total()
    if not (after.has_ended and are_more):
        return False
    if any(before.results) and before.results == after.results:  # A memo only saves work.
        return False
    if before.answers[""] > 1:  # It may only count, and rightly count each state once.
        return False
    return not before.answers or after.depths == {after.deepest}


def _now_finds_others(before: Findings, after: Findings) -> bool:
    """The very same search, whose answers held what earlier tries had left."""
    if not (after.has_ended and after.calls == before.calls and before.answers.total() > 1):
        return False
    # Stale entries beyond the end of an answer are harmless, so the difference must be printed.
    are_kept_otherwise = before.answers != after.answers and before.printed != after.printed
    return are_kept_otherwise or before.printed_answers != after.printed_answers


def _worth_trying(results: list[Value]) -> list[str]:
    """A search that says True wants one answer, so only its failures are its to undo."""
    if not any(results):
        return ["all"] if results else []
    wants_one = any(result is True for result in results)
    return ["failed"] * (not all(results)) + ["all"] * (not wants_one)


def left_behind(before: Findings, run: Callable[[dict[str, Any]], Stream]) -> Job[Undone | None]:
    """`run` starts the program again, with these orders on what to roll back."""

    def proof(which: str, only: str = "") -> Job[list[Undone]]:
        after = Findings()
        yield from drained(run({"which": which, "only": only}), after.take)
        tests = [_now_finds_more, _now_finds_others] if which == "all" else []
        if which == "failed" or not any(before.results):
            tests.append(_now_succeeds)
        return after.undone if any(test(before, after) for test in tests) else []

    for which in _worth_trying(before.results):
        suspects = yield from proof(which)
        for suspect in suspects[:MOST_VARIABLES_TRIED] if len(suspects) > 1 else ():
            if alone := (yield from proof(which, suspect.name)):
                return alone[0]
        if suspects:
            return suspects[0]
    return None
