"""Finds the state that a program searches on: above all, the container whose writes get undone."""

from typing import NamedTuple

from frogpond.course.record import Event, Value
from frogpond.course.watching.cells import (
    GONE,
    Contents,
    Shape,
    contents_of,
    differences,
    write,
)

WRITES_KEPT = 3_000
# The choice is made once a board has been undone this often, or after this many events.
ENOUGH_UNDOS = 500
ENOUGH_EVENTS = 100_000


class Write(NamedTuple):
    key: Value
    old: Value
    new: Value


class Candidate:
    def __init__(self, number: int, name: str, shape: Shape) -> None:
        self.number, self.name, self.shape = number, name, shape
        self.contents: Contents = {}
        # The first few, beginning with those that filled it.
        self.writes: list[Write] = []
        self.undos = self.overwrites = 0
        # Of those undos, the ones that were only a turn to another copy.
        self.undos_by_copy = 0
        # How many of its writes led on to a recursive call, and how many kept an answer.
        self.choices = self.answers = 0
        # The events at which it was first written, and first undone.
        self.first_write: int | None = None
        self.first_undo: int | None = None
        self._history: dict[Value, list[Value]] = {}

    def write(self, key: Value, new: Value, event: int) -> None:
        old = self.contents.get(key, GONE)
        if self.first_write is None:
            self.first_write = event
        if new == old:
            return
        self._change(key, new)
        history = self._history.setdefault(key, [])
        if history and new in (history[-1], history[0]):
            del history[-1 if new == history[-1] else 0 :]
            self.undos += 1
            self.first_undo = self.first_undo or event
        else:
            self.overwrites += bool(history)
            history.append(old)

    def replace(self, contents: Contents, event: int) -> None:
        """A few differences are writes. More are a fresh start."""
        changes = list(differences(self.contents, contents))
        is_small = len(changes) <= max(2, len(contents) // 2)
        # A NumPy array is sent whole after each write.
        is_one_write = len(changes) == 1 and contents.keys() == self.contents.keys()
        if (self.first_write is not None or is_one_write) and contents and is_small:
            before = self.undos
            for key, new in changes:
                self.write(key, new, event)
            self.undos_by_copy += self.undos - before
            return
        self._history.clear()
        for key, new in changes:
            self._change(key, new)

    def _change(self, key: Value, new: Value) -> None:
        if len(self.writes) < WRITES_KEPT + len(self.contents):
            self.writes.append(Write(key, self.contents.get(key, GONE), new))
        write(self.contents, key, new)

    @property
    def is_searched(self) -> bool:
        return self.undos > 0 or self.choices > self.answers

    @property
    def clarity(self) -> int:
        """Of those that change together, a grid tells most, and a row of flags least."""
        if self.shape == "grid":
            return 3 if any(type(new) is not bool for _, _, new in self.writes[-9:]) else 2
        is_flags = len({new for _, _, new in self.writes[-99:]} - {GONE, 0, 1}) == 0
        return 0 if is_flags else 2


class Survey:
    def __init__(self) -> None:
        self._candidates: dict[int, Candidate] = {}
        self._events = 0
        # Those written since the latest call or return.
        self._fresh: set[Candidate] = set()
        self._is_answering = False

    def take(self, event: Event) -> None:
        self._events += 1
        kind, candidate = event[0], None
        if kind == "board":
            _, _, number, name, shape, items = event
            contents, candidate = contents_of(shape, items), self._candidates.get(number)
            if not candidate or (candidate.shape != shape and not candidate.undos):
                candidate = self._candidates[number] = Candidate(number, name, shape)
            if candidate.shape == shape:
                candidate.replace(contents, self._events)
        elif kind in ("set", "unset") and (candidate := self._candidates.get(event[2])):
            candidate.write(event[3], event[4] if kind == "set" else GONE, self._events)
            candidate.answers += self._is_answering
            self._is_answering = False
        elif kind in ("call", "return", "found"):
            for chosen in self._fresh if kind == "call" else ():
                chosen.choices += 1
            self._fresh.clear()
            self._is_answering = kind == "found"
        if candidate:
            self._fresh.add(candidate)

    @property
    def is_settled(self) -> bool:
        undos = (candidate.undos for candidate in self._candidates.values())
        return self.is_long or max(undos, default=0) >= ENOUGH_UNDOS

    @property
    def is_long(self) -> bool:
        return self._events >= ENOUGH_EVENTS

    def ranked(self) -> list[Candidate]:
        """The likeliest first."""
        written = [one for one in self._candidates.values() if one.first_write is not None]
        most = max((one.undos for one in written), default=0)

        def likelihood(one: Candidate) -> tuple[bool, bool, bool, int, int]:
            is_undone = one.undos > 0 and 4 * one.undos >= most
            is_in_place = is_undone and one.undos > one.undos_by_copy
            return is_in_place, is_undone, one.is_searched, one.clarity, one.undos or one.choices

        return sorted(written, key=likelihood, reverse=True)
