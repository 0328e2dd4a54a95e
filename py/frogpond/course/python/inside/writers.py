"""What the commonest writes call: each has a writer of its own, which knows its site.

A search makes the same few writes over and over. So the recorder is asked about each only once,
and from then on its number in the record is looked up.
"""

from collections import deque
from typing import Any, Protocol

from frogpond.course.python.inside.rewriting import Site
from frogpond.course.python.inside.tape import Tape
from frogpond.course.python.inside.values import identity, is_data

# On these alone, such a write runs none of the program's code, and always means the same.
CONTAINERS: dict[str, tuple[type, ...]] = {
    "store": (list, dict),
    "append": (list, deque),
    "pop": (list, deque),
    "add": (set,),
    "remove": (set,),
    "discard": (set,),
}


class WriteHooks(Protocol):
    tape: Tape

    def store(self, value: Any, target: Any, key: Any, root: Any, site: Site) -> None: ...

    def method(self, target: Any, name: str, site: Site, *arguments: Any) -> Any: ...


class Writer:
    """Hands each write to the hooks. Its methods are the keys of CONTAINERS."""

    def __init__(self, hooks: WriteHooks, site: Site) -> None:
        self._hooks, self._site = hooks, site

    def store(self, value: Any, target: Any, key: Any, root: Any) -> None:
        self._hooks.store(value, target, key, root, self._site)

    def append(self, target: Any, value: Any) -> Any:
        return self._method(target, "append", value)

    def pop(self, target: Any) -> Any:
        return self._method(target, "pop")

    def add(self, target: Any, value: Any) -> Any:
        return self._method(target, "add", value)

    def remove(self, target: Any, value: Any) -> Any:
        return self._method(target, "remove", value)

    def discard(self, target: Any, value: Any) -> Any:
        return self._method(target, "discard", value)

    def _method(self, target: Any, name: str, *arguments: Any) -> Any:
        return self._hooks.method(target, name, self._site, *arguments)


class Followed:
    """Which containers the recorder follows, each by its `identity`."""

    def __init__(self) -> None:
        # Its board, and its row if it is one.
        self.parts: dict[int, tuple[int, int | None]] = {}
        # The variables that are no boards.
        self.ignored = {""}
        # Those who know numbers for its writes.
        self.writers: dict[int, set[QuickWriter]] = {}

    def add(self, container: object, board: int, row: int | None) -> None:
        self.drop(container)
        self.parts[identity(container)] = board, row

    def drop(self, container: object) -> None:
        self.parts.pop(key := identity(container), None)
        for writer in self.writers.pop(key, ()):
            writer.forget()


NOTHING = object()


class QuickWriter(Writer):
    """Each method is its own quick way in full, since one more call would double its cost."""

    def __init__(self, hooks: WriteHooks, site: Site, followed: Followed) -> None:
        super().__init__(hooks, site)
        self._tape, self._emit, self._followed = hooks.tape, hooks.tape.emit, followed
        self._numbers: dict[object, str] = {}
        # The container that they are for. A store's may be for many, as the rows of a grid.
        self._target: Any = NOTHING
        # A setter's place is its caller's, which varies.
        self._learns = bool(site[0])

    def forget(self) -> None:
        self._numbers.clear()
        self._target = NOTHING

    def store(self, value: Any, target: Any, key: Any, root: Any) -> None:
        if self._numbers and self._tape.is_quick:
            try:
                number = self._numbers[identity(target), key, value]
            except Exception:  # A value may fail to hash in any way.
                pass
            else:
                target[key] = value
                return self._emit(number)
        if not self._tape.recording or self._is_ignored(target):
            target[key] = value
            return None
        self._tape.latest_number = ""
        self._hooks.store(value, target, key, root, self._site)
        counts_from_the_end = type(target) is list and type(key) is int and key < 0
        if self._learns and not counts_from_the_end:
            self._learn("store", target, (identity(target), key, value), (key, value))
        return None

    def append(self, target: Any, value: Any) -> Any:
        if target is self._target and self._tape.is_quick:
            try:
                number = self._numbers[len(target), value]
            except Exception:
                pass
            else:
                target.append(value)
                return self._emit(number)
        return self._method(target, "append", value)

    def pop(self, target: Any) -> Any:
        is_known = target is self._target and self._tape.is_quick
        if is_known and (number := self._numbers.get(len(target))):
            self._emit(number)
            return target.pop()
        return self._method(target, "pop")

    def add(self, target: Any, value: Any) -> Any:
        if target is self._target and self._tape.is_quick:
            try:
                number = self._numbers[value]
            except Exception:
                pass
            else:
                target.add(value)
                return self._emit(number)
        return self._method(target, "add", value)

    def remove(self, target: Any, value: Any) -> Any:
        if target is self._target and self._tape.is_quick:
            try:
                number = self._numbers[value]
            except Exception:
                pass
            else:
                target.remove(value)
                return self._emit(number)
        return self._method(target, "remove", value)

    def discard(self, target: Any, value: Any) -> Any:
        if target is self._target and self._tape.is_quick:
            try:
                number = self._numbers[value]
            except Exception:
                pass
            else:
                target.discard(value)
                return self._emit(number)
        return self._method(target, "discard", value)

    def _method(self, target: Any, name: str, *arguments: Any) -> Any:
        if not self._tape.recording or self._is_ignored(target):
            return getattr(target, name)(*arguments)
        self._tape.latest_number = ""
        result = self._hooks.method(target, name, self._site, *arguments)
        if self._learns and type(target) in CONTAINERS[name]:
            if target is not self._target:
                self.forget()
            self._learn(name, target, _write_of(name, len(target), *arguments), arguments)
        return result

    def _is_ignored(self, target: Any) -> bool:
        followed = self._followed
        return self._site[1] in followed.ignored and identity(target) not in followed.parts

    def _learn(self, name: str, target: Any, write: object, values: tuple[Any, ...]) -> None:
        """To look an object up would run its own `__hash__`, so a line that writes one is slow."""
        number, followed = self._tape.latest_number, self._followed
        if not all(map(is_data, values)):
            self._learns = False
            self.forget()
        elif number and type(target) in CONTAINERS[name] and identity(target) in followed.parts:
            self._numbers[write], self._target = number, target
            followed.writers.setdefault(identity(target), set()).add(self)


def _write_of(method: str, length_after: int, value: object = None) -> object:
    """What a method's quick way looks it up by."""
    if method == "append":
        return length_after - 1, value
    return length_after + 1 if method == "pop" else value
