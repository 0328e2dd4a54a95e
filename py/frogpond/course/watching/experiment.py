"""Proves a missing undo, in a search whose rules we do not know.

A write that is never undone is no proof: a memo and a maze's visited cells are right as they are.
So the program is run again with its undoing done for it, and accused only if it then does better.
To do otherwise is not enough, as Heap's permutations and the towers of Hanoi show.
"""

import math
import re
import zlib
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from typing import Any, NamedTuple, TypeAlias

from frogpond.course.calls import drained
from frogpond.course.record import Event, Value
from frogpond.course.running import Stream
from frogpond.course.watching.outline import Outline
from frogpond.jobs import Job

MOST_RESULTS = 10_000
MOST_VARIABLES_TRIED = 4
# A loop that keeps its place in a list goes round for ever when that list is put back, and the
# ways across an open field are past counting.
MOST_WORK = {"popped": 500_000, "ways": 500_000}
MOST_PRINTED = 100_000
# No variable has this name, so that nothing is put back.
NOTHING = "-"
# How long a run took, and where an object was, are no part of an answer.
INCIDENTAL = re.compile(r"(?<=\d)(?:\.\d+(?:e-\d+)?|e-\d+)|0x[0-9a-f]+")
# Starts the program again, with orders on what to roll back, and perhaps less work than it had.
Rerun: TypeAlias = Callable[[dict[str, Any], float], Stream]


class Undone(NamedTuple):
    """The first write to a variable that the program had left behind."""

    place: int
    name: str
    # How many recursive calls had been made by then, or in a loop how many pushes.
    calls: int


class Findings:
    """What a run's recursive calls came to."""

    def __init__(self) -> None:
        self.calls = self.deepest = self._depth = 0
        # Of each outermost call.
        self.results: list[Value] = []
        # Whether any call at all returned something true.
        self.has_succeeded = False
        # How often each answer was found, and at which depths. What it prints is part of it.
        self._answers = Counter[str]()
        self._answer: str | None = None
        self.depths: set[int] = set()
        self._printed: list[str] = []
        self._printed_length = 0
        self.undone: list[Undone] = []
        # By variable: how many different writes it had, each at its depth.
        self.marks = Counter[str]()
        # Those that were written otherwise than by adding to them.
        self.rewritten: set[str] = set()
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
            case "mark":
                self.marks[event[2]] += 1
                self.rewritten.update([] if event[3] else [event[2]])
            case "undone":
                self.undone.append(Undone(*event[1:]))
            case "result":
                self.has_ended = True

    def call(self) -> None:
        self.calls += 1
        if self._answer is not None:
            self._keep_answer()
        self._depth += 1
        if self._depth > self.deepest:
            self.deepest = self._depth

    def leave(self, event: Event) -> None:
        self._depth -= 1
        if self._answer is not None:
            self._keep_answer()
        result = event[2] if event[0] == "return" else None
        if result:
            self.has_succeeded = True
        if not self._depth and len(self.results) < MOST_RESULTS:
            self.results.append(result)

    def found(self, answer: str) -> None:
        self._keep_answer()
        self._answer = answer
        self.depths.add(self._depth)

    def print(self, text: str) -> None:
        if self._printed_length < MOST_PRINTED:
            self._printed.append(text)
            self._printed_length += len(text)
        if self._answer is not None:
            self._answer = str(zlib.crc32(INCIDENTAL.sub("", f"{self._answer} {text}").encode()))

    def _keep_answer(self) -> None:
        if self._answer is not None:
            self._answers[self._answer if len(self._answers) < MOST_RESULTS else ""] += 1
            self._answer = None

    @property
    def answers(self) -> Counter[str]:
        return self._answers + Counter([] if self._answer is None else [self._answer])

    @property
    def distinct(self) -> int:
        """An answer with nothing to tell it by counts each time."""
        return len(self.answers) + max(self.answers[""] - 1, 0)

    @property
    def printed(self) -> str:
        return INCIDENTAL.sub("", "".join(self._printed))


def _first_change(before: Findings, after: Findings) -> tuple[Value, Value] | None:
    pairs = zip(before.results, after.results, strict=False)
    return next(((old, new) for old, new in pairs if old != new), None)


def _now_succeeds(before: Findings, after: Findings) -> bool:
    """The first outermost call to end otherwise had failed, and now does not."""
    old, new = _first_change(before, after) or (None, None)
    return not old and bool(new)


def _shows(before: Findings, after: Findings) -> bool:
    """Whether the difference reaches what the program prints, if it prints anything."""
    old, new = before.printed, after.printed
    if after.has_ended:
        return old != new or not old
    return not (old and old.startswith(new))


def _now_finds_more(before: Findings, after: Findings) -> bool:
    are_more = after.distinct > before.distinct and after.answers.total() > before.answers.total()
    # A first answer need not show: it is undone too, perhaps before the program can print it.
    if not (are_more and (_shows(before, after) or not before.answers)):
        return False
    # A memo only saves work.
    return not any(before.results) or bool(_first_change(before, after))


def _now_finds_others(before: Findings, after: Findings) -> bool:
    """Stale entries beyond the end of an answer are harmless, so the difference must be printed."""
    had_repeats = (
        before.distinct < after.distinct == after.answers.total() == before.answers.total()
    )
    is_the_same = had_repeats or (after.calls == before.calls and before.answers.total() > 1)
    are_others = before.answers != after.answers and before.printed != after.printed
    return after.has_ended and is_the_same and are_others


def _wants_every_way(before: Findings, outline: Outline) -> bool:
    """A program that is content with one way to its goal neither counts them nor shows two."""
    if outline.arrival == "prints":
        return len(before.answers) > 1
    if outline.arrival == "returns":
        return all(type(result) is int for result in before.results)
    return outline.arrival == "gathers"


def _worth_trying(before: Findings, outline: Outline) -> list[str]:
    """A search that says True wants one answer, so only its failures are its to undo."""
    results = before.results
    if not results:
        return ["popped"] * (bool(outline.stacks) and not before.calls)
    failed = ["failed"] * (before.has_succeeded and not all(results))
    wants_one = any(result is True for result in results)
    if wants_one or (outline.is_aimless and not before.depths and not any(results)):
        return failed
    return [*failed, "all"] + ["ways"] * _wants_every_way(before, outline)


class _Experiment:
    """Rolls back one kind of attempt: every variable at once, and then each by itself."""

    def __init__(self, before: Findings, which: str, run: Rerun) -> None:
        self._before, self._which, self._start = before, which, run
        self._may_succeed = which == "failed" or not before.has_succeeded
        self._control: Findings | None = None

    def job(self) -> Job[Undone | None]:
        is_a_loop = self._which == "popped"
        if is_a_loop:
            self._before = yield from self._untouched()
        together = yield from self._run("")
        is_proved, suspects = (yield from self._proves(together)), together.undone
        is_promising = is_proved or is_a_loop or self._does_otherwise(together)
        for suspect in suspects[:MOST_VARIABLES_TRIED] * (is_promising and len(suspects) > 1):
            alone = yield from self._run(suspect.name)
            if (yield from self._proves(alone)):
                return alone.undone[0]
        return suspects[0] if is_proved else None

    def _untouched(self) -> Job[Findings]:
        self._control = self._control or (yield from self._run(NOTHING))
        return self._control

    def _run(self, only: str) -> Job[Findings]:
        after, most = Findings(), MOST_WORK.get(self._which, math.inf)
        stream = self._start({"which": self._which, "only": only}, most)
        with closing(drained(stream, after.take)) as draining:
            for _ in draining:
                if after.undone and self._is_decided(after):
                    break
                yield None
        return after

    def _is_decided(self, after: Findings) -> bool:
        """Without its memo or its visited cells, a right program may go on for very long."""
        before = self._before
        if self._may_succeed and _now_succeeds(before, after):
            return True
        if self._which == "failed":
            return bool(_first_change(before, after))
        if self._which == "ways":
            return False
        may_yet_succeed = self._may_succeed and any(one is not None for one in before.results)
        is_uneven = bool(before.depths) and len(after.depths) > 1 and after.calls > before.calls
        return is_uneven and not may_yet_succeed

    def _does_otherwise(self, after: Findings) -> bool:
        is_otherwise = self._finds_more(after) or _now_finds_others(self._before, after)
        return self._which != "failed" and is_otherwise

    def _finds_more(self, after: Findings) -> bool:
        """Where one way to each place is all that is wanted, the others are of other lengths."""
        before = self._before
        are_wanted = self._which == "ways" or not before.answers or after.depths == {after.deepest}
        return are_wanted and _now_finds_more(before, after)

    def _proves(self, after: Findings) -> Job[bool]:
        before = self._before
        if not after.undone:
            return False
        if _now_succeeds(before, after) and (self._may_succeed or not any(before.results)):
            # A check of every part passes too, if it forgets the parts that have passed.
            return self._may_succeed
        if not self._does_otherwise(after):
            return False
        control, names = (yield from self._untouched()), [one.name for one in after.undone]
        if self._finds_more(after):
            # If the same writes are only made more often, they had rightly kept out repeats.
            return all(after.marks[name] > control.marks[name] for name in names)
        # It had repeated an answer, or the very same search had piled earlier tries into them.
        return after.distinct > before.distinct or control.rewritten.isdisjoint(names)


def left_behind(before: Findings, outline: Outline, run: Rerun) -> Job[Undone | None]:
    for which in _worth_trying(before, outline):
        if undone := (yield from _Experiment(before, which, run).job()):
            return undone
    return None
