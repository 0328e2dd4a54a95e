"""Proves a missing undo, in a search whose rules we do not know.

A write that is never undone is no proof: a memo and a maze's visited cells are right as they are.
So the program is run again with its undoing done for it, and accused only if it then does better.
"""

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
            case "undone":
                self.undone.append(Undone(*event[1:]))
            case "result":
                self.has_ended = True

    def call(self) -> None:
        self.calls += 1
        self._depth += 1
        if self._depth > self.deepest:
            self.deepest = self._depth

    def leave(self, event: Event) -> None:
        self._depth -= 1
        if not self._depth and len(self.results) < MOST_RESULTS:
            self.results.append(event[2] if event[0] == "return" else None)

    def found(self, answer: str) -> None:
        self.answers[answer if len(self.answers) < MOST_RESULTS else ""] += 1
        self.depths.add(self._depth)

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
    if not after.has_ended or after.distinct <= before.distinct:
        return False
    if any(before.results) and before.results == after.results:  # A memo only saves work.
        return False
    return not before.answers or before.depths == after.depths == {after.deepest}


def _now_finds_others(before: Findings, after: Findings) -> bool:
    """The very same search, whose answers held what earlier tries had left."""
    is_the_same_search = after.has_ended and after.calls == before.calls
    return is_the_same_search and before.answers.total() > 1 and before.answers != after.answers


def left_behind(before: Findings, run: Callable[[dict[str, Any]], Stream]) -> Job[Undone | None]:
    """`run` starts the program again, with these orders on what to roll back."""

    def proof(which: str, only: str = "") -> Job[list[Undone]]:
        after = Findings()
        yield from drained(run({"which": which, "only": only}), after.take)
        tests = (_now_succeeds,) if which == "failed" else (_now_finds_more, _now_finds_others)
        return after.undone if any(test(before, after) for test in tests) else []

    worth_trying = {"failed": not all(before.results), "all": True not in before.results}
    for which in (which for which, is_worth in worth_trying.items() if is_worth and before.calls):
        suspects = yield from proof(which)
        for suspect in suspects[:MOST_VARIABLES_TRIED] if len(suspects) > 1 else ():
            if alone := (yield from proof(which, suspect.name)):
                return alone[0]
        if suspects:
            return suspects[0]
    return None
