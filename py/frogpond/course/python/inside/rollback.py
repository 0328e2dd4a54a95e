"""The experiment: runs a program with the undoing done for it, and reports no writes.

Each recursive call, and each round of a loop that recurses, is an attempt. A container is copied
when an attempt first writes to it, and put back when the attempt is over.
"""

from collections import deque
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from frogpond.course.python.inside.recorder import Hooks
from frogpond.course.python.inside.rewriting import Site
from frogpond.course.python.inside.tape import Tape
from frogpond.course.record import MAX_CELLS


class Saved(NamedTuple):
    container: Any
    copy: Any
    site: Site


@dataclass
class Attempt:
    # The line of its loop, or 0 for a call.
    loop: int = 0
    saved: dict[int, Saved] = field(default_factory=dict)
    recursed: bool = False
    succeeded: bool = False


class Rollback(Hooks):
    """`which` attempts are rolled back is "failed" or "all". `only` names one variable."""

    reports = frozenset({"calls", "writes", "rounds"})

    def __init__(self, tape: Tape, which: str, only: str) -> None:
        super().__init__(tape)
        self._undoes_all, self._only = which == "all", only
        self._attempts: list[Attempt] = []
        self._reported: set[str] = set()

    def store(self, value: Any, target: Any, key: Any, root: Any, site: Site) -> None:
        self.before(target, site)
        target[key] = value

    def delete(self, target: Any, key: Any, root: Any, site: Site) -> None:
        self.before(target, site)
        del target[key]

    def method(self, target: Any, name: str, site: Site, *arguments: Any) -> Any:
        self.before(target, site)
        return getattr(target, name)(*arguments)

    def before(self, target: Any, site: Site) -> None:
        if not (self._attempts and site[2] and self._only in ("", site[2])):
            return
        saved = self._attempts[-1].saved
        if id(target) not in saved and _can_be_saved(target):
            saved[id(target)] = Saved(target, target.copy(), site)

    def call(self, place: int, name: str) -> int:
        if self.tape.recording:
            self.calls += 1
            self._attempts.append(Attempt())
            self.tape.step(("call", place, name))
        return 0

    def leave(self, place: int, result: Any, has_rounds: bool) -> None:
        attempts = self._attempts
        if not (self.tape.recording and attempts):
            return
        while attempts[-1].loop:
            self._end(undo=False)
        outcome = self.result(result)
        is_outermost = len(attempts) == 1
        # A call that is made in a round is undone with it, after its caller has had the chance.
        is_due = bool(place) and (is_outermost or not has_rounds)
        self._end(undo=is_due and (self._undoes_all or not outcome))
        self.tape.step(("return", place, outcome if is_outermost else bool(outcome)))
        if not is_outermost:
            attempts[-1].recursed = True
            attempts[-1].succeeded |= bool(outcome)

    def round(self, loop: int, goes_on: bool) -> None:
        attempts = self._attempts
        if not (self.tape.recording and attempts):
            return
        if (last := attempts[-1]).loop == loop:
            self._end(undo=last.recursed and (self._undoes_all or not last.succeeded))
        if goes_on:
            attempts.append(Attempt(loop))

    def found(self, place: int, variables: tuple[str, ...]) -> None:
        if self._attempts and self._undoes_all:
            self._attempts[-1].recursed = True
        super().found(place, variables)

    def _end(self, undo: bool) -> None:
        attempt = self._attempts.pop()
        if undo:
            for saved in reversed(attempt.saved.values()):
                self._put_back(*saved)
        elif self._attempts:
            outer = self._attempts[-1]
            outer.saved = attempt.saved | outer.saved
            outer.recursed |= attempt.recursed
            outer.succeeded |= attempt.succeeded and bool(attempt.loop)

    def _put_back(self, container: Any, copy: Any, site: Site) -> None:
        if self.tape.aside(_are_equal, container, copy):
            return
        if isinstance(container, dict | set):
            container.clear()
            self.tape.aside(container.update, copy)
        elif isinstance(container, deque):
            container.clear()
            container.extend(copy)
        else:
            container[:] = copy
        if site[2] not in self._reported:
            self._reported.add(site[2])
            self.tape.note(("undone", site[0], site[2], self.calls))


def _can_be_saved(target: Any) -> bool:
    is_known = isinstance(target, list | dict | set | deque | bytearray) or _is_array(target)
    return is_known and len(target) <= MAX_CELLS


def _is_array(target: Any) -> bool:
    return type(target).__module__ == "numpy"


def _are_equal(one: Any, other: Any) -> bool:
    return bool((one == other).all() if _is_array(one) else one == other)
