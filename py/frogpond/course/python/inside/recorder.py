"""What a rewritten program calls: each hook does what the program meant, and reports it.

Containers are reported as boards. A variable keeps its board's number when it comes to hold another
container, so a search that copies its grid, or starts on a fresh one, is still followed.
"""

import ast
import sys
import zlib
from collections import Counter
from contextlib import suppress
from functools import reduce
from types import FrameType
from typing import Any

from frogpond.course.python.inside.rewriting import Site, rewritten
from frogpond.course.python.inside.tape import Tape
from frogpond.course.python.inside.values import (
    LARGEST,
    SCALARS,
    brief,
    identity,
    is_data,
    is_plain,
    plain,
    rows_of,
    shape_and_contents,
)
from frogpond.course.python.inside.writers import Followed, QuickWriter, Writer
from frogpond.course.record import MAX_BOARDS, MAX_CELLS, MAX_VALUE_LENGTH, STACK, Value

# Later calls are reported without their arguments, and later answers without their values.
DETAILED_CALLS = 5_000
# A variable that has held so many lists, and only ever added to them, is scratch.
MOST_FRESH_CONTAINERS = 32
# A longer list is not followed through changes that move all of its items, as a queue's do.
MOST_ITEMS_MOVED = 100
QUICK_RESULTS = frozenset({int, bool, type(None)})


class Hooks:
    """These only do what the program meant. A program is rewritten for those that report."""

    reports: frozenset[str] = frozenset()

    def __init__(self, tape: Tape) -> None:
        self.tape = tape
        self.calls = self._answers = 0
        names = ("items", "method", "before", "after", "call", "found", "round")
        tape.names |= {f"__{name}__": getattr(self, name) for name in names}
        tape.names["__return__"] = self.leave

    def rewritten(self, tree: ast.Module, first_place: int) -> ast.Module:
        return rewritten(tree, first_place, self.reports, self._name_a_writer)

    def _name_a_writer(self, method: str, site: Site) -> str:
        name = f"{method}_{len(self.tape.names)}"
        self.tape.names[f"__{name}__"] = getattr(self.writer(site), method)
        return name

    def writer(self, site: Site) -> Writer:
        return Writer(self, site)

    def store(self, value: Any, target: Any, key: Any, root: Any, site: Site) -> None:
        target[key] = value

    def delete(self, target: Any, key: Any, root: Any, site: Site) -> None:
        del target[key]

    def items(self, target: Any, root: Any, site: Site) -> "Items":
        return Items(self, target, root, site)

    def method(self, target: Any, name: str, site: Site, *arguments: Any) -> Any:
        return getattr(target, name)(*arguments)

    def before(self, target: Any, site: Site) -> None:
        """It is about to change in place."""

    def after(self, target: Any, site: Site) -> None:
        """It has changed in place."""

    def call(self, place: int, name: str) -> int:
        return 0

    def leave(self, place: int, result: Any, has_rounds: bool) -> None:
        """The place is 0 if an exception ended the call."""

    def round(self, loop: int, goes_on: bool) -> None:
        """A loop that recurses begins a round, or has run out of them."""

    def found(self, place: int, variables: tuple[str, ...]) -> None:
        if self.tape.recording:
            self._answers += 1
            is_told = variables and self._answers <= DETAILED_CALLS
            answer = self.tape.aside(_digest, self._frame(), variables) if is_told else ""
            self.tape.step(("found", place, answer))

    def _frame(self) -> FrameType:
        return next(self.tape.own_frames(sys._getframe(2)))

    def result(self, value: Any) -> Value:
        """Only what is false in Python is false in the record."""
        if is_plain(value):
            data: Value = value
            return data
        if not self.tape.aside(_is_true, value):
            return ()
        return self.tape.aside(brief, value) if self.calls <= DETAILED_CALLS else "…"


class Items:
    """Stands in for a container in a swap, a `+=`, a `del` or the store of a slice."""

    __slots__ = ("_hooks", "_target", "_where")

    def __init__(self, hooks: Hooks, target: Any, root: Any, site: Site) -> None:
        self._hooks, self._target, self._where = hooks, target, (root, site)

    def __getitem__(self, key: Any) -> Any:
        return self._target[key]

    def __setitem__(self, key: Any, value: Any) -> None:
        self._hooks.store(value, self._target, key, *self._where)

    def __delitem__(self, key: Any) -> None:
        self._hooks.delete(self._target, key, *self._where)


class CallRecorder(Hooks):
    """Enough for a solver that is given its field."""

    reports = frozenset({"calls"})

    def __init__(self, tape: Tape) -> None:
        super().__init__(tape)
        # The numbers of the events that depend on nothing but their place, and a plain result.
        self._calls: dict[int, str] = {}
        self._returns: dict[tuple[int, object], str] = {}
        self._emit = tape.emit

    def call(self, place: int, name: str) -> int:
        tape = self.tape
        if not tape.recording:
            return 0
        if number := self._calls.get(place):
            self._emit(number)
            return 0
        self.calls += 1
        is_told = self.calls <= DETAILED_CALLS and tape.details_from >= 0
        text = tape.aside(_call_text, name, sys._getframe(1)) if is_told else name
        tape.step(("call", place, text), False)
        if self.calls > DETAILED_CALLS:
            self._calls[place] = tape.latest_number
        return 0

    def leave(self, place: int, result: Any, has_rounds: bool) -> None:
        tape, is_scalar = self.tape, type(result) in QUICK_RESULTS
        if is_scalar and tape.is_quick and (number := self._returns.get((place, result))):
            self._emit(number)
        elif tape.recording and not place:
            tape.note(("unwind", 0))
        elif tape.recording:
            tape.step(("return", place, self.result(result)))
            if is_scalar and tape.latest_number:
                self._returns[place, result] = tape.latest_number


def watch_stack(stack_class: Any, tape: Tape) -> None:
    """Reports the pushes and pops of the assignment's stack, however it keeps them."""
    push, pop = stack_class.push, stack_class.pop
    latest = None
    # What each stack holds, by its id. The stack is kept too, so that its id stays its own.
    held: dict[int, tuple[object, list[Value]]] = {}

    def turn_to(stack: object) -> list[Value]:
        nonlocal latest
        _, jumps = held.setdefault(id(stack), (stack, []))
        if stack is not latest:
            if not held.get(id(latest), (None, True))[1]:
                del held[id(latest)]
            latest = stack
            tape.note(("board", tape.place(), STACK, "stack", "stack", jumps[:MAX_CELLS]))
        return jumps

    def reported_push(stack: object, *jump: object, **named: object) -> object:
        result = push(stack, *jump, **named)
        if tape.recording:
            jumps = turn_to(stack)
            jumps.append(tape.aside(plain, next(iter((*jump, *named.values())), None)))
            tape.step(("set", tape.place(), STACK, len(jumps) - 1, jumps[-1]), False)
        return result

    def reported_pop(stack: object, *more: object) -> object:
        result = pop(stack, *more)
        if tape.recording and id(stack) in held and (jumps := turn_to(stack)):
            jumps.pop()
            tape.step(("unset", tape.place(), STACK, len(jumps)))
        return result

    stack_class.push, stack_class.pop = reported_push, reported_pop


class Recorder(CallRecorder):
    reports = frozenset({"calls", "writes"})

    def __init__(self, tape: Tape) -> None:
        super().__init__(tape)
        self._followed = Followed()
        self._parts, self._ignored = self._followed.parts, self._followed.ignored
        # By board: the containers themselves, which keeps their identities from being used again.
        self._held: dict[int, list[Any]] = {}
        self._boards: dict[str, int] = {}
        self._replaced = Counter[int]()
        self._shrunk: set[int] = set()

    def writer(self, site: Site) -> Writer:
        return QuickWriter(self, site, self._followed)

    def store(self, value: Any, target: Any, key: Any, root: Any, site: Site) -> None:
        tape = self.tape
        part = tape.recording and (
            self._parts.get(identity(target)) or self._follow(target, root, site)
        )
        target[key] = value
        if not part:
            return None
        board, row = part
        if type(key) is not int or key < 0:
            if isinstance(target, dict):
                key = key if is_plain(key) else tape.aside(plain, key, 1)
            elif type(key) is int:
                key += len(target)
            else:
                return self._report(board, root, site, is_grid=target is not root or _is_2d(root))
        if row == -1:
            return self._report(board, root, site, is_grid=True)
        if not ((type(value) is int and -LARGEST < value < LARGEST) or is_plain(value)):
            value = tape.aside(plain, value)
        if len(target) > MAX_CELLS:
            return self._ignore(board, site)
        return tape.step(
            ("set", site[0] or tape.place(1), board, key if row is None else (row, key), value)
        )

    def delete(self, target: Any, key: Any, root: Any, site: Site) -> None:
        self.before(target, site if target is root else (0, "", ""))
        del target[key]
        if target is root:
            self._lost(target, key, site)

    def method(self, target: Any, name: str, site: Site, *arguments: Any) -> Any:
        tape = self.tape
        part = self._parts.get(identity(target))
        if not part and site[1] not in self._ignored and tape.recording:
            part = self._follow(target, target, site)
        takes_the_last = name == "remove" and part and _is_last_alone(target, *arguments)
        result = getattr(target, name)(*arguments)
        if not (part and tape.recording) or part[1] is not None:
            return result
        if len(target) > MAX_CELLS:
            self._ignore(part[0], site)
        elif name == "append" or name == "add":
            value = arguments[0] if is_plain(arguments[0]) else tape.aside(plain, arguments[0])
            key, value = (len(target) - 1, value) if name == "append" else (value, True)
            tape.step(("set", site[0] or tape.place(1), part[0], key, value))
        elif takes_the_last or (name == "pop" and not arguments):
            self._lost(target, result if isinstance(target, set) else -1, site)
        elif name in ("pop", "remove", "discard") and isinstance(target, set | dict):
            self._lost(target, arguments[0], site)
        else:
            self.after(target, site)
        return result

    def before(self, target: Any, site: Site) -> None:
        if self.tape.recording and identity(target) not in self._parts:
            self._follow(target, target, site)

    def after(self, target: Any, site: Site) -> None:
        board, row = self._parts.get(identity(target), (0, 0))
        if self.tape.recording and row is None:
            if len(target) > MOST_ITEMS_MOVED:
                self._ignore(board, site)
            else:
                self._report(board, target, site, is_grid=False)

    def _lost(self, target: Any, key: Any, site: Site) -> None:
        tape = self.tape
        board, row = self._parts.get(identity(target), (0, 0))
        if row is not None or not tape.recording:
            return None
        self._shrunk.add(board)
        if isinstance(target, set | dict):
            key = key if is_plain(key) else tape.aside(plain, key, isinstance(target, dict))
        elif type(key) is int and key in (-1, len(target)):
            key = len(target)
        else:
            return self.after(target, site)
        return tape.step(("unset", site[0] or tape.place(1), board, key))

    def _follow(self, target: Any, root: Any, site: Site) -> tuple[int, int | None] | None:
        """Begins to follow a container that is about to be written, if it can be a board."""
        name = site[1]
        if name in self._ignored:
            return None
        board, row = self._parts.get(identity(root), (None, None))
        if row == -1:  # A row of a NumPy array is a new object each time.
            return self._parts[identity(root)]
        if board is None or row is not None:
            board = self._boards.setdefault(name, len(self._boards) + STACK + 1)
        is_grid = target is not root or _is_2d(root)
        self._replaced[board] += not (is_grid or _has_items(root))
        is_scratch = self._replaced[board] > MOST_FRESH_CONTAINERS and board not in self._shrunk
        if is_scratch or board >= MAX_BOARDS:
            self._ignore(board, site)
        else:
            self._report(board, root, site, is_grid)
        return self._parts.get(identity(target)) or (
            self._parts.get(identity(root)) if _is_2d(root) else None
        )

    def _report(self, board: int, root: Any, site: Site, is_grid: bool) -> None:
        """Sends all of its contents."""
        tape = self.tape
        rows = tape.aside(rows_of, root) if is_grid else None
        found = (
            ("grid", rows) if rows else None if is_grid else tape.aside(shape_and_contents, root)
        )
        if not found:
            return self._ignore(board, site)
        self._let_go(board)
        self._followed.add(root, board, -1 if rows else None)
        self._held[board] = [root]
        if rows and not _is_2d(root):
            self._followed.drop(root)
            for index, row in enumerate(root):
                self._followed.add(row, board, index)
            self._held[board] += root
            self._boards[site[1]] = board
        if tape.is_detailed:
            tape.describe(sys._getframe())
        cells = sum(map(len, rows)) if rows else len(found[1])
        return tape.note(
            ("board", site[0] or tape.place(1), board, site[1], *found), 1 + cells // 4
        )

    def _let_go(self, board: int) -> None:
        for container in self._held.pop(board, ()):
            self._followed.drop(container)

    def _ignore(self, board: int, site: Site) -> None:
        self._let_go(board)
        self._ignored.add(site[1])


def _is_last_alone(target: Any, value: object = None, *_: object) -> bool:
    """Then `path.remove(cell)` is only a pop. A program's own `__eq__` is not run to find out."""
    if not (type(target) is list and 0 < len(target) <= MOST_ITEMS_MOVED and is_data(value)):
        return False
    is_comparable = SCALARS.issuperset(map(type, target)) or all(map(is_data, target))
    return is_comparable and target[-1] == value and target.count(value) == 1


def _is_2d(array: Any) -> bool:
    return type(array).__module__ == "numpy" and bool(array.ndim == 2)


def _has_items(container: Any) -> bool:
    return not isinstance(container, list | set | dict) or bool(container)


def _is_true(value: object) -> bool:
    with suppress(Exception):
        return bool(value)
    return True


def _call_text(name: str, frame: FrameType) -> str:
    code, values = frame.f_code, frame.f_locals
    names = code.co_varnames[: code.co_argcount]
    shown = [brief(values[n]) for n in names if n != "self" and not hasattr(values[n], "put_token")]
    # One long argument must not crowd out the others.
    room = max(12, (MAX_VALUE_LENGTH - len(name)) // max(len(shown), 1) - 3)
    cut = [text if len(text) <= room else f"{text[:room]}…" for text in shown]
    return f"{name}({', '.join(cut)})"


def _digest(frame: FrameType, variables: tuple[str, ...]) -> str:
    """Tells one answer from another."""
    in_view, texts = {**frame.f_globals, **frame.f_locals}, []
    for first, *attributes in (variable.split(".") for variable in variables):
        with suppress(Exception):
            value = reduce(getattr, attributes, in_view[first])
            texts.append(repr(value) if isinstance(value, list | str | dict) else brief(value))
    return format(zlib.crc32(ascii(texts).encode()), "x")
